"""A Wine of its own for trying the download, with what Debian's Wine 8 lacks."""

import os
import shutil
import subprocess
from pathlib import Path

# Wheels that are built with Rust take their random numbers from this library.
_SHIM = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
_NOT_WANTED = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe"
# Wine would take its own in place of the download's.
_NOT_IN_WINDOWS = "msvcp140,vcruntime140,vcruntime140_1"
_PATIENCE = 600


class Wine:
    def __init__(self, prefix: Path) -> None:
        self.drive = prefix / "drive_c"
        inherited = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        self.variables = inherited | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{_NOT_WANTED}=d;{_NOT_IN_WINDOWS}=n;ucrtbase=n,b",
            "LANG": "C.UTF-8",
        }

    def set_up(self) -> None:
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        (definition := self.drive / "shim.def").write_text(_SHIM, encoding="ascii")
        shim = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        subprocess.run(["ld", "-mi386pep", "--dll", "-e0", "-o", shim, definition], check=True)

    def run(self, *command: str | Path) -> None:
        """Without pipes, which a program that stays behind would hold open."""
        nowhere = subprocess.DEVNULL
        subprocess.run(
            ["wine", *command],
            env=self.variables,
            cwd=self.drive if self.drive.exists() else None,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            timeout=_PATIENCE,
            check=True,
        )

    def lend_c_library(self, conda_prefix: Path) -> None:
        """Windows has all of this library. Wine's own lacks a function that NumPy imports."""
        (library := self.drive / "windows" / "system32" / "ucrtbase.dll").unlink()
        shutil.copy(conda_prefix / library.name, library)

    def cut_power(self) -> None:
        """Kills every program in this Wine, and in no other."""
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self.variables, check=False)
