"""`keezen serve` as a double-click starts it on Windows: no console, and accepting by itself.

Its network adapters are read from a file, and it stays on loopback when it lets phones in.
"""

import json
import subprocess
import sys
import webbrowser
from pathlib import Path

import httpx
import ifaddr

from tests.servers import bearer, environment, eventually

ADAPTERS = {"vEthernet (WSL)": "192.168.0.1", "Wi-Fi": "10.0.4.23", "Ethernet": "192.168.2.8"}


class Laptop:
    def __init__(self, folder, port=0):
        self.folder, self.port = folder, port
        self.database = folder / "keezen.sqlite"
        self._processes = []
        self.connect(ADAPTERS)
        self.start()

    def double_click(self):
        (self.folder / "opened").unlink(missing_ok=True)
        flags = ["--port", str(self.port), "--database", str(self.database)]
        command = [sys.executable, "-m", "tests.laptop", str(self.folder), *flags]
        root = Path(__file__).parents[1]
        self._processes.append(subprocess.Popen(command, env=environment(self.folder), cwd=root))
        return self._processes[-1]

    def start(self):
        self.process = self.double_click()
        self.link = eventually(lambda: self.noted("opened"), 60)
        self.origin, _, self.token = self.link.partition("/#token=")
        self.port = int(self.origin.rpartition(":")[2])
        unkept = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=self.origin, trust_env=False, timeout=30, limits=unkept)
        self.http.get("/healthz").raise_for_status()

    def connect(self, adapters):
        _note(self.folder / "adapters", json.dumps(adapters))

    def noted(self, name):
        return (self.folder / name).exists() and (self.folder / name).read_text()

    def ask(self, command, content=None, **body):
        sent = {"json": body} if content is None else {"content": content}
        return self.http.post(f"/page/computer/{command}", headers=bearer(self.token), **sent)

    def shows(self, text):
        try:
            return text in self.ask("view").json()["html"]
        except httpx.TransportError:
            return False

    def close(self):
        for process in self._processes:
            process.kill()
            process.wait()
        self.http.close()


def _note(file, text):
    file.with_suffix(".part").write_text(text)
    file.with_suffix(".part").replace(file)


def _run(folder, flags):
    from keezen.cli import network, running
    from keezen.cli.commands import main
    from keezen.web.computer import this_computer

    def adapters():
        named = json.loads((folder / "adapters").read_text()).items()
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named]

    def bind_to_loopback(host, port, family):
        _note(folder / "host", host)
        return bind(network.LOOPBACK, port, family)

    bind, network._bind = network._bind, bind_to_loopback
    ifaddr.get_adapters = adapters
    this_computer.LOOKS_AT_ADDRESSES_EVERY = 0.2
    webbrowser.open = lambda link: _note(folder / "opened", link)
    running.ACCEPTS_BY_ITSELF = True
    sys.stdin = sys.stdout = sys.stderr = None
    main(["serve", *flags])


if __name__ == "__main__":
    _run(Path(sys.argv[1]), sys.argv[2:])
