"""A seat changes hands during a game: to a latecomer, or to its player's other phone."""

from keezen.refusal import RefusalError
from keezen.service.table import lobby
from keezen.service.table.company_events import Declined, Joined, Knocked, SeatMoved, SeatOffered
from keezen.service.table.events import TableEvent
from keezen.service.table.play import require_private_game
from keezen.service.table.state import Person, Table


def is_open(table: Table, seat: int) -> bool:
    """Whether a latecomer may ask for it: a bot plays there, or stands in."""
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
    others = [one for one in (*table.people, *rivals) if one.seat != seat]
    return [Knocked(lobby.newcomer(key, name, seat, others))]


def answer(table: Table, person: Person, seat: int, name: str, agrees: bool) -> list[TableEvent]:
    """The name makes sure that the answer goes to whom the host saw asking."""
    require_private_game(table)
    if not table.may_host(person):
        raise RefusalError("forbidden", "not-host")
    latecomer = next((one for one in table.knocks if (one.seat, one.name) == (seat, name)), None)
    if latecomer is None:
        return []
    return [Joined(latecomer) if agrees and is_open(table, seat) else Declined(latecomer.key)]


def offer_seat(table: Table, person: Person, seat: int, key: str) -> list[TableEvent]:
    """The seat stays where it is until a page comes with the new key."""
    require_private_game(table)
    if all(one.seat != seat for one in table.people_with(person.key)):
        raise RefusalError("forbidden", "wrong-token")
    return [SeatOffered(seat, key)]


def take_offer(table: Table, key: str, device: str | None = None) -> list[TableEvent]:
    """A `device` that has a seat already keeps its key, and is shared from then on."""
    mover = table.person_at(table.seat_offers.index(key)) if key in table.seat_offers else None
    if mover is None:
        return []
    seats = tuple(one.seat for one in table.people_with(mover.key) if one.name == mover.name)
    return [SeatMoved(seats, device or key)]
