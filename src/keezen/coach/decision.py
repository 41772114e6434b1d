"""One turn as its player saw it: which other move was best, and by how much."""

from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from keezen.bots.baselines import seat_on_turn
from keezen.bots.champion import ChampionBot, rank_odds
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind
from keezen.bots.compiled.search import judge, play_out
from keezen.bots.on_kernel import candidate_row, known_table, team_is_home
from keezen.rules.move import Move
from keezen.rules.view import View

_REDEALS_TO_CHOOSE = 40
_BATCHES = 32


class Loss(NamedTuple):
    """The chance of winning that was given away, and the standard error of that."""

    cost: float
    error: float


class Decision:
    """Each question is answered on redeals of its own, so no answer inherits another's luck."""

    def __init__(self, mind: Mind, view: View, played: Move, seed: int = 0) -> None:
        self.view, self.played, self.seat = view, played, seat_on_turn(view)
        self._mind, self._known = mind, known_table(view, self.seat)
        self._random = Random(f"{seed} {tuple(self._known)}")
        left = {move: view.position.after(self.seat, move) for move in (played, *view.legal_moves)}
        self._rows = {move: candidate_row(view, self.seat, move, left[move].pawns) for move in left}
        self._winning = [move for move in left if team_is_home(left[move].pawns, self.seat)]

    def challenger(self) -> Move | None:
        """The move that looks best, unless that is the one that was played."""
        if self._winning:
            return None if self.played in self._winning else self._winning[0]
        # A seven can be written in several ways, and the played one need not be the listed one.
        others = [move for move, row in self._rows.items() if row != self._rows[self.played]]
        if not others:
            return None
        moves = [self.played, *others]
        log_odds = np.empty(len(moves), np.float32)
        judge(self._mind, self._known, np.array([self._rows[move] for move in moves]), log_odds)
        order = np.argsort(-log_odds, kind="stable")[: ChampionBot.MOST_CANDIDATES]
        alive = order[log_odds[order] > log_odds[order[0]] - ChampionBot.MARGIN]
        totals = ChampionBot.PRIOR / (1 + np.exp(-log_odds[alive]))
        while len(alive) > 1:
            totals += self._played_out([moves[index] for index in alive], _REDEALS_TO_CHOOSE, 0)
            kept = np.argsort(-totals, kind="stable")[: (len(alive) + 1) // 2]
            alive, totals = alive[kept], totals[kept]
        return moves[alive[0]] if alive[0] else None

    def loss(self, better: Move, redeals: int, further_deals: int = 0) -> Loss:
        """Both moves meet the same redeals, in batches whose spread gives the error."""
        size = redeals // _BATCHES
        sums = np.array(
            [self._played_out([better, self.played], size, further_deals) for _ in range(_BATCHES)]
        )
        gaps = ((size if better in self._winning else sums[:, 0]) - sums[:, 1]) / size
        return Loss(float(gaps.mean()), float(gaps.std(ddof=1)) / _BATCHES**0.5)

    def _played_out(self, moves: list[Move], redeals: int, further_deals: int) -> Floats:
        short = sum(self.view.hand_sizes) < ChampionBot.SHORT_DEAL
        last_deal = self.view.deal_number + max(short, further_deals)
        rows, key = np.array([self._rows[move] for move in moves]), self._random.getrandbits(63)
        totals = np.zeros(len(moves), np.float32)
        play_out(self._mind, self._known, rows, self._odds, key, redeals, last_deal, totals)
        return totals

    @cached_property
    def _odds(self) -> Floats:
        return rank_odds(self._mind, self.view, self.seat)
