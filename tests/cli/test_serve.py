import errno
import socket
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import ifaddr
import pytest
import uvicorn
from click.testing import CliRunner
from ifaddr import IP, Adapter

from keezen.cli import home, network, running, serve
from keezen.cli.commands import main
from keezen.cli.running import LARGEST_HEADERS
from keezen.i18n.texts import texts_in
from tests.servers import command, environment

ADAPTERS = [
    Adapter("lo", "lo", [IP("127.0.0.1", 8, "lo")]),
    Adapter("docker0", "docker0", [IP("172.17.0.1", 16, "docker0")]),
    Adapter("eth0", "eth0", [IP("169.254.3.4", 16, "eth0"), IP(("fe80::1", 0, 2), 64, "eth0")]),
    Adapter("wlan0", "Wi-Fi", [IP("192.168.1.23", 24, "Wi-Fi")]),
]


@pytest.fixture
def started(tmp_path, monkeypatch):
    """Runs the command up to where it would serve. Gives the host asked for, and what it said."""
    hosts = []
    monkeypatch.setattr(home, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: ADAPTERS)
    monkeypatch.setattr(
        serve, "listen", lambda host, _: hosts.append(host) or network.listen("127.0.0.1", 0)
    )
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, sockets: sockets[0].close())
    # Or the tests that follow would never have a full collection.
    monkeypatch.setattr(running, "take_over_full_collections", lambda: None)

    def start(*flags):
        result = CliRunner().invoke(main, ["serve", "--no-browser", *flags], env={"LC_ALL": "en"})
        assert result.exit_code == 0, result.output
        return hosts[-1], result.output

    return start


def test_it_listens_on_loopback_and_says_where_the_data_is(started, tmp_path):
    host, said = started()
    assert host == "127.0.0.1"
    assert str(tmp_path / "keezen.sqlite") in said


def test_a_cap_on_the_storage_is_confirmed_as_it_was_understood(started):
    assert "capped at 1500 MB" in started("--max-storage", "1,5gb")[1]
    assert "capped" not in started()[1]


def test_lan_shows_the_likeliest_address_with_a_qr_code(started):
    host, said = started("--lan")
    assert host == "0.0.0.0"
    assert "go to http://192.168.1.23:" in said
    assert "▄" in said
    assert "169.254" not in said


def test_the_qr_code_brings_its_own_colours(started, monkeypatch):
    for name, value in (("FORCE_COLOR", "1"), ("TERM", "xterm"), ("COLORTERM", "truecolor")):
        monkeypatch.setenv(name, value)
    lines = [line for line in started("--lan")[1].splitlines() if "█" in line]
    (colours,) = {line.partition("m")[0] for line in lines}
    # White on black. An old Windows console has only the second way to say it.
    assert colours in ("\x1b[38;2;255;255;255;48;2;0;0;0", "\x1b[97;40")


@pytest.mark.parametrize("host", [network.LOOPBACK, network.EVERYWHERE])
def test_outside_linux_a_port_must_be_free_on_loopback_and_everywhere(monkeypatch, host):
    """Like Windows, these sockets mind only another that has the very same address."""

    class Lenient(socket.socket):
        def bind(self, address):
            if address[0] != host and address[1] == network.USUAL_PORT:
                raise OSError(errno.EADDRINUSE, "in use")
            asked.append(address)

        def listen(self, _):
            pass

    asked = []
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(network.socket, "socket", Lenient)
    network.listen(host, None).close()
    assert asked[-1] == (host, network.USUAL_PORT + 1)


@pytest.mark.parametrize(("answer", "host"), [("1", "127.0.0.1"), ("2", "0.0.0.0")])
def test_a_terminal_is_asked_once_and_a_flag_overrides(started, monkeypatch, capsys, answer, host):
    with monkeypatch.context() as terminal:
        answers = iter(["what?", answer])
        terminal.setattr(sys.stdin, "isatty", lambda: True)
        terminal.setattr(sys.stdout, "isatty", lambda: True)
        terminal.setattr("click.termui.visible_prompt_func", lambda _: next(answers))
        assert home.wants_lan(texts_in("en")) == home.wants_lan(texts_in("en")) == (answer == "2")
    assert capsys.readouterr().out.count("Who may join in?") == 1
    assert started()[0] == host
    assert started("--no-lan")[0] == "127.0.0.1"


def test_a_free_port_is_found_only_when_none_was_named(tmp_path, monkeypatch):
    with closing(network.listen("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(network, "USUAL_PORT", port)
        with closing(network.listen("127.0.0.1", None)) as other:
            assert other.getsockname()[1] != port
        named = subprocess.run(
            command("serve", "--no-browser", "--port", port),
            env=environment(tmp_path),
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )
    assert named.returncode == 1
    assert f"Port {port} is in use" in named.stderr


@pytest.mark.parametrize(
    ("variable", "value"),
    [("KEEZEN_DOMAIN", "https://keezen.example/"), ("KEEZEN_PROXY", "10.0.0.2, caddy")],
)
def test_a_domain_or_proxy_that_would_never_match_is_refused(variable, value):
    result = CliRunner().invoke(main, ["serve", "--no-browser"], env={variable: value})
    assert (result.exit_code, value in result.output) == (1, True)


def test_headers_without_end_are_refused(server):
    start = b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: "
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(start.ljust(LARGEST_HEADERS + 1, b"x"))
        assert connection.recv(1000).startswith(b"HTTP/1.1 400")


def test_a_server_starts_without_the_large_libraries_of_bots_and_search():
    script = "import sys, keezen.cli.serve; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "keezen.web.learning.rules" in loaded
    assert not {"numpy", "numba"} & set(loaded)
