"""A browser that is too old, one whose sockets fail, and one that cannot vibrate."""

import pytest
from playwright.sync_api import expect

from tests.browser.in_hall import count_tones
from tests.browser.visitors import HALL, control_clock
from tests.evenings import Evening

# What a page gets in place of a socket. Safari throws when its policy forbids one.
BROKEN_SOCKETS = {
    "throws": "throw new DOMException('', 'SecurityError');",
    "closes": "setTimeout(() => this.onclose?.({ code: 1006 }));",
    "hangs": "",
}
_NOTE_THE_BAR = """new MutationObserver(() => {
  if (document.getElementById("offline")?.hidden === false) window.wasAlarmed = true;
}).observe(document, { subtree: true, attributeFilter: ["hidden"] });"""


def phone_without_sockets(visitors, server, how):
    page = visitors.new(f"http://{HALL}:{server.port}")
    control_clock(page)
    page.add_init_script(
        f"WebSocket = class {{ close() {{}} constructor() {{ {BROKEN_SOCKETS[how]} }} }};"
    )
    page.add_init_script(_NOTE_THE_BAR)
    return page


def clock(evening, action):
    evening.call("POST", f"{evening.api}/rounds/1/clock", {"action": action}).raise_for_status()


@pytest.mark.parametrize(("locale", "words"), [("nl-NL", "te oud"), ("en-GB", "too old")])
def test_an_older_browser_shows_a_message_and_nothing_else(visitors, server, locale, words):
    def without_has(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(":has(", ":unknown("))

    page = visitors.new(server.origin, locale=locale)
    page.goto("/learn")
    expect(page.locator("#too-old")).to_be_hidden()
    page.route("**/*.css", without_has)
    page.reload()
    expect(page.locator("body > :visible")).to_have_id("too-old")
    expect(page.locator("#too-old")).to_contain_text(words)


@pytest.mark.parametrize("how", BROKEN_SOCKETS)
def test_a_player_sees_their_card_and_hands_in_a_result_without_sockets(visitors, server, how):
    evening, page = Evening(server, 4), phone_without_sockets(visitors, server, how)
    evening.draw()
    page.goto(f"/e/{evening.id}?table=1#key={evening.table_key(1)}")
    page.get_by_role("button", name="Speler 1").tap()
    expect(page.locator(".my-card")).to_contain_text("Tafel 1")
    for position, home in enumerate((3, 2, 1, 0)):
        page.locator(f'[name="home.{position}"][value="{home}"]').tap()

    # News arrives while the form is filled in, and leaves it alone.
    evening.ask("announce", text="Er is koffie").raise_for_status()
    page.clock.fast_forward(3000)
    expect(page.locator("#announcement")).to_have_text("Er is koffie")
    page.get_by_role("button", name="Uitslag doorgeven").tap()
    expect(page.locator("#result-1 .total")).to_have_text([f"{n} thuis" for n in (3, 1, 2, 0)])
    evening.result(1, 1, [3, 2, 1, 0]).raise_for_status()
    page.clock.fast_forward(3000)
    expect(page.locator("#result-1 .notice")).to_have_count(0)
    assert not page.evaluate("window.wasAlarmed")


def test_without_sockets_a_phone_is_led_to_its_seat_and_knows_when_it_is_cut_off(visitors, server):
    visitors.allow("ERR_INTERNET_DISCONNECTED", "status of 404")
    evening, page = Evening(server, 4), phone_without_sockets(visitors, server, "closes")
    page.goto(f"/e/{evening.id}#token={evening.phone(1)}")
    expect(page.locator("#seat")).to_contain_text("Speler 1")
    page.goto("/rules")
    expect(page.locator("#way-back [data-way=evening]")).to_be_visible()
    evening.draw()
    page.clock.fast_forward(3000)
    expect(page.locator(".my-card")).to_contain_text("Tafel 1")

    page.context.set_offline(True)
    page.clock.fast_forward(3000)
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    page.clock.fast_forward(3000)
    expect(page.locator("#offline")).to_be_hidden()
    evening.call("DELETE", evening.api).raise_for_status()
    page.clock.fast_forward(3000)
    expect(page.get_by_role("heading", name="Toernooi niet gevonden")).to_be_visible()


def test_the_bell_shows_on_every_phone_and_sounds_on_one_that_cannot_vibrate(visitors, server):
    evening = Evening(server, 4)
    evening.draw()
    clock(evening, "start")
    iphone, android = visitors.new(server.origin), visitors.new(server.origin)
    iphone.add_init_script("delete Navigator.prototype.vibrate")
    android.add_init_script("navigator.vibrate = (length) => { window.vibrated = length; }")
    for player, page in enumerate((iphone, android), start=1):
        control_clock(page)
        count_tones(page)
        page.goto(f"/e/{evening.id}#token={evening.phone(player)}")
        page.locator(".my-card").tap()
    clock(evening, "ring")
    for page in (iphone, android):
        expect(page.locator("#bell")).to_be_visible()
    assert iphone.evaluate("tones") > 0
    assert android.evaluate("[tones, vibrated]") == [0, 600]
    iphone.clock.fast_forward(8000)
    expect(iphone.locator("#bell")).to_be_hidden()
