"""Player n draws the nth card, unless a test says otherwise."""

from keezen.events import after
from keezen.tournament.players import AttendanceChanged
from keezen.tournament.publishing import Published
from keezen.tournament.real_cards import CardEntered, SeatEntered
from keezen.tournament.results import ResultEntered
from keezen.tournament.standings import standings
from keezen.tournament.timing import ClockStarted
from tests.tournament.evenings import drafted, evening, refused


def with_cards(count):
    cards = (CardEntered(index + 1, index // 4 + 1, index % 4) for index in range(count))
    return after(drafted(evening(count), "real"), *cards)


def without_names(count):
    return after(drafted(evening(count), "real"), Published(names_later=True), ClockStarted(1))


def test_marking_somebody_absent_and_undoing_that_loses_no_card():
    full = with_cards(20)
    away = after(full, AttendanceChanged(3, "left"))
    assert away.draft.seats == (1, 2, None, *range(4, 17))
    assert after(away, AttendanceChanged(3, "present")).draft.seats == full.draft.seats


def test_a_card_that_was_drawn_anew_meanwhile_stays():
    away = after(with_cards(8), AttendanceChanged(3, "left"), CardEntered(6, 1, 2))
    back = after(away, AttendanceChanged(3, "present"))
    assert back.draft.seats == (1, 2, 6, 4, 5, None, 7, 8)


def test_who_sat_where_can_come_in_after_the_result():
    tournament = after(without_names(5), ResultEntered(1, 1, (0, 1, 2, 3)))
    tournament = after(tournament, *(SeatEntered(1, 4 - seat, 1, seat) for seat in range(3)))
    assert tournament.is_provisional
    assert not tournament.current.seating.jokers
    tournament = after(tournament, SeatEntered(1, 1, 1, 3))
    assert not tournament.is_provisional
    expected = {5: 25, 1: 15, 2: 10, 3: 5, 4: 0}
    assert {line.player: line.points for line in standings(tournament)} == expected


def test_a_phone_takes_only_a_free_card_and_cannot_leave_a_result():
    tournament = after(without_names(8), SeatEntered(1, 1, 1, 0, by=1))
    assert refused(tournament, SeatEntered(1, 2, 1, 0, by=2)) == "card-taken"
    assert after(tournament, SeatEntered(1, 1, 2, 0, by=1)).current.places == {1: (2, 0)}
    lost = after(tournament, ResultEntered(1, 1, (0, 4, 0, 4), 1))
    assert refused(lost, SeatEntered(1, 1, 2, 0, by=1)) == "has-a-seat"


def test_an_online_evening_needs_every_card_first():
    waiting = drafted(evening(4, venue="online"), "real")
    assert refused(waiting, Published(names_later=True)) == "cards-missing"
