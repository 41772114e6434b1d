"""What keeps the pages of a large tournament quick must not change what they say."""

import asyncio
import json
import re
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from keezen.store.log import EventLog
from keezen.web.app import create_app
from keezen.web.rendering import templates as render
from keezen.web.rendering.page_queue import Renders
from tests.evenings import Evening


def test_a_phone_gets_long_standings_in_portions_and_always_its_own_line(server):
    evening = Evening(server, [f"Speler {n:03}" for n in range(1, 251)])

    def names(query):
        html = evening.html(f"page=player&view=standings&{query}")
        return [int(number) for number in re.findall(r"Speler (\d+)</th>", html)]

    assert names("me=7") == names("part=nonsense") == [*range(1, 101)]
    assert names("me=240") == [240, *range(1, 101)]
    assert names("me=240&part=3") == names("part=99") == [*range(201, 251)]
    assert evening.html("page=organise&view=standings", evening.token).count("Speler ") == 250


def test_static_files_are_kept_for_good_only_under_todays_address(server):
    address = re.search(r'"(/static/@\w+/css/base.css)"', server.http.get("/").text)[1]
    today, other, plain = (
        server.http.get(path)
        for path in (address, "/static/@old/css/base.css", "/static/css/base.css")
    )
    assert today.text == other.text == plain.text
    assert "immutable" in today.headers["cache-control"]
    assert other.headers["cache-control"] == plain.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("format", ["individual", "pairs"])
def test_a_piece_names_all_that_it_depends_on(tmp_path, monkeypatch, format):
    drawn, again = {}, set()

    def always_drawing(*basis, caller):
        again.update(basis[:1] if basis in drawn else ())
        assert drawn.setdefault(basis, caller()) == caller()
        return drawn[basis]

    def look():
        for query, token in (
            ("page=organise&view=players", evening.token),
            ("page=organise&view=round", evening.token),
            ("page=organise&view=round&round=1&lang=en", evening.token),
            *(("page=player", phone) for phone in phones.values()),
        ):
            with http.websocket_connect(f"/page/tournaments/{evening.id}/socket?{query}") as socket:
                socket.send_text(token)
                assert json.loads(socket.receive_text())["html"]

    def ask(command, token=..., **body):
        assert (answer := evening.ask(command, token, **body)).is_success, answer.text
        look()

    monkeypatch.setitem(render._templates.globals, "piece", always_drawing)
    with closing(EventLog(tmp_path / "k.sqlite")) as log, TestClient(create_app(log)) as http:
        evening = Evening(SimpleNamespace(http=http), 8, format=format)
        phones = {player: evening.phone(player) for player in range(1, 9)}
        look()
        one, two, *_ = evening.draw().json()["tables"][0]["seats"]
        ask("set-up", venue="mixed")
        ask("start", number=1)
        ask("claim", phones[one], number=1, table=1, version=0, home=[1, 2, 3, 0])
        ask("rename", player=one, name=f"Speler {two}")
        ask("dispute", phones[two], number=1, table=1, version=1)
        ask("decide", number=1, table=1, home=[3, 2, 1, 0])
        ask("score", per_pawn=2)
        ask("attend", player=one, attendance="skipping")
        ask("play-remotely", player=two, on=True)
        assert evening.draw().is_success
        ask("start", number=2)
    assert again >= {"player", "result", "entry", "seat", "rounds"}


@pytest.mark.anyio
async def test_phones_give_way_to_a_page_that_somebody_waits_for():
    renders, may_finish, order = Renders(), threading.Event(), []

    async def phone():
        async with renders.in_turn():
            order.append("phone")
            await asyncio.sleep(0.01)

    desk = asyncio.create_task(
        renders.at_once(lambda: may_finish.wait(30) and order.append("desk"))
    )
    phones = asyncio.gather(phone(), phone())
    await asyncio.sleep(0.1)
    may_finish.set()
    await asyncio.gather(desk, phones)
    assert order == ["phone", "desk", "phone"]
