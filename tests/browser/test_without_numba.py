import os

import pytest
from playwright.sync_api import expect

from tests.browser.at_table import take_seat
from tests.browser.visitors import overflow
from tests.servers import Server
from tests.staging import my_turn_with, stage


@pytest.fixture
def server_without_numba(monkeypatch, tmp_path):
    """As on a Windows without MSVCP140.dll."""
    (tmp_path / "numba.py").write_text("raise OSError('Could not find/load llvmlite.dll')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    server = Server(tmp_path)
    yield server
    server.kill()


def test_the_pages_say_what_does_not_work(server_without_numba, visitors):
    server = server_without_numba
    visitors.allow("503")
    page = visitors.new(server.origin)
    page.goto("/new?bots=1")
    page.get_by_label("Niveau van de bots").select_option(label="5 · Kampioen")
    page.get_by_role("button", name="Beginnen").tap()
    expect(page.locator("#log")).to_contain_text("Bot Bliep")
    expect(page.get_by_text("Sterke bots werken hier niet")).to_be_visible()
    expect(page.locator("#warming-up")).to_be_hidden()
    assert overflow(page)[0] == 0

    page = take_seat(visitors, server, stage(server.database, my_turn_with("7", "Q"))[0])
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#remark")).to_contain_text("De Kampioen werkt niet")

    finished, _ = stage(server.database, lambda game: game.result)
    page.goto(f"/r/{finished}")
    expect(page.locator("#coach-says")).to_contain_text("De coach werkt niet")
    assert "llvmlite.dll" in server.errors
