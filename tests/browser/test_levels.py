"""The level that a browser starts at, and the suggestion of another."""

from playwright.sync_api import expect

from tests.browser.at_table import table_of
from tests.browser.layout import layout_faults
from tests.staging import stage, token_of

_STORE = """(values) => {
  localStorage.clear();
  for (const [key, value] of Object.entries(values)) {
    localStorage.setItem(`keezen.${key}`, JSON.stringify(value));
  }
}"""
_SUGGEST_TWICE = """async ([table, game]) => {
  const { suggestLevel } = await import("/static/js/table/level-suggestion.js");
  const line = document.getElementById("level-suggestion");
  line.replaceChildren();
  suggestLevel(table, game);
  suggestLevel(table, game);
  return line.querySelector("button")?.textContent;
}"""


def finished(server, winner, bot):
    def has_won(game):
        return game.result and game.result.winner == winner

    return stage(server.database, has_won, bots=(bot,) * 4)[0]


def earlier(level, outcomes, start=0):
    """Oldest first: w is a win, l a loss, and W a win after which a step up was suggested."""
    return {
        f"result.{at}": {"id": str(at), "level": level, "won": outcome in "wW", "at": at}
        | ({"suggested": "harder"} if outcome == "W" else {})
        for at, outcome in enumerate(outcomes, start)
    }


def suggestion_at(page, table, stored):
    page.goto("/healthz")
    page.evaluate(_STORE, stored)
    page.goto(f"/t/{table}#token={token_of(0)}")
    page.locator("#ending-story li").first.wait_for()
    return page.locator("#level-suggestion")


def test_a_newcomer_starts_lowest_and_nobody_else_is_moved(server, visitors):
    page = visitors.new(server.origin)
    level = page.locator("#play-bots small:visible")
    page.goto("/")
    expect(level).to_have_text("Niveau 1 van 5: Beginner")
    page.locator("#play-bots").tap()
    table = table_of(page)
    expect(page.locator("#game[data-version]")).to_be_visible()
    expect(page.locator("#bot")).to_have_value("greedy")
    page.goto("/")
    expect(level).to_have_text("Niveau 1 van 5: Beginner")

    played = {f"table.{table}": {"id": table, "at": 0, "seat": 0, "over": False}}
    for stored, name in ((played, "4 van 5: Gevorderd"), (played | {"bot": "champion"}, "5 van 5")):
        page.evaluate(_STORE, stored)
        page.reload()
        expect(level).to_contain_text(name)


def test_results_suggest_a_step_up_or_down_once(server, visitors):
    page, won = visitors.new(server.origin), finished(server, "red", "casual")
    chosen = {"bot": "casual"}
    line = suggestion_at(page, won, chosen | earlier("casual", "lww"))
    expect(line).to_contain_text("Je won 3 van je laatste 4 potjes")
    page.reload()
    expect(line).to_contain_text("Je won 3 van je laatste 4 potjes")
    assert layout_faults(page) == {}

    def offered(stored, has_won=True, rematch=None):
        page.evaluate(_STORE, chosen | stored)
        game = {"level": "casual", "won": has_won, "ended_at": 99}
        game |= {"easier": "greedy", "harder": "regular"}
        return page.evaluate(_SUGGEST_TWICE, [{"rematch": rematch}, game])

    up, down = "Probeer niveau Stamgast", "Probeer niveau Beginner"
    assert offered(earlier("casual", "ww")) == up
    assert offered(earlier("casual", "w")) is None
    assert offered(earlier("casual", "wwllw") | earlier("club", "ww", 9)) is None
    assert offered(earlier("casual", "www"), has_won=False) is None
    assert offered(earlier("casual", "W" + "w" * 9)) is None
    assert offered(earlier("casual", "W" + "w" * 10)) == up
    assert offered(earlier("casual", "www", start=100)) is None
    assert offered(earlier("casual", "www") | {"bot": "club"}) is None
    assert offered(earlier("casual", "www"), rematch={"table": "next"}) is None
    assert offered(earlier("casual", "Wlll"), has_won=False) == down
    assert offered(earlier("casual", "lwll"), has_won=False) is None

    # A step down, because a game against the Beginner waits for no compiling.
    lost = finished(server, "black", "casual")
    line = suggestion_at(page, lost, chosen | earlier("casual", "lll"))
    assert page.evaluate("localStorage['keezen.bot']") == '"casual"'
    line.get_by_role("button", name=down).tap()
    page.wait_for_url(lambda url: lost not in url)
    expect(page.locator("#hand [data-key]").first).to_be_visible()
    expect(page.locator("#bot")).to_have_value("greedy")
    assert page.evaluate("localStorage['keezen.bot']") == '"greedy"'
