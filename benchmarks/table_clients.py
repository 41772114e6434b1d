"""Players for the load benchmarks: at a table's pages, or as a script on the public routes."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle
from random import Random

from clients import Http, Server, socket_to
from websockets.asyncio.client import ClientConnection

_VERSION = re.compile(r'"version":(\d+)')
_random = Random(1)


class Table:
    """Four sockets, and whoever is on turn picks one of the moves that their socket offers.

    The seats are spread over the `servers`.
    """

    def __init__(self, servers: Sequence[Server], path: str, tokens: list[str]) -> None:
        self.servers, self.path, self.tokens = servers, path, tokens
        self.https = [Http(server) for server in servers]
        self.sockets: list[ClientConnection] = []
        self.version, self.turn, self.move, self.is_over = -1, 0, "fold", False

    async def connect(self) -> "Table":
        for server, token in zip(cycle(self.servers), self.tokens):
            self.sockets.append(await socket_to(server, f"{self.path}/socket", token))
        self._choose(await self._hear())
        return self

    async def play(self) -> float:
        """The seconds from sending a move until all four seats have it."""
        began, body = time.perf_counter(), {"move": self.move, "version": self.version}
        http = self.https[self.turn % len(self.https)]
        await http.ask("POST", f"{self.path}/move", body, self.tokens[self.turn])
        states = await self._hear()
        seconds = time.perf_counter() - began
        self._choose(states)
        return seconds

    async def leave(self) -> None:
        for http in self.https:
            http.close()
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


class ScriptedTable(Table):
    """No sockets: whoever is on turn asks for their view, and then moves."""

    async def connect(self) -> Table:
        self.turn = json.loads(await self.https[0].ask("GET", self.path))["turn"]
        return self

    async def play(self) -> float:
        began, http, token = time.perf_counter(), self.https[0], self.tokens[self.turn]
        view = json.loads(await http.ask("GET", self.path, token=token))
        body = {"move": _random.choice(view["legal_moves"]), "version": view["version"]}
        turn = (await http.post(f"{self.path}/moves", body, token))["turn"]
        self.turn, self.is_over = turn or 0, turn is None
        return time.perf_counter() - began


async def new_table(
    servers: Sequence[Server], match: bool = False, scripted: bool = False
) -> Table:
    """At a match table nothing is offered, so everybody folds and the game never ends."""
    http, settings = Http(servers[0]), {"seats": ["human"] * 4, "match": match, "patience": 3600}
    opened = await http.post("/api/tables", settings)
    http.close()
    kind, folder = (ScriptedTable, "api") if scripted else (Table, "page")
    return await kind(servers, f"/{folder}/tables/{opened['id']}", opened["tokens"]).connect()


async def under_way(
    opening: Callable[[], Awaitable[Table]], count: int, most_moves: int
) -> list[Table]:
    async def some(many: int) -> list[Table]:
        tables = [await opening() for _ in range(many)]
        for table in tables:
            for _ in range(_random.randrange(most_moves)):
                await table.play()
        return tables

    return [
        t for part in await asyncio.gather(*(some(count // 20) for _ in range(20))) for t in part
    ]
