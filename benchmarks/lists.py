"""What reading a list costs here and at an earlier commit: `python benchmarks/lists.py COMMIT`.

Each list is read by `keezen players` in a new process, whose children count too. The time that the
command takes to start is taken off. It needs git and a Unix.
"""

import asyncio
import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from clients import Http, Server, keezen
from docx import Document
from openpyxl import Workbook

_ROOT = Path(__file__).parents[1]
_COMMAND = "import sys; from keezen.cli.players import players; players(sys.argv[1:])"
_SLOW_TO_READ = "2,000 players in 140 columns"
_SHEET = "xl/worksheets/sheet1.xml"


def name(number: int) -> str:
    return "Jan de " + "".join(chr(ord("a") + int(digit)) for digit in f"{number:05}").title()


def table(count: int) -> list[list[str]]:
    people = ([str(n), name(n), f"a{n}@example.org", "Urk", "ja"] for n in range(1, count + 1))
    return [["Nr", "Naam", "E-mail", "Woonplaats", "Betaald"], *people]


def workbook(rows: list[list[str]]) -> dict[str, bytes]:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(file := io.BytesIO())
    return unzipped(file)


def unzipped(file: io.BytesIO) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


def zipped(parts: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for part, content in parts.items():
            archive.writestr(part, content)
    return file.getvalue()


def changed(parts: dict[str, bytes], part: str, before: bytes, more: bytes) -> bytes:
    return zipped(parts | {part: parts[part].replace(before, more + before)})


def sheets_of_one_part() -> bytes:
    parts, index = workbook(table(2000)), "xl/workbook.xml"
    (sheet,) = re.findall(rb"<sheet .*?/>", parts[index])
    more = b"".join(sheet.replace(b'name="', b'name="%d' % n) for n in range(99))
    return changed(parts, index, b"</sheets>", more)


def with_rows(rows: bytes) -> bytes:
    return changed(workbook(table(20)), _SHEET, b"</sheetData>", rows)


def document(body: bytes) -> bytes:
    Document().save(file := io.BytesIO())
    return changed(unzipped(file), "word/document.xml", b"</w:body>", body)


def word_table(rows: list[list[str]]) -> bytes:
    cell = "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>"
    lines = (f"<w:tr>{''.join(map(cell.format, row))}</w:tr>" for row in rows)
    return document(f"<w:tbl>{''.join(lines)}</w:tbl>".encode())


def repeated_cell(rows: int, columns: int) -> bytes:
    content = (
        '<office:document-content><table:table table:name="A">'
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
        "<text:p>Jan</text:p></table:table-cell></table:table-row></table:table>"
        "</office:document-content>"
    )
    media_type = b"application/vnd.oasis.opendocument.spreadsheet"
    manifest = {"mimetype": media_type, "META-INF/manifest.xml": b"<a/>"}
    return zipped(manifest | {"content.xml": content.encode()})


def text(count: int, line: Callable[[int], str]) -> bytes:
    return "\n".join(map(line, range(1, count + 1))).encode()


def csv(count: int) -> bytes:
    return "\n".join(map(";".join, table(count))).encode()


def pair(number: int) -> str:
    return f"Team {number}x: {name(number)} en {name(number + 50_000)}"


# A name with "pairs" in it is read with --pairs.
CASES: dict[str, Callable[[], bytes]] = {
    "500 players in a .csv": lambda: csv(500),
    "2,000 players in a .csv": lambda: csv(2000),
    "2,000 players in an .xlsx": lambda: zipped(workbook(table(2000))),
    "2,000 players in a .docx": lambda: word_table(table(2000)),
    "2,000 players in 140 columns": lambda: text(
        2000, lambda n: ";".join([name(n), *(f"x{n * k}" for k in range(139))])
    ),
    "500 typed pairs": lambda: text(500, pair),
    "2,000 typed pairs": lambda: text(2000, pair),
    "100 sheets that name one part": sheets_of_one_part,
    "a workbook of 1.2 million tags": lambda: with_rows(
        b"".join(b"<row>" + b"<c><v>%d</v></c>" % n * 30 + b"</row>" for n in range(10_000))
    ),
    "a workbook of 4 million tags": lambda: with_rows(b"<row/>" * 4_000_000),
    "a workbook with 2 million attributes": lambda: with_rows(
        b"<row " + b"".join(b'a%x="" ' % n for n in range(2_000_000)) + b"/>"
    ),
    "4 MB of pairs": lambda: text(10_000, lambda n: " en ".join(map(name, range(n, n + 25)))),
    "4 MB of pairs in columns": lambda: text(
        2000, lambda n: ";".join(f"{name(n)} & {name(k)}" for k in range(70))
    ),
    "5 million empty lines": lambda: b"\n" * 5_200_000,
    "a cell in the far corner of an .xlsx": lambda: with_rows(
        b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    ),
    "an .ods cell repeated 90 million times": lambda: repeated_cell(9000, 10_000),
    "a .docx that unpacks to 200 MB": lambda: document(b" " * 200 * 2**20),
    "a .docx of a million paragraphs": lambda: document(b"<w:p/>" * 1_000_000),
}


def cost(source: Path, file: Path, *flags: str) -> tuple[float, float, bool]:
    """Seconds of processor time, megabytes of the largest process, and whether it gave names."""
    # A child starts with its parent's peak of memory, so a small one stands in between.
    measure = (
        "import resource, subprocess as s, sys;"
        "code = s.call(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss, code)"
    )
    command = [sys.executable, "-c", measure, sys.executable, "-c", _COMMAND, str(file), *flags]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(source)})
    seconds, kilobytes, code = map(float, output.split())
    return seconds, kilobytes / 1024, code == 0


