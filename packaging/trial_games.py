"""The game, the review and the evening that the download is tried with."""

import json
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import connect

SEATS = ("human", "champion", "greedy", "champion")
_PATIENCE = 900


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The download {complaint}.")


def play_the_champion(http: httpx.Client) -> str:
    """Gives the id of the finished table."""
    settings = {"seats": SEATS, "patience": None}
    table = http.post("/api/tables", json=settings).raise_for_status().json()
    path, seat = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['tokens'][0]}"}
    deadline = time.monotonic() + _PATIENCE
    while not (view := http.get(path, headers=seat).raise_for_status().json())["result"]:
        require(time.monotonic() < deadline, "does not finish a game")
        if view["turn"] == 0:
            move = {"move": view["legal_moves"][0], "version": view["version"]}
            http.post(f"{path}/moves", json=move, headers=seat).raise_for_status()
        time.sleep(0.2)
    require(view["result"]["winner"], "ends a game without a winner")
    return str(table["id"])


def who_moved(backup: Path, table: str) -> set[tuple[int, str]]:
    """Each seat, with whoever really chose its moves."""
    query = "SELECT data FROM events WHERE stream = ? AND kind = 'played'"
    with closing(sqlite3.connect(backup)) as database:
        moves = [json.loads(data) for (data,) in database.execute(query, [table])]
    return {(move["seat"], move["by"]) for move in moves}


def get_review(http: httpx.Client, table: str) -> None:
    address = http.base_url.copy_with(scheme="ws", path=f"/page/replays/{table}/socket")
    with connect(str(address), proxy=None, max_size=None, ping_interval=None) as socket:
        socket.send("")
        while not (report := json.loads(socket.recv(_PATIENCE)))["review"]:
            require(not report["failed"], f"gives no review: {report['failed']}")
    require(report["review"]["chances"], "gives an empty review")


class Evening:
    """Of fixed pairs, because that draw needs a compiled library too."""

    def __init__(self, http: httpx.Client) -> None:
        pairs = [f"Koppel {number}" for number in range(1, 7)]
        plan = {"name": "Café-avond", "players": pairs, "format": "pairs", "rounds": 2}
        made = http.post("/api/tournaments", json=plan).raise_for_status().json()
        self._http, self._path = http, f"/api/tournaments/{made['id']}"
        self._key = {"Authorization": f"Bearer {made['token']}"}

    def play_round(self) -> None:
        drawn = self._ask("POST", "rounds", {})
        path = f"rounds/{drawn['number']}"
        self._ask("POST", f"{path}/clock", {"action": "start"})
        self._ask("POST", f"{path}/clock", {"action": "ring"})
        for table in drawn["tables"]:
            result = {"home": [3, 1, 2, table["number"]]}
            self._ask("PUT", f"{path}/tables/{table['number']}/result", result)

    def reads_its_own_workbook(self) -> bool:
        """A workbook is read in a process of its own, which Windows starts in its own way."""
        page = self._path.replace("/api/", "/page/")
        workbook = self._http.post(f"{page}/download/xlsx", headers=self._key).content
        read = self._http.post(f"{page}/preview", content=workbook, headers=self._key)
        return "Koppel 6" in read.raise_for_status().text

    def standings(self) -> object:
        return self._ask("GET", "standings")

    def has_standings(self, standings: object) -> bool:
        try:
            return self.standings() == standings
        except httpx.HTTPError:
            return False

    def _ask(self, method: str, path: str, body: object = None) -> Any:
        answer = self._http.request(method, f"{self._path}/{path}", json=body, headers=self._key)
        return answer.raise_for_status().json()
