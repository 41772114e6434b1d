"""Debian's WebKitGTK, which shares its engine with Safari, driven over WebDriver."""

import socket
from contextlib import contextmanager, suppress

import httpx

from tests.other_browsers.programs import running
from tests.servers import eventually

_VARIABLES = {
    "no_proxy": "127.0.0.1",  # Where the driver finds the browser.
    "NO_AT_BRIDGE": "1",
    "GSETTINGS_BACKEND": "memory",
    # Otherwise a machine without a graphics card imitates one, which draws more slowly.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


@contextmanager
def webkit(home, proxy_port):
    # GTK's switch for animations is what a page sees as prefers-reduced-motion.
    (home / ".config" / "gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], home) as screen:
        display, port = f":{int(screen.stdout.readline())}", _free_port()
        proxy = f"socks5://127.0.0.1:{proxy_port}"
        variables = _VARIABLES | {"DISPLAY": display, "http_proxy": proxy, "https_proxy": proxy}
        with (
            running(["WebKitWebDriver", f"--port={port}"], home, **variables),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=90) as http,
        ):
            eventually(lambda: _answers(http))
            yield WebKit(http)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _answers(http):
    with suppress(httpx.ConnectError):
        return http.get("/status")


class WebKit:
    def __init__(self, http):
        self._http, self._session = http, "/session"
        opened = self._ask("", {"capabilities": {"alwaysMatch": {}}})
        self._session += f"/{opened['sessionId']}"
        # The browser's toolbar keeps the window somewhat wider than this.
        self._ask("/window/rect", {"width": 375, "height": 760})

    def open(self, url):
        self._ask("/url", {"url": url})

    def evaluate(self, expression):
        return self._ask("/execute/sync", {"script": f"return ({expression})", "args": []})

    def perform(self, actions):
        self._ask("/actions", {"actions": actions})

    def _ask(self, path, body):
        answer = self._http.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]
