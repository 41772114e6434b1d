"""A full server and an idle one, beside another checkout's.

All is on loopback, and stops by itself. Needs the extra `dev`, and PostgreSQL for that part.
"""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random

import click
import psutil
from clients import Server, keezen, spread
from table_clients import Table, new_table, under_way

from keezen.cli.running import allow_many_sockets

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.cluster import Cluster

TABLES, A_MOVE_EVERY, MOVES_BEFOREHAND = 1000, 5.0, 20
# A game's length in moves. After each move a table has one chance in this many of being replaced.
A_GAME = 300
# Play begins with a lull, as between two rounds, in which one table in ten moves.
LULL = 20
IDLE_SECONDS = 20
PARTS = ("pages", "scripts", "postgresql", "idle")

_random = Random(1)


async def play(servers: Sequence[Server], seconds: int, scripted: bool) -> float:
    """Gives the servers' processor time for a move."""

    async def keep_moving(table: Table) -> Table:
        due = began + _random.uniform(0, A_MOVE_EVERY) + LULL * (_random.random() > 0.1)
        while due < began + LULL + seconds:
            await asyncio.sleep(due - time.perf_counter())
            await table.play()
            # From when it should have been sent, so that a queue on this side hides nothing.
            times.append(time.perf_counter() - due)
            due += A_MOVE_EVERY
            if table.is_over or _random.randrange(A_GAME) == 0:
                await table.leave()
                table = await opening()
        return table

    opening, times = partial(new_table, servers, scripted=scripted), list[float]()
    tables = await under_way(opening, TABLES, MOVES_BEFOREHAND)
    gc.disable()  # This side's pauses would count as the server's.
    began, before = time.perf_counter(), sum(server.cpu_seconds for server in servers)
    tables = await asyncio.gather(*map(keep_moving, tables))
    gc.enable()
    cpu = sum(server.cpu_seconds for server in servers) - before
    megabytes = sum(server.megabytes for server in servers)
    print(f"  {len(times)} moves: {spread(times)}")
    each = cpu / len(times)
    busy = each * TABLES / A_MOVE_EVERY
    print(f"  {1000 * each:.2f} ms a move, {busy:.0%} of a core, {megabytes:.0f} MB")
    for table in tables:
        await table.leave()
    return each


def wakeups(server: Server) -> float:
    def so_far() -> int:
        threads = [psutil.Process(thread.id) for thread in server.process.threads()]
        return sum(thread.num_ctx_switches().voluntary for thread in threads)

    time.sleep(6)
    before, cpu = so_far(), server.cpu_seconds
    time.sleep(IDLE_SECONDS)
    each_second, busy = (
        (so_far() - before) / IDLE_SECONDS,
        (server.cpu_seconds - cpu) / IDLE_SECONDS,
    )
    print(f"  {each_second:.0f} wakeups a second, {busy:.2%} of a core")
    return each_second


@contextmanager
def servers_for(part: str, checkout: Path | None) -> Iterator[list[Server]]:
    with ExitStack() as held:
        if part == "postgresql":
            cluster = held.enter_context(closing(Cluster()))
            databases = [held.enter_context(cluster.new_database())] * 2
        else:
            databases = [f"{held.enter_context(tempfile.TemporaryDirectory())}/keezen.sqlite"]
        yield [held.enter_context(keezen(database, checkout)) for database in databases]


def measure(part: str, seconds: int, checkout: Path | None) -> float:
    print(f"{part}, {checkout or 'this checkout'}:", flush=True)
    with servers_for(part, checkout) as servers:
        if part == "idle":
            return wakeups(servers[0])
        playing = play(servers, seconds, part == "scripts")
        return asyncio.run(asyncio.wait_for(playing, 2 * seconds + 600))


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--beside", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seconds", type=click.IntRange(5), default=300, show_default=True)
def main(parts: Sequence[str], beside: Path | None, seconds: int) -> None:
    allow_many_sockets()
    for part in parts or PARTS:
        ours = measure(part, seconds, None)
        if beside:
            print(f"{part}: {ours / measure(part, seconds, beside):.2f} of the other's cost")


if __name__ == "__main__":
    main()
