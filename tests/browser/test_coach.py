"""Whom the replay and the coach speak of, and how they fit a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.loading import places_before_and_after_script
from tests.changing_seats import review_naming, seated, stage_changing_seats

LONG_NAME = "Wilhelmina van den Heuvel"
# The first turn of each.
SPADES, DIAMONDS, CLUBS = 0, 1, 2


def having_sat(visitors, server, table, seat):
    page = visitors.new(server.origin)
    note = f"{{id: '{table}', at: 1, seat: {seat}, over: true}}"
    page.add_init_script(f"localStorage.setItem('keezen.table.{table}', JSON.stringify({note}))")
    return page


def test_the_coach_is_in_view_and_fits_and_says_which_turns_are_left_out(server, visitors):
    changes = {0: [seated(1, LONG_NAME)], 8: [seated(2, "Cor")]}
    review = review_naming([SPADES], play=-2.58)
    table, seats = stage_changing_seats(server.database, 24, changes, range(12, 16), review)
    page = having_sat(visitors, server, table, 1)
    parts = ["#coach", "#board", "#play", "#caption"]
    before, after = places_before_and_after_script(page, f"/r/{table}?seat=2", parts, "#plot svg")
    assert before == after
    expect(page.locator("#coach-says")).to_have_text("De anderen stonden er bij de bel beter voor.")
    for part in parts[:3]:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".weighing p")).to_have_text(
        ["De anderen hadden veel meer geluk.", "Jullie speelden veel slimmer."]
    )
    mine, _, cors, _ = page.locator(".mistakes").all()
    expect(mine.locator("h3")).to_have_text(f"{LONG_NAME} (jij)")
    assert seats[12:16].count(1) == 1
    expect(mine.locator(".notice")).to_contain_text("Eén beurt is door een bot gespeeld.")
    expect(cors.locator(".notice").first).to_contain_text("Eerst zat er een bot")

    page.get_by_role("button", name="Laat een tip zien").tap()
    expect(page.locator("#caption .played")).to_contain_text("Jouw zet:")
    expect(page.locator("#caption .reason")).to_be_in_viewport()
    page.locator("#scrub").fill(str(DIAMONDS + 1))
    expect(page.locator("#caption")).not_to_contain_text("Cor")
    page.locator("#scrub").fill(str(seats.index(2, 16) + 1))
    expect(page.locator("#caption")).to_contain_text("Cor")

    page.get_by_role("button", name="Volgende tip").tap()
    assert layout_faults(page) == {}
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator("#board").bounding_box()["width"] == 344


@pytest.mark.parametrize(
    ("seat", "name", "headings", "moves"),
    [
        ("null", "Ans", ["Ans", "Ans"], ["Zet van Ans:", "Zet van Ans:"]),
        (1, "Ans", ["Ans (jij)", "Ans (jij)"], ["Jouw zet:", "Jouw zet:"]),
        (1, "", ["Jij", "Ans"], ["Jouw zet:", "Zet van Ans:"]),
    ],
    ids=["a shared link", "both seats of a team", "no name"],
)
def test_the_reader_is_who_this_browser_was(server, visitors, seat, name, headings, moves):
    people, review = {0: [seated(1, name), seated(3, "Ans")]}, review_naming([SPADES, CLUBS])
    table, _ = stage_changing_seats(server.database, 8, people, review=review)
    page = having_sat(visitors, server, table, seat)
    page.goto(f"/r/{table}?seat=1")
    for at, (heading, move) in enumerate(zip(headings, moves, strict=True)):
        expect(page.locator(".mistakes h3").nth(at)).to_have_text(heading)
        page.locator("#tip").tap()
        expect(page.locator("#caption .played")).to_contain_text(move)
