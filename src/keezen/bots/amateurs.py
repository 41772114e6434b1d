"""The levels between `greedy` and `club`: players who are tempted by what they can see.

Like people, they go for a hit or a long walk and overlook the danger behind it, they spend a good
card where a poor one would do, and some turns get more thought than others.
"""

import numpy as np

from keezen.bots.baselines import lead
from keezen.bots.club import ClubBot
from keezen.kernel.bits import Words
from keezen.kernel.table import PackedTable
from keezen.rules.view import View


class Amateur(ClubBot):
    # The average share of the network's judgement in a choice. The rest is what the board shows.
    INSIGHT: float
    # What a step of `lead` seems to be worth, and how small a difference goes unseen, in log-odds.
    A_STEP, BLUR = 0.02, 0.03

    def _best(self, view: View, known: PackedTable, candidates: Words) -> int:
        seat, random = known.seat, self._random
        insight = random.betavariate(2 * self.INSIGHT, 2 * (1 - self.INSIGHT))
        seen = np.array([lead(view.position.after(seat, move), seat) for move in view.legal_moves])
        blur = np.array([random.gauss(0, self.BLUR) for _ in candidates])
        judged = self._log_odds(known, candidates)
        return int(np.argmax(insight * judged + (1 - insight) * (self.A_STEP * seen + blur)))


class CasualBot(Amateur):
    INSIGHT = 0.25


class RegularBot(Amateur):
    INSIGHT = 0.66
