"""Whether five games tell the bots apart: by their form, and by their wins.

Each bot plays one seat, with `club` in the other three, as a person does in an ordinary game.
"""

import argparse
import json
from dataclasses import asdict
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from keezen import Game, make_bot
from keezen.coach.choices import weigh
from keezen.coach.form import BOT_LEVELS, GAMES, Form, form_of

FIRST_SEED, SEEDS_A_BOT = 16_000_000, 1000
DRAWS = 10_000


class Played(NamedTuple):
    won: bool
    count: int  # type: ignore[assignment]
    lost: float
    squares: float


def play(bot: str, seed: int) -> dict[str, object]:
    game = Game(seed)
    bots = [make_bot(name, 4 * seed + seat) for seat, name in enumerate([bot, *["club"] * 3])]
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    record = game.record()
    own = [index for index, turn in enumerate(record.turns) if turn.seat == 0]
    choices = asdict(weigh(record, own, confirm=False))
    return {"bot": bot, "seed": seed, "won": record.result.winner == "red", **choices}


def games_of_each(count: int, kept: Path | None) -> dict[str, list[Played]]:
    lines = kept.read_text(encoding="utf-8").splitlines() if kept and kept.exists() else []
    known = {game["seed"]: game for game in map(json.loads, lines)}
    games: dict[str, list[Played]] = {bot: [] for bot in BOT_LEVELS}
    for number, (level, bot) in product(range(count), enumerate(BOT_LEVELS)):
        seed = FIRST_SEED + SEEDS_A_BOT * level + number
        if seed not in known:
            known[seed] = play(bot, seed)
            if kept:
                with kept.open("a", encoding="utf-8") as file:
                    print(json.dumps(known[seed]), file=file)
        games[bot].append(Played(*(known[seed][name] for name in Played._fields)))
    return games


def form(games: list[Played]) -> Form:
    found = form_of(games)
    assert found
    return found


def in_order(trials: list[list[list[Played]]]) -> str:
    """A tie is not the right order."""
    forms = [[form(five).value for five in trial] for trial in trials]
    wins = [[sum(game.won for game in five) for five in trial] for trial in trials]
    shares = []
    for name, scores in (("form", forms), ("wins", wins)):
        by_bot = [dict(zip(BOT_LEVELS, trial, strict=True)) for trial in scores]
        three = mean(one["greedy"] < one["club"] < one["champion"] for one in by_bot)
        two = mean(lower < higher for trial in scores for lower, higher in pairwise(trial))
        shares.append(f"by {name}: greedy, club and champion {three:.1%}, neighbours {two:.1%}")
    return f"in the right order {'; '.join(shares)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each bot")
    parser.add_argument("--keep", type=Path, help="a file of weighed games, to go on from")
    asked = parser.parse_args()
    games, random = games_of_each(asked.games, asked.keep), Random(0)

    drawn = [[random.sample(own, GAMES) for own in games.values()] for _ in range(DRAWS)]
    for level, (bot, own) in enumerate(games.items()):
        overall, fives = form(own), [form(trial[level]) for trial in drawn]
        print(
            f"{bot}: form {overall.value:.1f} ({overall.low:.1f} to {overall.high:.1f}),",
            f"{100 * overall.cost:.2f} points a choice, {overall.choices / len(own):.0f} choices,",
            f"won {mean(game.won for game in own):.0%};",
            f"five games' interval is {mean(one.high - one.low for one in fives):.0f} wide",
            f"and holds it in {mean(one.low <= overall.value <= one.high for one in fives):.0%}",
        )
    starts = range(0, asked.games - GAMES + 1, GAMES)
    apart = [[own[start : start + GAMES] for own in games.values()] for start in starts]
    print(f"{len(apart)} trials that share no game: {in_order(apart)}")
    print(f"{DRAWS} trials drawn from those games: {in_order(drawn)}")


if __name__ == "__main__":
    main()
