"""Whether a move gets slower as the database or the game grows.

It stops by itself, and all is on loopback. It needs the extra `benchmarks`, and 10 GB in the
folder for temporary files.
"""

import asyncio
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from clients import keezen
from table_clients import Table, new_table

STORED_GAMES, LONG_GAME = 100_000, 3000
AT_MOST = 1200

_random = Random(1)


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
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(asyncio.wait_for(growth(Path(scratch)), AT_MOST))
