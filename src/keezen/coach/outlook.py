"""What a move leaves behind, as far as its player can see."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import comb
from typing import NamedTuple

from keezen.bots.baselines import seat_on_turn
from keezen.rules.board import (
    HOME,
    LAST_HOME,
    PAWNS_EACH,
    SEATS,
    WAITING,
    Square,
    count_home,
    left_of,
    partner_of,
    progress,
)
from keezen.rules.cards import PACK, Rank
from keezen.rules.judge import judge
from keezen.rules.move import Move
from keezen.rules.movement import Motion
from keezen.rules.position import Position
from keezen.rules.state import DEAL_SIZES, deal_in_pack
from keezen.rules.view import View


class Pawn(NamedTuple):
    """Known by where it stood before the move. A colour's waiting pawns count as one."""

    colour: int
    square: Square


class Outlook:
    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move, self.seat = view, move, seat_on_turn(view)
        outcome = judge(view.position.pawns, self.seat, move)
        self.position = Position(outcome.pawns)
        self.squares = {
            Pawn(colour, square): _followed(colour, square, outcome.motions)
            for colour in SEATS
            for square in view.position.pawns[colour]
        }
        self.hand = [card.rank for card in view.hand] if move.rank else []
        if move.rank:
            self.hand.remove(move.rank)

    def walked(self, pawn: Pawn) -> int:
        return progress(pawn.colour, self.squares[pawn])

    def is_hit(self, pawn: Pawn) -> bool:
        return pawn.square != WAITING and self.squares[pawn] == WAITING

    def free_at_home(self, colour: int) -> int:
        """The home squares that a pawn from the track can still reach."""
        inside = [square for square in self.position.pawns[colour] if square >= HOME]
        return min(inside, default=LAST_HOME + 1) - HOME

    def has_gap_at_home(self, colour: int) -> bool:
        return self.free_at_home(colour) + count_home(self.position.pawns, colour) < PAWNS_EACH

    def risk(self, pawn: Pawn) -> float:
        """Roughly, the chance that an opponent has a card that hits it."""
        return self._risks.get((pawn.colour, self.squares[pawn]), 0)

    def can_go_home(self, pawn: Pawn) -> bool:
        """With a card that is still in hand, if the board stays as it is."""
        return self.squares[pawn] < HOME and any(
            (colour, path[0]) == (pawn.colour, self.squares[pawn]) and path[-1] >= HOME
            for _, colour, path in self.next_motions
        )

    def can_hit(self, pawn: Pawn) -> bool:
        return Motion("hit", pawn.colour, (self.squares[pawn], WAITING)) in self.next_motions

    @cached_property
    def next_motions(self) -> set[Motion]:
        return {motion for rank in self.hand for motion in self._motions(self.seat, rank)}

    @cached_property
    def _risks(self) -> dict[tuple[int, Square], float]:
        risks: dict[tuple[int, Square], float] = {}
        for opponent in (left_of(self.seat), partner_of(left_of(self.seat))):
            size, unseen = self._next_hand_of(opponent)
            hitters: Counter[tuple[int, Square]] = Counter()
            for rank, cards in unseen.items():
                motions = self._motions(opponent, rank)
                hit = {(colour, path[0]) for kind, colour, path in motions if kind == "hit"}
                hitters.update(dict.fromkeys(hit, cards))
            for place, cards in hitters.items():
                spared = comb(unseen.total() - cards, size) / comb(unseen.total(), size)
                risks[place] = 1 - spared * (1 - risks.get(place, 0))
        return risks

    def _next_hand_of(self, opponent: int) -> tuple[int, Counter[Rank]]:
        """Its size, and what it is drawn from. It is the next deal's if both have played out."""
        size, seen = self.view.hand_sizes[opponent], {*self.view.pile, *self.view.hand}
        if not size and not self.hand:
            deal = deal_in_pack(self.view.deal_number + 1)
            size, seen = DEAL_SIZES[deal], seen if deal else set()
        return size, Counter(card.rank for card in PACK if card not in seen)

    def _motions(self, seat: int, rank: Rank) -> Iterator[Motion]:
        for move in self.position.moves(seat, rank):
            yield from judge(self.position.pawns, seat, move).motions


def _followed(colour: int, square: Square, motions: tuple[Motion, ...]) -> Square:
    moved = False
    for kind, owner, path in motions:
        # A pawn that lands on one of its own colour is followed by that one's way off the board.
        if (owner, path[0]) == (colour, square) and not (kind == "hit" and moved):
            square, moved = path[-1], True
        elif kind != "hit" and path[-1] == square:
            moved = False
    return square
