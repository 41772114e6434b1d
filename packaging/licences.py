"""Gathers the licences of all that the download carries."""

import re
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import windows_python

_HEADING = """\
Keezen bevat de onderstaande software van anderen. De licenties staan in de mappen hiernaast.
Keezen carries the following software by others. The licences are in the folders beside this file.

"""
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)
_PUBLIC_DOMAIN = {"libsqlite"}
_NSIS_LICENCE = Path("/usr/share/doc/nsis-common/copyright")


class Part(NamedTuple):
    """`texts` are the files with its licences, by the name that each gets."""

    name: str
    version: str
    texts: dict[str, Path]


def gather(conda_prefix: Path, site_packages: Path, target: Path) -> None:
    nsis = Part("NSIS", "3", {"copyright.txt": _NSIS_LICENCE})
    parts = [*_of_python(conda_prefix), *_of_wheels(site_packages), nsis]
    lines = []
    for part in sorted(parts, key=lambda part: part.name.lower()):
        if not (part.texts or part.name in _PUBLIC_DOMAIN):
            sys.exit(f"{part.name} comes without the text of its licence.")
        lines.append(f"{part.name} {part.version}{'' if part.texts else ' (public domain)'}\n")
        for name, text in part.texts.items():
            (target / part.name).mkdir(parents=True, exist_ok=True)
            shutil.copy(text, target / part.name / name)
    (target / "Overzicht.txt").write_text(_HEADING + "".join(lines), "utf-8", newline="\r\n")


def _of_python(prefix: Path) -> Iterator[Part]:
    for record in windows_python.packages(prefix):
        folder = Path(record["extracted_package_dir"], "info", "licenses")
        yield Part(record["name"], record["version"], {p.name: p for p in folder.glob("*")})


def _of_wheels(site_packages: Path) -> Iterator[Part]:
    for wheel in distributions(path=[str(site_packages)]):
        texts = {
            "-".join(part for part in file.parts[1:] if part != "licenses"): site_packages / file
            for file in wheel.files or ()
            if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
        }
        if wheel.name != "keezen":
            yield Part(wheel.name, wheel.version, texts)
