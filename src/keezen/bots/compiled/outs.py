"""How likely a colour is to get a card that it needs. The cards that would do are its outs.

A set of ranks is 13 bits here. A card that walks n steps has bit 12 - n, which is also where a
pawn n squares behind ends up when twelve squares of a track are shifted down.
"""

from typing import NamedTuple

from keezen.kernel.bits import count
from keezen.kernel.compiling import inlined
from keezen.kernel.moves import ACE, FOUR, JACK, KING, RANKS, SEVEN
from keezen.kernel.table import PACK, PackedTable

A_FOUR, A_SEVEN, A_JACK = (1 << 11 - rank for rank in (FOUR, SEVEN, JACK))
ACE_OR_KING = 1 << 11 - ACE | 1 << KING
WALKS = 0xFFF & ~A_FOUR & ~A_JACK
GRADES = 16

# A pile of cards is four sets of ranks: those of which it has at least one, two, three and four.
_EACH_LAYER = 0x0001000100010001
_WHOLE_PACK = 0x1FFF * _EACH_LAYER
# Six grades for each out that a hand is expected to hold, in fixed point.
_PLACES = 12
_ONE_OUT = 6 << _PLACES


class Outs(NamedTuple):
    """What the other hands and the next deal are drawn from.

    `now` is what one unseen out is worth to a hand of one card, and `later` to a new hand.
    """

    unseen: int
    next_deal: int
    now: int
    later: int


@inlined
def bit_of(rank: int) -> int:
    return 1 << (KING if rank == KING else 11 - rank)


@inlined
def outs_at(table: PackedTable) -> Outs:
    cards, unseen = PACK - table.pile - table.hands[0], 0
    for rank in range(RANKS):
        copies = cards >> 4 * rank & 15
        unseen |= bit_of(rank) * (_EACH_LAYER >> 16 * (4 - max(1, copies))) * (copies > 0)
    now = _ONE_OUT // max(1, count(unseen))
    if table.deal_number % 3 == 0:
        return Outs(unseen, _WHOLE_PACK, now, 5 * _ONE_OUT // 52)
    return Outs(unseen, unseen, now, 4 * now)


@inlined
def grade(outs: Outs, held: int, hidden: int, wanted: int) -> int:
    """For a colour that is played from the `held` ranks and from so many `hidden` cards.

    Up to 7 is its chance in the next deal, if it has none in this one. From 8 it is its chance
    in this deal, and 15 is certainty.
    """
    layers, round_up = wanted * _EACH_LAYER, (1 << _PLACES) - 1
    now = min(7, count(outs.unseen & layers) * hidden * outs.now + round_up >> _PLACES)
    later = min(7, count(outs.next_deal & layers) * outs.later + round_up >> _PLACES)
    return 15 if held & wanted else 7 + now if now else later
