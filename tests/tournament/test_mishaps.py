"""Taking back, substitutes, adjustments and missed rounds. Table 1 has players 1 to 4."""

import pytest

from keezen.events import after
from keezen.tournament.adjustments import PointsAdjusted
from keezen.tournament.evening import Announced, SignUpSwitched
from keezen.tournament.players import AttendanceChanged, PlayersAdded
from keezen.tournament.prizes import PrizeGivingSwitched, podium
from keezen.tournament.publishing import Published, TakenBack
from keezen.tournament.results import Claimed, ResultEntered, ResultHandedIn
from keezen.tournament.standings import as_played, standings
from keezen.tournament.substitutes import Substituted, SubstitutionUndone
from keezen.tournament.timing import BellRung, ClockReset, ClockStarted
from tests.tournament.evenings import changed, drafted, evening, refused, seated

RESULT = ResultEntered(1, 1, (1, 4, 2, 4), 1)


def points(tournament):
    return [line.points for line in sorted(standings(tournament), key=lambda line: line.player)]


def test_a_round_is_taken_back_with_its_clock_results_and_jokers():
    played = after(seated(evening(5)), ClockStarted(1), RESULT, Substituted(1, 1, 5))
    back = after(played, TakenBack(1))
    assert (back.rounds, points(back)) == ((), [0] * 5)
    assert back.draft.tables == ((5, 2, 3, 4),)
    assert refused(back, TakenBack(1)) == "no-round"
    assert refused(seated(played), TakenBack(1)) == "not-last-round"


def test_a_result_for_a_seating_that_was_taken_back_is_refused_whatever_its_version():
    again = seated(after(seated(evening(4)), RESULT, TakenBack(1)), 4, 3, 2, 1)
    for version in (0, 1):
        stale = ResultEntered(1, 1, (1, 1, 1, 1), version=version)
        assert refused(again, stale) == "seating-changed"
        assert refused(again, Claimed(1, 1, version, (1, 1, 1, 1), by=1)) == "seating-changed"
    assert points(after(again, ResultEntered(1, 1, (0, 1, 2, 3), version=2))) == [15, 10, 5, 0]


def test_a_reset_clock_starts_afresh_and_keeps_the_results():
    reset = after(seated(evening(4)), ClockStarted(1), RESULT, BellRung(1), ClockReset(1))
    assert (reset.current.phase, points(reset)) == ("waiting", [5, 40, 10, 30])
    assert after(reset, ClockStarted(1), at=100).current.clock.remaining(100) == 45 * 60
    assert refused(reset, ClockReset(1)) == "clock-changed"


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([Substituted(1, 1, 5), ClockStarted(1)], [0, 40, 10, 30, 5]),
        ([ClockStarted(1), Substituted(1, 1, 5)], [0, 40, 10, 30, 25]),
        ([ClockStarted(1), Substituted(1, 2, 5)], [5, 0, 10, 30, 40]),
        ([ClockStarted(1), PlayersAdded(("Laat",)), Substituted(1, 1, 6)], [0, 40, 10, 30, 25, 5]),
        ([Substituted(1, 5, None)], [5, 40, 10, 30, 0]),
        ([Substituted(1, 2, None)], [5, 0, 10, 30, 25]),
        ([ClockStarted(1), Substituted(1, 1, 5), SubstitutionUndone(1, 1)], [5, 40, 10, 30, 25]),
    ],
)
def test_the_points_go_to_the_substitute_and_a_joker_keeps_what_was_promised(events, expected):
    assert points(after(seated(evening(5)), *events, RESULT)) == expected


def test_a_substitute_has_no_seat_and_takes_one_that_exists():
    tournament = after(seated(evening(6)), PlayersAdded(("Laat",)))
    assert refused(tournament, Substituted(1, 1, 2)) == "has-a-seat"
    assert refused(tournament, Substituted(1, 7, 5)) == "not-present"
    assert refused(tournament, Substituted(1, 5, 6)) == "has-a-joker"
    assert refused(after(tournament, Substituted(1, 1, 5)), Substituted(1, 1, 6)) == "not-present"


@pytest.mark.parametrize(("missed", "total"), [("zero", 45), ("fixed", 60), ("average", 67.5)])
def test_a_missed_round_scores_what_the_organiser_chose(missed, total):
    tournament = after(seated(evening(5, missed=missed)), RESULT, PlayersAdded(("Nooit",)))
    tournament = after(seated(tournament, 2, 1, 3, 4, 5, 6), ResultEntered(2, 1, (1, 0, 0, 0)))
    tournament = seated(after(tournament, AttendanceChanged(2, "left"), PlayersAdded(("Weg",))))
    assert points(tournament)[1] == total
    assert points(after(tournament, PlayersAdded(("Later",))))[-1] == 0


def test_somebody_who_never_turned_up_wins_nothing_on_a_joker_and_a_bots_pawn():
    tournament = after(seated(evening(5, venue="online")), ResultEntered(1, 1, (1, 0, 2, 0)))
    by_bot = ResultHandedIn(2, 1, (1, 0, 0, 0), None, (9, 0, 0, 0), no_shows=(0,))
    tournament = after(seated(tournament, 5, 1, 2, 3, 4), ClockStarted(2), by_bot)
    assert points(tournament)[4] == 0
    assert 5 not in [line.player for line in podium(tournament)]


def test_an_adjustment_counts_and_needs_points_and_a_reason():
    tournament = after(seated(evening(4)), RESULT, PointsAdjusted(2, -12.5, "Vals gespeeld"))
    assert [line.player for line in standings(tournament)] == [4, 2, 3, 1]
    assert points(changed(tournament, win=0))[1] == 17.5
    assert refused(tournament, PointsAdjusted(1, 0, "Niets")) == "adjustment-range"
    assert refused(tournament, PointsAdjusted(1, float("nan"), "Niets")) == "adjustment-range"
    assert refused(tournament, PointsAdjusted(1, 5, " \u200d")) == "adjustment-reason"


def test_a_joker_is_not_first_before_a_result_is_in():
    tournament = after(seated(evening(5)), ClockStarted(1))
    assert points(as_played(tournament)) == [0] * 5
    assert points(as_played(after(tournament, RESULT)))[4] == 25


def test_an_announcement_ends_with_its_round():
    during = after(seated(evening(4)), Announced("Koffie"))
    assert (during.announcement, seated(during).announcement) == ("Koffie", "")
    before = after(drafted(seated(evening(4))), Announced("Zoek je tafel"), Published())
    assert before.announcement == "Zoek je tafel"


def test_the_prize_giving_closes_the_sign_up():
    tournament = after(seated(evening(4)), SignUpSwitched(on=True))
    assert tournament.takes_sign_ups
    assert not after(tournament, PrizeGivingSwitched(on=True)).takes_sign_ups
