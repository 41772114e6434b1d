"""What is put to the referee: a position, a player and cards, from a link or from taps.

Nothing that is entered is refused. What cannot be is left out and named in a fault, so that the
rest need not be entered again.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from keezen.phrase import Phrase
from keezen.refusal import RefusalError
from keezen.rules.board import (
    PAWNS_EACH,
    SEATS,
    SUITS,
    WAITING,
    Pawns,
    Square,
    all_home,
    furthest_first,
    left_of,
    on_track,
    partner_of,
)
from keezen.rules.cards import PACK, Card, Rank
from keezen.rules.notation import read_square, write_square
from keezen.rules.position import Position
from keezen.rules.refusals import IllegalMove
from keezen.rules.state import DEAL_SIZES, State
from keezen.rules.view import View

LARGEST_HAND = max(DEAL_SIZES)
_LONGEST_QUOTE = 16

Spellings = Callable[[str], set[str]]
"""The texts that a key has in all languages, in lower case."""


class Fault(NamedTuple):
    """`reason` names a text under `referee.fault`, which may mention the seats' suits."""

    reason: str
    seat: int = 0
    other: int = 0
    quote: str = ""

    @property
    def phrase(self) -> Phrase:
        quote = self.quote[:_LONGEST_QUOTE] + "…" * (len(self.quote) > _LONGEST_QUOTE)
        suit, other = suit_name(self.seat), suit_name(self.other)
        return Phrase(f"referee.fault.{self.reason}", suit=suit, other=other, quote=quote)


@dataclass(frozen=True)
class Dispute:
    position: Position
    seat: int
    ranks: tuple[Rank, ...]
    faults: tuple[Fault, ...]

    @property
    def is_over(self) -> bool:
        pawns = self.position.pawns
        return any(all_home(pawns, seat) and all_home(pawns, partner_of(seat)) for seat in SEATS)

    @property
    def query(self) -> str:
        cards = f"&cards={','.join(self.ranks)}" if self.ranks else ""
        return f"position={self.position}&seat={self.seat}{cards}"

    def view(self) -> View:
        """As if this player leads from a fresh pack, and everybody holds as many cards."""
        if self.faults:
            raise RefusalError("malformed", "impossible", fault=self.faults[0].phrase)
        if self.is_over:
            raise IllegalMove("end.over")
        if not self.ranks:
            raise RefusalError("malformed", "no-cards")
        stock = list(PACK)
        own = tuple(_take(stock, rank) for rank in self.ranks)
        # A view shows only how many cards the others hold, so any will do.
        hands = tuple(
            own if seat == self.seat else tuple(stock.pop() for _ in own) for seat in SEATS
        )
        states = (
            State(self.position, hands, deal_number=1 + packs * len(DEAL_SIZES), turn=self.seat)
            for packs in SEATS
        )
        return next(state for state in states if left_of(state.dealer) == self.seat).view(self.seat)


def suit_name(seat: int) -> Phrase:
    return Phrase(f"referee.suit.{SUITS[seat]}")


def dispute_over(
    squares: Sequence[Sequence[Square]],
    seat: int,
    ranks: Iterable[Rank],
    earlier: Iterable[Fault] = (),
) -> Dispute:
    """A seat's pawns that are on none of its `squares` are waiting."""
    faults = list(earlier)
    position, hand = Position(_placed(squares, faults)), _held(ranks, faults)
    return Dispute(position, seat, hand, tuple(dict.fromkeys(faults)))


def read_link(query: Mapping[str, str], spellings: Spellings) -> Dispute:
    fields = {name.strip().lower(): text.lower().strip(" .\t\r\n") for name, text in query.items()}
    faults: list[Fault] = []
    squares = _read_squares(fields.get("position", ""), faults)
    seat = _read_seat(fields.get("seat", ""), spellings, faults)
    ranks = _read_ranks(fields.get("cards", ""), spellings, faults)
    return dispute_over(squares, seat, ranks, faults)


def _take(stock: list[Card], rank: Rank) -> Card:
    return stock.pop([card.rank for card in stock].index(rank))


def _placed(squares: Sequence[Sequence[Square]], faults: list[Fault]) -> Pawns:
    holders: dict[tuple[int | None, Square], int] = {}
    pawns = []
    for seat in SEATS:
        own: list[Square] = []
        for square in squares[seat]:
            place = (None if on_track(square) else seat, square)
            if square == WAITING:
                continue
            if place in holders:
                reason = "doubled" if holders[place] == seat else "shared"
                faults.append(Fault(reason, seat, holders[place], write_square(square)))
            elif len(own) == PAWNS_EACH:
                faults.append(Fault("fifth", seat))
            else:
                holders[place] = seat
                own.append(square)
        pawns.append(furthest_first(seat, own + [WAITING] * (PAWNS_EACH - len(own))))
    return tuple(pawns)


def _held(ranks: Iterable[Rank], faults: list[Fault]) -> tuple[Rank, ...]:
    hand: list[Rank] = []
    for rank in ranks:
        if len(hand) == LARGEST_HAND:
            faults.append(Fault("many-cards"))
        elif hand.count(rank) == len(SUITS):
            faults.append(Fault("five-alike"))
        else:
            hand.append(rank)
    return tuple(hand)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;+]+", text)


def _read_squares(text: str, faults: list[Fault]) -> list[list[Square]]:
    groups = text.rstrip("/ ").split("/") if text else []
    if text and len(groups) != len(SEATS):
        faults.append(Fault("seats", quote=str(len(groups))))
    squares: list[list[Square]] = [[] for _ in SEATS]
    for seat, group in zip(SEATS, groups, strict=False):
        names = _words(group)
        for name in names:
            try:
                squares[seat].append(read_square(re.sub(r"^0(?=\d)", "", name), SUITS[seat]))
            except ValueError:
                faults.append(Fault("square", seat, quote=name))
        if len(names) != PAWNS_EACH:
            faults.append(Fault("fifth" if len(names) > PAWNS_EACH else "few", seat))
    return squares


def _read_seat(text: str, spellings: Spellings, faults: list[Fault]) -> int:
    for seat in SEATS:
        if text in {str(seat), *spellings(f"suit.{SUITS[seat]}")}:
            return seat
    if text:
        faults.append(Fault("seat", quote=text))
    return 0


def _read_ranks(text: str, spellings: Spellings, faults: list[Fault]) -> list[Rank]:
    known = {
        name: rank
        for rank in Rank
        for name in (rank.lower(), *spellings(f"card.{rank}"), *spellings(f"card.name.{rank}"))
    }
    names = _words(text)
    faults += (Fault("card", quote=name) for name in names if name not in known)
    return [known[name] for name in names if name in known]
