"""A database that fails under a real server, or before it starts."""

import json
import sys

import pytest
import uvicorn
from click.testing import CliRunner
from websockets.sync.client import connect as connect_socket

from keezen.cli.commands import main
from keezen.store import sqlite
from keezen.store.log import Heading, StoredEvent
from tests.databases import (
    connect,
    create,
    damage,
    on_postgres,
    on_sqlite,
    released,
    rows,
    sql,
    typed,
)
from tests.servers import bearer, eventually


class Game:
    def __init__(self, http):
        self.http = http
        opened = http.post("/api/tables", json={"seats": ["human"] * 4, "patience": None}).json()
        self.id, self.tokens = opened["id"], opened["tokens"]
        self.path = f"/api/tables/{self.id}"

    def view(self):
        return self.http.get(self.path).json()

    def next_move(self):
        """Gives a function that sends it, as often as wanted."""
        headers = bearer(self.tokens[self.view()["turn"]])
        view = self.http.get(self.path, headers=headers).json()
        body = {"move": view["legal_moves"][0], "version": view["version"]}
        return lambda: self.http.post(f"{self.path}/moves", json=body, headers=headers)


def refusal(answer):
    return answer.status_code, answer.json().get("error")


@pytest.fixture
def complaint(monkeypatch):
    """What `keezen serve` says when it will not start."""
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: pytest.fail("it started"))

    def starting(database):
        flags = ["--port", "0", "--no-lan", "--no-browser", "--database", typed(database)]
        result = CliRunner().invoke(main, ["serve", *flags], env={"LC_ALL": "en"})
        assert (result.exit_code, type(result.exception)) == (1, SystemExit)
        return result.stderr

    return starting


@on_sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_full_disk_refuses_moves_and_play_goes_on_when_there_is_room(serve, database):
    from resource import RLIMIT_FSIZE, prlimit

    server = serve()
    game = Game(server.http)
    game.next_move()().raise_for_status()
    move, usual = game.next_move(), prlimit(server.pid, RLIMIT_FSIZE)
    # Room for part of a commit.
    full = database.with_name(f"{database.name}-wal").stat().st_size + 5000
    prlimit(server.pid, RLIMIT_FSIZE, (full, usual[1]))
    assert refusal(move()) == refusal(move()) == (503, "unavailable")
    assert game.view()["version"] == 2
    assert "disk" in server.errors

    prlimit(server.pid, RLIMIT_FSIZE, usual)
    assert move().json()["version"] == 3
    server.kill()
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]
    assert sql(database, "SELECT count(*) FROM events WHERE kind = 'played'") == [(2,)]


@on_sqlite
def test_a_locked_file_refuses_moves_until_it_is_free(serve, database):
    game = Game(serve().http)
    move = game.next_move()
    with connect(database) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert refusal(move()) == (503, "unavailable")
        assert game.view()["version"] == 1
    assert move().json()["version"] == 2


def test_a_file_that_is_locked_at_the_start_is_named(complaint, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "WAITS_FOR_A_LOCK", 0.1)
    path, _ = released(2, tmp_path)
    with connect(path) as other_program:
        other_program.execute("PRAGMA locking_mode=EXCLUSIVE")
        other_program.execute("BEGIN EXCLUSIVE")
        assert f"Another program keeps {path} locked" in complaint(path)


@pytest.mark.parametrize("number", [1, 2])
def test_a_damaged_file_is_named_and_left_alone(complaint, tmp_path, number):
    path, _ = released(number, tmp_path)
    damage(path)
    before = path.read_bytes()
    assert f"{path} is damaged" in complaint(path)
    files = [file for file in tmp_path.iterdir() if file.suffix != ".lock"]
    assert (path.read_bytes(), files) == (before, [path])


def test_a_database_from_a_newer_release_is_named_and_left_alone(complaint, log, database):
    create(log, Heading("one", "table", "BCDFGH"), [StoredEvent("unheard-of", 1, {})], None)
    sql(database, "UPDATE alembic_version SET version_num = '99'")
    before = rows(database)
    assert "is from a newer release" in complaint(database)
    assert (rows(database), sql(database, "SELECT * FROM alembic_version")) == (before, [("99",)])


@on_postgres
def test_servers_and_sockets_outlive_a_crash_of_postgresql(serve, cluster, database, complaint):
    here, there = serve(), serve()
    game = Game(here.http)
    game.next_move()().raise_for_status()
    move = game.next_move()
    address = f"ws://127.0.0.1:{there.port}/page/tables/{game.id}/socket"
    with connect_socket(address, proxy=None) as socket:

        def shows(version):
            return json.loads(socket.recv(30) or "{}").get("version") == version

        socket.send("")
        assert shows(2)
        cluster.crash()
        try:
            assert refusal(move()) == refusal(there.http.get("/healthz")) == (503, "unavailable")
            assert "cannot be opened" in complaint(database)
        finally:
            cluster.start()
        assert move().json()["version"] == 3
        eventually(lambda: shows(3))
    assert there.http.get("/healthz").status_code == 200
    assert 'File "' not in here.errors + there.errors
    assert cluster.password not in here.errors + there.errors
