import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from keezen.cli.commands import main
from keezen.store import backups
from keezen.store.log import Heading, StoredEvent
from tests.databases import (
    ODD_NAME,
    append,
    create,
    damage,
    on_postgres,
    on_sqlite,
    released,
    rows,
    sql,
    typed,
)
from tests.evenings import Evening
from tests.servers import command, environment


def keezen(*arguments, **variables):
    words = [word if isinstance(word, str) else typed(word) for word in arguments]
    return CliRunner().invoke(main, words, env={"LC_ALL": "en", **variables})


def refusal(*arguments):
    result = keezen(*arguments)
    assert isinstance(result.exception, SystemExit), result.output
    return result.stderr


def contents(folder):
    """A -shm file is only an index, which any reader may rebuild."""
    files = (file for file in folder.iterdir() if not file.name.endswith("-shm"))
    return {file.name: file.read_bytes() for file in files}


def leave_a_crash(path):
    """A last commit that is in the write-ahead file only."""
    statement = "UPDATE streams SET due = 7"
    script = f"import os, sqlite3; c = sqlite3.connect({str(path)!r}); c.execute({statement!r})"
    subprocess.run([sys.executable, "-c", f"{script}; c.commit(); os._exit(0)"], check=True)


@pytest.fixture
def old(tmp_path_factory):
    return released(2, tmp_path_factory.mktemp(ODD_NAME))[0]


def test_a_backup_made_while_serving_is_restored(serve, database, tmp_path):
    server, file = serve(), tmp_path / "backup.sqlite"
    evening = Evening(server, name="Kerstkeezen")
    evening.draw()
    evening.result(1, 1, [4, 1, 2, 3]).raise_for_status()
    stored = rows(database)
    assert keezen("backup", file, KEEZEN_DATABASE=typed(database)).exit_code == 0
    evening.result(1, 2, [4, 1, 2, 3]).raise_for_status()
    assert [found.name for found in tmp_path.glob("*backup*")] == [file.name]
    assert rows(file) == stored != rows(database)
    objection = "is in use" if isinstance(database, Path) else "is not empty"
    assert objection in refusal("restore", file, "--database", database)
    new = tmp_path / "elsewhere" / "keezen.sqlite"
    assert keezen("restore", file, "--database", new).exit_code == 0
    assert rows(new) == stored
    assert evening.organiser in keezen("tournaments", "--database", new).output


def test_a_backup_is_of_one_moment_however_much_is_written(log, database, tmp_path):
    create(log, Heading("one", "table", "BCDFGH"), [event := StoredEvent("a", 1, {})] * 500, None)
    done = threading.Event()

    def write():
        version = 500
        while not done.is_set():
            append(log, "one", version, [event], None)
            version += 1

    with ThreadPoolExecutor(1) as thread:
        writing = thread.submit(write)
        results = [keezen("backup", tmp_path / f"{n}", "--database", database) for n in range(3)]
        done.set()
        writing.result()
    assert [result.exit_code for result in results] == [0] * 3
    for n in range(3):
        counts = "SELECT version, (SELECT count(*) FROM events) FROM streams"
        ((version, count),) = sql(tmp_path / f"{n}", counts)
        assert version == count >= 500


