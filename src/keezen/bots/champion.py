"""The bot that plays its likeliest moves out, on redeals that fit what it has seen."""

import numpy as np
from numpy.typing import NDArray

from keezen.bots.club import ClubBot
from keezen.bots.clues import clues_in
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.search import horizon_at, play_out
from keezen.kernel.bits import Words
from keezen.kernel.table import PackedTable
from keezen.rules.view import View

# Only moves within this many log-odds of the network's favourite are searched.
MARGIN, MOST_CANDIDATES = 0.25, 6


def shortlist(log_odds: Floats) -> NDArray[np.intp]:
    """The indexes of the moves that are worth searching, best first."""
    order = np.argsort(-log_odds, kind="stable")[:MOST_CANDIDATES]
    return order[: np.count_nonzero(log_odds[order] > log_odds[order[0]] - MARGIN)]


class ChampionBot(ClubBot):
    # The network's own opinion counts for as much as this many redeals.
    PRIOR = 20
    # The search goes in stages, each about so many played-out turns, and at least so many redeals.
    STAGES, TURNS_A_STAGE, FEWEST_REDEALS = 12, 1500, 24
    # A move is dropped when it is this many standard errors behind, or if it could gain only this.
    BEHIND, NEGLIGIBLE = 2.0, 0.002

    def _best(self, view: View, known: PackedTable, candidates: Words) -> int:
        log_odds = self._log_odds(known, candidates)
        alive = shortlist(log_odds)
        if len(alive) == 1:
            return int(alive[0])

        cards, clues = sum(view.hand_sizes), clues_in(view, known.seat)
        horizon = horizon_at(known.deal_number, cards)
        turns = cards + horizon.turns
        prior = self.PRIOR / (1 + np.exp(-log_odds))
        chances = np.empty((0, len(alive)), np.float32)
        for _ in range(self.STAGES):
            redeals = max(self.FEWEST_REDEALS, self.TURNS_A_STAGE // (len(alive) * turns))
            rows, key = candidates[alive], self._key()
            more = play_out(self._mind, known, rows, clues, key, redeals, horizon)
            chances = np.concatenate((chances, more))
            scores = (prior[alive] + chances.sum(axis=0)) / (self.PRIOR + len(chances))
            leader = scores.argmax()
            errors = (chances - chances[:, [leader]]).std(axis=0) / len(chances) ** 0.5
            kept = scores + self.BEHIND * errors > scores[leader] + self.NEGLIGIBLE
            best, kept[leader] = int(alive[leader]), True
            alive, chances = alive[kept], chances[:, kept]
            if len(alive) == 1:
                break
        return best
