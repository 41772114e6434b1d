import pytest
from playwright.sync_api import expect

from tests.browser.at_table import piece
from tests.browser.visitors import LAPTOP, PHONE, overflow, serious_findings

# For each example: the pawns on the track or at home, and the marks, that are not wholly in view.
CUT_OFF = """async () => {
  const cutOff = [];
  for (const example of document.querySelectorAll('.example')) {
    example.click();
    const frame = example.closest('section').querySelector('.window');
    // The board learns its size from an observer, before it is painted.
    await new Promise((done) => new ResizeObserver((_, self) => done(self.disconnect()))
      .observe(frame));
    const box = frame.getBoundingClientRect();
    const things = '.piece:not([data-square="-1"]), .spot, .card, li > *';
    cutOff.push(...[...frame.querySelectorAll(things)]
      .map((thing) => thing.getBoundingClientRect())
      .filter((it) => it.left < box.left || it.right > box.right || it.top < box.top
        || it.bottom > box.bottom)
      .map(() => example.textContent.trim()));
  }
  return cutOff;
}"""


def ask(page, question):
    page.get_by_role("searchbox").fill(question)


def test_the_best_rule_comes_first_and_none_is_ever_hidden(visitors, server):
    page = visitors.new(server.origin)
    page.goto("/rules")
    rules, outcome = page.locator("section:visible"), page.locator("#outcome")
    for question, first, words in (
        ("ik kan niet", "fold", "past het best"),
        ("<em>zxqv</em>", "board", "Geen regel gevonden over ‘<em>zxqv</em>’."),
        ("mag ik over een pion heen", "hit", "past het best"),
        ("mag je overleggen met je maat", "partner", "Misschien geeft geen enkele regel"),
    ):
        ask(page, question)
        expect(outcome).to_contain_text(words)
        expect(rules.first).to_have_id(first)
        expect(rules.first.locator("h2")).to_be_in_viewport()
        expect(rules).to_have_count(20)
    assert serious_findings(page) == []
    ask(page, "achteruit langs een blokkade")
    page.locator("#best").get_by_role("link", name="De vier").tap()
    expect(page.locator("#four h2")).to_be_in_viewport()
    ask(page, "")
    expect(rules.first).to_have_id("board")
    expect(page.locator("#others")).to_be_hidden()


def test_a_late_answer_is_dropped_and_a_lost_one_is_admitted(visitors, server):
    visitors.allow("ERR_FAILED")
    page, held = visitors.new(server.origin), []

    def hold(route):
        held.append(route)

    page.goto("/rules")
    page.route("**/search", hold, times=1)
    with page.expect_request("**/search"):
        ask(page, "boer")
    ask(page, "splitsen")
    expect(page.locator("section").first).to_have_id("seven")
    with page.expect_request_finished():
        held[0].continue_()
    expect(page.locator("section").first).to_have_id("seven")
    page.route("**/search", lambda route: route.abort())
    ask(page, "vier")
    expect(page.locator("#outcome")).to_have_attribute("data-fit", "failed")
    expect(page.locator("section").first).to_have_id("board")


def test_a_link_brings_its_rule_forward_even_past_a_search(visitors, server):
    page = visitors.new(server.origin, locale="en-GB")
    page.goto("/rules#start-square")
    rule = page.locator("#start-square")
    expect(rule.locator("h2")).to_be_in_viewport()
    expect(rule.locator(".ruling")).to_contain_text("Our ruling")
    expect(rule.locator(".stop")).to_have_count(1)
    expect(page.locator("#board .piece")).to_have_count(0)
    shadow = "(section) => getComputedStyle(section).boxShadow"
    assert rule.evaluate(shadow) != page.locator("#hit").evaluate(shadow)
    ask(page, "bye")
    expect(page.locator("section").first).to_have_id("joker")
    page.goto("/rules#seven")
    expect(page.locator("#seven h2")).to_be_in_viewport()


def test_an_example_plays_when_it_is_seen_and_again_on_request(visitors, server):
    page = visitors.new(server.origin, reduced_motion="no-preference")
    page.goto("/rules#hit")
    rule = page.locator("#hit")
    expect(piece(rule, 0, 12)).to_be_visible()
    expect(rule.locator("[data-phase=done]")).to_be_visible()
    expect(piece(rule, 1, 12)).to_have_count(0)
    rule.get_by_role("button", name="Speel het voorbeeld af").tap()
    expect(piece(rule, 1, 12)).to_be_visible()
    assert piece(rule, 1, 12).bounding_box()["width"] > 28


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "dark"), (LAPTOP, "light")])
def test_every_example_is_wholly_in_view_and_accessible(visitors, server, device, scheme):
    page = visitors.new(server.origin, device, color_scheme=scheme)
    page.goto("/rules")
    assert page.evaluate(CUT_OFF) == []
    assert (overflow(page)[0], serious_findings(page)) == (0, [])
