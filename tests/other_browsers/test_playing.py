"""Firefox and WebKit, over plain HTTP and without a secure context, as a phone in a hall.

Starting a browser takes longer than using it, so each has one test that does everything.
"""

import pytest

from tests.browser.at_table import stored
from tests.evenings import Evening
from tests.other_browsers.firefox import firefox
from tests.other_browsers.page import Page
from tests.other_browsers.proxy import proxy_to
from tests.other_browsers.webkit import webkit
from tests.servers import HALL, eventually
from tests.staging import my_turn_with, stage, token_of

NEXT_STEP = "#answers [data-next]:not([data-refused], [data-waiting]), .spot.offered"


@pytest.fixture(params=[firefox, webkit])
def other_browser(request, server, tmp_path):
    with proxy_to(server.port) as proxy_port, request.param(tmp_path, proxy_port) as browser:
        yield Page(browser, f"http://{HALL}:{server.port}")


def test_the_front_page_the_lesson_a_short_game_and_a_result(other_browser, server):
    page = other_browser
    page.goto("/?lang=nl")
    page.wait_for("button", "Speel tegen bots")
    assert (page.texts("#too-old"), page.faults()) == ([], [])
    page.goto("/learn")
    page.wait_for("#where", "Welkom")
    page.click("#skip")
    assert_board_is_drawn(page)
    play_the_first_deal(page, server)
    win_a_game(page, server)
    hand_in_a_result(page, server)


def assert_board_is_drawn(page):
    page.wait_for(".held")
    [board] = page.each(".board", "(board) => board.offsetWidth")
    pawns = page.each(".piece .pawn", "(pawn) => pawn.offsetWidth")
    assert board > 300
    assert pawns == [pytest.approx(board / 17, abs=2)] * 16
    assert page.faults() == []


def play_until(page, is_done):
    def step():
        page.click_if_there(NEXT_STEP) or page.click_if_there(".playable")
        return is_done()

    eventually(step, 120)


def play_the_first_deal(page, server):
    table, game = stage(server.database, my_turn_with("A"), ("Anna",))
    page.goto(f"/t/{table}#token={token_of(0)}")
    assert_board_is_drawn(page)
    first = {str(card) for card in game.hands[0]}
    play_until(page, lambda: first.isdisjoint(page.each(".held", "(card) => card.dataset.key")))
    assert stored(server, table)["position"] != str(game.position)


def win_a_game(page, server):
    def must_win(game):
        return game.turn == 0 and all(game.played(move).result for move in game.legal_moves)

    table, _ = stage(server.database, must_win, ("Anna",))
    page.goto(f"/t/{table}#token={token_of(0)}")
    play_until(page, lambda: page.texts("#ending[open]"))
    assert stored(server, table)["result"]["winner"] == "red"
    assert page.faults() == []


def hand_in_a_result(page, server):
    evening = Evening(server, 4)
    evening.draw().raise_for_status()
    page.goto(f"/e/{evening.id}?table=1#key={evening.table_key(1)}")
    page.click("#link-1 button")
    page.wait_for(".my-card", "Tafel 1")
    evening.call("POST", f"{evening.api}/rounds/1/clock", {"action": "start"}).raise_for_status()
    for position, home in enumerate((3, 2, 1, 0)):
        page.click(f'[name="home.{position}"][value="{home}"]')
    assert page.faults() == []
    page.click("#entry-1 button.primary")
    page.wait_for("#result-1 .notice")
    assert page.texts("#result-1 .total") == [f"{home} thuis" for home in (3, 1, 2, 0)]
    assert "Speler 1" in page.texts("#result-1 .notice")[0]
