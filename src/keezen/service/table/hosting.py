"""A table that belongs to a tournament takes its people and its clock from there."""

from dataclasses import replace
from typing import Protocol

from keezen.rules.scoring import Result
from keezen.service.table import lobby, play
from keezen.service.table.events import Directed, TableEvent
from keezen.service.table.state import Direction, Fixture, Table


class Host(Protocol):
    async def direction(self, fixture: Fixture) -> Direction | None:
        """None if the tournament has no such online table any more."""

    async def take_result(self, fixture: Fixture, result: Result, table: Table) -> None:
        """May be called again after a crash, and must then do nothing."""


def directed(table: Table, direction: Direction | None) -> list[TableEvent]:
    if direction is None:
        if table.direction is None or table.direction.closed:
            return []
        stop = play.bell(table.game) if table.started and not table.game.result else []
        return [Directed(replace(table.direction, closed=True, secret_from=None)), *stop]
    start = lobby.started() if direction.clock and not table.started else []
    return [*start, Directed(direction)] if start or direction != table.direction else []
