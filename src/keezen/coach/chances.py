"""Red's chance of winning, as an onlooker would rate it who sees no hands."""

from random import Random

import numpy as np

from keezen.bots.clues import NO_CLUES
from keezen.bots.compiled.network import Mind
from keezen.bots.compiled.search import Horizon, play_out
from keezen.bots.on_kernel import hands_by_size
from keezen.kernel.board import packed
from keezen.kernel.table import PackedTable, packed_cards
from keezen.rules.board import SEATS, team_of
from keezen.rules.cards import PACK
from keezen.rules.view import View

_HANDS, _REDEALS_A_HAND = 32, 6


def red_chance(mind: Mind, view: View) -> float:
    """The search needs a seat, so the one before the turn gets hands by lot and passes."""
    assert view.turn is not None
    seat, random = (view.turn - 1) % len(SEATS), Random(view.deal_number)
    board, pile = packed(view.position.pawns, seat), packed_cards(view.pile)
    passing, chances = np.array([(*board, 0)], np.int64), []
    horizon = Horizon(view.deal_number)
    for hand in _hands_by_lot(view, view.hand_sizes[seat], random):
        hands = hands_by_size(hand, view.hand_sizes, seat)
        table, key = PackedTable(board, hands, pile, view.deal_number, seat), random.getrandbits(63)
        chances.append(play_out(mind, table, passing, NO_CLUES, key, _REDEALS_A_HAND, horizon))
    chance = float(np.mean(chances))
    return chance if team_of(seat) == "red" else 1 - chance


def _hands_by_lot(view: View, size: int, random: Random) -> list[int]:
    """Whole shuffles are dealt out, so that each card comes up about as often as any other."""
    if size == 0:
        return [0] * _HANDS
    seen, hands = set(view.pile), list[int]()
    unseen = [packed_cards([card]) for card in PACK if card not in seen]
    while len(hands) < _HANDS:
        random.shuffle(unseen)
        hands += [sum(unseen[at : at + size]) for at in range(0, len(unseen) - size + 1, size)]
    return hands[:_HANDS]
