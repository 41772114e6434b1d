"""Keezen as a PettingZoo environment. Needs the extra `rl`."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError('keezen.rl needs PettingZoo: pip install ".[rl]" in the clone') from error

from keezen.rules.board import (
    HOME,
    LAST_HOME,
    SEATS,
    WAITING,
    colour_played,
    count_home,
    partner_of,
    progress,
    team_of,
)
from keezen.rules.cards import Rank
from keezen.rules.game import Game
from keezen.rules.move import Move
from keezen.rules.state import deal_in_pack
from keezen.rules.view import View

__all__ = ["env"]

_RANKS = list(Rank)
_SWAPS, _SPLITS, _FOLD, _ACTIONS = 52, 100, 196, 197
_SQUARES = LAST_HOME + 1
_OBSERVED = 4 * _SQUARES + 2 * len(_RANKS) + 4 + 4 + 3


def env(render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(_Keezen(render_mode))


class _Keezen(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "keezen_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode is None or 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in SEATS]
        self.action_spaces: dict[str, Any] = {
            a: spaces.Discrete(_ACTIONS) for a in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 5, (_OBSERVED,), np.int8),
                action_mask=spaces.Box(0, 1, (_ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = Random()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(int(seed))
        self._game = Game(self._seeds.getrandbits(63))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._turn_begins()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(_ACTIONS, np.int8)
        mask[list(self._moves) if seat == self._game.turn else []] = 1
        return {"observation": _observation(self._game.view(seat), seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self._game.is_over:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._moves:
            raise ValueError(f"action {action} is masked; the legal ones are {sorted(self._moves)}")
        self._game.play(self._moves[int(action)])
        self._turn_begins()
        if result := self._game.result:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 1 if team_of(seat) == result.winner else -1
                self.terminations[agent] = True
            self._accumulate_rewards()

    def render(self) -> str | None:
        return str(self._game.position) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _turn_begins(self) -> None:
        seat = self._game.turn
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._moves: dict[int, Move] = {}
        if seat is not None:
            view = self._game.view(seat)
            self._moves = {_action(view, seat, move): move for move in view.legal_moves}
            self.agent_selection = self.possible_agents[seat]
            notation = {action: str(move) for action, move in self._moves.items()}
            self.infos[self.agent_selection] = {"moves": notation}


def _action(view: View, seat: int, move: Move) -> int:
    if move.rank is None:
        return _FOLD
    pawns = view.position.pawns
    colour = colour_played(pawns, seat)
    (origin, target), *rest = move.parts
    pawn = pawns[colour].index(origin)
    if move.kind == "swap":
        others = [square for side in SEATS[1:] for square in pawns[(colour + side) % 4]]
        return _SWAPS + 12 * pawn + others.index(target)
    if not rest:
        return 4 * _RANKS.index(move.rank) + pawn
    steps = progress(colour, target) - progress(colour, origin)
    last_comes_home = count_home(pawns, colour) == 3 and origin < HOME <= target
    second = pawns[partner_of(colour) if last_comes_home else colour].index(rest[0][0])
    return _SPLITS + 24 * pawn + 4 * (steps - 1) + second


def _observation(view: View, seat: int) -> NDArray[np.int8]:
    colours = [(seat + side) % 4 for side in SEATS]
    board = np.zeros((4, _SQUARES), np.int8)
    for side, colour in enumerate(colours):
        squares = view.position.pawns[colour]
        board[side, [progress(colour, square) for square in squares if square != WAITING]] = 1
    facts = [
        *(
            sum(card.rank is rank for card in cards)
            for cards in (view.hand, view.pile)
            for rank in Rank
        ),
        *(view.hand_sizes[colour] for colour in colours),
        *(colour == view.dealer for colour in colours),
        *(deal == deal_in_pack(view.deal_number) for deal in range(3)),
    ]
    return np.concatenate([board.ravel(), np.array(facts, np.int8)])
