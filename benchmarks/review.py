"""Reviews bot games as the server does: how long that takes, and whether the verdicts hold."""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from statistics import mean, stdev
from typing import Any

from keezen import Game, Move, Record, make_bot
from keezen.bots import weights
from keezen.bots.compiled.network import new_mind
from keezen.coach.decision import Decision, Loss
from keezen.coach.review import REDEALS_TO_CONFIRM, STANDARD_ERRORS

GAMES = 16
FIRST_SEED = 8_000_000
TEAMS = [*((bot, bot) for bot in ("champion", "club", "greedy", "random")), ("club", "greedy")]


def play(red: str, black: str, seed: int) -> Record:
    game = Game(seed)
    bots = [make_bot(name, 4 * seed + seat) for seat, name in enumerate([red, black] * 2)]
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game.record()


def timed_review(record: Record, **environment: str) -> tuple[dict[str, Any], float]:
    """With the processor time of the whole process, which Windows does not report."""
    before = os.times()
    lines = subprocess.check_output(
        [sys.executable, "-m", "keezen.coach"],
        input=str(record).encode(),
        env=os.environ | environment,
    )
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    return json.loads(lines.splitlines()[-1])["review"], seconds


def second_opinion(record: Record, mistake: dict[str, Any]) -> tuple[Loss, Loss]:
    """On fresh redeals: twice as many, and played two deals further."""
    turn, better = record.turns[mistake["turn"]], Move.parse(mistake["better"])
    decision = Decision(new_mind(weights.load()), turn.before.view(turn.seat), turn.move, seed=1)
    return (
        decision.loss(better, 2 * REDEALS_TO_CONFIRM),
        decision.loss(better, REDEALS_TO_CONFIRM, further_deals=2),
    )


def in_points(values: list[float]) -> str:
    return f"{100 * mean(values):+.0f} ± {196 * stdev(values) / len(values) ** 0.5:.0f}"


def main() -> None:
    named: list[tuple[dict[str, Any], Loss, Loss]] = []
    for red, black in TEAMS:
        records = [play(red, black, FIRST_SEED + game) for game in range(GAMES)]
        reviews, seconds = zip(*map(timed_review, records), strict=True)
        mistakes = [
            (mistake, *second_opinion(record, mistake))
            for record, review in zip(records, reviews, strict=True)
            for of_seat in review["mistakes"]
            for mistake in of_seat
        ]
        named += mistakes
        print(
            f"{red} against {black}: {mean(len(record.turns) for record in records):.0f} turns,",
            f"{mean(seconds):.1f} s, at worst {max(seconds):.1f} s;",
            f"a player has {len(mistakes) / (4 * GAMES):.2f} mistakes",
            f"and loses {100 * mean(mean(review['lost']) for review in reviews):.0f} points;",
            f"cards {in_points([review['cards'] for review in reviews])},",
            f"play {in_points([review['play'] for review in reviews])}",
            flush=True,
        )

    holding = sum(fresh.cost > STANDARD_ERRORS * fresh.error for _, fresh, _ in named)
    print(f"{len(named)} mistakes cost {100 * mean(one['cost'] for one, _, _ in named):.2f} points")
    print(f"afresh: {holding} hold, at {100 * mean(fresh.cost for _, fresh, _ in named):.2f}")
    worse = sum(far.cost > 0 for _, _, far in named)
    print(f"further: {worse} are worse, at {100 * mean(far.cost for _, _, far in named):.2f}")
    print("reasons:", dict(Counter(one["reason"] for one, _, _ in named).most_common()))
    with tempfile.TemporaryDirectory() as empty:
        _, cold = timed_review(play("club", "club", FIRST_SEED), NUMBA_CACHE_DIR=empty)
    print(f"with an empty cache: {cold:.1f} s")


if __name__ == "__main__":
    main()
