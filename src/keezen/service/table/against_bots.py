"""Whether a finished game says how the people on one device do against one level of bots."""

from collections.abc import Sequence
from typing import NamedTuple

from keezen.bots import LEVELS, Level
from keezen.rules.board import team_of
from keezen.service import codec
from keezen.service.table.bot_runner import STAND_IN
from keezen.service.table.events import Played, TableEvent
from keezen.service.table.state import Table
from keezen.store.log import StoredEvent


class AgainstBots(NamedTuple):
    """`easier` and `harder` are the levels beside it, and None at either end."""

    level: Level
    won: bool
    ended_at: float
    easier: Level | None
    harder: Level | None


def may_count(table: Table, key: str) -> bool:
    """A game that the bell ended is neither won nor lost."""
    has_winner = table.game.result is not None and table.game.result.winner is not None
    return has_winner and not table.fixture and bool(table.people_with(key))


def against_bots(events: Sequence[StoredEvent]) -> AgainstBots | None:
    """For a game that `may_count`."""
    table, ended_at, teams = Table(), 0.0, set[str]()
    chosen, replaced = set[str](), list[bool]()
    for stored in events:
        event = codec.load(TableEvent, stored)
        if isinstance(event, Played):
            if not table.is_on_one_device:
                return None
            teams.update(team_of(person.seat) for person in table.people)
            ended_at = stored.at
            if not table.person_at(event.seat):
                chosen.add(bot := table.settings.bots[event.seat])
                replaced.append(event.by == STAND_IN != bot)
        table = event.apply(table, stored.at)
    level = next((one for one in LEVELS if chosen == {one}), None)
    # The Beginner plays for a bot that cannot run here.
    if level is None or len(teams) > 1 or 2 * sum(replaced) > len(replaced):
        return None
    assert table.game.result
    easier, _, harder = (None, *LEVELS, None)[LEVELS.index(level) :][:3]
    return AgainstBots(level, table.game.result.winner in teams, ended_at, easier, harder)
