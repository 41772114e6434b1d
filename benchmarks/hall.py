"""A tournament in its tenth round, with a phone for every player: `python benchmarks/hall.py`.

A page's time runs from asking for its frame until its socket has brought the contents. All is on
loopback, and stops by itself. Needs the extra `benchmarks`.
"""

import asyncio
import gc
import json
import re
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median

from clients import Http, Server, keezen, socket_to, spread
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from keezen.cli.running import allow_many_sockets

SIZES, ROUNDS, RELOADS_WITHIN, RESULTS_WITHIN, AT_MOST = (100, 300, 1000), 10, 10.0, 20.0, 600
DESK = ("players", "round", "standings", "paper", "settings", "log")
PRINTS = ("seating", "forms", "tables", "standings")
PAGES = [
    *(("organise", f"view={view}") for view in DESK),
    *(("organise", f"print={sheet}") for sheet in PRINTS),
    ("beamer", ""),
    *(("player", query) for query in ("view=me", "me=1", "me=1&view=standings")),
]

_random = Random(1)


class Hall:
    def __init__(self, server: Server) -> None:
        self.server, self.http = server, Http(server)
        self.id = self.token = ""
        self.phones: list[Phone] = []

    async def play_nine_rounds(self, players: int) -> None:
        names = [f"Speler {_random.getrandbits(40):x}" for _ in range(players)]
        settings = {"name": "NK", "players": names, "rounds": ROUNDS}
        opened = await self.http.post("/api/tournaments", settings)
        self.id, self.token = opened["id"], opened["token"]
        links = (await self.command("link-all"))["dialog"]
        tokens = dict.fromkeys(re.findall(r"#token=([\w-]+)", links))
        self.phones = [Phone(self, token, index % 5 == 0) for index, token in enumerate(tokens)]
        for number in range(1, ROUNDS + 1):
            await self.http.post(f"/api/tournaments/{self.id}/rounds", {}, self.token)
            if number < ROUNDS:
                await self.enter_results(number, 0)

    async def command(self, name: str, **body: object) -> dict[str, str]:
        path = f"/page/tournaments/{self.id}/{name}"
        return dict(await self.http.post(path, body, self.token) or {})

    async def enter_results(self, number: int, within: float) -> list[float]:
        tables, times = len(self.phones) // 4, []
        for table in range(1, tables + 1):
            path = f"/api/tournaments/{self.id}/rounds/{number}/tables/{table}/result"
            body = {"home": [_random.randrange(4) for _ in range(4)]}
            times.append(await timed(self.http.ask("PUT", path, body, self.token)))
            await asyncio.sleep(max(0, within / tables - times[-1]))
        return times

    async def open(self, page: str, query: str, token: str = "") -> ClientConnection:
        http = Http(self.server)
        await http.ask("GET", f"/e/{self.id}/{page}?{query}")
        http.close()
        path = f"/page/tournaments/{self.id}/socket?page={page}&{query}"
        socket = await socket_to(self.server, path, self.token if page == "organise" else token)
        assert json.loads(await socket.recv())["html"]
        return socket

    async def look_around(self, during: Awaitable[object]) -> str:
        """Opens every page in turn, again and again."""
        going, times = asyncio.ensure_future(during), defaultdict[str, list[float]](list)
        while not (times and going.done()):
            for page, query in PAGES:
                began = time.perf_counter()
                socket = await self.open(page, query)
                times[f"{page} {query}"].append(time.perf_counter() - began)
                await socket.close()
                await asyncio.sleep(0.1)
        await going
        slowest = max(times, key=lambda page: max(times[page]))
        total = 1000 * sum(map(median, times.values()))
        every = [one for page in times.values() for one in page]
        return f"{spread(every)} ({slowest}); all pages once {total:.0f} ms"


class Phone:
    """One in five shows the standings, and the others their own page."""

    def __init__(self, hall: Hall, token: str, follows_standings: bool) -> None:
        self._hall, self._token = hall, token
        self._query = "view=standings" if follows_standings else "view=me"
        self._socket: ClientConnection | None = None
        self._listening: asyncio.Task[None] | None = None
        self.rung = asyncio.Event()

    async def load(self, after: float = 0) -> float:
        await asyncio.sleep(after)
        await self.leave()
        began = time.perf_counter()
        self._socket = await self._hall.open("player", self._query, self._token)
        self._listening = asyncio.create_task(listen(self._socket, self.rung))
        return time.perf_counter() - began

    async def leave(self) -> None:
        if self._socket:
            await self._socket.close()


async def listen(socket: ClientConnection, rung: asyncio.Event) -> None:
    with suppress(ConnectionClosed):
        async for frame in socket:
            if '"phase":"rung"' in str(frame[-100:]):
                rung.set()


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def measure(server: Server, players: int) -> None:
    hall = Hall(server)
    await hall.http.ask("GET", "/")
    empty, cpu = server.megabytes, server.cpu_seconds
    await hall.play_nine_rounds(players)
    print(f"{players} players; nine rounds took the server {server.cpu_seconds - cpu:.1f} s")
    phones = hall.phones
    for phone in phones:
        await phone.load()
    screens = [await hall.open("organise", "view=round"), await hall.open("beamer", "")]
    listening = [asyncio.create_task(listen(screen, asyncio.Event())) for screen in screens]
    await hall.command("start", number=ROUNDS)
    await asyncio.sleep(12)
    gc.disable()  # This side's pauses would count as the server's.
    print("  pages at rest:", await hall.look_around(asyncio.sleep(0)))

    rung = (phone.rung.wait() for phone in phones)
    told = asyncio.create_task(timed(asyncio.gather(hall.command("ring", number=ROUNDS), *rung)))
    print("  pages while the bell redraws the phones:", await hall.look_around(asyncio.sleep(5)))
    print(f"    the last phone has it after {await told:.2f} s")

    loads = asyncio.gather(*(phone.load(_random.uniform(0, RELOADS_WITHIN)) for phone in phones))
    print(f"  pages while all reload in {RELOADS_WITHIN:.0f} s:", await hall.look_around(loads))
    print("    the phones' own:", spread(await loads))
    loads = asyncio.gather(*map(Phone.load, phones))
    print("  pages while all reload in one instant:", await hall.look_around(loads))
    print("    the phones' own:", spread(await loads))

    results = asyncio.create_task(hall.enter_results(ROUNDS, RESULTS_WITHIN))
    print(
        f"  pages while all results come in {RESULTS_WITHIN:.0f} s:",
        await hall.look_around(results),
    )
    print("    entering one:", spread(await results))
    print(f"  memory: {server.megabytes - empty:.0f} MB above an empty server's {empty:.0f} MB")
    gc.enable()
    await asyncio.gather(*map(Phone.leave, phones), *(s.close() for s in screens), *listening)


if __name__ == "__main__":
    allow_many_sockets()
    for size in list(map(int, sys.argv[1:])) or SIZES:
        with tempfile.TemporaryDirectory() as scratch, keezen(Path(scratch, "k.sqlite")) as running:
            asyncio.run(asyncio.wait_for(measure(running, size), AT_MOST))
