"""A throw-away PostgreSQL on loopback, for the tests and the fault run.

Run as a script, this only says whether PostgreSQL is installed.
"""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import Any

MISSING = (
    "PostgreSQL's server programs (initdb, pg_ctl) were not found. Install them and put them on"
    " PATH: 'sudo apt install postgresql', 'brew install postgresql', or conda-forge's postgresql."
)
# Below the ports that outgoing connections get, so that a restart finds its port still free.
_PORTS = range(20_000, 32_000)
# Its input ends when the process that made the cluster does, however that comes about.
_WATCHDOG = 'cat; "$1/pg_ctl" stop --pgdata "$2/data" --mode immediate; rm -rf "$2"'


def programs() -> Path | None:
    """The folder with PostgreSQL's server programs."""
    on_path = shutil.which("postgres")
    found = [
        *([Path(on_path).resolve()] if on_path else []),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/postgres"), reverse=True),
        *Path(__file__).parents[1].glob(".venv/postgresql/bin/postgres"),
    ]
    return found[0].parent if found else None


class Cluster:
    def __init__(self, *, durable: bool = True) -> None:
        if (found := programs()) is None:
            raise RuntimeError(MISSING)
        self._programs = found
        self._durable = durable
        self._names = (f"keezen{number}" for number in count())
        self._folder = Path(tempfile.mkdtemp(prefix="keezen-postgres-"))
        self.password = secrets.token_hex(12)
        (self._folder / "password").write_text(self.password)
        self._options: dict[str, Any] = {"cwd": self._folder, "stderr": subprocess.STDOUT}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "nobody")
            shutil.chown(self._folder / "password", "nobody")
            self._options |= {"user": "nobody", "group": 65534, "extra_groups": []}
        self._watchdog = subprocess.Popen(
            ["sh", "-c", _WATCHDOG, "watchdog", found, self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
            **self._options,
        )
        account = ("--username=keezen", "--pwfile=password", "--auth=scram-sha-256")
        self._run("initdb", "--no-sync", "--encoding=UTF8", "--no-locale", *account)
        *first_tries, last_try = SystemRandom().sample(_PORTS, 5)
        for self._port in (*first_tries, last_try):
            try:
                self.start()
                break
            except RuntimeError:
                if self._port == last_try:
                    raise

    def start(self) -> None:
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self._port,
            "unix_socket_directories": "",
            "fsync": self._durable,
            "shared_buffers": "32MB",
        }
        flags = " ".join(f"-c {name}={value}" for name, value in settings.items())
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={flags}")

    def crash(self) -> None:
        """Stops it without a checkpoint, so that its next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def new_database(self, options: str = "") -> Iterator[str]:
        """Gives its URL."""
        name = next(self._names)
        self._execute(f"CREATE DATABASE {name} {options}")
        yield self._url(name)
        self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def close(self) -> None:
        self._watchdog.communicate()

    def _execute(self, statement: str) -> None:
        import psycopg  # `./check` runs this file while psycopg is still being installed.

        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement.encode())

    def _url(self, name: str) -> str:
        # With `hostaddr`, no variable in the environment can lead to another server.
        place = f"127.0.0.1:{self._port}/{name}?hostaddr=127.0.0.1"
        return f"postgresql://keezen:{self.password}@{place}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "--pgdata", str(self._folder / "data")]
        done = subprocess.run(
            [*command, *arguments], stdout=subprocess.PIPE, text=True, check=False, **self._options
        )
        if done.returncode:
            log = self._folder / "log"
            raise RuntimeError(done.stdout + (log.read_text()[-2000:] if log.exists() else ""))


if __name__ == "__main__":
    sys.exit(None if programs() else MISSING)
