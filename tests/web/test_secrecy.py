"""Nothing that a seat receives in a whole game depends on cards that it may not see."""

import json
import re
from contextlib import closing
from dataclasses import replace
from functools import reduce
from random import Random

import pytest
from pydantic_core import to_json
from websockets.sync.client import connect

from keezen.i18n.texts import texts_in
from keezen.rules.cards import CARDS
from keezen.service import codec
from keezen.service.streams import Stream
from keezen.service.table.events import TableEvent
from keezen.service.table.state import Table
from keezen.service.table.view import Scene, TableView
from keezen.store.log import EventLog
from keezen.web.table.api import View
from keezen.web.table.snapshot import snapshot
from tests.servers import bearer
from tests.staging import with_other_hidden_cards

_TIMES = ("secondsLeft", "standInAfter", "seconds_left")


def untimed(answer):
    return {key: value for key, value in answer.items() if key not in _TIMES}


def next_state(socket):
    while not (text := socket.recv(30)):
        continue
    return json.loads(text)


def play_as_seat_one(server, match):
    """Gives the table's id and everything received: by the seat, and by a spectator."""
    seats = ["greedy", "human", "greedy", "greedy"]
    opened = server.http.post("/api/tables", json={"seats": seats, "match": match}).json()
    table, token = opened["id"], opened["tokens"][1]
    address = f"ws://127.0.0.1:{server.port}/page/tables/{table}/socket"
    received = []
    with (
        connect(address, proxy=None) as socket,
        connect(address, proxy=None, max_queue=None) as watcher,
    ):
        socket.send(token)
        watcher.send("")
        answered = None
        while not received or not received[-1][1]["result"]:
            message = next_state(socket)
            received.append((1, message))
            if message["turn"] == 1 and message["version"] != answered:
                answered = message["version"]
                view = server.http.get(f"/api/tables/{table}", headers=bearer(token)).json()
                body = {"move": view["legal_moves"][0], "version": answered}
                answer = server.http.post(
                    f"/api/tables/{table}/moves", json=body, headers=bearer(token)
                )
                received[-1:-1] = [(1, view), (1, answer.json())]
        received.append((None, next_state(watcher)))
        while not received[-1][1]["result"]:
            received.append((None, next_state(watcher)))
    return table, received


@pytest.mark.parametrize("match", [False, True])
def test_every_answer_could_have_come_from_other_hidden_cards(server, match):
    table_id, received = play_as_seat_one(server, match)
    with closing(EventLog(server.database)) as log:
        events = log.read(table_id)
    tables = [Table()]
    for event in events:
        tables.append(codec.load(TableEvent, event).apply(tables[-1], event.at))
    by_version = {table.version: table for table in tables}
    key, random = tables[-1].people[0].key, Random(1)

    assert len(received) > 100
    for seat, answer in received:
        table = by_version[answer["version"]]
        twin = replace(table, game=with_other_hidden_cards(table.game, seat, random))
        stream = Stream(table_id, "", answer.get("revision"), twin)
        view = TableView(Scene(stream, False, 0, None), twin, key if seat else "")
        on_page = "revision" in answer
        known = view.recent[-1].number - len(answer.get("recent", ()))
        same = snapshot(view, texts_in("nl"), known) if on_page else to_json(View.of(view))
        assert untimed(answer) == untimed(json.loads(same))
    assert key not in json.dumps(received)
    assert "seed" not in json.dumps([events, received])

    # No card vanishes or doubles: each pack is dealt whole before the next shuffle.
    deals = [reduce(list.__add__, e.data["hands"]) for e in events if e.kind == "dealt"]
    for first in range(0, len(deals) - 2, 3):
        assert sorted(reduce(list.__add__, deals[first : first + 3])) == sorted(CARDS)


def test_the_page_itself_holds_no_cards(server):
    table = server.http.post("/page/tables", json={"pace": 10, "bot": "greedy"}).json()
    page = server.http.get(f"/t/{table['id']}", headers=bearer(table["token"])).text
    assert not re.search(rf"\"({'|'.join(CARDS)})\"", page)
    assert table["token"] not in page
