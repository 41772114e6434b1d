"""Signing up, the waiting list and the door."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keezen.events import after
from keezen.refusal import RefusalError
from keezen.service.tournament import commands
from keezen.service.tournament.commands import Entrant
from keezen.service.tournament.list_details import Details
from keezen.tournament.door import CheckedIn, Noted, Paid, takings
from keezen.tournament.evening import Locked, SettingsChanged
from keezen.tournament.players import AttendanceChanged, Cancelled, PlayerRemoved, PlayersAdded
from keezen.tournament.prizes import PrizeGivingSwitched
from keezen.tournament.publishing import TakenBack
from keezen.tournament.standings import standings
from keezen.tournament.substitutes import Substituted
from keezen.tournament.waiting_list import free_places, over_maximum, waiting_list
from tests.tournament.evenings import changed, drafted, evening, reason, refused, seated


def arriving(tournament, *numbers):
    return after(tournament, *(CheckedIn(number, on=True) for number in numbers))


@pytest.mark.parametrize(
    "frees_a_place",
    [
        Cancelled(2, on=True),
        AttendanceChanged(2, "cancelled"),
        AttendanceChanged(2, "left"),
        PlayerRemoved(2),
        SettingsChanged({"maximum": 5}),
    ],
)
def test_the_first_who_waits_gets_a_place_that_comes_free(frees_a_place):
    full = evening(6, maximum=4)
    assert (full.present, waiting_list(full)) == ({1, 2, 3, 4}, [5, 6])
    moved = after(full, frees_a_place)
    assert (5 in moved.present, waiting_list(moved)) == (True, [6])


def test_whoever_cancels_and_comes_back_is_last_in_line():
    gone = after(evening(6, maximum=4), Cancelled(1, on=True), at=10)
    assert refused(gone, Cancelled(1, on=True)) == "already-cancelled"
    assert waiting_list(after(gone, Cancelled(1, on=False), at=20)) == [6, 1]
    assert 1 in after(evening(4), Cancelled(1, on=True), Cancelled(1, on=False)).present


def test_a_wrong_cancellation_by_the_organiser_can_be_mended():
    slip = after(evening(6, maximum=4), AttendanceChanged(1, "cancelled"), at=10)
    mended = after(slip, AttendanceChanged(1, "present"), AttendanceChanged(5, "waiting"), at=20)
    assert (mended.present, waiting_list(mended)) == ({1, 2, 3, 4}, [5, 6])


def test_a_lower_maximum_takes_no_place_away_and_none_empties_the_list():
    lowered = changed(evening(6, maximum=6), maximum=4)
    assert (len(lowered.present), over_maximum(lowered)) == (6, 2)
    assert len(changed(evening(6, maximum=4), maximum=0).present) == 6


def test_once_play_has_begun_nobody_is_drawn_from_home():
    playing = seated(evening(5, maximum=4))
    assert after(playing, AttendanceChanged(1, "left")).present == {2, 3, 4}
    assert refused(playing, Cancelled(5, on=True)) == "play-has-begun"
    assert refused(playing, AttendanceChanged(1, "cancelled")) == "has-come"


def test_only_those_who_are_in_are_drawn_and_ranked():
    listed = evening(9, check_in=True)
    assert reason(drafted, listed) == "few-players"
    some = arriving(listed, 1, 2, 3, 5, 8)
    assert sorted(drafted(some).draft.seating.players) == [1, 2, 3, 5, 8]
    assert {line.player for line in standings(seated(some))} == {1, 2, 3, 5, 8}
    assert refused(seated(some), CheckedIn(1, on=False)) == "has-come"


def test_switching_check_in_loses_no_tick_and_no_player():
    some = arriving(evening(6, check_in=True), 1, 2)
    assert len(changed(some, check_in=False).present) == 6
    assert changed(changed(some, check_in=False), check_in=True).present == {1, 2}
    assert changed(evening(6), check_in=True).present == set()
    assert len(changed(seated(evening(6)), check_in=True).present) == 6


def test_real_cards_follow_the_door():
    real = drafted(arriving(evening(8, check_in=True), 1, 2, 3, 4), "real")
    assert len(real.draft.tables) == 1
    assert len(arriving(real, 5, 6, 7, 8).draft.tables) == 2
    assert len(changed(real, check_in=False).draft.tables) == 2


def test_a_wrong_tap_puts_somebody_back_in_the_same_place_in_line():
    full = evening(6, maximum=4, check_in=True)
    assert arriving(full, 5).present == {5}
    assert waiting_list(after(arriving(full, 5), CheckedIn(5, on=False))) == [5, 6]


def test_a_substitute_from_the_waiting_list_stays_when_the_round_is_taken_back():
    playing = after(seated(evening(5, maximum=4)), Substituted(1, 1, 5))
    assert 5 in playing.present
    assert after(playing, TakenBack(1)).present == {2, 3, 4, 5}


def test_a_latecomer_whom_the_organiser_adds_is_present():
    early = after(evening(4, check_in=True, maximum=4), Locked("key"))
    for tournament, status in (
        (early, "waiting"),
        (seated(arriving(early, 1, 2, 3, 4)), "present"),
    ):
        added = after(tournament, *commands.add_one(tournament, "key", Entrant("Laat"), False))
        assert added.status(added.players[5]) == status


def test_the_treasurers_totals():
    door = arriving(evening(6, check_in=True, fee=7.35), 1, 2, 3, 4)
    door = after(door, *(Paid(number, on=True) for number in (1, 2, 5)))
    assert takings(door) == ((3, 22.05), (1, 7.35), (2, 14.7))


def test_a_list_adds_to_payments_and_notes_and_reading_it_twice_changes_nothing():
    door = after(evening(2), Locked("key"), Paid(1, on=True), Noted(1, "Rolstoel"))
    names = ["P0001", "Nieuw"]
    details = [Details("P0001", note="vega"), Details("Nieuw", paid=True, note="x" * 500)]
    read = after(door, *commands.add_list(door, "key", names, details))
    noted = [(one.paid, one.note) for one in read.players.values()]
    assert noted == [(True, "Rolstoel; vega"), (False, ""), (True, "x" * 200)]
    assert commands.add_list(read, "key", names, details) == []


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"date": "2027-02-30"}, "setting-date"),
        ({"date": "0027-01-09"}, "setting-date"),
        ({"date": "20270109"}, "setting-date"),
        ({"time": "24:00"}, "setting-time"),
        ({"fee": -1}, "setting-range"),
    ],
)
def test_a_date_time_or_fee_that_cannot_be_is_refused(values, why):
    assert refused(evening(4), SettingsChanged(values)) == why


_PLAYER = st.integers(1, 8)
_STATUS = st.sampled_from(["present", "expected", "left", "skipping", "waiting", "cancelled"])
_STEP = st.one_of(
    st.just(PlayersAdded(("Nieuw", "Ook"))),
    st.builds(Cancelled, _PLAYER, st.booleans()),
    st.builds(CheckedIn, _PLAYER, st.booleans()),
    st.builds(AttendanceChanged, _PLAYER, _STATUS),
    st.builds(PlayerRemoved, _PLAYER),
    st.integers(0, 8).map(lambda most: SettingsChanged({"maximum": most})),
    st.booleans().map(lambda on: SettingsChanged({"check_in": on})),
)


@settings(max_examples=100, derandomize=True)
@given(st.lists(_STEP, max_size=15))
def test_nobody_waits_while_a_place_is_free(steps):
    tournament = evening(6, maximum=4)
    for at, step in enumerate(steps, 1):
        try:
            tournament = after(tournament, step, at=at)
        except RefusalError:
            continue
        assert not (waiting_list(tournament) and free_places(tournament))


def test_a_walk_in_gets_a_place_until_the_prize_giving():
    full = after(evening(4, maximum=4, check_in=True), Locked("key"))
    events = commands.let_in(full, "key", Entrant("Laat"), False)
    assert after(full, *events).players[5].attendance == "present"
    over = after(seated(arriving(full, 1, 2, 3, 4)), PrizeGivingSwitched(on=True))
    assert reason(after, over, *events) == "door-closed"
