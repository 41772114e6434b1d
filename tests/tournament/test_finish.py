"""The final, the prize-giving and what is told of them."""

import pytest

from keezen.events import after
from keezen.i18n.texts import texts_in
from keezen.service.tournament.next_edition import next_edition, next_name
from keezen.service.tournament.views.article import article
from keezen.service.tournament.views.prizes import PrizesView
from keezen.sheets.export import standings_rows
from keezen.tournament.door import Noted, Paid
from keezen.tournament.evening import SecrecySwitched, SettingsChanged
from keezen.tournament.final import FinalCalled, contenders, tied_for_the_last_seat
from keezen.tournament.highlights import leaders, top_score
from keezen.tournament.players import (
    AttendanceChanged,
    KeptApart,
    PlayersAdded,
    Renamed,
    TableFixed,
)
from keezen.tournament.prizes import PrizeGivingSwitched, Revealed, reveals
from keezen.tournament.publishing import TakenBack
from keezen.tournament.results import ResultEntered
from keezen.tournament.standings import standings
from keezen.tournament.state import Tournament
from tests.tournament.evenings import changed, drafted, evening, reason, refused, seated


def played(tournament, *results):
    number = tournament.next_round
    entered = (ResultEntered(number, table, home) for table, home in enumerate(results, 1))
    return after(seated(tournament), *entered)


def ranking(tournament):
    return [(line.place, line.player, line.points) for line in standings(tournament)]


def told(tournament, language="nl"):
    t = texts_in(language, tournament.settings.format)
    return [" ".join(map(t, sentences)) for sentences in article(tournament)]


# Players 1 to 8 have 45, 25, 15, 5, 25, 15, 5 and 0 points.
BEFORE = played(
    played(evening(8, rounds=2), (4, 3, 2, 1), (2, 1, 0, 0)), (3, 2, 1, 0), (3, 2, 1, 0)
)
FINAL = after(BEFORE, FinalCalled((1, 2, 5, 3)))


def test_the_best_plays_with_the_fourth_and_a_tie_for_the_last_seat_is_named():
    assert [line.player for line in contenders(BEFORE)[:4]] == [1, 2, 5, 3]
    assert tied_for_the_last_seat(BEFORE) == [3, 6]
    assert FINAL.current.seating == (((1, 2, 3, 5),), ())
    assert ranking(FINAL) == ranking(BEFORE)


def test_the_final_decides_the_top_places_and_leaves_the_points_alone():
    won = after(FINAL, ResultEntered(3, 1, (4, 4, 1, 4), first=0))
    assert ranking(won)[:5] == [(1, 2, 25), (1, 5, 25), (3, 1, 45), (4, 3, 15), (5, 6, 15)]
    rung = after(FINAL, ResultEntered(3, 1, (1, 1, 3, 0)))
    assert [player for _, player, _ in ranking(rung)[:4]] == [3, 1, 2, 5]
    heading, first, *_, last = standings_rows(rung, texts_in("nl"))
    assert (heading[-1], first[-1], last[-1]) == ("Finale", 15, None)


def test_two_pairs_play_their_final_for_first_place():
    pairs = played(evening(4, rounds=1, format="pairs", first_home=0), (8, 2), (6, 3))
    won = after(pairs, FinalCalled((1, 3)), ResultEntered(2, 1, (5, 8)))
    assert [player for _, player, _ in ranking(won)] == [3, 1, 4, 2]
    assert told(won)[0] == "Test: winst voor het koppel P0003"


def test_a_final_waits_for_every_result_and_nothing_comes_after_it():
    four = FinalCalled((1, 2, 5, 3))
    assert refused(changed(BEFORE, rounds=3), four) == "final-too-early"
    assert refused(seated(changed(BEFORE, rounds=3)), four) == "final-too-early"
    assert refused(BEFORE, FinalCalled((1, 1, 2, 3))) == "finalists"
    assert refused(after(BEFORE, AttendanceChanged(5, "left")), four) == "not-present"
    assert refused(FINAL, four) == refused(FINAL, SettingsChanged({"rounds": 4})) == "final-stands"
    assert reason(drafted, FINAL) == "all-drawn"
    assert changed(FINAL, rounds=2, win=20).final


