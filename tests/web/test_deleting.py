import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from keezen.service.table.state import Fixture
from keezen.service.tournament.online import table_id
from tests.evenings import Evening
from tests.season.clubs import Club, lines_in
from tests.servers import eventually

NAMES = [f"Wisbaar {n}" for n in range(12)]


def files_with(server, word):
    files = (path for path in server.folder.rglob("*") if path.is_file())
    return {path.suffix for path in files if word.encode() in path.read_bytes()}


def streams(server):
    with closing(sqlite3.connect(server.database)) as database:
        return {stream for (stream,) in database.execute("SELECT id FROM streams")}


def test_a_deleted_tournament_leaves_no_name_table_or_copy_and_harms_no_other(own_server):
    server = own_server
    kept, evening = Evening(server, name="Zelfde"), Evening(server, NAMES, name="Zelfde")
    for one in (kept, evening):
        one.draw().raise_for_status()
    evening.ask("set-up", name="Wisbaar toernooi", venue="online").raise_for_status()

    def lay_tables(number):
        last = table_id(Fixture(evening.id, number, 3))
        eventually(lambda: "Wisbaar" in first_frame(last))

    def first_frame(table):
        if server.http.get(f"/api/tables/{table}").is_error:
            return ""
        with connect(f"ws://127.0.0.1:{server.port}/page/tables/{table}/socket", proxy=None) as one:
            one.send("")
            return one.recv(30)

    lay_tables(1)
    evening.draw().raise_for_status()
    lay_tables(2)
    evening.ask("take-back", number=2).raise_for_status()
    assert len(streams(server)) == 2 + 6
    assert ".keezen" in files_with(server, "Wisbaar")

    base = f"ws://127.0.0.1:{server.port}/page"
    table = table_id(Fixture(evening.id, 1, 1))
    with (
        connect(f"{base}/tournaments/{evening.id}/socket?page=beamer", proxy=None) as beamer,
        connect(f"{base}/tables/{table}/socket", proxy=None) as board,
    ):
        for page in (beamer, board):
            page.send("")
            assert json.loads(page.recv(30))
        assert evening.call("DELETE", evening.api).status_code == 204
        for page in (beamer, board):
            with pytest.raises(ConnectionClosed, match="4404"):
                [page.recv(30) for _ in range(10)]

    assert files_with(server, "Wisbaar") == set()
    assert streams(server) == {kept.id}
    assert [path.name[:6] for path in (server.folder / "copies").iterdir()] == ["zelfde"]
    assert evening.call("DELETE", evening.api).status_code == 404
    both = {"ids": [kept.id, evening.id]}
    assert server.http.post("/page/gone", json=both).json() == [evening.id]


def test_a_club_outlives_an_evening_and_goes_with_or_without_the_others(own_server):
    club, other = Club(own_server).play(3), Club(own_server, name="Wisbare club").play(1)
    other.ask("delete").raise_for_status()
    assert files_with(own_server, "Wisbare club") == set()
    assert other.evenings[0].standings().status_code == 200
    other.evenings[0].ask("delete").raise_for_status()

    club.evenings[1].ask("delete").raise_for_status()
    assert "avond 2 is verwijderd" in club.html()
    assert any("Anna" in line for line in lines_in(club.html()))
    club.ask("delete", evenings=True).raise_for_status()
    assert (streams(own_server), files_with(own_server, "Anna")) == (set(), set())
