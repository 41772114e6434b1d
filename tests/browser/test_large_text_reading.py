"""The pages that players read fit a small phone at every text size, upright and sideways."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.evenings import Evening
from tests.season.clubs import Club

NAMES = [
    "Wilhelmina van Heemskerck-Duijvestein",
    *["Anna", "Bert", "Cor de Groot", "Dien", "Eef", "Fons", "Gijsbertus", "Hanneke"],
]
MID_GAME = "h4,45,14,w/h4,30,16,w/h3,52,33,w/60,22,w,w"

in_both_languages = pytest.mark.parametrize("locale", ["nl-NL", "en-GB"])


class Tour:
    """Measures one state of a page after another, so that a failure names them all."""

    def __init__(self, page):
        self.page, self.faults = page, {}

    def visit(self, path, selector="main"):
        self.page.goto("about:blank")
        self.page.goto(path)
        self.measure(selector)

    def measure(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()
        if faults := layout_faults(self.page):
            self.faults[self.page.url, selector] = faults


@in_both_languages
def test_the_rules_the_guide_and_refusals(visitors, server, locale):
    visitors.allow("status of 404")
    tour = Tour(visitors.new(server.origin, locale=locale))
    for path in ("/guide", "/nowhere", "/t/gone", "/e/gone", "/rules"):
        tour.visit(path)
    tour.page.locator(".example:last-child").evaluate_all("(all) => all.map((one) => one.click())")
    tour.measure("#rules")
    tour.page.get_by_role("searchbox").fill("x" * 60)
    tour.measure("#outcome .doubt")
    assert tour.faults == {}


@in_both_languages
def test_the_referee(visitors, server, locale):
    tour = Tour(page := visitors.new(server.origin, locale=locale))
    tour.visit("/referee?position=5,w,w,w/9,5,w,w/w,w,w,w/w,w,w,w&cards=3", "#problem")
    tour.visit(f"/referee?position={MID_GAME}&cards=7,J,K,10,4", "#headline")
    page.locator(".fold > button").first.tap()
    page.locator(".line.refused button:visible").first.tap()
    tour.measure(".line [aria-pressed=true]")
    for step in ("cards", "pawns"):
        page.locator(f"#to-{step}").tap()
        tour.measure(f"#{step}")
    assert tour.faults == {}


def test_a_players_evening(visitors, server):
    evening = Evening(server, NAMES, name="Kerstkeezentoernooi van de buurtvereniging")
    tour, here = Tour(visitors.new(server.origin)), f"/e/{evening.id}"
    evening.ask("open-sign-up", on=True).raise_for_status()
    tour.visit(here, "#sign-up")
    evening.ask("draw", number=1, method="real").raise_for_status()
    tour.visit(f"{here}#token={evening.phone(1)}", "#suits")
    for player in range(8):
        seat = {"table": player // 4 + 1, "seat": player % 4}
        evening.ask("enter-card", player=player + 1, **seat).raise_for_status()
    evening.draw().raise_for_status()
    evening.ask("start", number=1).raise_for_status()
    tour.measure("#entry-1")
    claim = {"number": 1, "table": 1, "version": 0, "home": [4, 2, 4, 3], "first": 0}
    evening.ask("claim", evening.phone(2), **claim).raise_for_status()
    tour.measure("#result-1 .pair")
    for table in (1, 2):
        evening.result(1, table, [4, 2, 4, table], first=0).raise_for_status()
    tour.visit(f"{here}?view=standings", "#standings")
    # An open page follows the evening by itself, which could disturb the next visit.
    tour.page.goto("about:blank")
    evening.ask("close", on=True).raise_for_status()
    tour.visit(f"{here}?view=me", ".podium")
    assert tour.faults == {}


@pytest.mark.parametrize("format_", ["individual", "pairs"])
def test_an_online_evening_seen_by_a_guest(visitors, server, format_):
    evening = Evening(server, NAMES, format=format_)
    evening.ask("set-up", venue="online").raise_for_status()
    evening.draw().raise_for_status()
    evening.ask("start", number=1).raise_for_status()
    evening.ask("pause", number=1).raise_for_status()
    tour = Tour(visitors.new(server.origin))
    tour.visit(f"/e/{evening.id}?view=boards", "#boards .piece")
    tour.visit(f"/e/{evening.id}?me=1", "#seat")
    assert tour.faults == {}


def test_a_clubs_public_pages(visitors, server):
    club = Club(server, name="Keezenvereniging De Vrolijke Pion").play(4)
    club.ask("rename-member", member=1, name=NAMES[0]).raise_for_status()
    tour = Tour(visitors.new(server.origin))
    tour.visit(f"/c/{club.id}", "#standings")
    tour.visit(f"/c/{club.id}?view=member&member=1", ".plot")
    assert tour.faults == {}
