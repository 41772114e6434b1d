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
from contextlib import closing
from pathlib import Path
from statistics import median

from clients import Http, Server, keezen, spread

from keezen import make_bot
from keezen.events import after
from keezen.service.keys import key_of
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

OWN_GAMES, RUNNING, READERS = 30, 3, 20
GAMES_A_PROFILE = 20
ROUNDS, SECONDS = 4, 5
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
        tokens = [await profiles.create() for _ in range(READERS + 1)]
        for token in tokens:
            await profiles.take_in(token, "Anja", dict.fromkeys(ids, "seat 0"), {})
        for token in tokens[1:]:
            await profiles.change(token, lambda _: [GameWeighed(one, _WEIGHED) for one in ids])
        return tokens[1:], tokens[0]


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
    """The two servers are asked in turn, so that a busy moment meets both."""
    few, many = Http(small), Http(large)
    for label, readers in (("first visit", tokens), ("later visits", tokens * 10)):
        times = [(await page(few, token), await page(many, token)) for token in readers]
        alone, crowded = (1000 * median(one) for one in zip(*times, strict=True))
        print(f"{label}: {alone:.1f} ms alone, {crowded:.1f} ms crowded; {crowded / alone:.2f}x")


async def moves(http: Http) -> list[float]:
    times, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        table, turn = await http.post("/api/tables", {"seats": ["human"] * 4}), 1
        path = f"/api/tables/{table['id']}"
        for _ in range(50):
            token = table["tokens"][turn]
            view = json.loads(await http.ask("GET", path, token=token))
            body = {"move": view["legal_moves"][0], "version": view["version"]}
            began = time.perf_counter()
            turn = (await http.post(f"{path}/moves", body, token))["turn"]
            times.append(time.perf_counter() - began)
    return times


async def compare_moves(idle: Server, weighing: Server, token: str) -> None:
    """While the idle server is timed, the other's weigher is held still."""
    quiet, busy = list[float](), list[float]()
    await page(Http(weighing), token)
    for _ in range(ROUNDS):
        busy += await moves(Http(weighing))
        weighing.process.suspend()
        held = [weighing.process, *weighing.process.children()]
        try:
            for process in held:
                process.suspend()
            quiet += await moves(Http(idle))
        finally:
            for process in held:
                process.resume()
    if not (await Http(weighing).post("/page/profile/view", {}, token))["weighing"]:
        raise RuntimeError("The reviews ran out before the last move was timed.")
    print(f"a move without reviews: {spread(quiet)}")
    print(f"a move beside reviews: {spread(busy)}; {median(busy) / median(quiet):.2f}x")


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--events", type=int, default=40, help="all 330 take about 5 GB")
    asked = parser.parse_args()
    small, large, busy = (folder / f"{name}.sqlite" for name in ("small", "large", "busy"))
    tokens, unweighed = asyncio.run(fill(small))
    for copy in (large, busy):
        shutil.copy(small, copy)
    crowd(large, asked.games, asked.events)
    print(f"{asked.games} more games take {large.stat().st_size / 1e6:.0f} MB", flush=True)
    with keezen(small) as alone:
        with keezen(large) as crowded:
            asyncio.run(compare_pages(alone, crowded, tokens))
        with keezen(busy) as weighing:
            asyncio.run(compare_moves(alone, weighing, unweighed))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
