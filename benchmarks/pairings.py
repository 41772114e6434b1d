"""How long pairing by standing takes, beside a matching over all couples of the same field."""

from random import Random
from time import perf_counter
from unittest.mock import patch

from keezen.events import after
from keezen.tournament import draft, pairing, players, publishing, results
from keezen.tournament.evening import setting
from keezen.tournament.state import Tournament

SIZES = [(24, 5), (250, 5), (251, 50), (2000, 10)]


def evening(pairs: int, rounds: int) -> tuple[float, int]:
    """The seconds that the slowest draw took, and the number of rematches."""
    random, slowest = Random(1), 0.0
    event = after(Tournament(), *setting({"rounds": rounds, "format": "pairs", "first_home": 0}))
    event = after(event, players.PlayersAdded(tuple(map(str, range(pairs)))))
    for number in range(1, rounds + 1):
        start = perf_counter()
        drawn = draft.draw(event, "cards", random)
        slowest = max(slowest, perf_counter() - start)
        event = after(event, drawn, publishing.Published())
        for table in range(1, pairs // 2 + 1):
            home = tuple(random.sample(range(9), 2))
            event = after(event, results.ResultEntered(number, table, home))
    met = [frozenset(table) for round_ in event.rounds for table in round_.seating.tables]
    return slowest, len(met) - len(set(met))


if __name__ == "__main__":
    evening(2, 1)  # Loads the matching library.
    print("| pairs × rounds | slowest draw, s | with all couples | rematches |")
    print("| --- | ---: | ---: | ---: |")
    for pairs, rounds in SIZES:
        seconds, rematches = evening(pairs, rounds)
        with patch.object(pairing, "_FIRST_REACH", pairs):
            whole = f"{evening(pairs, rounds)[0] / seconds:.1f} ×" if pairs < 1000 else "not run"
        print(f"| {pairs} × {rounds} | {seconds:.3f} | {whole} | {rematches} |", flush=True)
