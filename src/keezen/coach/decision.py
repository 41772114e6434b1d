"""One turn as its player saw it: which other move was best, and by how much."""

from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from keezen.bots.baselines import seat_on_turn
from keezen.bots.champion import ChampionBot, shortlist
from keezen.bots.clues import clues_in
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind
from keezen.bots.compiled.redeal import Clues
from keezen.bots.compiled.search import horizon_at, judge, play_out
from keezen.bots.on_kernel import candidate_row, known_table, team_is_home
from keezen.rules.move import Move
from keezen.rules.view import View

_REDEALS_TO_CHOOSE = 40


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
        alive = shortlist(log_odds)
        totals = ChampionBot.PRIOR / (1 + np.exp(-log_odds[alive]))
        while len(alive) > 1:
            rivals = [moves[index] for index in alive]
            totals += self._played_out(rivals, _REDEALS_TO_CHOOSE, 0).sum(axis=0)
            kept = np.argsort(-totals, kind="stable")[: (len(alive) + 1) // 2]
            alive, totals = alive[kept], totals[kept]
        return moves[alive[0]] if alive[0] else None

    def loss(self, better: Move, redeals: int, further_deals: int = 0) -> Loss:
        """Both moves meet the same redeals, whose spread gives the error."""
        chances = self._played_out([better, self.played], redeals, further_deals)
        gaps = (1 if better in self._winning else chances[:, 0]) - chances[:, 1]
        return Loss(float(gaps.mean()), float(gaps.std(ddof=1)) / redeals**0.5)

    def _played_out(self, moves: list[Move], redeals: int, further_deals: int) -> Floats:
        horizon = horizon_at(self.view.deal_number, sum(self.view.hand_sizes), further_deals)
        rows, key = np.array([self._rows[move] for move in moves]), self._random.getrandbits(63)
        return play_out(self._mind, self._known, rows, self._clues, key, redeals, horizon)

    @cached_property
    def _clues(self) -> Clues:
        return clues_in(self.view, self.seat)
