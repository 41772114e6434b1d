"""Debian's Firefox, driven over WebDriver BiDi."""

import json
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.other_browsers.programs import running
from tests.servers import eventually

_PREFERENCES = {
    "intl.accept_languages": "nl",
    "ui.prefersReducedMotion": 1,
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "dom.security.https_first": False,
    # One process for all pages starts sooner.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}


@contextmanager
def firefox(home, proxy_port):
    preferences = _PREFERENCES | {"network.proxy.socks_port": proxy_port}
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (home / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--profile", home, "--remote-debugging-port=0"]
    with running([*command, "about:blank"], home):
        note = home / "WebDriverBiDiServer.json"
        port = json.loads(eventually(lambda: note.exists() and note.read_text(), 90))["ws_port"]
        address = f"ws://127.0.0.1:{port}/session"
        with connect(address, proxy=None, max_size=None, open_timeout=60) as line:
            yield Firefox(line)


class Firefox:
    def __init__(self, line):
        self._line, self._numbers = line, count()
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self._ask(
            "browsingContext.setViewport", viewport={"width": 375, "height": 667}, **self._tab
        )

    def open(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        as_text = f"JSON.stringify(({expression}) ?? null)"
        done = self._ask(
            "script.evaluate", expression=as_text, target=self._tab, awaitPromise=False
        )
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def perform(self, actions):
        self._ask("input.performActions", actions=actions, **self._tab)

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv(90))).get("id") != number:
            pass
        assert answer["type"] == "success", answer["message"]
        return answer["result"]
