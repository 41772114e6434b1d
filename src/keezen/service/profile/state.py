"""A profile at one moment. It holds all that its page shows of finished games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from keezen.puzzles.progress import Progress
from keezen.rules.board import Square
from keezen.service.profile.vault import Sealed, Vault

_NO_SECRET = Sealed("", "")


@dataclass(frozen=True, slots=True)
class Sitter:
    """Who held a seat at the end. `bot` is None for a person."""

    name: str
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class GameResult:
    """How a game ended for the profile's owner, who made `own_turns` of `turns` unaided.

    `name` is what they were called at the table. `seats` is empty if several people shared the
    device and none had the profile's name. `level` is the weakest bot that played for the
    opponents, if no person did.
    """

    ended_at: float
    name: str
    seats: tuple[int, ...]
    sitters: tuple[Sitter, ...]
    outcome: Literal["won", "lost", "drawn"] | None
    level: str | None
    turns: int
    own_turns: int
    tournament: str | None = None

    @property
    def counts(self) -> bool:
        """A game that a bot or the hints played for the most part is nobody's win."""
        return self.own_turns > 0 and 2 * self.own_turns >= self.turns


@dataclass(frozen=True, slots=True)
class CostlyMove:
    """`turn` indexes the turns of the table's record, and `cost` is the chance given away.

    The other fields are those of the coach's `Mistake`.
    """

    table: str
    seat: int
    turn: int
    cost: float
    better: str
    reason: str
    colour: int | None = None
    square: Square | None = None


@dataclass(frozen=True, slots=True)
class Weighing:
    """What the coach's `weigh` found in the owner's turns of one game."""

    count: int
    lost: float
    squares: float
    reasons: Mapping[str, int]
    mistakes: tuple[CostlyMove, ...]


@dataclass(frozen=True, slots=True)
class OwnGame:
    """`token` opens the seat, and another device has to be given it."""

    token: Sealed
    result: GameResult | None = None
    weighing: Weighing | None = None


@dataclass(frozen=True, slots=True)
class OwnTournament:
    """`token` is that of a linked phone. Without one, `player` is a name that was only picked."""

    token: Sealed | None = None
    player: int | None = None
    organises: bool = False


@dataclass(frozen=True, slots=True)
class Profile:
    """`games` and `tournaments` are by id, in the order in which they were taken in."""

    key: str = ""
    vault_secret: Sealed = _NO_SECRET
    name: str = ""
    games: Mapping[str, OwnGame] = field(default_factory=dict)
    tournaments: Mapping[str, OwnTournament] = field(default_factory=dict)
    puzzles: Progress = field(default_factory=Progress)
    deleted: bool = False

    def vault(self, token: str) -> Vault:
        return Vault(token).inner(self.vault_secret)

    @property
    def results(self) -> dict[str, GameResult]:
        """Of the finished games, newest first."""
        ended = [(table, game.result) for table, game in self.games.items() if game.result]
        return dict(sorted(ended, key=lambda one: -one[1].ended_at))

    @property
    def to_weigh(self) -> list[str]:
        """Newest first, so that today's form is known soonest."""
        played = (table for table, result in self.results.items() if result.own_turns)
        return [table for table in played if self.games[table].weighing is None]
