"""Uses the installer and the zip under Wine, as an organiser would."""

import shutil
import socket
import struct
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import httpx
from build_download import CONDA_PREFIX, INSTALLER, ZIP
from trial_games import SEATS, Evening, get_review, play_the_champion, require, who_moved
from wine import Wine

T = TypeVar("T")

_PATIENCE = 180
# In a browser's place: it notes each address that it is asked to open.
_BROWSER = "import sys; print(sys.argv[1], file=open('C:/opened.txt', 'a'))"


@contextmanager
def step(name: str) -> Iterator[None]:
    began = time.monotonic()
    print(name, end=" ... ", flush=True)
    yield
    print(f"{time.monotonic() - began:.0f} s", flush=True)


def eventually(probe: Callable[[], T], complaint: str) -> T:
    deadline = time.monotonic() + _PATIENCE
    while not (answer := probe()):
        require(time.monotonic() < deadline, complaint)
        time.sleep(0.25)
    return answer


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Laptop:
    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        (user,) = (path for path in wine.drive.glob("users/*") if path.name != "Public")
        self.program = user / "AppData/Local/Programs/Keezen"
        self.menu_entry = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Keezen.lnk"
        self.log = user / "AppData/Local/keezen/keezen.log"
        self.http = httpx.Client(trust_env=False, timeout=_PATIENCE)
        self.owner: dict[str, str] = {}
        self._opened = wine.drive / "opened.txt"
        self._opened.touch()
        (wine.drive / "browser.py").write_text(_BROWSER, encoding="ascii")

    def install(self) -> None:
        self.wine.run(INSTALLER, "/S")
        require(self.menu_entry.exists(), "has no entry in the Start menu")
        self.prepare(self.program)

    def prepare(self, program: Path) -> None:
        python = program.relative_to(self.wine.drive) / "python/pythonw.exe"
        self.wine.variables["BROWSER"] = f'"C:/{python}" C:/browser.py %s'

    def start(self, what: Path | None = None) -> str:
        """Gives the address that the browser is sent to."""
        self._opened.write_bytes(b"")
        self.wine.run("start", "/unix", what or self.menu_entry, "--port", str(free_port()))
        address = eventually(self._opened.read_text, "opens no browser").strip()
        parts = urlsplit(address)
        self.http.base_url = httpx.URL(f"http://{parts.netloc}")
        self.owner = {"Authorization": f"Bearer {parts.fragment.removeprefix('token=')}"}
        eventually(self.answers, "does not answer")
        return address

    def answers(self) -> bool:
        """On a new connection, since an old one outlives the listener."""
        health = self.http.base_url.join("/healthz")
        try:
            return httpx.get(health, trust_env=False, timeout=_PATIENCE).is_success
        except httpx.TransportError:
            return False

    def press(self, button: str, **request: Any) -> httpx.Response:
        """A button on the page "Deze computer"."""
        answer = self.http.post(f"/page/computer/{button}", headers=self.owner, **request)
        require(answer.is_success, f"refuses {button}: {answer.text}")
        return answer

    def outlives_resets(self, clients: int) -> bool:
        address, resets = ("127.0.0.1", self.http.base_url.port or 0), struct.pack("ii", 1, 0)
        for _ in range(clients):
            with suppress(ConnectionError), socket.create_connection(address, _PATIENCE) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, resets)
        return self.answers()

    def compiled_code(self) -> dict[Path, int]:
        """Numba's files anywhere on this computer, with when each was written."""
        return {path: path.stat().st_mtime_ns for path in self.wine.drive.rglob("*.nb[ci]")}

    def has_python_loaded(self, program: Path) -> bool:
        for maps in Path("/proc").glob("[0-9]*/maps"):
            with suppress(OSError):
                if bytes(program / "python") in maps.read_bytes():
                    return True
        return False


