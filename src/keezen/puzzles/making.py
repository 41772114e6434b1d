"""Finding puzzles in games of self-play. The cheap tests come first, and the redeals last."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from keezen.bots import make_bot, weights
from keezen.bots.baselines import lead
from keezen.bots.compiled.network import new_mind
from keezen.coach.decision import Loss
from keezen.coach.reasons import explain
from keezen.puzzles.points import point_of, theme_of
from keezen.puzzles.puzzle import Answer, Problem, Puzzle
from keezen.puzzles.weighing import Scales
from keezen.rules.game import Game
from keezen.rules.move import Move

FEWEST_MOVES = 3
MARGIN = 0.03
STANDARD_ERRORS = 4
TABLES_TO_CONFIRM = 128

_MOST_MOVES = 24
_TABLES_TO_GLANCE = 3
_TABLES_TO_AGREE = 32
_TABLES_TO_SCREEN = 16
_AGREEMENT = 0.9


class Quota(NamedTuple):
    """How many puzzles a theme gets, and in how many of those `greedy` may find the move."""

    puzzles: int
    obvious: int


# A good four or seven is rare, and it mostly gains steps, which is all that `greedy` looks at.
QUOTAS = {
    "four": Quota(50, 40),
    "seven": Quota(60, 40),
    "jack": Quota(105, 21),
    "order": Quota(105, 21),
    "block": Quota(75, 21),
    "partner": Quota(70, 30),
    "hit": Quota(105, 21),
    "safety": Quota(105, 21),
    "home": Quota(75, 24),
}


class Maker:
    """What it finds in a game depends only on the seed, the game's number and the earlier finds."""

    def __init__(self, seed: int, earlier: Iterable[Puzzle] = ()) -> None:
        self._seed, self._mind = seed, new_mind(weights.load())
        self._ids = set[str]()
        self._themes, self._obvious = Counter[str | None](), Counter[str | None]()
        for puzzle in earlier:
            self._count(puzzle)

    @property
    def is_done(self) -> bool:
        return all(self._themes[theme] >= quota.puzzles for theme, quota in QUOTAS.items())

    def puzzles_in(self, number: int) -> Iterator[Puzzle]:
        """At most one from each deal, because the turns of one deal look alike."""
        game, bot, used = Game(self._seed * 1_000_000 + number), make_bot("club", 0), 0
        while game.turn is not None:
            view = game.view(game.turn)
            may_be = FEWEST_MOVES <= len(view.legal_moves) <= _MOST_MOVES
            if may_be and view.deal_number != used and (found := self._try(Problem.seen_in(view))):
                used = view.deal_number
                self._count(found)
                yield found
            game.play(bot.choose(view))

    def _try(self, problem: Problem) -> Puzzle | None:
        scales = Scales(self._mind, problem, self._seed)
        chances = scales.at_a_glance(_TABLES_TO_GLANCE).mean(axis=0)
        order = np.argsort(-chances, kind="stable")
        best, *others = (scales.moves[index] for index in order)
        if scales.winning or chances[order[0]] - chances[order[1]] < MARGIN:
            return None
        if not (_stands_apart(problem, best, others) and self._wanted(problem, best, others[0])):
            return None
        # The move must not hang on something that the puzzle leaves out, such as who has folded.
        if np.mean(scales.at_a_glance(_TABLES_TO_AGREE).argmax(axis=1) == order[0]) < _AGREEMENT:
            return None
        screened = scales.losses(best, others[:2], _TABLES_TO_SCREEN)
        if any(loss.cost < MARGIN for loss in screened.values()):
            return None
        losses = scales.losses(best, others, TABLES_TO_CONFIRM)
        if not all(map(_is_clear, losses.values())):
            return None
        puzzle = puzzle_from(problem, best, losses)
        return puzzle if self._wanted(problem, best, puzzle.answers[1].move) else None

    def _wanted(self, problem: Problem, best: Move, runner_up: Move) -> bool:
        point = point_of(problem, best, runner_up)
        theme = point and theme_of(problem, best, point)
        if (
            not theme
            or self._themes[theme] >= QUOTAS[theme].puzzles
            or _id_of(problem) in self._ids
        ):
            return False
        return self._obvious[theme] + is_obvious(problem, best) <= QUOTAS[theme].obvious

    def _count(self, puzzle: Puzzle) -> None:
        self._ids.add(puzzle.id)
        self._themes[puzzle.theme] += 1
        self._obvious[puzzle.theme] += is_obvious(puzzle.problem, puzzle.best)


def _is_clear(loss: Loss) -> bool:
    return loss.cost >= max(MARGIN, STANDARD_ERRORS * loss.error)


def is_obvious(problem: Problem, best: Move) -> bool:
    """`greedy` could choose it, if only by lot."""
    position, seat = problem.position, problem.seat
    leads = {move: lead(position.after(seat, move), seat) for move in problem.view().legal_moves}
    return leads[best] == max(leads.values())


def puzzle_from(problem: Problem, best: Move, losses: dict[Move, Loss]) -> Puzzle:
    answers, view = [Answer(best, 0)], problem.view()
    for move in sorted(losses, key=losses.__getitem__):
        flaw, colour, _ = explain(view, move, best)
        cost = round(losses[move].cost, 3)
        answers.append(Answer(move, cost, None if flaw == "played-out" else flaw, colour))
    point = point_of(problem, best, answers[1].move)
    theme = point and theme_of(problem, best, point)
    return Puzzle(problem, tuple(answers), point, theme, _id_of(problem))


def _stands_apart(problem: Problem, best: Move, others: list[Move]) -> bool:
    """The moves differ on the board, and no other card leaves the board that the best one does."""
    left = {problem.position.after(problem.seat, move) for move in others}
    return len(left) >= FEWEST_MOVES - 1 and problem.position.after(problem.seat, best) not in left


def _id_of(problem: Problem) -> str:
    text = f"{problem.position} {problem.seat} {' '.join(problem.hand)}"
    return hashlib.sha256(text.encode()).hexdigest()[:8]
