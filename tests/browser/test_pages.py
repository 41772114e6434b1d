import pytest
from playwright.sync_api import expect

from keezen.rules.refusals import REASONS
from tests.browser.visitors import LAPTOP, PHONE, overflow, serious_findings


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")])
def test_the_plain_pages_fit_and_are_accessible(visitors, server, device, scheme):
    visitors.allow("status of 404")
    page = visitors.new(server.origin, device, color_scheme=scheme)
    for path in (
        "/",
        "/new",
        "/new?bots=1",
        "/new?together=1",
        "/rules",
        "/organise",
        "/guide",
        "/t/gone",
        "/join?code=XXXXXX",
    ):
        page.goto(path)
        assert (path, overflow(page)[0], serious_findings(page)) == (path, 0, [])
    expect(page.locator("#code-error")).to_contain_text("Die code kennen we niet.")


def test_the_language_switch_is_remembered(visitors, server):
    page = visitors.new(server.origin)
    page.goto("/")
    page.get_by_role("link", name="English").tap()
    page.get_by_role("link", name="Rules").tap()
    expect(page.locator("h1")).to_have_text("Rules")
    for rule in {reason.partition(".")[0] for reason in REASONS}:
        expect(page.locator(f"section#{rule}")).to_have_count(1)


def test_a_browser_without_storage_keeps_its_seat(visitors, server):
    page = visitors.new(server.origin)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('off'); }})"
    )
    page.goto("/new?bots=1")
    page.get_by_label("Zonder klok").tap()
    page.get_by_role("button", name="Beginnen").tap()
    expect(page.locator("#hand .card")).to_have_count(5)
    expect(page.locator("#clock")).to_be_hidden()
    page.reload()
    expect(page.locator("#hand .card")).to_have_count(5)
