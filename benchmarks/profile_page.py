"""What the page Mijn keezen costs among 100,000 games, and what its reviews cost a table.

The other games are copies of real ones, with their first `--events` events each. Everything stays
on loopback. Needs the extras `dev` and `benchmarks`.
"""

import argparse
import asyncio
import json
import shutil
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median

import psutil
from clients import Http, Server, keezen, spread

from keezen import make_bot
from keezen.events import after
from keezen.service.keys import key_of
from keezen.service.profile.commands import merge
from keezen.service.profile.events import GameWeighed
from keezen.service.profile.profiles import Profiles
from keezen.service.profile.state import Weighing
from keezen.service.table import lobby, play
from keezen.service.table.company_events import Seated
from keezen.service.table.events import Opened, TableEvent
from keezen.service.table.state import Person, Settings, Table
from keezen.service.table.tables import Tables
from keezen.service.tournament.tournaments import Tournaments
from keezen.store.log import EventLog

OWN_GAMES, RUNNING, READERS = 30, 3, 150
GAMES_A_PROFILE = 20
ROUNDS, MOVES = 60, 15
_WEIGHED = Weighing(50, 0.3, 0.01, {"missed-hit": 2}, ())


def game(*, finished: bool) -> list[TableEvent]:
    seated = [Seated(Person(key_of(f"seat {seat}"), f"Speler {seat}", seat)) for seat in range(4)]
    events = [Opened(Settings(minutes=None, patience=None)), *seated, *lobby.started()]
    table, bot = after(Table(), *events), make_bot("greedy")
    while finished and table.game.turn is not None:
        new = play.turn_taken(table.game, bot.choose(table.game.view(table.game.turn)))
        events, table = [*events, *new], after(table, *new)
    return events


async def fill(database: Path) -> tuple[list[str], str]:
    """Gives the tokens of profiles whose games are weighed, and of one whose games are not."""
    with closing(EventLog(database)) as log:
        tables = Tables(log)
        profiles = Profiles(tables.ledger, Tournaments(tables).ledger)
        games = [game(finished=True)] * OWN_GAMES + [game(finished=False)] * RUNNING
        ids = [(await tables.ledger.create(events)).id for events in games]
        first, *tokens = [await profiles.create() for _ in range(READERS + 1)]
        await profiles.take_in(first, "Anja", dict.fromkeys(ids, "seat 0"), {})
        model = (await profiles.read(first)).state
        for token in tokens:
            blank = (await profiles.read(token)).state
            copied = merge(blank, blank.vault(token), model, model.vault(first))
            news = [*copied, *(GameWeighed(one, _WEIGHED) for one in ids[:OWN_GAMES])]
            await profiles.change(token, lambda _, news=news: news)  # type: ignore[misc]
        return tokens, first


def crowd(database: Path, games: int, events: int) -> None:
    """Random ids scatter the copies among the streams that the page reads."""
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("PRAGMA cache_size = -500000")
        for kind, copies in (("table", games), ("profile", games // GAMES_A_PROFILE)):
            first = "SELECT id FROM streams WHERE kind = ? ORDER BY version DESC"
            model = {"model": db.execute(first, [kind]).fetchone()[0], "events": events}
            db.execute(
                """CREATE TEMP TABLE copies AS
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
                SELECT lower(hex(randomblob(8))) AS id FROM n ORDER BY id""",
                [copies],
            )
            db.execute(
                """INSERT INTO streams (id, kind, code, created_at, version, summary)
                SELECT c.id, kind, upper(c.id), created_at, min(version, :events), summary
                FROM copies c, streams s WHERE s.id = :model""",
                model,
            )
            db.execute(
                """INSERT INTO events SELECT c.id, version, kind, at, data
                FROM copies c CROSS JOIN events WHERE stream = :model AND version <= :events""",
                model,
            )
            db.execute("DROP TABLE copies")


async def page(http: Http, token: str) -> float:
    began = time.perf_counter()
    await http.post("/page/profile/view", {}, token)
    return time.perf_counter() - began


async def compare_pages(small: Server, large: Server, tokens: list[str]) -> None:
    """The two servers take turns to go first, so that a busy moment meets both."""
    lines = [(Http(server), list[float]()) for server in (small, large)]
    for http, _ in lines:
        await page(http, tokens[0])  # A server is still starting up at its first request.
    for label, readers in (("first visit", tokens[1:]), ("later visits", tokens * 2)):
        before = small.cpu_seconds, large.cpu_seconds
        for number, token in enumerate(readers):
            for http, times in reversed(lines) if number % 2 else lines:
                times.append(await page(http, token))
        alone, crowded = (1000 * median(times[-len(readers) :]) for _, times in lines)
        work = (large.cpu_seconds - before[1]) / (small.cpu_seconds - before[0])
        print(
            f"{label}: {alone:.1f} ms alone, {crowded:.1f} ms crowded, {crowded / alone:.2f}x;",
            f"processor time {work:.2f}x",
        )


async def moves(server: Server) -> list[float]:
    http, times = Http(server), []
    table, turn = await http.post("/api/tables", {"seats": ["human"] * 4}), 1
    path = f"/api/tables/{table['id']}"
    for _ in range(MOVES):
        token = table["tokens"][turn]
        view = json.loads(await http.ask("GET", path, token=token))
        body = {"move": view["legal_moves"][0], "version": view["version"]}
        began = time.perf_counter()
        turn = (await http.post(f"{path}/moves", body, token))["turn"]
        times.append(time.perf_counter() - began)
    http.close()
    return times


async def compare_moves(server: Server, token: str) -> None:
    """For every other stretch of moves, the process that weighs is held still."""
    quiet, busy = list[float](), list[float]()
    await page(Http(server), token)
    for _ in range(ROUNDS):
        busy += await moves(server)
        with ExitStack() as held:
            for weigher in server.process.children():
                with suppress(psutil.NoSuchProcess):
                    weigher.suspend()
                    held.callback(_resume, weigher)
            quiet += await moves(server)
    if not (await Http(server).post("/page/profile/view", {}, token))["weighing"]:
        raise RuntimeError("The reviews ran out before the last move was timed.")
    print(f"a move without reviews: {spread(quiet)}")
    print(f"a move beside reviews: {spread(busy)}; {median(busy) / median(quiet):.2f}x")


def _resume(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.resume()


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--events", type=int, default=40, help="a whole game has about 330")
    asked = parser.parse_args()
    small, large = folder / "small.sqlite", folder / "large.sqlite"
    tokens, unweighed = asyncio.run(fill(small))
    shutil.copy(small, large)
    crowd(large, asked.games, asked.events)
    print(f"{asked.games} more games take {large.stat().st_size / 1e6:.0f} MB", flush=True)
    with keezen(small) as alone:
        with keezen(large) as crowded:
            asyncio.run(compare_pages(alone, crowded, tokens))
        asyncio.run(compare_moves(alone, unweighed))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
