"""A seat changes hands during a game: to a latecomer, or to its player's other phone."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.service.table import lobby
from keezen.service.table.company_events import Declined, Joined, Knocked, SeatMoved, SeatOffered
from keezen.service.table.events import TableEvent
from keezen.service.table.play import require_private_game
from keezen.service.table.state import Person, Table


def is_open(table: Table, seat: int) -> bool:
    """Whether a latecomer may ask for it: a bot plays there, or its player is away."""
    person = table.person_at(seat)
    is_running = table.started and not (table.game.result or table.fixture)
    return is_running and (person is None or person.away)


def knock(table: Table, key: str, name: str, seat: int) -> list[TableEvent]:
    require_private_game(table)
    if table.person_with(key):
        raise RefusalError("stale", "has-seat")
    rivals = [one for one in table.knocks if one.key != key]
    if not is_open(table, seat) or any(one.seat == seat for one in rivals):
        raise RefusalError("stale", "seat-taken")
    seats = _played_with(table, seat)
    others = [one for one in (*table.people, *rivals) if one.seat not in seats]
    return [Knocked(lobby.newcomer(key, name, seat, others))]


def answer(table: Table, person: Person, seat: int, name: str, agrees: bool) -> list[TableEvent]:
    """The name makes sure that the answer goes to whom the host saw asking."""
    require_private_game(table)
    if not table.may_host(person):
        raise RefusalError("forbidden", "not-host")
    latecomer = next((one for one in table.knocks if (one.seat, one.name) == (seat, name)), None)
    if latecomer is None:
        return []
    if not (agrees and is_open(table, seat)):
        return [Declined(latecomer.key)]
    return [Joined(replace(latecomer, seat=one)) for one in _played_with(table, seat)]


def offer_seat(table: Table, person: Person, seat: int, key: str) -> list[TableEvent]:
    """The seat stays where it is until a page comes with the new key."""
    require_private_game(table)
    if all(one.seat != seat for one in table.people_with(person.key)):
        raise RefusalError("forbidden", "wrong-token")
    return [SeatOffered(seat, key)]


def take_offer(table: Table, key: str, device: str | None = None) -> list[TableEvent]:
    """A `device` that has a seat already keeps its key, and is shared from then on."""
    if key not in table.seat_offers:
        return []
    return [SeatMoved(_played_with(table, table.seat_offers.index(key)), device or key)]


def _played_with(table: Table, seat: int) -> tuple[int, ...]:
    """This seat, and the partner's if one person plays both."""
    person = table.person_at(seat)
    if person is None:
        return (seat,)
    return tuple(one.seat for one in table.people_with(person.key) if one.name == person.name)
