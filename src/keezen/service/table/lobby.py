"""Gathering people at a table before the first deal, decided into events."""

from collections.abc import Iterable, Sequence
from random import SystemRandom

from keezen.names import checked_name, folded
from keezen.refusal import RefusalError
from keezen.rules.board import SEATS, partner_of
from keezen.rules.state import State
from keezen.service.table.company_events import Joined, Left, Seated, SeatsDrawn
from keezen.service.table.events import Started, TableEvent
from keezen.service.table.play import deal
from keezen.service.table.state import Person, Table

LONGEST_NAME = 24


def started() -> list[TableEvent]:
    return [Started(), deal(State())]


def newcomer(
    key: str, name: str, seat: int, others: Iterable[Person], drew: bool = False
) -> Person:
    """A name may be at a table twice only for somebody who plays both seats of a team."""
    person = Person(key, checked_name(name, LONGEST_NAME), seat, drew)
    for other in others:
        plays_both = (other.key, other.seat) == (key, partner_of(seat))
        if folded(other.name) == folded(person.name):
            if not plays_both:
                raise RefusalError("stale", "name-at-table", name=other.name)
            person = Person(key, other.name, seat, drew)
    return person


def on_one_device(key: str, names: Sequence[str]) -> list[TableEvent]:
    """A name for each seat. A blank one leaves its seat to a bot."""
    people: list[Person] = []
    for seat, name in enumerate(names):
        if name.strip():
            people.append(newcomer(key, name, seat, people))
    if not people:
        raise RefusalError("malformed", "no-name")
    return [*map(Joined, people), *started()]


def free_seats(table: Table) -> list[int]:
    return [seat for seat in SEATS if table.person_at(seat) is None]


def sit(table: Table, key: str, name: str, seat: int | None) -> list[Seated]:
    """Join or change seats. With no seat named, a drawn card picks a free one."""
    before = table.person_with(key)
    if table.listing and before is None and (key, "freed") in table.dismissed:
        raise RefusalError("forbidden", "sent-away")
    others = [person for person in table.people if person is not before]
    return [Seated(newcomer(key, name, _chosen(table, others, seat), others, drew=seat is None))]


def share_device(table: Table, person: Person, name: str, seat: int) -> list[TableEvent]:
    """One more seat that is played from this person's device."""
    return [Joined(newcomer(person.key, name, _chosen(table, table.people, seat), table.people))]


def free_seat(table: Table, person: Person, seat: int) -> list[TableEvent]:
    require_gathering(table)
    leaver = table.person_at(seat)
    is_own = leaver is not None and leaver.key == person.key
    if not is_own:
        require_host(table, person)
    return [Left(leaver.key, seat, by_host=not is_own)] if leaver else []


def draw_seats(table: Table, person: Person) -> list[TableEvent]:
    require_gathering(table)
    require_host(table, person)
    if len({(one.key, one.name) for one in table.people}) < len(table.people):
        raise RefusalError("stale", "plays-both")
    return [SeatsDrawn(tuple(SystemRandom().sample(SEATS, len(table.people))))]


def start(table: Table, person: Person) -> list[TableEvent]:
    require_gathering(table)
    if not table.may_host(person):
        raise RefusalError("forbidden", "not-host")
    return started()


def _chosen(table: Table, others: Sequence[Person], seat: int | None) -> int:
    require_gathering(table)
    free = [one for one in SEATS if all(other.seat != one for other in others)]
    if not free:
        raise RefusalError("too-late", "table-full")
    if seat is not None and seat not in free:
        raise RefusalError("stale", "seat-taken")
    return SystemRandom().choice(free) if seat is None else seat


def require_gathering(table: Table) -> None:
    if table.fixture:
        raise RefusalError("forbidden", "hosted")
    if table.started:
        raise RefusalError("too-late", "already-started")


def require_host(table: Table, person: Person) -> None:
    if not table.is_host(person):
        raise RefusalError("forbidden", "not-host")
