import pytest
from playwright.sync_api import expect

from tests.browser.visitors import overflow, serious_findings


@pytest.fixture
def cold_server(monkeypatch, tmp_path, request):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "numba"))
    return request.getfixturevalue("own_server")


def test_the_first_move_waits_with_a_notice_while_the_bots_are_compiled(cold_server, visitors):
    page = visitors.new(cold_server.origin)
    page.goto("/new?bots=1")
    page.get_by_label("Niveau van de bots").select_option(label="5 · Kampioen")
    page.get_by_role("button", name="Beginnen").tap()
    expect(page.locator("#warming-up")).to_be_visible()
    expect(page.locator("#log")).not_to_contain_text("Bot Bliep")
    assert (overflow(page)[0], serious_findings(page)) == (0, [])
    expect(page.locator("#warming-up")).to_be_hidden(timeout=300_000)
    expect(page.locator("#log")).to_contain_text("Bot Bliep")

    page.get_by_role("button", name="Menu").tap()
    expect(page.get_by_label("Niveau van de bots")).to_have_value("champion")
    with page.expect_response("**/bots"):
        page.get_by_label("Niveau van de bots").select_option(label="4 · Gevorderd")
    page.reload()
    expect(page.locator("#bot")).to_have_value("club")