async def draw_while_reading(server: Server, content: bytes) -> float:
    """The seconds that a draw takes just after its organiser has sent this list."""
    reader, drawer = Http(server), Http(server)
    evening = await drawer.post("/api/tournaments", {"name": "T", "players": list("ABCDEFGH")})
    path, token = f"/tournaments/{evening['id']}", evening["token"]
    await drawer.ask("POST", f"/api{path}/rounds", {"draft": True}, token)
    reading = asyncio.create_task(reader.ask("POST", f"/page{path}/preview", content, token))
    await asyncio.sleep(0.3)
    began = time.perf_counter()
    await drawer.ask("POST", f"/api{path}/rounds", {"draft": True}, token)
    seconds = time.perf_counter() - began
    with suppress(RuntimeError):
        await reading
    return seconds


def compare(commit: str, scratch: Path) -> None:
    packed = subprocess.check_output(["git", "-C", _ROOT, "archive", commit, "src"])
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(scratch)
    sources, file = (scratch / "src", _ROOT / "src"), scratch / "list"
    idle = [min(cost(source, file)[0] for _ in range(3)) for source in sources]
    print(f"| list | size | at {commit} | here | time, here to then |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for case, make in CASES.items():
        size = file.write_bytes(make())
        costs = [cost(source, file, *["--pairs"] * ("pairs" in case)) for source in sources]
        seconds = [max(one[0] - start, 0.01) for one, start in zip(costs, idle, strict=True)]
        cells = (
            f"{spent:.2f} s, {megabytes:.0f} MB, {'read' if is_read else 'refused'}"
            for spent, (_, megabytes, is_read) in zip(seconds, costs, strict=True)
        )
        ratio = seconds[1] / seconds[0]
        print(f"| {case} | {size / 1024:,.0f} KB | {' | '.join(cells)} | {ratio:.2f} |", flush=True)
    for label, source in zip((f"at {commit}", "here"), sources, strict=True):
        os.environ["PYTHONPATH"] = str(source)
        with keezen(scratch / f"{label}.sqlite") as server:
            waited = asyncio.run(draw_while_reading(server, CASES[_SLOW_TO_READ]()))
        print(f"A draw while {_SLOW_TO_READ} are read takes {waited:.2f} s {label}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        compare(sys.argv[1] if sys.argv[1:] else "HEAD", Path(folder))
