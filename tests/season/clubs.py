"""A club on a real server, driven over HTTP."""

import json
import re
from datetime import date, timedelta
from html import unescape

from websockets.sync.client import connect

from tests.evenings import Evening
from tests.season.seven_evenings import EVENINGS, MEMBERS, NAMES
from tests.servers import bearer


class ClubEvening(Evening):
    def __init__(self, server, link, names):
        self.server, self.organiser, self.names = server, link, names
        self.id, self.token = re.fullmatch(r"/e/(\w+)/organise#token=(.+)", link).groups()
        self.api = f"/api/tournaments/{self.id}"
        self.rounds = 0

    def play(self, order, home, first=None):
        """One table, seated with real cards."""
        self.rounds += 1
        self.ask("draw", number=self.rounds, method="real").raise_for_status()
        for seat, who in enumerate(order[:4]):
            player = self.names.index(NAMES[who]) + 1
            self.ask("enter-card", player=player, table=1, seat=seat).raise_for_status()
        self.draw().raise_for_status()
        self.result(self.rounds, 1, list(map(int, home)), first=first).raise_for_status()


class Club:
    def __init__(self, server, members=MEMBERS, name="De Pion", **season):
        self.server, self.members, self.evenings = server, list(members), []
        body = {"club": name, "name": "Winter", "counting": "sum", "best": 5, "minimum": 3}
        self.organiser = server.http.post("/page/clubs/new", json=body | season).json()["go"]
        self.id, self.token = re.fullmatch(r"/c/(\w+)/organise#token=(.+)", self.organiser).groups()
        self.ask("add-list", names=self.members).raise_for_status()

    def ask(self, command, token=..., **body):
        token = self.token if token is ... else token
        headers = bearer(token) if token else {}
        return self.server.http.post(f"/page/clubs/{self.id}/{command}", json=body, headers=headers)

    def evening(self, initials):
        names = sorted(NAMES[initial] for initial in initials)
        number = len(self.evenings) + 1
        opened = self.ask(
            "open-evening",
            evening=number,
            name=f"Avond {number}",
            members=[str(self.members.index(name) + 1) for name in names if name in self.members],
            guests="\n".join(name for name in names if name not in self.members),
        )
        self.evenings.append(ClubEvening(self.server, opened.json()["go"], names))
        if number == 1:
            self.evenings[0].ask("set-up", rounds=2).raise_for_status()
            self.evenings[0].ask("score", per_pawn=2).raise_for_status()
        return self.evenings[-1]

    def play(self, count=7):
        for rounds in EVENINGS[:count]:
            evening = self.evening(rounds[0][0])
            for round_ in rounds:
                evening.play(*round_)
        return self

    def totals(self, day, *typed, **more):
        """`typed` goes with members 1, 2, 3 …"""
        boxes = {f"#{member}": text for member, text in enumerate(typed, 1)}
        return self.ask("enter-totals", season=1, date=day, boxes=boxes, **more)

    def html(self, query="page=season", token=""):
        address = f"ws://127.0.0.1:{self.server.port}/page/clubs/{self.id}/socket?{query}"
        with connect(address, proxy=None, max_size=None) as socket:
            socket.send(token)
            return json.loads(socket.recv(30))["html"]

    def desk(self, query):
        return self.html(f"page=organise&{query}", self.token)


def in_days(days):
    return (date.today() + timedelta(days)).isoformat()


def lines_in(html):
    """The season table as a reader sees it."""
    rows = re.findall(r"<tr data-find=.*?</tr>", html, re.DOTALL)
    unseen_or_tag = r'<span class="unseen">.*?</span>|<.*?>'
    return [" ".join(unescape(re.sub(unseen_or_tag, " ", row)).split()) for row in rows]
