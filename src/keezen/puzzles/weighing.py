"""What moves are worth to somebody who sees only the board and their own hand.

At a table one also knows the played cards, the dealer and the sizes of the other hands. A puzzle
shows none of those, so they are drawn by lot, as the other hands themselves are.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from keezen.bots.clues import NO_CLUES
from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Mind
from keezen.bots.compiled.search import horizon_at, judge, play_out
from keezen.bots.on_kernel import candidate_row, hands_by_size, team_is_home
from keezen.coach.decision import Loss
from keezen.kernel.board import packed
from keezen.kernel.table import PackedTable, packed_cards
from keezen.puzzles.puzzle import Problem
from keezen.rules.board import SEATS, colour_played, on_track
from keezen.rules.cards import PACK
from keezen.rules.move import Move
from keezen.rules.state import DEAL_SIZES, deal_in_pack

REDEALS_A_TABLE = 8

# After this many deals, the dealer and the deal of the pack have met in every combination.
_CYCLE = len(SEATS) * len(DEAL_SIZES)
# Rules of thumb for having folded, without and with a pawn on the track.
_FOLDED = (0.5, 0.05)


class Scales:
    """Each question is answered on tables of its own, so no answer inherits another's luck."""

    def __init__(self, mind: Mind, problem: Problem, seed: int | str = 0) -> None:
        self._mind, self._problem = mind, problem
        self._random = Random(f"{seed} {problem.position} {problem.seat} {' '.join(problem.hand)}")
        view, seat = problem.view(), problem.seat
        self.moves = view.legal_moves
        left = {move: view.position.after(seat, move).pawns for move in self.moves}
        self.winning = {move for move in self.moves if team_is_home(left[move], seat)}
        self._rows = {move: candidate_row(view, seat, move, left[move]) for move in self.moves}
        self._board, self._hand = packed(view.position.pawns, seat), packed_cards(view.hand)
        self._unseen = [packed_cards([card]) for card in PACK if card not in view.hand]

    def at_a_glance(self, tables: int) -> Floats:
        """The network's chances with no search: a row for each table, a column for each move."""
        rows = np.array([self._rows[move] for move in self.moves])
        log_odds = np.empty((tables, len(rows)), np.float32)
        for values in log_odds:
            judge(self._mind, self._table_by_lot(), rows, values)
        return np.asarray(1 / (1 + np.exp(-log_odds)), np.float32)

    def losses(
        self, best: Move, others: Sequence[Move], tables: int, further_deals: int = 0
    ) -> dict[Move, Loss]:
        """All moves meet the same redeals. The spread between the tables gives the error."""
        moves = [best, *others]
        rows = np.array([self._rows[move] for move in moves])
        chances = np.zeros((tables, len(moves)), np.float32)
        for means in chances:
            table, key = self._table_by_lot(), self._random.getrandbits(63)
            cards = len(self._problem.hand) + sum(table.hands[1:])
            horizon = horizon_at(table.deal_number, cards, further_deals)
            played = play_out(self._mind, table, rows, NO_CLUES, key, REDEALS_A_TABLE, horizon)
            means[:] = played.mean(axis=0)
        chances[:, [move in self.winning for move in moves]] = 1
        gaps = chances[:, :1] - chances[:, 1:]
        costs, errors = gaps.mean(axis=0), gaps.std(axis=0, ddof=1) / tables**0.5
        return {move: Loss(float(costs[at]), float(errors[at])) for at, move in enumerate(others)}

    def _table_by_lot(self) -> PackedTable:
        seat, held = self._problem.seat, len(self._problem.hand)
        deals = [n for n in range(1, _CYCLE + 1) if DEAL_SIZES[deal_in_pack(n)] >= held]
        deal = self._random.choice(deals)
        sizes = [held if other == seat else self._hand_size(other, deal) for other in SEATS]
        dealt = len(SEATS) * sum(DEAL_SIZES[: deal_in_pack(deal) + 1])
        pile = sum(self._random.sample(self._unseen, dealt - sum(sizes)))
        return PackedTable(self._board, hands_by_size(self._hand, sizes, seat), pile, deal, seat)

    def _hand_size(self, other: int, deal: int) -> int:
        pawns, seat = self._problem.position.pawns, self._problem.seat
        # Deal 1 is led by seat 1, and the lead moves on one seat with each deal.
        plays_earlier = (other - deal) % len(SEATS) < (seat - deal) % len(SEATS)
        size = len(self._problem.hand) - plays_earlier
        if size == DEAL_SIZES[deal_in_pack(deal)]:
            return size
        is_out = any(map(on_track, pawns[colour_played(pawns, other)]))
        return 0 if self._random.random() < _FOLDED[is_out] else size
