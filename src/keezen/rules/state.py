"""A game at one moment, hidden cards included. Every change returns a new state."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import TypeAlias

from keezen.rules.board import SEATS, all_home, count_home, left_of, partner_of
from keezen.rules.cards import PACK, Card, Rank
from keezen.rules.move import FOLD, Move
from keezen.rules.movement import as_written
from keezen.rules.position import Position
from keezen.rules.refusals import IllegalMove
from keezen.rules.scoring import Result
from keezen.rules.view import Play, View

Hands: TypeAlias = tuple[tuple[Card, ...], ...]

DEAL_SIZES = (5, 4, 4)

_PLACES = {card: place for place, card in enumerate(PACK)}


def deal_in_pack(deal_number: int) -> int:
    """0 for a deal from a freshly shuffled pack, then 1 and 2."""
    return (deal_number - 1) % len(DEAL_SIZES)


@dataclass(frozen=True)
class State:
    """The stock has no order: each deal is drawn from the cards that are not on the pile."""

    position: Position = field(default_factory=Position)
    hands: Hands = ((),) * len(SEATS)
    pile: tuple[Card, ...] = ()
    deal_number: int = 0
    turn: int | None = None
    thrown: Card | None = None
    first: int | None = None
    result: Result | None = None
    plays: tuple[Play, ...] = ()

    @property
    def dealer(self) -> int:
        return (self.deal_number - 1) % len(SEATS)

    @property
    def needs_deal(self) -> bool:
        return self.result is None and self.turn is None

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        cards = (self.thrown,) if self.thrown else self.hands[self.turn]
        ranks = dict.fromkeys(card.rank for card in cards)
        moves = tuple(move for rank in ranks for move in self.position.moves(self.turn, rank))
        return moves or (FOLD,)

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            position=self.position,
            turn=self.turn,
            dealer=self.dealer,
            deal_number=self.deal_number,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            pile=self.pile,
            thrown=self.thrown,
            legal_moves=self.legal_moves if seat == self.turn else (),
            result=self.result,
            plays=self.plays,
        )

    def next_hands(self, random: Random) -> Hands:
        pile = frozenset(self._pile_at_next_deal())
        size = DEAL_SIZES[deal_in_pack(self.deal_number + 1)]
        drawn = random.sample([card for card in PACK if card not in pile], size * len(SEATS))
        return tuple(
            tuple(sorted(drawn[seat :: len(SEATS)], key=_PLACES.__getitem__)) for seat in SEATS
        )

    def dealt(self, hands: Hands) -> "State":
        state = replace(self, pile=self._pile_at_next_deal(), deal_number=self.deal_number + 1)
        return replace(state, hands=hands, turn=left_of(state.dealer), plays=())

    def card_of(self, rank: Rank, preferred: Card | None = None) -> Card:
        """The card that the player on turn gives up for a move of this rank."""
        hand = self.hands[self._player()]
        if self.thrown:
            if self.thrown.rank is not rank:
                raise IllegalMove("thrown-is-thrown.already")
            return self.thrown
        for card in (preferred, *hand):
            if card is not None and card in hand and card.rank is rank:
                return card
        raise IllegalMove("turn.not-in-hand")

    def forced_by(self, card: Card) -> Move | None:
        """What throwing this card costs if it cannot be walked: the card, or the whole hand."""
        if self.thrown:
            raise IllegalMove("thrown-is-thrown.already")
        if card not in self.hands[self._player()]:
            raise IllegalMove("turn.not-in-hand")
        if any(move.rank is card.rank for move in self.legal_moves):
            return None
        return FOLD if self.legal_moves == (FOLD,) else Move("dead", card.rank)

    def threw(self, card: Card) -> "State":
        """The card lies on the pile and has yet to be walked."""
        hands, pile = self._without((card,))
        return replace(self, hands=hands, pile=pile, thrown=card)

    def played(self, move: Move, card: Card | None = None) -> "State":
        seat = self._player()
        if move.rank is None:
            if self.thrown:
                raise IllegalMove("thrown-is-thrown.already")
            return self.after_turn(seat, move, self.hands[seat], self.position)
        card = self.card_of(move.rank, card)
        position = self.position.after(seat, move)
        if move.kind == "dead" and self.legal_moves == (FOLD,):
            raise IllegalMove("fold.must-fold")
        return self.after_turn(seat, move, (card,), position)

    def after_turn(
        self, seat: int, move: Move, cards: tuple[Card, ...], position: Position | None = None
    ) -> "State":
        """Judges nothing, so that a stored game still loads after a ruling has been corrected."""
        position = position or Position(as_written(self.position.pawns, seat, move).pawns)
        sizes = [len(hand) for hand in self.hands]
        sizes[seat] += bool(self.thrown)
        play = Play(seat, move, self.position, tuple(sizes), len(self.pile) - bool(self.thrown))
        hands, pile = (self.hands, self.pile) if self.thrown else self._without(cards)
        # Only the mover's own pawns can be the first four home, even when a seven ends the game.
        is_home = all_home(position.pawns, seat)
        first = seat if self.first is None and is_home else self.first
        turn, plays = _next_with_cards(hands, seat), (*self.plays, play)
        state = State(
            position, hands, pile, self.deal_number, turn, None, first, self.result, plays
        )
        return state.stopped() if is_home and all_home(position.pawns, partner_of(seat)) else state

    def stopped(self) -> "State":
        home = tuple(count_home(self.position.pawns, seat) for seat in SEATS)
        return replace(self, turn=None, thrown=None, result=Result(home, self.first))

    def _player(self) -> int:
        if self.turn is None:
            raise IllegalMove("end.over")
        return self.turn

    def _pile_at_next_deal(self) -> tuple[Card, ...]:
        return self.pile if deal_in_pack(self.deal_number + 1) else ()

    def _without(self, cards: tuple[Card, ...]) -> tuple[Hands, tuple[Card, ...]]:
        """The hands and the pile, once these cards have gone from one to the other."""
        gone = frozenset(cards)
        hands = [tuple([card for card in hand if card not in gone]) for hand in self.hands]
        return tuple(hands), self.pile + cards


def _next_with_cards(hands: Hands, seat: int) -> int | None:
    for _ in SEATS:
        seat = left_of(seat)
        if hands[seat]:
            return seat
    return None
