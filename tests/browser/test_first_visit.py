"""A phone on a slow network, whose page is filled before its socket is open."""

import json

from playwright.sync_api import expect

from tests.browser.at_table import play_by_script, shown_position, stored, wait_for_version
from tests.evenings import Evening
from tests.servers import eventually
from tests.staging import my_turn_with, stage, token_of

NAMES = ("Anna", "Bram", "Cor", "Dien")
_SLOW_FILES = "Object.defineProperty(PerformanceEntry.prototype, 'duration', { get: () => 500 })"
# Keeps back the page's token, and with it the socket's first message.
_SLOW_SOCKETS = """{
  const send = WebSocket.prototype.send;
  const opened = new Promise((resolve) => { window.openSockets = resolve; });
  WebSocket.prototype.send = function (text) { opened.then(() => send.call(this, text)); };
}"""


def slow_phone(visitors, server):
    page = visitors.new(server.origin)
    page.add_init_script(_SLOW_FILES)
    page.add_init_script(_SLOW_SOCKETS)
    return page


def test_the_hand_shows_before_the_socket_which_then_catches_up(visitors, server):
    table, game = stage(server.database, my_turn_with("5"), NAMES)
    page = slow_phone(visitors, server)
    page.goto(f"/t/{table}#token={token_of(0)}")
    expect(page.locator("#hand .card")).to_have_count(len(game.hands[0]))
    moved = play_by_script(server, table, token_of(0))
    page.evaluate("openSockets()")
    wait_for_version(page, moved["version"])
    assert shown_position(page) == game.position.after(0, game.legal_moves[0])


def test_a_preview_that_the_socket_has_overtaken_is_dropped(visitors, server):
    table, _ = stage(server.database, my_turn_with("5"), NAMES)
    page, held = slow_phone(visitors, server), []
    page.route("**/socket?*", lambda route: held.append((route, route.fetch().json())))
    page.goto(f"/t/{table}#token={token_of(0)}")
    eventually(lambda: page.evaluate("true") and held)
    play_by_script(server, table, token_of(0))
    page.evaluate("openSockets()")
    version = stored(server, table)["version"]
    wait_for_version(page, version)
    # A timer that is set once the page has read the answer runs after it has acted on it.
    page.evaluate("""() => {
      const read = Response.prototype.json;
      Response.prototype.json = function () {
        return read.call(this).then((body) => {
          if (this.url.includes("/socket?")) setTimeout(() => { window.hasRead = true; });
          return body;
        });
      };
    }""")
    route, stale = held[0]
    route.fulfill(body=json.dumps(stale))
    page.wait_for_function("() => window.hasRead")
    assert stale["version"] < version == int(page.locator("#game").get_attribute("data-version"))


def test_a_player_begins_a_result_before_the_socket_and_keeps_it(visitors, server):
    evening, page = Evening(server, 4), slow_phone(visitors, server)
    evening.draw()
    page.goto(f"/e/{evening.id}#token={evening.phone(1)}")
    expect(page.locator(".my-card")).to_contain_text("Tafel 1")
    three_home = page.locator('[name="home.0"][value="3"]')
    three_home.tap()
    evening.ask("announce", text="Er is koffie").raise_for_status()
    page.evaluate("openSockets()")
    expect(page.locator("#announcement")).to_have_text("Er is koffie")
    expect(three_home).to_be_checked()
