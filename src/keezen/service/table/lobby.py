"""Gathering people at a table before the first deal, decided into events."""

from dataclasses import replace
from random import SystemRandom

from keezen.refusal import RefusalError
from keezen.rules.board import SEATS
from keezen.rules.state import State
from keezen.service.table.events import Left, Seated, Started, TableEvent
from keezen.service.table.play import deal
from keezen.service.table.state import Person, Table

LONGEST_NAME = 24


def started() -> list[TableEvent]:
    return [Started(), deal(State())]


def free_seats(table: Table, key: str) -> list[int]:
    taken = {person.seat for person in table.people if person.key != key}
    return [seat for seat in SEATS if seat not in taken]


def sit(table: Table, key: str, name: str, seat: int | None) -> list[TableEvent]:
    """Join or change seats. With no seat named, a drawn card picks a free one."""
    _require_gathering(table)
    free = free_seats(table, key)
    if not free:
        raise RefusalError("too-late", "table-full")
    if seat is None:
        return [Seated(Person(key, name, SystemRandom().choice(free), drew=True))]
    if seat not in free:
        raise RefusalError("stale", "seat-taken")
    return [Seated(Person(key, name, seat))]


def free_seat(table: Table, person: Person, seat: int) -> list[TableEvent]:
    _require_gathering(table)
    if seat != person.seat:
        _require_host(table, person)
    leaver = table.person_at(seat)
    return [Left(leaver.key)] if leaver else []


def draw_seats(table: Table, person: Person) -> list[TableEvent]:
    _require_gathering(table)
    _require_host(table, person)
    seats = SystemRandom().sample(SEATS, len(table.people))
    return [
        Seated(replace(other, seat=seat, drew=True))
        for other, seat in zip(table.people, seats, strict=True)
    ]


def start(table: Table, person: Person) -> list[TableEvent]:
    _require_gathering(table)
    _require_host(table, person)
    return started()


def _require_gathering(table: Table) -> None:
    if table.fixture:
        raise RefusalError("forbidden", "hosted")
    if table.started:
        raise RefusalError("too-late", "already-started")


def _require_host(table: Table, person: Person) -> None:
    if person != table.people[0]:
        raise RefusalError("forbidden", "not-host")
