"""Kills a real server at random moments, and checks that what it acknowledged is stored once.

The seed fixes the delays, the victims and the clients' choices; cards and scheduling still vary.
"""

import argparse
import json
import multiprocessing
import os
import re
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from keezen.cli.commands import main as keezen
from keezen.store.database import database_at
from keezen.store.log import EventLog
from tests.cluster import Cluster

TABLES, ORGANISERS = 6, 2
PLAYERS = 24
LIVES_FOR = (0.05, 0.6)
KILLS_A_TAKEOVER = 10
GIVES_UP_AFTER = 60.0
# Forking from a process that has done the imports makes a restart several times as quick.
_PROCESSES = multiprocessing.get_context("forkserver")


class Action(NamedTuple):
    """`version` is that of the table, or of the result, which it answers."""

    stream: str
    version: int
    what: str


class Answer(NamedTuple):
    status: int
    body: Any
    was_cut_off: bool = False


class OverError(Exception):
    """The run has ended, and a client is to stop."""


def _serve(database: str, output: Path) -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()
    sys.stdout = sys.stderr = output.open("w", buffering=1, encoding="utf-8")
    keezen(["serve", "--port", "0", "--no-lan", "--no-browser", "--database", database])


def wait_for(probe: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + GIVES_UP_AFTER
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.01)
    return found


