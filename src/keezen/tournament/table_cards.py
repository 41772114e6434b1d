"""Which rank stands for which table."""

from typing import NamedTuple

from keezen.rules.cards import Rank

_RANKS = [Rank(rank) for rank in ("K", "A", "8", "Q", "J", "10", "9", "7", "6", "5", "4", "3", "2")]
TABLES_A_PACK = len(_RANKS)


class TableCard(NamedTuple):
    """Tables and packs count from 1."""

    number: int
    rank: Rank
    pack: int


def card_of(table: int) -> TableCard:
    pack, index = divmod(table - 1, TABLES_A_PACK)
    return TableCard(table, _RANKS[index], pack + 1)
