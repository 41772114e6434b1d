"""The pack and what each rank walks."""

from dataclasses import dataclass
from enum import StrEnum

from keezen.rules.board import SUITS


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


@dataclass(frozen=True, slots=True)
class Card:
    rank: Rank
    suit: str

    def __str__(self) -> str:
        return f"{self.rank}{self.suit[0]}"


PACK = tuple(Card(rank, suit) for rank in Rank for suit in SUITS)
CARDS = {str(card): card for card in PACK}

ENTERS = frozenset({Rank.ACE, Rank.KING})
STEPS = {rank: int(rank) for rank in Rank if rank.isdigit()} | {
    Rank.ACE: 1,
    Rank.FOUR: -4,
    Rank.QUEEN: 12,
}
