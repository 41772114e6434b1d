"""Moments and whole games for the coach to look at."""

from keezen import Game, Position, make_bot
from keezen.rules.cards import PACK
from keezen.rules.state import State


def hearts_on_turn(position, hand, seen=""):
    """The others hold as many cards as hearts, and all four of each rank in `seen` are gone."""
    stock = [card for card in PACK if card.rank not in seen.split()]
    pile = tuple(card for card in PACK if card not in stock)
    own = tuple(stock.pop([card.rank for card in stock].index(rank)) for rank in hand.split())
    others = (tuple(stock.pop() for _ in own) for _ in range(3))
    return State(Position.parse(position), (own, *others), pile, deal_number=1, turn=0).view(0)


def played_by(name, seed, turns=10_000):
    game, bot = Game(seed), make_bot(name, seed)
    while turns and not game.is_over:
        game.play(bot.choose(game.view(game.turn)))
        turns -= 1
    if not game.is_over:
        game.ring_bell()
    return game.record()