def try_playing(laptop: Laptop) -> None:
    with step("Install"):
        laptop.install()
        require(compiled := laptop.compiled_code(), "is installed without compiled bots")
    with step("Start from the Start menu"):
        address = laptop.start()
        page = laptop.http.get("/", headers={"Accept-Language": "nl"}).text
        require("Speel tegen bots" in page, "has no front page")
    with step("Start a second time"):
        require(laptop.start() == address, "starts a second server")
    with step("Survive 6, 60 and 600 connections that are reset"):
        for clients in (6, 60, 600):
            require(laptop.outlives_resets(clients), "stops listening after a reset")
    with step("Play the first game, against the champion from its first move"):
        table = play_the_champion(laptop.http)
        (backup := laptop.wine.drive / "backup.sqlite").write_bytes(laptop.press("backup").content)
        require(who_moved(backup, table) == set(enumerate(SEATS)), "lets another bot stand in")
    with step("Get a review"):
        get_review(laptop.http, table)
        require(laptop.compiled_code() == compiled, "compiles again after it is installed")


def try_organising(laptop: Laptop) -> Evening:
    with step("Run an evening, with a kill and a restart"):
        evening = Evening(laptop.http)
        evening.play_round()
        require(evening.reads_its_own_workbook(), "does not read a workbook")
        halfway = evening.standings()
        laptop.wine.cut_power()
        require(not laptop.answers(), "cannot be killed")
        laptop.start()
        require(evening.standings() == halfway, "loses results when it is killed")
    with step("Make a backup, and restore it"):
        backup = laptop.press("backup").content
        evening.play_round()
        require(evening.standings() != halfway, "does not count the second round")
        ticket = laptop.press("upload", content=backup).json()["ticket"]
        laptop.press("restore", json={"ticket": ticket})
        eventually(lambda: evening.has_standings(halfway), "does not restore a backup")
        evening.play_round()
    return evening


def try_upgrading_and_removing(laptop: Laptop, evening: Evening) -> None:
    final = evening.standings()
    with step("Upgrade while it runs"):
        (left_over := laptop.program / "python/Lib/site-packages/keezen/old.py").touch()
        laptop.install()
        require(not laptop.has_python_loaded(laptop.program), "keeps running through an upgrade")
        require(not left_over.exists(), "keeps a file of the old release")
        laptop.start()
        require(evening.standings() == final, "loses results in an upgrade")
    with step("Uninstall while it runs"):
        laptop.wine.run(laptop.program / "Keezen verwijderen.exe", "/S")
        eventually(lambda: not laptop.program.exists(), "leaves its folder behind")
        require(not laptop.compiled_code(), "leaves compiled bots behind")
        require(not laptop.menu_entry.exists(), "stays in the Start menu")
        require(not laptop.answers(), "keeps running after it is uninstalled")
    with step("Start from the zip, find the same evening, and stop"):
        shutil.unpack_archive(ZIP, folder := laptop.wine.drive / "Zoë haar map")
        laptop.prepare(portable := folder / "Keezen")
        laptop.start(portable / "Keezen.exe")
        require(evening.standings() == final, "loses results when it is uninstalled")
        require(laptop.has_python_loaded(portable), "does not run from the zip's folder")
        laptop.press("stop")
        eventually(lambda: not laptop.has_python_loaded(portable), "does not stop")
    require(" ERROR " not in laptop.log.read_text("utf-8"), "logs an error")


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="keezen-wine-") as scratch:
        wine = Wine(Path(scratch))
        try:
            with step("Set up Wine"):
                wine.set_up()
                wine.lend_c_library(CONDA_PREFIX)
            laptop = Laptop(wine)
            try_playing(laptop)
            try_upgrading_and_removing(laptop, try_organising(laptop))
        except BaseException:
            for log in wine.drive.glob("users/*/AppData/Local/keezen/keezen.log"):
                print(f"\n{log.read_text('utf-8')[-4000:]}", file=sys.stderr)
            raise
        finally:
            wine.cut_power()
    print("The download works under Wine.")


if __name__ == "__main__":
    main()
