"""What an organiser does and sees."""

from playwright.sync_api import expect

from tests.browser.visitors import LAPTOP


def organiser(visitors, origin):
    """Somebody at a laptop who answers yes to every question."""
    page = visitors.new(origin, LAPTOP)
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def tab(desk, name):
    link = desk.locator("#tabs").get_by_role("link", name=name)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    if name == "Ronde":
        expect(desk.locator("#next, #draft")).to_be_visible()


def type_result(desk, table, digits, first=None):
    desk.keyboard.type(f"{table}\n{digits}{first or ''}\n")


def rows(table):
    return table.locator("tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )


def count_tones(page):
    page.add_init_script("""
        window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
    """)
