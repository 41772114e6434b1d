"""What the public routes of a tournament take and give."""

from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from keezen.tournament.limits import MOST_APART
from keezen.tournament.rounds import Phase
from keezen.tournament.settings import SCORING, SETTINGS
from keezen.web.routing.bodies import Body
from keezen.web.table.api import Ending

_PUBLIC: dict[str, Any] = {
    name: (one.type | None, Field(None, ge=one.least)) if one.optional else (one.type, one.default)
    for name, one in SETTINGS.items()
    if one.public
}
_DRAW = Field("cards", description="With pairs, `cards` pairs by standing after round 1.")

_SCORING = {name: _PUBLIC.pop(name) for name in SCORING}
NewScoring = create_model("NewScoring", __base__=Body, **_SCORING)
_PUBLIC |= {"name": (str, ...), "draw": (Literal["cards", "mixed"], _DRAW)}
_PUBLIC |= {
    "players": (list[str], Field([], fail_fast=True)),
    "scoring": (NewScoring, NewScoring()),
}
NewTournament: Any = create_model("NewTournament", __base__=Body, **_PUBLIC)


class OpenedTournament(BaseModel):
    id: str
    token: str


class NewRound(Body):
    draft: bool = False
    keep: bool = False


class DrawnTable(BaseModel):
    number: int
    rank: str
    pack: int
    seats: list[int]


class UnmetWish(BaseModel):
    """A player who is not at their fixed `table`, or who shares one with `other`."""

    player: int
    table: int | None
    other: int | None


class DrawnRound(BaseModel):
    """`version` is that of a table without a result."""

    number: int
    tables: list[DrawnTable]
    jokers: list[int]
    unmet: list[UnmetWish]
    version: int


class NewResult(Body):
    home: list[int]
    first: int | None = None
    version: int | None = None


class StoredResult(Ending):
    version: int


class Adjusted(BaseModel):
    points: int | float
    reason: str


class Standing(BaseModel):
    place: int
    player: int
    name: str
    points: int | float
    rounds: list[int | float | None]
    wins: int
    pawns: int
    jokers: int
    adjustments: list[Adjusted]
    provisional: bool


class NewPlayer(Body):
    name: str


class PlayerChange(Body):
    """What is left out stays as it was."""

    name: str = ""
    present: bool = True
    table: int | None = None
    apart_from: list[int] = Field([], max_length=MOST_APART, fail_fast=True)


class ListedPlayer(BaseModel):
    id: int
    name: str
    present: bool
    table: int | None
    apart_from: list[int]


class ClockAction(Body):
    action: Literal["start", "pause", "ring", "reset"]


class RoundClock(BaseModel):
    phase: Phase
    seconds_left: float


class NewSubstitution(Body):
    out: int
    into: int = Field(alias="in")


class NewAdjustment(Body):
    player: int
    points: float
    reason: str


class StoredAdjustment(BaseModel):
    id: int
