"""Makes `.venv` beside the checkout, and installs into it only when something has changed."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from install_failures import explanation, no_environment, without_wheel

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

INSTALLING = """Keezen wordt geïnstalleerd. Dat hoeft maar één keer en duurt ongeveer een minuut.
Installing Keezen. This happens once and takes about a minute."""
NO_NUMBA = """Numba is er niet voor deze computer en deze Python. Alles werkt, behalve de sterke \
bots, de hints en de coach.
There is no Numba for this computer and this Python. Everything works but the strong bots, \
the hints and the coach."""
COMPILING = """De bots worden klaargezet voor deze computer. Dat duurt ongeveer een halve minuut; \
met Ctrl+C sla je het over.
Getting the bots ready for this computer. This takes about half a minute; Ctrl+C skips it."""
NOT_COMPILED = """De sterke bots zijn nog niet klaar. Keezen start gewoon, en probeert het opnieuw \
zodra ze nodig zijn.
The strong bots are not ready. Keezen starts all the same, and tries again when they are needed."""
_LONGEST_COMPILATION = 300
_NUMBA = {"numba", "llvmlite"}
_LINES_SHOWN = 15


def pip_install(*arguments: str) -> bool:
    if complaint := _pip(*arguments):
        _show(complaint)
    return not complaint


def prepare(extra: str = "", *pip_options: str) -> None:
    """Install the project. With an extra, which is for developers, the install is editable."""
    recipe = _recipe()
    _make_environment()
    if not _stamp(f"installed{extra}", recipe).exists():
        print(INSTALLING, flush=True)
        if extra:
            _stop_at(_pip(*pip_options, "--editable", f".[{extra}]"))
            _leave_stamp(f"installed{extra}", recipe)
            _leave_stamp("editable", recipe)
        else:
            _stop_at(_install_dependencies())
        _leave_stamp("installed", recipe)
    if not (extra or _stamp("editable", recipe).exists()):
        _copy_sources(recipe)


def compile_bots() -> None:
    """Once for each version of them. Whatever goes wrong here, the server can still start."""
    package = ROOT / "src" / "keezen"
    sources = sorted([*package.glob("kernel/**/*.py"), *package.glob("bots/**/*.py")])
    version = _recipe() + b"".join(source.read_bytes() for source in sources)
    if _stamp("compiled", version).exists():
        return
    print(COMPILING, flush=True)
    try:
        is_compiled = _warm_up()
        # After a failure too, or a computer on which Numba does not work would try at each start.
        _leave_stamp("compiled", version)
    except (KeyboardInterrupt, OSError):
        is_compiled = False
    if not is_compiled:
        print(NOT_COMPILED, flush=True)


def _warm_up() -> bool:
    """It shows no traceback. The server logs the cause if it fails there too."""
    command = [str(PYTHON), "-P", "-m", "keezen.bots.warm_up"]
    try:
        return not subprocess.call(command, stderr=subprocess.DEVNULL, timeout=_LONGEST_COMPILATION)
    except subprocess.TimeoutExpired:
        return False


def _recipe() -> bytes:
    return b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))


def _make_environment() -> None:
    # An environment holds absolute paths, so a folder that has moved needs a new one.
    place = _stamp("place", os.fsencode(ROOT))
    if not (place.exists() and PYTHON.exists()):
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit(no_environment())
        place.touch()


def _install_dependencies() -> str:
    """With the tool that builds our wheel, so that changed sources need no internet."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    complaint = _pip(*wanted)
    if without_wheel(complaint) in _NUMBA:
        complaint = _pip(*(line for line in wanted if not re.match(r"numba\b", line)))
        if not complaint:
            print(NO_NUMBA, flush=True)
    return complaint


def _copy_sources(recipe: bytes) -> None:
    """An editable install rests on a .pth file, which Python skips once iCloud has hidden it."""
    files = (path for path in sorted((ROOT / "src").rglob("*")) if "__pycache__" not in path.parts)
    sources = b"".join(os.fsencode(path) + path.read_bytes() for path in files if path.is_file())
    if not _stamp("copied", recipe + sources).exists():
        for undone in (*VENV.glob(".editable-*"), *VENV.glob(".installed[a-z]*")):
            undone.unlink()
        _stop_at(_pip("--no-index", "--no-deps", "--no-build-isolation", "--force-reinstall", "."))
        _leave_stamp("copied", recipe + sources)


def _pip(*arguments: str) -> str:
    """Gives what pip said if it failed. It takes wheels only: a user has no compiler."""
    options = ["--disable-pip-version-check", "--only-binary=:all:", "--constraint=constraints.txt"]
    done = subprocess.run(
        [str(PYTHON), "-m", "pip", "install", *options, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    return (done.stdout or "pip failed.") if done.returncode else ""


def _stop_at(complaint: str) -> None:
    if not complaint:
        return
    # The next try may be with another Python. An environment that has worked may work again.
    if without_wheel(complaint) or not any(VENV.glob(".installed*")):
        shutil.rmtree(VENV, ignore_errors=True)
    _show(complaint)
    sys.exit(explanation(complaint))


def _show(complaint: str) -> None:
    print(*complaint.splitlines()[-_LINES_SHOWN:], "", sep="\n", file=sys.stderr)


def _stamp(name: str, content: bytes) -> Path:
    return VENV / f".{name}-{hashlib.sha256(content).hexdigest()[:16]}"


def _leave_stamp(name: str, content: bytes) -> None:
    for stale in VENV.glob(f".{name}-*"):
        stale.unlink()
    _stamp(name, content).touch()
