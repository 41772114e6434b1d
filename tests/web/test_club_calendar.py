"""Planned evenings, totals, excuses and pairs, on a real server."""

import pytest

from keezen.i18n.texts import texts_in
from tests.season.clubs import Club, ClubEvening, in_days, lines_in

day = texts_in("nl").day


def message(answer):
    assert answer.is_client_error
    return answer.json()["message"]


def start(club, **body):
    return ClubEvening(club.server, club.ask("open-evening", **body).json()["go"], club.members)


def test_evenings_are_planned_once_shown_to_all_and_cleared(server):
    club = Club(server).play(1)
    weekly = {"season": 1, "date": in_days(7), "rhythm": "weekly"}
    assert "Tot en met" in message(club.ask("plan", **weekly))
    assert "meer dan 100" in message(club.ask("plan", until=in_days(800), **weekly))
    assert "al voorbij" in message(club.ask("plan", season=1, date=in_days(-9)))
    club.ask("plan", season=1, date=in_days(14)).raise_for_status()
    club.ask("plan", until=in_days(21), **weekly).raise_for_status()
    assert "al een avond" in message(club.ask("plan", until=in_days(21), **weekly))
    club.ask("set-evening", evening=2, date=in_days(28), name="<i>Kerst").raise_for_status()
    assert f"<b>A4</b> {day(in_days(28))}, &lt;i&gt;Kerst" in club.html()
    assert f"<strong>{day(in_days(7))}</strong>" in club.html()
    assert "al een avond gepland" in message(
        club.ask("open-evening", evening=5, name="Extra", date=in_days(7))
    )
    club.ask("clear-planned", season=1).raise_for_status()
    assert "Volgende avond" not in club.html()
    assert lines_in(club.html())[0] == "1 Eef 31 1 31"


def test_a_planned_evening_starts_once_keeps_its_excuses_and_can_be_put_back(server):
    club = Club(server, minimum=0, excused="12,5")
    club.ask("plan", season=1, date=in_days(7)).raise_for_status()
    club.ask("excuse", evening=1, member=6, on=True).raise_for_status()
    assert "Fons" not in club.html()
    first = {"evening": 1, "planned": True, "name": "Avond", "members": [1, 2, 3, 4]}
    too_early = start(club, **first)
    assert "al begonnen" in message(club.ask("open-evening", **first))
    club.ask("take-back-start", evening=1).raise_for_status()
    assert server.http.get(f"/e/{too_early.id}").status_code == 404
    assert "teruggezet" in message(club.ask("take-back-start", evening=1))
    start(club, **first).play("ABCD", "3210")
    assert lines_in(club.html())[::4] == ["1 Anna 15 1 15", "– Fons 12,5 0 12,5*"]
    assert "al uitslagen" in message(club.ask("take-back-start", evening=1))
    heading, *_, fons = club.ask("download/1/csv").text.splitlines()
    assert heading.endswith(";Afgemeld;Weggestreept")
    assert fons == ";6;Fons;12,5;0;12,5;A1;"


def test_the_columns_follow_a_date_that_is_changed_in_the_club_or_in_the_evening(server):
    club = Club(server, minimum=0)
    club.totals("2026-03-06", "1").raise_for_status()
    evening = start(club, evening=2, name="Avond", members=[1, 2, 3, 4], date="2026-03-13")
    evening.play("ABCD", "3210")
    assert lines_in(club.html())[0] == "1 Anna 16 2 1 15"
    evening.ask("set-up", date="2026-02-27").raise_for_status()
    assert lines_in(club.html())[0] == "1 Anna 16 2 15 1"
    club.ask("set-evening", evening=2, date="2026-03-20", name="Lente").raise_for_status()
    assert ';A1: 06-03-2026;"A2: Lente, 20-03-2026";' in club.ask("download/1/csv").text
    assert 'value="2026-03-20"' in evening.html("page=organise&view=settings", evening.token)


def test_an_evening_takes_over_neither_the_date_nor_the_door(server):
    club = Club(server, minimum=0)
    club.evening("ABCD").ask(
        "set-up", date="2026-03-06", check_in=True, maximum=2, place="De Schakel"
    ).raise_for_status()
    second = club.evening("ABCD")
    second.play("ABCD", "3210")
    settings = second.html("page=organise&view=settings", second.token)
    assert ("De Schakel" in settings, "2026-03-06" in settings) == (True, False)
    assert len(lines_in(club.html())) == 4


