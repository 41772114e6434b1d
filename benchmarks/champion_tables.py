"""A server with 50 tables of champions: its memory, and what they cost another table.

It starts with an empty Numba cache, so the first compilation is measured too. Everything stays on
loopback. Needs the extras `dev` and `benchmarks`.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles

import httpx
import psutil

TABLES, SECONDS, COMPILING_AT_MOST = 50, 15, 300


def people_move(http: httpx.Client) -> list[float]:
    """Milliseconds for each of some moves at a table without bots."""
    table = http.post("/api/tables", json={"seats": ["human"] * 4}).json()
    path, turn, times = f"/api/tables/{table['id']}", 1, []
    for _ in range(50):
        headers = {"Authorization": f"Bearer {table['tokens'][turn]}"}
        view = http.get(path, headers=headers).json()
        body = {"move": view["legal_moves"][0], "version": view["version"]}
        before = time.perf_counter()
        turn = http.post(f"{path}/moves", json=body, headers=headers).json()["turn"]
        times.append(1000 * (time.perf_counter() - before))
    return times


def measure(label: str, http: httpx.Client, server: psutil.Process, seconds: float) -> None:
    times, memory, end = [], 0, time.monotonic() + seconds
    while time.monotonic() < end:
        times += people_move(http)
        family = (server, *server.children())
        memory = max(memory, sum(process.memory_info().rss for process in family))
    slow = quantiles(times, n=100)[-1]
    print(
        f"{label}: a move {median(times):.1f} ms, 99% within {slow:.1f} ms; {memory / 1e6:.0f} MB"
    )


def open_tables(http: httpx.Client, count: int, pace: float) -> None:
    for _ in range(count):
        http.post("/api/tables", json={"seats": ["champion"] * 4, "pace": pace}).raise_for_status()


def main(folder: str) -> None:
    flags = ["--no-browser", "--no-lan", "--port", "0", "--database", f"{folder}/k.sqlite"]
    began = time.perf_counter()
    server = psutil.Popen(
        [sys.executable, "-m", "keezen", "serve", *flags],
        env={**os.environ, "NUMBA_CACHE_DIR": folder},
        stdout=subprocess.PIPE,
        text=True,
    )
    try:
        http = httpx.Client(base_url=server.stdout.readline().split()[-1], trust_env=False)
        http.get("/").raise_for_status()
        print(f"first page after {time.perf_counter() - began:.1f} s")
        measure("idle", http, server, 3)
        open_tables(http, TABLES, pace=1.4)
        began = time.perf_counter()
        measure("compiling", http, server, 5)
        psutil.wait_procs(server.children(), COMPILING_AT_MOST)
        print(f"compiled after {time.perf_counter() - began:.0f} s")
        time.sleep(3)
        measure(f"{TABLES} tables at the page's pace", http, server, SECONDS)
        open_tables(http, TABLES, pace=0)
        measure(f"and {TABLES} more that never wait", http, server, SECONDS)
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
