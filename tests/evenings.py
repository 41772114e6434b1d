"""A tournament on a real server, driven over HTTP."""

import json
import re

from websockets.sync.client import connect

from tests.servers import bearer


class Evening:
    def __init__(self, server, players=9, **body):
        self.server = server
        names = (
            [f"Speler {n}" for n in range(1, players + 1)] if isinstance(players, int) else players
        )
        opened = server.http.post(
            "/api/tournaments", json={"name": "Test", "players": names, **body}
        )
        assert opened.status_code == 201, opened.text
        self.id, self.token = opened.json()["id"], opened.json()["token"]
        self.api = f"/api/tournaments/{self.id}"
        self.organiser = f"/e/{self.id}/organise#token={self.token}"

    def call(self, method, path, body=None, token=...):
        token = self.token if token is ... else token
        return self.server.http.request(
            method, path, json=body, headers=bearer(token) if token else {}
        )

    def draw(self, **body):
        return self.call("POST", f"{self.api}/rounds", body)

    def result(self, number, table, home, token=..., **more):
        path = f"{self.api}/rounds/{number}/tables/{table}/result"
        return self.call("PUT", path, {"home": home, **more}, token)

    def standings(self, token=None):
        return self.call("GET", f"{self.api}/standings", token=token)

    def ask(self, command, token=..., **body):
        return self.call("POST", f"/page/tournaments/{self.id}/{command}", body, token)

    def html(self, query, token=None):
        address = f"ws://127.0.0.1:{self.server.port}/page/tournaments/{self.id}/socket?{query}"
        with connect(address, proxy=None, max_size=None) as socket:
            socket.send(token or "")
            return json.loads(socket.recv(30))["html"]

    def table_key(self, table):
        cards = self.html("page=organise&print=tables", self.token)
        return re.search(rf"table={table}#key=(\w+)", cards)[1]

    def phone(self, player):
        return re.search(r"#token=([\w-]+)", self.ask("link-anew", player=player).json()["dialog"])[
            1
        ]