def test_totals_are_entered_corrected_and_removed(server):
    club = Club(server, minimum=0, excused="10")
    club.totals("2026-03-06", " 62,5", "62.50", "0", "A", "-", "-5").raise_for_status()
    assert lines_in(club.html()) == [
        *("1 Anna 62,5 1 62,5", "1 Bert 62,5 1 62,5", "3 Cor 0 1 0", "4 Fons −5 1 −5"),
        "– Dien 10 0 10*",
    ]
    assert "3 van 4" in club.html("page=season&view=member&member=3")
    assert club.totals("2026-03-06", "1").json()["error"] == "namesake"
    assert "ander scherm" in message(club.totals("2026-03-06", "7", evening=1))
    club.totals("2026-03-06", "7", "", "", "", evening=1, version=2).raise_for_status()
    assert lines_in(club.html()) == ["1 Anna 7 1 7"]
    assert "al meegespeeld" in message(club.ask("remove-member", member=1))
    club.ask("remove-evening", evening=1).raise_for_status()
    assert lines_in(club.html()) == []


@pytest.mark.parametrize(
    ("days", "typed", "cause"),
    [
        (-1, "8o", "Bij Bert staat ‘8o’"),
        (-1, "1.250", "Bij Bert staat ‘1.250’"),
        (-1, "nan", "Bij Bert staat ‘nan’"),
        (-1, "a", "Bij Bert staat ‘a’"),
        (-1, "50001", "van Bert is te groot"),
        (-1, "", "minstens één totaal"),
        (9, "5", "moet nog komen"),
    ],
)
def test_wrong_totals_are_refused_with_their_cause_and_leave_no_evening(server, days, typed, cause):
    club = Club(server)
    assert cause in message(club.totals(in_days(days), "", typed))
    assert "Details" not in club.desk("view=evenings")


def test_totals_fill_the_evening_that_was_planned_for_their_day(server):
    club = Club(server, minimum=0, excused="10")
    club.ask("plan", season=1, date=in_days(0)).raise_for_status()
    club.ask("excuse", evening=1, member=2, on=True).raise_for_status()
    club.totals(in_days(0), "30", "").raise_for_status()
    assert lines_in(club.html()) == ["1 Anna 30 1 30", "– Bert 10 0 10*"]


def test_totals_go_along_with_a_merge_and_back_even_after_a_correction(server):
    club = Club(server, minimum=0)
    club.totals("2026-03-06", "30", "20").raise_for_status()
    assert "allebei een totaal op avond 1" in message(club.ask("merge", member=1, into=2))
    club.ask("merge", member=2, into=3).raise_for_status()
    club.totals("2026-03-06", "30", "", "25", evening=1, version=1).raise_for_status()
    assert lines_in(club.html())[1] == "2 Cor 25 1 25"
    club.ask("unmerge", member=2).raise_for_status()
    assert lines_in(club.html())[1] == "2 Bert 25 1 25"


def test_a_club_of_pairs_plays_pairs_tournaments_and_enrols_a_guest_pair(server):
    club = Club(server, ["De <i>Durvers\tCor\t=Dien"], format="pairs", minimum=0)
    twice = club.ask("add-one", name="", members=["=Dien", "Cor"])
    assert twice.json()["error"] == "namesake"
    evening = start(club, evening=1, name="Avond", members=[1], guests="Jan en Ans")
    evening.draw().raise_for_status()
    evening.result(1, 1, [3, 3, 3, 3]).raise_for_status()
    club.ask("enrol", evening=1, player=2).raise_for_status()
    assert lines_in(club.html()) == ["1 De <i>Durvers Cor & =Dien 30 1 30", "1 Jan en Ans 30 1 30"]
    assert "Tegenstander" in club.html("page=season&view=member&member=1")
    club.ask("rename-member", member=2, name="", members=["Jan", "Piet"]).raise_for_status()
    assert [row.split(";")[2:5] for row in club.ask("download/1/csv").text.splitlines()] == [
        ["Koppel", "Speler 1", "Speler 2"],
        ["De <i>Durvers", "Cor", "'=Dien"],
        ["Jan & Piet", "Jan", "Piet"],
    ]
