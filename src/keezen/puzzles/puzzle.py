"""A position and a hand, with what each move costs. Nothing here needs the compiled bots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from keezen.rules.board import SEATS, SUITS, Square
from keezen.rules.cards import Card, Rank
from keezen.rules.move import Move
from keezen.rules.position import Position
from keezen.rules.state import State
from keezen.rules.view import View

# A position from somebody's own game may have several moves that cannot be told apart.
_AS_GOOD = 0.015


class Point(NamedTuple):
    """What the best move achieves. `key` has a text under `puzzle.point` in the locales.

    `colour` and `square` name the pawn that it is about, where that stood before the move.
    """

    key: str
    colour: int | None = None
    square: Square | None = None
    steps: int | None = None
    rank: str | None = None


class Answer(NamedTuple):
    """`cost` is the chance of winning that the move gives away. `flaw` is the coach's reason for
    that, if it has one, and `colour` is that of the pawn which the reason is about."""

    move: Move
    cost: float
    flaw: str | None = None
    colour: int | None = None

    @property
    def is_right(self) -> bool:
        return self.cost < _AS_GOOD


@dataclass(frozen=True)
class Problem:
    """All that a solver knows: neither the played cards, nor who dealt, nor who has folded."""

    position: Position
    seat: int
    hand: tuple[Rank, ...]

    @classmethod
    def seen_in(cls, view: View) -> "Problem":
        assert view.seat is not None
        cards = (*view.hand, view.thrown) if view.thrown else view.hand
        return cls(view.position, view.seat, tuple(card.rank for card in cards))

    def view(self) -> View:
        """As at a table where no card has been played, and all hands are as large as this one."""
        return replace(self._state().view(self.seat), hand_sizes=(len(self.hand),) * len(SEATS))

    def listed(self, move: Move) -> Move | None:
        """The legal move that this is a way of writing. None for a slip, such as a needless fold.

        Raises `IllegalMove` if the rules forbid it.
        """
        state = self._state()
        left = state.played(move).position
        same_card = (one for one in state.legal_moves if one.rank is move.rank)
        return next((one for one in same_card if self.position.after(self.seat, one) == left), None)

    def _state(self) -> State:
        hands = tuple(_cards(self.hand) if seat == self.seat else () for seat in SEATS)
        return State(self.position, hands, deal_number=1, turn=self.seat)


@dataclass(frozen=True)
class Puzzle:
    """`answers` has every legal move once, from the best to the worst.

    `played` is the move that was made, if the puzzle comes from the solver's own game.
    """

    problem: Problem
    answers: tuple[Answer, ...]
    point: Point | None = None
    theme: str | None = None
    id: str = ""
    level: int = 0
    played: Move | None = None

    @property
    def best(self) -> Move:
        return self.answers[0].move

    def answer_to(self, move: Move) -> Answer | None:
        listed = self.problem.listed(move)
        return next((answer for answer in self.answers if answer.move == listed), None)


def _cards(hand: Sequence[Rank]) -> tuple[Card, ...]:
    """Suits do not matter in Keezen, so they are only varied for the eye."""
    held: Counter[Rank] = Counter()
    cards = []
    for rank in hand:
        cards.append(Card(rank, SUITS[(list(Rank).index(rank) + held[rank]) % len(SUITS)]))
        held[rank] += 1
    return tuple(cards)