class Server:
    def __init__(self, database: str, output: Path) -> None:
        self._database, self._output = database, output
        self.start()

    def start(self) -> None:
        self._output.write_bytes(b"")
        self._process = _PROCESSES.Process(target=_serve, args=(self._database, self._output))
        self._process.start()
        self._port = int(wait_for(self._said_port)[1])
        self.call("GET", "/healthz")
        self.is_up = True

    def kill(self) -> None:
        self.is_up = False
        self._process.kill()
        self._process.join()

    def call(self, method: str, path: str, body: object = None, token: str = "") -> Answer:
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        with closing(HTTPConnection("127.0.0.1", self._port, GIVES_UP_AFTER)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            return Answer(response.status, json.loads(response.read()))

    def _said_port(self) -> re.Match[str] | None:
        said = self._output.read_text(encoding="utf-8", errors="replace")
        if not self._process.is_alive():
            raise RuntimeError(f"The server did not start: {said}")
        return re.search(r"127\.0\.0\.1:(\d+)\s", said)


class Client:
    """Asks any server that is up, and asks the same again if it gets no answer."""

    def __init__(self, servers: list[Server], seed: float) -> None:
        self._servers = servers
        self._random, self._routes = Random(seed), Random(-seed)
        self.is_over = False
        self.opened: list[str] = []
        self.acknowledged: list[Action] = []
        self.stored_unanswered: list[Action] = []
        self.cut_off = 0

    def play(self, seats: list[str]) -> None:
        table = self._open("/api/tables", {"seats": seats, "patience": None})
        path = f"/api/tables/{table['id']}"
        view = self._get(path)
        while not view["result"]:
            token = table["tokens"][view["turn"]] or ""
            view = self._get(path, token)
            if view["legal_moves"]:
                move = {"move": self._random.choice(view["legal_moves"])}
                action = Action(table["id"], view["version"], move["move"])
                view = self._act(action, "POST", f"{path}/moves", move, token) or self._get(path)

    def organise(self) -> None:
        names = [f"Speler {number}" for number in range(PLAYERS)]
        evening = self._open("/api/tournaments", {"name": "Avond", "players": names, "rounds": 1})
        path, token = f"/api/tournaments/{evening['id']}/rounds", evening["token"]
        self._ask("POST", path, {}, token)
        for version in range(50):
            for table in range(1, PLAYERS // 4 + 1):
                home = [self._random.randrange(4) for _ in range(4)]
                action = Action(evening["id"], version, f"{table} {home}")
                self._act(action, "PUT", f"{path}/1/tables/{table}/result", {"home": home}, token)

    def _open(self, path: str, body: object) -> Any:
        opened = _expecting(201, self._ask("POST", path, body))
        self.opened.append(opened["id"])
        return opened

    def _get(self, path: str, token: str = "") -> Any:
        return _expecting(200, self._ask("GET", path, None, token))

    def _act(self, action: Action, method: str, path: str, body: dict[str, Any], token: str) -> Any:
        answer = self._ask(method, path, body | {"version": action.version}, token, must_end=True)
        self.cut_off += answer.was_cut_off
        if answer.was_cut_off and answer.status == 409:
            self.stored_unanswered.append(action)
            return None
        view = _expecting(200, answer)
        self.acknowledged.append(action)
        return view

    def _ask(
        self, method: str, path: str, body: object, token: str = "", must_end: bool = False
    ) -> Answer:
        was_cut_off = False
        while not self.is_over or (was_cut_off and must_end):
            up = wait_for(lambda: [server for server in self._servers if server.is_up])
            try:
                answer: Answer = self._routes.choice(up).call(method, path, body, token)
            except (ConnectionError, HTTPException):
                was_cut_off = True
                continue
            if answer.status != 429:
                return answer._replace(was_cut_off=was_cut_off)
            time.sleep(0.05)
        raise OverError


def _expecting(status: int, answer: Answer) -> Any:
    if answer.status != status:
        raise RuntimeError(f"Expected {status}, but got {answer.status}: {answer.body}")
    return answer.body


def _keep_busy(client: Client, number: int) -> None:
    with suppress(OverError):
        while True:
            if number < TABLES:
                client.play(["human", "greedy" if number % 2 else "human"] * 2)
            else:
                client.organise()


def _wait_for_play(clients: list[Client]) -> None:
    """Otherwise most kills on a slow machine would hit a server that is still loading."""
    before = [len(client.acknowledged) for client in clients]
    wait_for(lambda: [len(client.acknowledged) for client in clients] != before)


def stored_actions(log: EventLog, stream: str) -> Iterator[Action]:
    people, turns, entries = set(), 0, Counter[int]()
    for kind, _, data in log.read(stream):
        if kind == "seated":
            people.add(data["seat"])
        elif kind == "played":
            turns += 1
            if data["seat"] in people:
                yield Action(stream, turns, data["move"])
        elif kind == "decide":
            yield Action(stream, entries[data["table"]], f"{data['table']} {data['home']}")
            entries[data["table"]] += 1


def takeover(log: EventLog, victim: Server, random: Random) -> float:
    """The seconds from a server's death to its bots' next turn. No request helps that along."""
    bots = {"seats": ["greedy"] * 4, "pace": 0.1}
    table = _expecting(201, victim.call("POST", "/api/tables", bots))["id"]
    time.sleep(random.uniform(0.3, 1.3))
    killed_at = time.monotonic()
    victim.kill()
    # A commit that was under way may still land.
    time.sleep(0.1)
    version = log.versions([table])
    wait_for(lambda: log.versions([table]) != version)
    seconds = time.monotonic() - killed_at
    victim.start()
    return seconds


def run(database: str, folder: Path, kills: int, seed: int) -> dict[str, Any]:
    random, count = Random(seed), 2 if "://" in database else 1
    with ExitStack() as stack:
        servers = []
        for number in range(count):
            servers.append(server := Server(database, folder / f"server-{number}.txt"))
            stack.callback(server.kill)
        clients = [Client(servers, random.random()) for _ in range(TABLES + ORGANISERS)]
        with ThreadPoolExecutor(len(clients)) as threads:
            work = [threads.submit(_keep_busy, one, n) for n, one in enumerate(clients)]
            try:
                wait_for(lambda: all(client.acknowledged for client in clients))
                for _ in range(kills):
                    _wait_for_play(clients)
                    time.sleep(random.uniform(*LIVES_FOR))
                    victim = random.choice(servers)
                    victim.kill()
                    victim.start()
            finally:
                for client in clients:
                    client.is_over = True
                for one in work:
                    one.result()
        log = stack.enter_context(closing(EventLog(database_at(database))))
        figures: dict[str, Any] = {"servers": count, "kills": kills, **compared(log, clients)}
        if count > 1:
            tries = range(max(1, kills // KILLS_A_TAKEOVER))
            seconds = [takeover(log, random.choice(servers), random) for _ in tries]
            figures["takeover_seconds"] = sorted(round(one, 2) for one in seconds)
    return figures


def compared(log: EventLog, clients: list[Client]) -> dict[str, int]:
    opened = [stream for client in clients for stream in client.opened]
    stored = Counter(action for stream in opened for action in stored_actions(log, stream))
    acknowledged = Counter(action for client in clients for action in client.acknowledged)
    unanswered = Counter(action for client in clients for action in client.stored_unanswered)
    results = sum(" " in action.what for action in acknowledged.elements())
    return {
        "moves": acknowledged.total() - results,
        "results": results,
        "cut_off": sum(client.cut_off for client in clients),
        "cut_off_but_stored": unanswered.total(),
        "lost": (acknowledged + unanswered - stored).total(),
        "doubled": (stored - acknowledged - unanswered).total(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["sqlite", "postgresql"])
    options = parser.parse_args()
    _PROCESSES.set_forkserver_preload(["keezen.cli.commands", "keezen.cli.serve", "psycopg"])
    faults = 0
    for kind in [options.only] if options.only else ["sqlite", "postgresql"]:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            database = str(folder / "keezen.sqlite")
            if kind == "postgresql":
                cluster = stack.enter_context(closing(Cluster()))
                database = stack.enter_context(cluster.new_database())
            figures = run(database, folder, options.kills, options.seed)
        print(json.dumps({"database": kind, **figures}), flush=True)
        faults += figures["lost"] + figures["doubled"]
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
