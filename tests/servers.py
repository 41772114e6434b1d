"""A real `keezen serve` in a process of its own, on loopback."""

import os
import re
import shlex
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import httpx

from tests.databases import typed

# A name of our own for loopback is, like a laptop's address in a hall, no secure context.
HALL = "hall.test"


def environment(home):
    """Keeps the data folder inside `home`, and the terminal's language English."""
    places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home))
    return {**os.environ, **places, "LC_ALL": "en_GB.UTF-8"}


def command(*arguments):
    return [sys.executable, "-m", "keezen", *map(str, arguments)]


class Server:
    def __init__(self, folder, database=None, flags=()):
        self.flags = flags
        self.folder = folder
        self.database = database or folder / "keezen.sqlite"
        self.port = 0
        self.start()

    def start(self):
        # In a browser's place, a script that notes the address. Windows splits at a semicolon.
        note = "import sys\nopen('opened', 'w').write(sys.argv[1])"
        browser = shlex.join([sys.executable, "-c", note]) + " %s"
        flags = ("--port", self.port, "--database", typed(self.database), "--domain", HALL)
        with (self.folder / "errors.log").open("a") as errors:
            self._process = subprocess.Popen(
                command("serve", *flags, *self.flags),
                env=environment(self.folder) | {"BROWSER": browser},
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        self.pid = self._process.pid
        first_line = self._process.stdout.readline()
        assert first_line, self.errors
        self.origin = re.search(r"http://\S+", first_line)[0]
        self.port = int(self.origin.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.origin, trust_env=False, timeout=30)
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()
        self.http.close()

    def opened_in_browser(self):
        note = self.folder / "opened"
        return note.exists() and note.read_text()

    @property
    def errors(self):
        return (self.folder / "errors.log").read_text()


def let_time_pass(server, seconds, kind="%"):
    """Only while the server is down: the stored events of this kind happened this much earlier."""
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE events SET at = at - ? WHERE kind LIKE ?", [seconds, kind])


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def eventually(probe, seconds=30):
    """The first truthy answer. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (answer := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return answer
