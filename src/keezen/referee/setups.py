"""A moment in a game, written briefly, for the examples and the lesson."""

from keezen.rules.board import PAWNS_EACH, SEATS, SUITS
from keezen.rules.cards import Card, Rank
from keezen.rules.position import Position
from keezen.rules.state import State


def set_up(pawns: str, hands: str, dealer: int = SEATS[-1]) -> State:
    """Seats are split by "/". Pawns that are left out are waiting; hands left out are empty."""
    padded = ((squares + ["w"] * PAWNS_EACH)[:PAWNS_EACH] for squares in _by_seat(pawns))
    position = Position.parse("/".join(map(",".join, padded)))
    cards = tuple(
        tuple(Card(Rank(rank), SUITS[(seat + at) % len(SUITS)]) for at, rank in enumerate(ranks))
        for seat, ranks in enumerate(_by_seat(hands))
    )
    return State(position, deal_number=dealer).dealt(cards)


def _by_seat(text: str) -> list[list[str]]:
    groups = text.split("/")
    return [group.split() for group in groups + [""] * (len(SEATS) - len(groups))]
