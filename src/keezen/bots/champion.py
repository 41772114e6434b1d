"""The bot that plays its likeliest moves out, on redeals that fit what it has seen."""

import numpy as np

from keezen.bots.club import ClubBot
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind
from keezen.bots.compiled.redeal import weigh_play
from keezen.bots.compiled.search import play_out
from keezen.bots.on_kernel import hands_by_size
from keezen.kernel.bits import Words
from keezen.kernel.board import packed
from keezen.kernel.moves import RANKS
from keezen.kernel.table import RANK_NUMBERS, PackedTable, packed_cards
from keezen.rules.board import SEATS
from keezen.rules.view import View


class ChampionBot(ClubBot):
    # Only moves within this many log-odds of the network's favourite are searched.
    MARGIN = 0.35
    MOST_CANDIDATES = 6
    # The search is done in stages of about this many played-out turns; each drops the weaker moves.
    TURNS_A_STAGE = 3000
    STAGES = 3
    # With fewer cards than this left in the deal, playouts run through the next deal too.
    SHORT_DEAL = 5
    # The network's own opinion counts for as much as this many redeals.
    PRIOR = 30

    def _best(self, view: View, known: PackedTable, candidates: Words) -> int:
        log_odds = self._log_odds(known, candidates)
        order = np.argsort(-log_odds, kind="stable")[: self.MOST_CANDIDATES]
        alive = order[log_odds[order] > log_odds[order[0]] - self.MARGIN]
        if len(alive) == 1:
            return int(alive[0])

        cards = sum(view.hand_sizes)
        further = cards < self.SHORT_DEAL
        odds = rank_odds(self._mind, view, known.seat)
        totals = self.PRIOR / (1 + np.exp(-log_odds[alive]))
        for stage in range(self.STAGES):
            redeals = self.TURNS_A_STAGE // (len(alive) * (cards + 16 * further))
            last_deal = known.deal_number + further
            play_out(
                self._mind, known, candidates[alive], odds, self._key(), redeals, last_deal, totals
            )
            kept = np.argsort(-totals, kind="stable")[: max(2, 4 - 2 * stage)]
            alive, totals = alive[kept], totals[kept]
        return int(alive[0])


def rank_odds(mind: Mind, view: View, seat: int) -> Floats:
    """By side and rank, how well holding that rank fits the player's moves in this deal.

    Folds need no guessing: they lie face up, and so are counted with the pile.
    """
    odds = np.ones((len(SEATS), RANKS), np.float32)
    for play in view.plays:
        rank = play.move.rank
        if play.seat == seat or not view.hand_sizes[play.seat] or play.move.kind == "dead":
            continue
        assert rank
        hands = hands_by_size(0, play.hand_sizes, play.seat)
        pile = packed_cards(view.pile[: play.pile_size])
        then = PackedTable(
            packed(play.position.pawns, play.seat), hands, pile, view.deal_number, play.seat
        )
        left = packed(play.position.after(play.seat, play.move).pawns, play.seat)
        weigh_play(mind, then, RANK_NUMBERS[rank], left, odds[(play.seat - seat) % len(SEATS)])
    return odds.ravel()
