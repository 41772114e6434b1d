"""Tables under load, played as their pages would: `python benchmarks/tables.py [PART]...`.

The parts are `steady`, `saturation` and `growth`. Each stops by itself, and all is on loopback.
`growth` needs 10 GB in the folder for temporary files. Needs the extra `benchmarks`.
"""

import asyncio
import gc
import re
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from clients import Http, Server, keezen, socket_to, spread, started
from websockets.asyncio.client import ClientConnection

from keezen.cli.running import allow_many_sockets

TABLES, A_MOVE_EVERY, SECONDS = 1000, 5.0, 60
BUSY_TABLES, BOUTS, A_BOUT = 100, 4, 5.0
STORED_GAMES, LONG_GAME = 100_000, 3000
AT_MOST = 1200

_VERSION = re.compile(r'"version":(\d+)')
_random = Random(1)


class Table:
    """Four sockets, and whoever is on turn picks one of the moves that their socket offers."""

    def __init__(self, server: Server, path: str, tokens: list[str]) -> None:
        self.server, self.path, self.tokens = server, path, tokens
        self.http = Http(server)
        self.sockets: list[ClientConnection] = []
        self.version, self.turn, self.move, self.is_over = -1, 0, "fold", False

    async def connect(self) -> "Table":
        self.sockets = [await socket_to(self.server, f"{self.path}/socket", t) for t in self.tokens]
        self._choose(await self._hear())
        return self

    async def play(self) -> float:
        """The seconds from sending a move until all four seats have it."""
        began, body = time.perf_counter(), {"move": self.move, "version": self.version}
        await self.http.ask("POST", f"{self.path}/move", body, self.tokens[self.turn])
        states = await self._hear()
        seconds = time.perf_counter() - began
        self._choose(states)
        return seconds

    async def leave(self) -> None:
        self.http.close()
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    async def _hear(self) -> list[str]:
        states = []
        for socket in self.sockets:
            text = ""
            while not (found := _VERSION.search(text)) or int(found[1]) <= self.version:
                text = str(await socket.recv())
            states.append(text)
        self.version = int(found[1]) if found else self.version
        return states

    def _choose(self, states: list[str]) -> None:
        if turn := re.search(r'"turn":(\d|null)', states[0]):
            self.is_over = turn[1] == "null"
            self.turn = 0 if self.is_over else int(turn[1])
            moves = re.findall('"move":"([^"]+)"', states[self.turn])
            self.move = _random.choice(moves or ["fold"])


async def new_table(server: Server, match: bool = False) -> Table:
    """At a match table nothing is offered, so everybody folds and the game never ends."""
    http, settings = Http(server), {"seats": ["human"] * 4, "match": match, "patience": 3600}
    opened = await http.post("/api/tables", settings)
    http.close()
    return await Table(server, f"/page/tables/{opened['id']}", opened["tokens"]).connect()


async def under_way(server: Server, count: int, most_moves: int) -> list[Table]:
    async def some(many: int) -> list[Table]:
        tables = [await new_table(server) for _ in range(many)]
        for table in tables:
            for _ in range(_random.randrange(most_moves)):
                await table.play()
        return tables

    return [
        t for part in await asyncio.gather(*(some(count // 20) for _ in range(20))) for t in part
    ]


async def steady(folder: Path) -> None:
    async def keep_moving(table: Table) -> None:
        due = began + _random.uniform(0, A_MOVE_EVERY)
        while due < began + SECONDS:
            await asyncio.sleep(due - time.perf_counter())
            await table.play()
            # From when it should have been sent, so that a queue on this side hides nothing.
            times.append(time.perf_counter() - due)
            due += A_MOVE_EVERY

    with keezen(folder / "steady.sqlite") as server:
        tables = await under_way(server, TABLES, 60)
        gc.disable()  # This side's pauses would count as the server's.
        times: list[float] = []
        began, cpu = time.perf_counter(), server.cpu_seconds
        await asyncio.gather(*map(keep_moving, tables))
        gc.enable()
        busy = (server.cpu_seconds - cpu) / SECONDS
        print(
            f"{len(tables)} tables, {4 * len(tables)} sockets, {len(times)} moves: {spread(times)}"
        )
        print(f"the server takes {server.megabytes:.0f} MB and {busy:.0%} of a core")
        await asyncio.gather(*(table.leave() for table in tables))


async def saturation(folder: Path) -> None:
    async def bout(tables: list[Table]) -> float:
        async def hurry(index: int) -> int:
            moves = 0
            while time.perf_counter() < began + A_BOUT:
                if tables[index].is_over:
                    await tables[index].leave()
                    tables[index] = await new_table(tables[index].server)
                await tables[index].play()
                moves += 1
            return moves

        began = time.perf_counter()
        return sum(await asyncio.gather(*map(hurry, range(len(tables))))) / (
            time.perf_counter() - began
        )

    script = str(Path(__file__).with_name("bare_route.py"))
    with keezen(folder / "busy.sqlite") as ours, started(script, f"{folder}/bare.sqlite") as bare:
        real = await under_way(ours, BUSY_TABLES, 200)
        empty = [await Table(bare, f"/{n}", [""] * 4).connect() for n in range(BUSY_TABLES)]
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
        table = await new_table(server)
        while not table.is_over:
            await table.play()
        await table.leave()
    events = multiply_the_game(folder / "full.sqlite")
    with keezen(folder / "full.sqlite") as full, keezen(folder / "empty.sqlite") as empty:
        compared = await ratio(await new_table(full, True), await new_table(empty, True))
        print(
            f"a move with {STORED_GAMES} games ({events} events) stored, and with none: {compared}"
        )
        long = await new_table(empty, True)
        for _ in range(LONG_GAME):
            await long.play()
        compared = await ratio(long, await new_table(empty, True))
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
    parts = {part.__name__: part for part in (steady, saturation, growth)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(asyncio.wait_for(parts[name](Path(scratch)), AT_MOST))
