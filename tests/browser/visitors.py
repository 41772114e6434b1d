"""People with browsers. Whatever a test does, their pages stay clean and on our own origin."""

import shutil
from pathlib import Path

from tests.servers import HALL

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
BEAMER = {"viewport": {"width": 1280, "height": 720}}

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# The shell draws pages as Chromium does, but builds no window, tabs and toolbar for each visitor.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ("background-networking", "component-update", "sync", "quic")


def launch(playwright):
    installed = map(shutil.which, _BROWSERS)
    return playwright.chromium.launch(
        executable_path=next(filter(None, installed), None),
        args=[
            *(f"--disable-{feature}" for feature in _QUIET),
            # Otherwise a machine without a graphics card imitates one, which draws more slowly.
            "--disable-gpu",
            "--disable-software-rasterizer",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {HALL} 127.0.0.1",
        ],
    )


class Visitors:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._allowed = []
        self._faults = []

    def new(self, origin, device=PHONE, **options):
        options = {"locale": "nl-NL", "reduced_motion": "reduce", **device, **options}
        context = self._browser.new_context(base_url=origin, **options)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: self._faults.append(str(error.error)))
        context.on("console", self._heard)
        context.on("request", lambda request: self._asked(origin, request.url))
        self._contexts.append(context)
        return context.new_page()

    def allow(self, *fragments):
        """The browser itself logs a refused request or a broken socket as an error."""
        self._allowed += fragments

    def leave(self):
        for context in self._contexts:
            context.close()
        return [fault for fault in self._faults if not any(ok in fault for ok in self._allowed)]

    def _heard(self, message):
        if message.type in ("error", "warning"):
            self._faults.append(message.text)

    def _asked(self, origin, url):
        if not url.removeprefix("blob:").startswith(f"{origin}/"):
            self._faults.append(f"request to {url}")


def control_clock(page):
    """Lets a test move the page's time on, also between two taps. Call it before `goto`."""
    page.clock.install()
    # Playwright stamps an event when its time is first read, which may be as late as the next tap.
    page.add_init_script("addEventListener('click', (tap) => tap.timeStamp, { capture: true })")


def serious_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    # Every rule still runs, but axe does not go on to describe each element that has passed.
    options = {"resultTypes": ["violations"]}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        (violation["id"], node["html"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def overflow(page):
    """How far the page scrolls, sideways and down."""
    size = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    return size[0] - page.viewport_size["width"], size[1] - page.viewport_size["height"]
