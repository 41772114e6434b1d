"""How long random games last, how often greedy beats random, and what a greedy game scores."""

from statistics import mean, stdev

from keezen import Game, Result, Scoring, make_bot

GAMES = 2000


def play(red: str, black: str, seed: int) -> tuple[Result, int]:
    game, turns = Game(seed), 0
    bots = [make_bot(name, 4 * seed + seat) for seat, name in enumerate([red, black] * 2)]
    while game.turn is not None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
        turns += 1
    assert game.result
    return game.result, turns


def report(label: str, values: list[float]) -> None:
    print(f"{label}: {mean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}")


if __name__ == "__main__":
    seeds = range(GAMES)
    report("turns in a random game", [play("random", "random", seed)[1] for seed in seeds])
    wins = [100.0 * (play("greedy", "random", seed)[0].winner == "red") for seed in seeds]
    report("greedy beats random, %", wins)
    points = [mean(Scoring().points(play("greedy", "greedy", seed)[0])) for seed in seeds]
    report("points a player, greedy against greedy", points)
