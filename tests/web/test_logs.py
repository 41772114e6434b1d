import io
import logging
import os
import re
import signal
import subprocess
import sys
import threading

import httpx
import pytest
from openpyxl import Workbook

from keezen.cli import logs
from keezen.web.protection.buckets import Rate
from tests.evenings import Evening
from tests.in_process import client
from tests.servers import bearer, command, environment

STAMP = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d{4} "
logger = logging.getLogger("keezen.test")


class Served:
    def __init__(self, first_line):
        origin = re.search(r"http://\S+", first_line)[0]
        self.port = int(origin.rpartition(":")[2])
        self.http = httpx.Client(base_url=origin, trust_env=False, timeout=30)


def odd_workbook():
    """A cell that claims to be a date and cannot be one, on which its reader remarks."""
    book, content = Workbook(), io.BytesIO()
    book.active.append(["Geheim", 31612345678])
    book.active["B1"].number_format = "dd-mm-yyyy"
    book.save(content)
    return content.getvalue()


def test_a_log_says_what_happened_and_when_without_tokens_names_codes_or_cards(tmp_path):
    (tmp_path / "copies").write_text("in the way")
    flags = ("--no-browser", "--port", 0, "--database", tmp_path / "keezen.sqlite")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command("serve", *flags), env=environment(tmp_path), **pipes) as process:
        try:
            server = Served(process.stdout.readline())
            evening = Evening(server, [f"Geheim {n}" for n in range(4)], name="Geheime avond")
            preview = f"/page/tournaments/{evening.id}/preview"
            evening.draw().raise_for_status()
            evening.html("page=player", evening.phone(1))
            evening.result(1, 1, [1, 2, 3, 0]).raise_for_status()
            server.http.post(preview, content=odd_workbook(), headers=bearer(evening.token))
            evening.call("DELETE", evening.api).raise_for_status()
            table = server.http.post("/api/tables", json={"seats": ["human"] * 4}).json()
            path, seat = f"/api/tables/{table['id']}", bearer(table["tokens"][0])
            server.http.post(f"{path}/moves", json={"move": "K:w-0", "version": 0}, headers=seat)
            server.http.get(f"/j/GEHEIM?token={evening.token}")
            for _ in range(9):
                server.http.post("/page/tournaments/open", content=b"\x1f\x8bGeheim")
            process.send_signal(signal.SIGINT)
            routine = process.stdout.read().partition("Ctrl+C stops.\n")[2]
            faults = process.stderr.read()
        finally:
            process.kill()
    assert re.sub(f"{STAMP}INFO ", "", routine).splitlines()[1:] == [
        f"Made tournament {evening.id}",
        f"Deleted tournament {evening.id}",
        f"Made table {table['id']}",
        "The limit on megabytes is met by 127.0.0.1",
        "Stopped",
    ]
    assert re.match(rf"{STAMP}INFO Keezen \S+ started on 127.0.0.1, port {server.port}\n", routine)
    assert re.fullmatch(f"({STAMP}WARNING No copy of {evening.id} was written .*\n)+", faults)
    assert "geheim" not in faults.lower()


@pytest.mark.anyio
async def test_a_fault_is_logged_by_its_place_and_kind_but_not_in_its_own_words(
    app, tmp_path, capsys, monkeypatch
):
    secret = "Anja holds Ah"

    def fail(_):
        raise KeyError(secret) from ValueError(secret)

    monkeypatch.setattr(app.state.site.log, "find", fail)
    with logs.logging_to(tmp_path / "log"):
        answer = await client(app).get("/j/ANJA")
    said = capsys.readouterr().err
    assert (answer.status_code, answer.json()["error"]) == (500, "fault")
    assert re.match(rf"{STAMP}ERROR A fault in /j/{{code}}\n.*in fail\n.*KeyError", said, re.DOTALL)
    assert "anja" not in (said + answer.text).lower()


def test_a_terminal_keeps_its_qr_code_and_a_flood_is_counted(tmp_path, capsys, monkeypatch, clock):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(logs, "ROUTINE", Rate(2, 1))
    monkeypatch.setattr(logs, "monotonic", lambda: clock.seconds)
    with logs.logging_to(tmp_path / "log"):
        for number in range(10):
            clock.seconds += 60 * (number == 9)
            logger.info("Line %d", number)
        logger.warning("Mind this")
    assert re.sub(STAMP, "", "".join(capsys.readouterr())) == "WARNING Mind this\n"
    assert re.sub(STAMP, "", (tmp_path / "log").read_text()).splitlines() == [
        "INFO Line 0",
        "INFO Line 1",
        "INFO Line 9 (after 7 such lines that were left out)",
        "WARNING Mind this",
    ]


def test_a_pipe_that_nobody_reads_loses_lines_and_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "ROUTINE", Rate(10_000, 1))
    reading, writing = map(os.fdopen, os.pipe(), "rw")
    with reading:
        with writing, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", writing)
            with logs.logging_to(tmp_path / "log"):
                for _ in range(2000):
                    logger.info("x" * 1000)
        assert 0 < len(reading.readlines()) < 2000


def test_a_console_with_selected_text_holds_up_nobody(tmp_path, monkeypatch):
    class Console(io.StringIO):
        def write(self, text):
            waited.append(released.wait(10))
            return super().write(text)

    released, waited = threading.Event(), []
    monkeypatch.setattr(sys, "stderr", console := Console())
    with logs.logging_to(tmp_path / "log"):
        logger.warning("One")
        logger.warning("Two")
        released.set()
    assert waited == [True, True]
    assert re.sub(STAMP, "", console.getvalue()) == "WARNING One\nWARNING Two\n"
