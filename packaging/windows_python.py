"""Python for Windows, put together from conda-forge's packages."""

import asyncio
import json
import shutil
from pathlib import Path
from typing import Any

import rattler

VERSION = "3.14.6"
SERIES = VERSION.rpartition(".")[0]

_DLL = f"python{SERIES.replace('.', '')}.dll"
# What is taken from each package, beside Python's own library.
_FILES = {
    "python": ("python.exe", "pythonw.exe", "python3.dll", _DLL),
    # Numba needs msvcp140.dll, and a new Windows does not have it.
    "vc14_runtime": ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll"),
    "bzip2": ("Library/bin/libbz2.dll",),
    "libexpat": ("Library/bin/libexpat.dll",),
    "libffi": ("Library/bin/ffi-8.dll",),
    "liblzma": ("Library/bin/liblzma.dll",),
    "libmpdec": ("Library/bin/libmpdec-4.dll",),
    "libsqlite": ("Library/bin/sqlite3.dll",),
    "libzlib": ("Library/bin/zlib.dll",),
    "openssl": ("Library/bin/libcrypto-3-x64.dll", "Library/bin/libssl-3-x64.dll"),
    "zstd": ("Library/bin/zstd.dll",),
}
_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "_test*", "*_test.pyd", "instrumented", "*.pdb"),
    *("ensurepip", "venv", "idlelib", "tkinter", "_tkinter.pyd", "turtle*", "*.ico"),
    "_wmi.pyd",  # The platform module does without it, and under Wine it crashes.
)


def fetch(prefix: Path) -> None:
    """The packages stay beside the environment, because their licences are read from there."""
    if not any(prefix.glob(f"conda-meta/python-{VERSION}-*.json")):
        shutil.rmtree(prefix, ignore_errors=True)
        asyncio.run(_install(prefix, prefix.with_name("conda")))


async def _install(prefix: Path, cache: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        [f"python={VERSION}"],
        rattler.Gateway(cache_dir=cache),
        platforms=["win-64", "noarch"],
    )
    await rattler.install(records, prefix, cache / "packages", show_progress=False)


def copy(prefix: Path, target: Path) -> None:
    for folder in ("DLLs", "Lib"):
        shutil.copytree(prefix / folder, target / folder, ignore=_UNUSED)
    for names in _FILES.values():
        for name in names:
            shutil.copy(prefix / name, target)
    # With this file, Python heeds no variable and no package of another Python on the computer.
    search_path = "DLLs\nLib\nLib\\site-packages\n"
    (target / _DLL).with_suffix("._pth").write_text(search_path, encoding="utf-8")


def packages(prefix: Path) -> list[dict[str, Any]]:
    """Conda's record of each package that `copy` takes something from."""
    records = (json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json"))
    return [record for record in records if record["name"] in _FILES]
