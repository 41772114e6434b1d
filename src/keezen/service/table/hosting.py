"""A table that belongs to a tournament takes its people and its clock from there."""

from dataclasses import asdict
from typing import Protocol

from keezen.rules.scoring import Result
from keezen.service.streams import Fact
from keezen.service.table import lobby
from keezen.service.table.state import Direction, Fixture, Settings, Table


class Host(Protocol):
    async def direction(self, fixture: Fixture) -> Direction | None:
        """None if the tournament has no such online table any more."""

    async def take_result(
        self, fixture: Fixture, result: Result, stood_in: tuple[int, ...]
    ) -> None:
        """May be called again after a crash, and must then do nothing."""


def laid(fixture: Fixture) -> list[Fact]:
    return [lobby.opened(Settings(match=True)), ("hosted", asdict(fixture))]


def directed(table: Table, direction: Direction | None) -> list[Fact]:
    if direction is None:
        if table.direction is None or table.direction.closed:
            return []
        stop: list[Fact] = [("bell", {})] * (table.started and not table.game.result)
        return [("directed", asdict(table.direction) | {"closed": True}), *stop]
    start = lobby.started() if direction.clock and not table.started else []
    if start or direction != table.direction:
        return [*start, ("directed", asdict(direction))]
    return []


def attending(table: Table, key: str, here: bool) -> list[Fact]:
    """Before the start, the organiser sees who has the page open."""
    person = table.person_with(key)
    if person is None or table.started or person.away != here:
        return []
    return [("returned" if here else "went", {"seat": person.seat})]
