"""Short ways to set up a board or a game in mid-play."""

import pytest

from keezen import Game, IllegalMove, Move, Position
from keezen.rules.cards import PACK
from keezen.rules.state import State

HOME = "h4,h3,h2,h1"


def board(*seats):
    """Squares by seat; the pawns and seats left out are waiting."""
    seats = [*seats, *[""] * (4 - len(seats))]
    squares = [[*filter(None, seat.split(",")), *"wwww"][:4] for seat in seats]
    return Position.parse("/".join(map(",".join, squares)))


def moves(position, seat, rank):
    return sorted(map(str, position.moves(seat, rank)))


def hands_of(*hands):
    """Hands from ranks such as "A 5 5", with no card dealt twice."""
    stock = list(PACK)

    def take(rank):
        return stock.pop(next(i for i, card in enumerate(stock) if card.rank == rank))

    hands = [*hands, *[""] * (4 - len(hands))]
    return tuple(tuple(map(take, hand.split())) for hand in hands)


def game_at(position, *hands, turn=0, first=None):
    game = Game(seed=0)
    game._state = State(position, hands_of(*hands), deal_number=1, turn=turn, first=first)
    return game


def ranks(cards):
    return " ".join(card.rank for card in cards)


def refusal(position, seat, move):
    with pytest.raises(IllegalMove) as caught:
        position.after(seat, Move.parse(move))
    return caught.value


def refusal_in(game, move):
    before = game.view(game.turn)
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert game.view(game.turn) == before
    return caught.value
