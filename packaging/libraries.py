"""Finds the libraries that the download needs and a new Windows lacks.

Trying it does not show them: Wine has a copy of its own of msvcp140.dll and many others.
"""

from collections.abc import Iterator
from pathlib import Path

import pefile

_PART_OF_WINDOWS = {
    f"{name}.dll"
    for name in (
        *("advapi32", "bcrypt", "bcryptprimitives", "crypt32", "iphlpapi", "kernel32", "ntdll"),
        *("ole32", "oleaut32", "rpcrt4", "shell32", "user32", "version", "winmm", "ws2_32"),
        *("pdh", "powrprof", "psapi"),
    )
}
_IMPORTS = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]


def missing_from(folder: Path) -> list[str]:
    """A sentence for each."""
    programs = [path for path in folder.rglob("*") if path.suffix in (".dll", ".exe", ".pyd")]
    present = _PART_OF_WINDOWS | {path.name.lower() for path in programs}
    return [
        f"{program.relative_to(folder)} needs {name}, which the download lacks."
        for program in programs
        for name in _imported_by(program)
        if name not in present and not name.startswith("api-ms-win-")
    ]


def _imported_by(program: Path) -> Iterator[str]:
    with pefile.PE(str(program), fast_load=True) as headers:
        headers.parse_data_directories([_IMPORTS], import_dllnames_only=True)
        for entry in getattr(headers, "DIRECTORY_ENTRY_IMPORT", ()):
            yield entry.dll.decode().lower()