def test_a_final_that_is_taken_back_leaves_nothing_behind():
    back = after(FINAL, ResultEntered(3, 1, (0, 1, 2, 3)), TakenBack(3))
    assert (ranking(back), back.draft, back.awaits_redraw) == (ranking(BEFORE), None, False)
    again = after(back, FinalCalled((1, 2, 5, 6)))
    assert refused(again, ResultEntered(3, 1, (0, 1, 2, 3), version=0)) == "seating-changed"


def test_the_prizes_come_one_at_a_time_and_secret_standings_wait_for_the_last():
    assert refused(BEFORE, Revealed(3)) == "no-prize-giving"
    hall = after(BEFORE, SecrecySwitched(on=True), PrizeGivingSwitched(on=True, stepwise=True))
    assert reveals(hall) == [5, 4, 2, 1]
    seen = []
    while (view := PrizesView(hall)).next:
        assert hall.standings_are_secret
        seen.append([who.number for one in view.podium for who in one.names])
        hall = after(hall, Revealed(view.next), PrizeGivingSwitched(on=True, stepwise=True))
    assert seen == [[], [], [2, 5]]
    assert not hall.standings_are_secret
    assert PrizesView(after(BEFORE, PrizeGivingSwitched(on=True))).is_complete


def test_the_report_tells_the_facts():
    assert told(changed(BEFORE, date="2027-01-09", place="De Schakel")) == [
        "Test: winst voor P0001",
        "Op zaterdag 9 januari 2027 is er in De Schakel gekeezd tijdens ‘Test’. "
        "Er schoven 8 spelers aan voor 2 rondes, telkens met een andere maat.",
        "Na de eerste ronde ging P0001 aan kop, met 30 punten. "
        "Ook na ronde 2 stond P0001 bovenaan, nu met 45 punten. "
        "De hoogste score in één potje, 30 punten, kwam op naam van P0001.",
        "De overwinning ging naar P0001 met 45 punten. "
        "Op een gedeelde tweede plaats eindigden P0002 en P0005 met 25 punten. "
        "De poedelprijs ging naar P0008.",
    ]


def test_the_report_copes_with_a_change_of_lead_a_crowd_and_an_evening_without_results():
    swing = played(played(evening(4, rounds=2), (1, 1, 0, 0)), (0, 0, 3, 0))
    assert leaders(swing) == [([1, 2], 5), ([3], 15)]
    assert "In ronde 2 nam P0003 de leiding over" in told(swing)[2]
    level = played(evening(8, rounds=1), (1, 1, 1, 1), (1, 1, 1, 1))
    assert told(level, "en")[-1] == "First place was shared by 8 players with 5 points."
    assert top_score(seated(evening(5))) is None
    assert told(evening(4))


@pytest.mark.parametrize(
    ("name", "then"),
    [("Kerstkeezen 2026", "Kerstkeezen 2027"), ("20ste NK", "21e NK"), ("Café 1910", "Café 1910")],
)
def test_next_years_name(name, then):
    assert next_name(name) == then


def test_next_year_has_the_settings_names_and_wishes_and_nothing_else():
    old = changed(FINAL, date="2027-01-09", fee=5, win=12)
    old = after(old, Paid(1, on=True), Noted(1, "Vega"), TableFixed(2, 1), KeptApart(3, (4,)))
    new = after(Tournament(), *next_edition(after(old, AttendanceChanged(8, "left"))))
    assert new.settings == changed(old, date="").settings
    assert (new.labels, new.wishes, len(new.present)) == (old.labels, old.wishes, 8)
    assert not new.rounds
    assert {(one.paid, one.note) for one in new.players.values()} == {(False, "")}


def test_next_year_can_begin_with_those_who_played_or_with_nobody():
    old = after(BEFORE, PlayersAdded(("Nooit gekomen",)))
    editions = (next_edition(old, taken) for taken in ("everybody", "who-came", "nobody"))
    assert [len(after(Tournament(), *events).players) for events in editions] == [9, 8, 0]


def test_the_report_names_the_teams_of_the_final_and_no_namesakes_number():
    namesakes = after(FINAL, Renamed(8, "P0003"))
    assert "Voorlopig" in told(namesakes)[1]
    text = told(after(namesakes, ResultEntered(3, 1, (1, 1, 3, 0))))
    assert text[0] == "Test: winst voor P0003"
    assert "namen P0001 en P0003 het op tegen P0002 en P0005" in text[-1]
