"""Reaching a test's database behind Keezen's back."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from keezen.store.log import Append

# Each sign means something in a URL. Windows allows no question mark in a name.
ODD_NAME = "a folder#%" if sys.platform == "win32" else "a folder?#%"

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


def typed(database):
    """As it stands after --database."""
    return str(database) if isinstance(database, Path) else database.render_as_string(False)


def connect(database):
    if isinstance(database, Path):
        return closing(sqlite3.connect(database, isolation_level=None, check_same_thread=False))
    return closing(psycopg.connect(typed(database), autocommit=True))


def sql(database, statement):
    with connect(database) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def rows(database):
    """All that is stored, in a form that is the same for both kinds."""
    events = "SELECT stream, version, kind, at, CAST(data AS text) FROM events"
    streams = "SELECT id, kind, code, created_at, due FROM streams"
    return sorted(sql(database, streams)), sorted(sql(database, events))


def released(number, folder):
    """A copy of the database that the release with this format made, and what it then showed."""
    original = Path(__file__).with_name("store") / f"format-{number}.sqlite"
    shown = json.loads(original.with_suffix(".json").read_text(encoding="utf-8"))
    return Path(shutil.copy(original, folder)), shown


def damage(path):
    """Overwrites pages in the middle of a SQLite file."""
    with path.open("rb+") as file:
        file.seek(8 * 4096)
        file.write(b"\xff" * 3 * 4096)


def create(log, heading, events, due=None):
    log.append_all([Append(heading.id, 0, events, due, heading=heading)])


def append(log, stream, after, events, due=None):
    log.append_all([Append(stream, after, events, due)])


def stored_ids(log, kind):
    return [stream for stream, _ in log.summaries(kind)]
