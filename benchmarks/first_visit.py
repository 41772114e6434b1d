"""A phone's first visit over a slow network: `python benchmarks/first_visit.py --beside OTHER`.

OTHER is another checkout, such as one from `git worktree add`. Each gets a real server, and
Chromium visits them in turns with an empty cache. All is on loopback, and stops by itself. Needs
the extra `dev`.
"""

import argparse
import asyncio
import re
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from clients import Http, Server, keezen
from playwright.async_api import Browser, async_playwright
from slow_network import slow_network

PLAYERS = 40
# What a visitor waits for on each page.
AWAITED = {
    "table": "#hand .card",
    "player": ".my-card",
    "beamer": "#live h1",
    "front": "main h1",
}
_WATCH = """window.seen = new Promise((resolve) => {
  const look = () => document.querySelector("%s")?.checkVisibility()
    // A timer that is set in a frame runs once that frame has been painted.
    ? setTimeout(() => resolve(performance.now() / 1000)) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});"""


class Visit(NamedTuple):
    """Until the awaited thing shows. Requests include sockets, and bytes include headers."""

    seconds: float
    requests: float
    kilobytes: float


async def links_on(server: Server) -> dict[str, str]:
    """A seat in a running game, and a player whose round has been drawn."""
    http = Http(server)
    table = await http.post("/api/tables", {"seats": ["human"] * 4, "patience": None})
    names = [f"Speler {number}" for number in range(1, PLAYERS + 1)]
    evening = await http.post("/api/tournaments", {"name": "NK", "players": names})
    await http.post(f"/api/tournaments/{evening['id']}/rounds", {}, evening["token"])
    links = await http.post(f"/page/tournaments/{evening['id']}/link-all", {}, evening["token"])
    token = re.findall(r"#token=([\w-]+)", links["dialog"])[0]
    http.close()
    return {
        "table": f"/t/{table['id']}#token={table['tokens'][0]}",
        "player": f"/e/{evening['id']}#token={token}",
        "beamer": f"/e/{evening['id']}/beamer",
        "front": "/",
    }


async def visit(browser: Browser, server: Server, link: str, awaited: str) -> Visit:
    async with slow_network(server.port) as (origin, down):
        phone = await browser.new_context(
            viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True, locale="nl-NL"
        )
        async with phone:
            page, asked = await phone.new_page(), list[str]()
            page.on("request", lambda request: asked.append(request.url))
            page.on("websocket", lambda socket: asked.append(socket.url))
            await page.add_init_script(_WATCH % awaited)
            await page.goto(origin + link, wait_until="commit")
            seconds = await asyncio.wait_for(page.evaluate("seen"), 30)
            return Visit(seconds, len(asked), down.bytes / 1000)


def report(name: str, visits: list[Visit]) -> float:
    middle, times = Visit(*map(median, zip(*visits, strict=True))), [v.seconds for v in visits]
    print(
        f"  {name}: {middle.seconds:.2f} s ({min(times):.2f} to {max(times):.2f}),"
        f" {middle.requests:.0f} requests, {middle.kilobytes:.0f} KB"
    )
    return middle.seconds


async def compare(servers: list[Server], pages: list[str], repeats: int) -> None:
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=installed,
            args=["--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer"],
        )
        for page in pages:
            visits: list[list[Visit]] = [[], []]
            for _ in range(1 + repeats):
                for server, made in zip(servers, visits, strict=True):
                    link = (await links_on(server))[page]
                    made.append(await visit(browser, server, link, AWAITED[page]))
            print(page)
            # In the first visit, the server compiles its templates.
            this, other = report("this ", visits[0][1:]), report("other", visits[1][1:])
            print(f"  ratio: {this / other:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, required=True, metavar="OTHER")
    parser.add_argument("--pages", nargs="+", choices=AWAITED, default=list(AWAITED))
    parser.add_argument("--repeats", type=int, default=7)
    asked = parser.parse_args()
    # Otherwise Python would fall back on the installed Keezen, and compare that with itself.
    if not (asked.beside / "src" / "keezen").is_dir():
        parser.error(f"{asked.beside} is not a checkout of Keezen")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        servers = [
            running.enter_context(keezen(Path(folder, name, "keezen.sqlite"), checkout.resolve()))
            for name, checkout in (("this", Path(__file__).parents[1]), ("other", asked.beside))
        ]
        asyncio.run(compare(servers, asked.pages, asked.repeats))


if __name__ == "__main__":
    main()
