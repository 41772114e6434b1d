"""Whether the shipped puzzles hold on redeals that had no part in choosing them."""

from statistics import fmean, median

from keezen.bots import make_bot, weights
from keezen.bots.compiled.network import new_mind
from keezen.puzzles.collection import LEVELS, shipped
from keezen.puzzles.making import is_obvious
from keezen.puzzles.puzzle import Puzzle
from keezen.puzzles.weighing import Scales

SEED, TABLES, RIVALS = "benchmark", 128, 2


def measure_again(puzzles: list[Puzzle], further_deals: int) -> None:
    mind, margins = new_mind(weights.load()), []
    for puzzle in puzzles:
        rivals = [answer.move for answer in puzzle.answers[1 : 1 + RIVALS]]
        scales = Scales(mind, puzzle.problem, SEED)
        margins.append(min(scales.losses(puzzle.best, rivals, TABLES, further_deals).values()).cost)
    print(
        f"{further_deals} deals further: best in {sum(margin > 0 for margin in margins)}, "
        f"by 2 points or more in {sum(margin >= 0.02 for margin in margins)}, "
        f"mean margin {100 * fmean(margins):.1f}, least {100 * min(margins):.1f}"
    )


def share_solved(name: str, puzzles: list[Puzzle]) -> float:
    bot = make_bot(name, seed=1)
    return fmean(bot.choose(puzzle.problem.view()) == puzzle.best for puzzle in puzzles)


def main() -> None:
    puzzles = list(shipped().values())
    stored = [100 * puzzle.answers[1].cost for puzzle in puzzles]
    moves = median(len(puzzle.answers) for puzzle in puzzles)
    print(f"{len(puzzles)} puzzles, median {moves} moves, mean margin {fmean(stored):.1f}")
    print(f"greedy at its luckiest: {fmean(is_obvious(p.problem, p.best) for p in puzzles):.1%}")
    for name in ("random", "greedy", "plain200", "champion"):
        by_level = ([one for one in puzzles if one.level == level] for level in LEVELS)
        shares = " ".join(f"{share_solved(name, group):.0%}" for group in by_level)
        print(f"{name}: {share_solved(name, puzzles):.1%}; by level {shares}")
    for further_deals in (0, 1):
        measure_again(puzzles, further_deals)


if __name__ == "__main__":
    main()
