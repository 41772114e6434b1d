from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.loading import places_before_and_after_script
from tests.staging import my_turn_with, stage

REMEMBER = """(notes) => notes.forEach(
  (note) => localStorage.setItem(`keezen.table.${note.id}`, JSON.stringify(note)))"""
WAYS_IN = {
    "Speel met vrienden": "/new",
    "Leer keezen in vijf minuten": "/learn",
    "Mag dit? Vraag het de scheidsrechter": "/referee",
    "Organiseer een toernooi": "/organise",
    "Begin een club": "/club",
    "Open een spelverslag": "/r",
}


def test_every_way_in_has_a_picture_that_can_be_tapped(server, visitors):
    visitors.allow("422")
    page = visitors.new(server.origin)
    page.goto("/")
    expect(page.get_by_role("button", name="Speel tegen bots")).to_be_in_viewport(ratio=1)
    expect(page.locator(".shortcuts a:visible")).to_have_count(0)
    for name, href in WAYS_IN.items():
        tile = page.locator(".offer", has=page.get_by_role("link", name=name))
        under_finger = tile.locator(".picture").evaluate(
            """(picture) => {
              picture.scrollIntoView({ block: "center" });
              const { x, y } = picture.getBoundingClientRect();
              return document.elementFromPoint(x + 30, y + 30).getAttribute("href");
            }"""
        )
        assert under_finger == href
    together = page.get_by_role("link", name="Samen op één scherm")
    expect(together).to_have_attribute("href", "/new?together=1")
    together.tap(trial=True)
    page.get_by_role("link", name="Open een spelverslag").tap()
    page.locator("#text").fill("Keezen record 1\n" + "onzin" * 40)
    page.get_by_role("button", name="Bekijk dit potje").tap()
    expect(page.locator("#problem")).to_contain_text("Regel 2")
    assert layout_faults(page) == {}


def test_a_waiting_game_is_at_the_top_and_moves_nothing_aside(server, visitors):
    old, new = (stage(server.database, my_turn_with("A"))[0] for _ in range(2))
    page = visitors.new(server.origin, color_scheme="dark")
    page.goto("/")
    finished = [f"{number:016x}" for number in range(100)]
    tables = enumerate([old, new, "f" * 16, *finished])
    notes = [{"id": one, "at": at, "seat": 1, "over": one in finished} for at, one in tables]
    page.evaluate(REMEMBER, notes)
    parts = ["h1", "#play-bots", "#code", ".more"]
    before, after = places_before_and_after_script(page, "/", parts, "#resume a")
    assert before == after
    expect(page.locator("#resume a")).to_have_attribute("href", f"/t/{new}")
    expect(page.locator("#resume a")).to_be_in_viewport(ratio=1)
    assert layout_faults(page) == {}
    page.get_by_role("link", name="Jouw potjes en avonden").tap()
    expect(page.locator("#unfinished a")).to_have_count(2)
    expect(page.locator(f"#unfinished a[href='/t/{old}']")).to_be_in_viewport()
