"""Makes `.venv` beside the checkout, and installs into it only when something has changed."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

NO_VENV = """Python kon geen omgeving maken. Op Debian of Ubuntu: sudo apt install python3-venv
Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv"""
INSTALLING = """Keezen wordt geïnstalleerd. Dat hoeft maar één keer en duurt ongeveer een minuut.
Installing Keezen. This happens once and takes about a minute."""
NOT_INSTALLED = """Het installeren is mislukt. De eerste keer is er internet nodig; zie hierboven.
Installing failed. The first start needs the internet; the cause is above."""


def pip_install(*arguments: str) -> bool:
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    command = [str(PYTHON), "-m", "pip", "install", *options, *arguments]
    return subprocess.call(command, cwd=ROOT) == 0


def prepare(extra: str = "", *pip_options: str) -> None:
    """Install the project, with this extra if one is named."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    # An environment holds absolute paths, so a folder that has moved needs a new one.
    place = _stamp("place", os.fsencode(ROOT))
    installed = _stamp(f"installed{extra}", recipe)
    if not (place.exists() and PYTHON.exists()):
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            sys.exit(NO_VENV)
        place.touch()
    if not installed.exists():
        print(INSTALLING, flush=True)
        if not pip_install(*pip_options, "--editable", f".[{extra}]" if extra else "."):
            sys.exit(NOT_INSTALLED)
        for stale in VENV.glob(f".installed{extra}-*"):
            stale.unlink()
        installed.touch()
        _stamp("installed", recipe).touch()


def _stamp(name: str, content: bytes) -> Path:
    return VENV / f".{name}-{hashlib.sha256(content).hexdigest()[:16]}"
