import pytest
from playwright.sync_api import expect

from tests.browser.at_table import piece
from tests.browser.visitors import LAPTOP, PHONE, overflow, serious_findings

# For each example: the pawns on the track or at home, and the marks, that are not wholly in view.
CUT_OFF = """() => [...document.querySelectorAll('.example')].flatMap((example) => {
  example.click();
  const frame = example.closest('section').querySelector('.window');
  const box = frame.getBoundingClientRect();
  const things = '.piece:not([data-square="-1"]), .spot, .card, li > *';
  return [...frame.querySelectorAll(things)]
    .map((thing) => thing.getBoundingClientRect())
    .filter((it) => it.left < box.left || it.right > box.right || it.top < box.top
      || it.bottom > box.bottom)
    .map(() => example.textContent.trim());
})"""


def found(page, question):
    page.get_by_role("searchbox").fill(question)
    return page.locator("section:visible").evaluate_all("(all) => all.map((one) => one.id)")


def test_a_rule_is_found_by_a_players_words(visitors, server):
    page = visitors.new(server.origin)
    page.goto("/rules")
    for question, rule in {
        "SPLITSEN": "seven",
        "7": "seven",
        "Dáme": "walk",
        "beeindigt": "points",
        "blokkade": "start-square",
        "Mag ik mijn eigen pion slaan?": "hit",
        "achteruit het thuishonk in": "four",
        "wie begint?": "turn",
    }.items():
        assert (question, found(page, question)[0]) == (question, rule)
    assert found(page, "achteruit") == found(page, "achteruitlopen") == ["four", "start-square"]
    assert found(page, "terugtellen") == ["no-extra-lap"]
    assert "four" in found(page, "pionnen")
    assert found(page, "dobbelsteen") == []
    expect(page.locator("#found")).to_have_text("Geen regel gevonden over ‘dobbelsteen’.")
    page.get_by_role("button", name="Toon alle regels").tap()
    expect(page.locator("section:visible")).to_have_count(20)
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
    assert found(page, "bye") == ["joker"]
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
