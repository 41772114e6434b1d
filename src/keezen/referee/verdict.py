"""The referee's answer. `web/static/js/referee/types.js` describes the same values."""

from typing import Literal, NamedTuple

from keezen.phrase import Phrase
from keezen.referee.attempts import Location
from keezen.rules.board import Square
from keezen.rules.cards import Rank
from keezen.rules.move import Move
from keezen.rules.movement import Motion
from keezen.rules.refusals import IllegalMove


class Note(NamedTuple):
    """It is a `ruling` if it rests on a point that the official rules leave open."""

    text: Phrase | IllegalMove
    rule: str
    ruling: bool


class Headline(NamedTuple):
    """A "yes" always names its move, so that it cannot pass for the answer about another."""

    text: Phrase
    answer: Literal["yes", "no", "depends"]


class VerdictLine(NamedTuple):
    """Something that a player might try. It has a `move` if it is allowed, or else a `stop`."""

    move: Move | None
    words: Phrase
    headline: Headline
    advice: Phrase | None
    notes: list[Note]
    pawns: list[Location]
    motions: tuple[Motion, ...]
    stop: Location | None


class LineGroup(NamedTuple):
    """The lines that begin with one pawn. They are `obvious` if their refusals surprise nobody."""

    colour: int
    square: Square
    title: Phrase
    headline: Headline
    lines: list[VerdictLine]
    obvious: bool


class JudgedCard(NamedTuple):
    rank: Rank
    playable: bool
    headline: Headline
    notes: list[Note]
    groups: list[LineGroup]


class LetteredPawn(NamedTuple):
    colour: int
    square: Square
    letter: str


class Verdict(NamedTuple):
    must_fold: bool
    hand: Note
    letters: list[LetteredPawn]
    cards: list[JudgedCard]
