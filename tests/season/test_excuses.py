from random import Random

import pytest

from keezen.events import after
from keezen.season.excuses import ExcuseSwitched
from keezen.season.members import MembersAdded, Merged
from keezen.season.planning import EveningPlanned
from keezen.season.results import evening_results
from keezen.season.settings import SeasonOpened
from keezen.season.state import Club
from keezen.season.table import season_table
from keezen.season.totals import TotalsEntered

ANNA, BERT, ANNIE = 1, 2, 3


def club_with(annas, counting="sum", best=0, minimum=0, excused=20, most=0):
    """Bert always comes. Anna's evenings are points, a dash, or an e for excused."""
    rule = SeasonOpened(1, "Winter", counting, best, minimum, excused, most)
    club = after(Club(), rule, MembersAdded(("Anna", "Bert", "Annie")))
    for number, word in enumerate(annas.split(), 1):
        totals = {BERT: 1} | ({ANNA: int(word)} if word.isdigit() else {})
        club = after(club, EveningPlanned(number, 1, "2026-10-01"), TotalsEntered(number, totals))
        club = after(club, ExcuseSwitched(number, ANNA, word == "e"))
    return club


def annas_line(club):
    results = [evening_results(club, one, None, True) for one in club.evenings]
    lines = season_table(club, club.seasons[0], results).lines
    return next((line for line in lines if line.member == ANNA), None)


def written(cell):
    text = f"{'-' if cell.points is None else cell.points}{'*' * cell.excused}"
    return f"({text})" if cell.dropped else text


@pytest.mark.parametrize(
    ("annas", "rule", "cells", "total", "place"),
    [
        ("30 e -", {}, "30 20* -", 50, 1),
        ("30 e -", {"excused": 0}, "30 - -", 30, 1),
        ("30 e 10", {"best": 2}, "30 20* (10)", 50, 1),
        ("e 20 30", {"best": 2}, "(20*) 20 30", 50, 1),
        ("e e 5 e", {"most": 2}, "20* 20* 5 -*", 45, 1),
        ("10 e", {"counting": "average"}, "10 20*", 15, 1),
        ("30 e", {"counting": "average"}, "30 (20*)", 30, 1),
        ("100 10 e e", {"counting": "average", "best": 3}, "100 10 (20*) (20*)", 55, 1),
        ("30 e e", {"minimum": 2}, "30 20* 20*", 70, None),
        ("e e", {}, "20* 20*", 40, None),
    ],
)
def test_an_excuse_counts_as_an_evening_but_not_as_attendance(annas, rule, cells, total, place):
    line = annas_line(club_with(annas, **rule))
    assert (" ".join(map(written, line.cells)), line.total, line.place) == (cells, total, place)
    assert line.attended == sum(word.isdigit() for word in annas.split())


def test_an_excuse_never_costs_points_and_the_cells_that_count_give_the_total():
    random = Random(15)
    for _ in range(200):
        annas = " ".join(["25", *random.choices(["e", "-", "5", "20", "60"], k=5)])
        counting, best, most = random.choice(["sum", "average"]), *random.choices(range(4), k=2)
        line, silent = (
            annas_line(club_with(one, counting, best, most=most))
            for one in (annas, annas.replace("e", "-"))
        )
        counted = [one.points for one in line.cells if one.points and not one.dropped]
        divisor = len(counted) if counting == "average" else 1
        assert silent.total <= line.total == pytest.approx(sum(counted) / divisor, abs=0.006)


def test_somebody_who_comes_after_all_gets_what_they_played():
    club = after(club_with("5"), ExcuseSwitched(1, ANNA, True))
    assert list(map(written, annas_line(club).cells)) == ["5"]


def test_an_evening_earns_nothing_until_it_counts():
    planned = after(club_with("5"), EveningPlanned(2, 1, "2027-01-08"))
    assert annas_line(after(planned, ExcuseSwitched(2, ANNA, True))).total == 5


def test_an_excuse_follows_a_merge_and_can_then_be_taken_away():
    club = after(club_with("5 -"), ExcuseSwitched(2, ANNIE, True), Merged(ANNIE, ANNA))
    assert annas_line(club).total == 25
    assert annas_line(after(club, ExcuseSwitched(2, ANNA, False))).total == 5
