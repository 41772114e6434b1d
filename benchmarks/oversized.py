"""What a request past a bound costs the server, and how long another table waits meanwhile.

Each case gets a new server on loopback. Needs the extra `benchmarks`.
"""

import asyncio
import gzip
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from clients import Http, Server, keezen

_FILE, _LIST = "/page/tournaments/open", "/page/tournaments/{id}/preview"
_RENAME = b'{"kind":"rename","at":1,"data":{"player":1,"name":"A"}}'


def listed(item: bytes, count: int) -> bytes:
    return b"[" + b",".join([item] * count) + b"]"


def rows_of(item: bytes) -> bytes:
    """As many as a file's bounds let through."""
    return listed((item + b",") * 99_000 + b"{}", 16)


def file(events: bytes) -> bytes:
    return gzip.compress(b'{"format":"keezen-tournament","version":1,"events":' + events + b"}")


def players(count: int) -> bytes:
    return b'{"name":"T","players":' + listed(b"1", count) + b"}"


CASES = {
    "5 MB of numbers as players": ("/api/tournaments", players(2_600_000)),
    "as many of those as are parsed": ("/api/tournaments", players(19_990)),
    "one name of 5 MB": ("/api/tournaments", b'{"name":"' + "é".encode() * 2_600_000 + b'"}'),
    "a file of 16 million {}": (_FILE, file(listed(b"{}", 16_000_000))),
    "a file of 8 million {}": (_FILE, file(listed(b"{}", 8_000_000))),
    "a file of 800,000 renames": (_FILE, file(listed(_RENAME, 800_000))),
    "a file of 400,000 renames": (_FILE, file(listed(_RENAME, 400_000))),
    "a file of as many texts as are parsed": (_FILE, file(rows_of('"é😀"'.encode()))),
    "a file with one event of as many numbers": (
        _FILE,
        file(b'[{"kind":"add","at":1,"data":{"names":' + rows_of(b"1") + b"}}]"),
    ),
    "a list of 2.6 million lines": (_LIST, b"a\n" * 2_600_000),
    "a list of 2.6 million columns": (_LIST, b"a;" * 2_600_000),
    "a list of 5 million empty lines": (_LIST, b"\n" * 5_200_000),
    "a record of a million lines": ("/page/replays/open", b"Keezen record 1" + b"\n" * 1_000_000),
}


async def measure(server: Server, path: str, content: bytes) -> str:
    http, other = Http(server), Http(server)
    evening = await http.post("/api/tournaments", {"name": "T"})
    table = "/api/tables/" + (await other.post("/api/tables", {"seats": ["human"] * 4}))["id"]
    cpu, memory, peak, waited = server.cpu_seconds, server.megabytes, 0.0, 0.0
    asking = asyncio.create_task(
        http.ask("POST", path.format(**evening), content, evening["token"])
    )
    while not asking.done():
        began, looking = time.perf_counter(), asyncio.create_task(other.ask("GET", table))
        while not looking.done():
            peak = max(peak, server.megabytes - memory)
            await asyncio.wait([looking], timeout=0.005)
        waited = max(waited, time.perf_counter() - began)
        await asyncio.sleep(0.02)
    with suppress(RuntimeError):
        await asking
        raise AssertionError("it was not refused")
    return f"{server.cpu_seconds - cpu:.2f} | {peak:.0f} | {1000 * waited:.0f}"


if __name__ == "__main__":
    print("| sent | processor, s | memory, MB | another table waited, ms |")
    print("| --- | ---: | ---: | ---: |")
    for name, case in CASES.items():
        with tempfile.TemporaryDirectory() as scratch, keezen(Path(scratch, "k.sqlite")) as running:
            print(f"| {name} | {asyncio.run(measure(running, *case))} |", flush=True)