def test_a_backup_overwrites_nothing_and_invents_nothing(old, database, tmp_path):
    (letter := tmp_path / "letter").write_text("Dear club")
    assert "exists already" in refusal("backup", letter, "--database", old)
    assert "There is no Keezen" in refusal("backup", tmp_path / "new", "--database", database)
    assert "Writing to" in refusal("backup", tmp_path / "no" / "new", "--database", old)
    assert contents(tmp_path) == {"letter": b"Dear club"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_backup_that_does_not_fit_blames_the_disk_and_leaves_nothing(old, tmp_path):
    limited = ["sh", "-c", 'ulimit -f 70 && exec "$@"', "sh"]
    backup = command("backup", file := tmp_path / "backup", "--database", old)
    variables = environment(tmp_path) | {"PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run([*limited, *backup], env=variables, capture_output=True, check=False)
    assert f"Writing to {file} failed" in run.stderr.decode()
    assert (run.returncode, contents(tmp_path)) == (1, {})


@pytest.mark.parametrize("is_damaged", [False, True])
def test_what_a_restore_replaces_is_set_aside_with_its_write_ahead_file(old, tmp_path, is_damaged):
    path, _ = released(1, tmp_path)
    leave_a_crash(path)
    if is_damaged:
        damage(path)
    before = contents(tmp_path)
    said = keezen("restore", old, "--database", path).output
    (aside,) = tmp_path.glob("*-replaced-*.sqlite")
    assert str(aside) in said
    kept = {name.replace(path.name, aside.name): content for name, content in before.items()}
    assert contents(tmp_path) == {**kept, path.name: path.read_bytes()}
    assert len(kept) == 2
    assert rows(path) == rows(old)


@on_sqlite
def test_restoring_twice_in_a_second_keeps_both(old, database):
    for _ in range(3):
        assert keezen("restore", old, "--database", database).exit_code == 0
    assert len(list(database.parent.glob("*-replaced-*"))) == 2


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (damage, "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "is damaged"),
        (lambda file: file.write_text("Dear club," * 100), "is no database"),
        (lambda file: file.write_text(""), "There is no Keezen database"),
        (lambda file: file.unlink(), "There is no Keezen database"),
        (lambda file: sql(file, "DROP TABLE alembic_version"), "not a Keezen database"),
        (lambda file: sql(file, "UPDATE alembic_version SET version_num = 99"), "newer release"),
    ],
)
def test_a_bad_backup_is_named_and_replaces_nothing(old, tmp_path, spoil, message):
    path, _ = released(1, tmp_path)
    spoil(old)
    before = contents(tmp_path), contents(old.parent)
    said = refusal("restore", old, "--database", path)
    assert message in said
    assert str(old) in said
    assert (contents(tmp_path), contents(old.parent)) == before


@on_postgres
@pytest.mark.parametrize(("number", "has_crashed"), [(1, False), (2, True)])
def test_a_copy_holds_everything_and_leaves_its_source(database, tmp_path, number, has_crashed):
    path, _ = released(number, tmp_path)
    if has_crashed:
        leave_a_crash(path)
    before = contents(tmp_path)
    assert keezen("copy", path, database).exit_code == 0
    assert contents(tmp_path) == before
    assert rows(database) == rows(path)
    assert "is not empty" in refusal("copy", path, database)


@on_postgres
@pytest.mark.parametrize("fault", ["differs", "damaged"])
def test_a_copy_that_goes_wrong_late_is_undone(log, database, old, monkeypatch, fault):
    monkeypatch.setattr(backups, "_ROWS_AT_ONCE", 50)
    if fault == "differs":
        sql(database, "ALTER TABLE events ALTER at TYPE real")
    else:
        sql(old, "UPDATE events SET data = '{' WHERE rowid = (SELECT max(rowid) FROM events)")
    assert fault in refusal("copy", old, database)
    assert rows(database) == ([], [])


@on_postgres
def test_a_copy_needs_an_existing_file_and_a_url(database, old, tmp_path):
    assert "There is no Keezen database" in refusal("copy", tmp_path / "none", database)
    assert "must be a URL" in refusal("copy", old, tmp_path / "new")
    assert "Name a file" in refusal("copy", database, database)
    assert contents(tmp_path) == {}


@on_postgres
def test_no_command_shows_a_password(cluster, database, old, tmp_path):
    wrong = database.set(password=f"{cluster.password}x")
    in_query = wrong.set(password="").update_query_dict({"password": wrong.password})
    said = [
        keezen(*arguments).output
        for url in (database, wrong, in_query)
        for arguments in (
            ("copy", old, url),
            ("restore", old, "--database", url),
            ("backup", tmp_path / str(len(typed(url))), "--database", url),
            ("backup", url),
            ("tournaments", "--database", url),
        )
    ]
    assert all(said)
    assert sum("password authentication failed" in text for text in said) == 8
    assert cluster.password not in "".join(said)
