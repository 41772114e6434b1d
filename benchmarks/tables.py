"""What bounds the speed of a move: `python benchmarks/tables.py [PART]...`.

The parts are `saturation` and `growth`. Each stops by itself, and all is on loopback.
`growth` needs 10 GB in the folder for temporary files. Needs the extra `benchmarks`.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from clients import keezen, started
from table_clients import Table, new_table, under_way

from keezen.cli.running import allow_many_sockets

BUSY_TABLES, BOUTS, A_BOUT = 100, 4, 5.0
STORED_GAMES, LONG_GAME = 100_000, 3000
AT_MOST = 1200

_random = Random(1)


async def saturation(folder: Path) -> None:
    async def bout(tables: list[Table]) -> float:
        async def hurry(index: int) -> int:
            moves = 0
            while time.perf_counter() < began + A_BOUT:
                if tables[index].is_over:
                    await tables[index].leave()
                    tables[index] = await new_table(tables[index].servers)
                await tables[index].play()
                moves += 1
            return moves

        began = time.perf_counter()
        return sum(await asyncio.gather(*map(hurry, range(len(tables))))) / (
            time.perf_counter() - began
        )

    script = str(Path(__file__).with_name("bare_route.py"))
    with keezen(folder / "busy.sqlite") as ours, started(script, f"{folder}/bare.sqlite") as bare:
        real = await under_way(partial(new_table, [ours]), BUSY_TABLES, 200)
        empty = [await Table([bare], f"/{n}", [""] * 4).connect() for n in range(BUSY_TABLES)]
        rates = [(await bout(real), await bout(empty)) for _ in range(BOUTS)]
        await asyncio.gather(*(table.leave() for table in real + empty))
    mine, theirs = map(median, zip(*rates, strict=True))
    print(
        f"saturated: {mine:.0f} moves/s against the bare route's {theirs:.0f}: {mine / theirs:.2f}"
    )


async def growth(folder: Path) -> None:
    async def ratio(one: Table, other: Table) -> str:
        times = [(await one.play(), await other.play()) for _ in range(300)]
        first, second = map(median, zip(*times, strict=True))
        await asyncio.gather(one.leave(), other.leave())
        return f"{1000 * first:.2f} ms against {1000 * second:.2f} ms: {first / second:.2f}"

    with keezen(folder / "full.sqlite") as server:
        table = await new_table([server])
        while not table.is_over:
            await table.play()
        await table.leave()
    events = multiply_the_game(folder / "full.sqlite")
    with keezen(folder / "full.sqlite") as full, keezen(folder / "empty.sqlite") as empty:
        compared = await ratio(await new_table([full], True), await new_table([empty], True))
        print(
            f"a move with {STORED_GAMES} games ({events} events) stored, and with none: {compared}"
        )
        long = await new_table([empty], True)
        for _ in range(LONG_GAME):
            await long.play()
        compared = await ratio(long, await new_table([empty], True))
        print(f"a move after {LONG_GAME} turns, and in a new game: {compared}")


def multiply_the_game(database: Path) -> int:
    def copies() -> Iterator[dict[str, Any]]:
        ids = sorted(f"{_random.getrandbits(64):016x}" for _ in range(STORED_GAMES))
        return ({"new": new, "old": old} for new in ids)

    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
        old, length = connection.execute("SELECT id, version FROM streams").fetchone()
        with connection:
            for copy in copies():
                connection.execute(
                    "INSERT INTO streams (id, kind, code, created_at, version) "
                    "SELECT :new, kind, :new, created_at, version FROM streams WHERE id = :old",
                    copy,
                )
                connection.execute(
                    "INSERT INTO events (stream, version, kind, at, data) "
                    "SELECT :new, version, kind, at, data FROM events WHERE stream = :old",
                    copy,
                )
    return int(length) * STORED_GAMES


if __name__ == "__main__":
    allow_many_sockets()
    parts = {part.__name__: part for part in (saturation, growth)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(asyncio.wait_for(parts[name](Path(scratch)), AT_MOST))
