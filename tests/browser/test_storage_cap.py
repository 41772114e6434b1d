import pytest
from playwright.sync_api import expect

from tests.browser.visitors import overflow
from tests.servers import Server, eventually


@pytest.fixture
def full_server(tmp_path):
    (tmp_path / "copies").mkdir()
    (tmp_path / "copies" / "large.keezen").write_bytes(bytes(2_000_000))
    server = Server(tmp_path, flags=("--max-storage", "2 MB"))
    yield server
    server.kill()


def test_a_stranger_is_told_why_and_keeps_what_was_typed_and_the_owner_goes_on(
    full_server, visitors
):
    visitors.allow("507")
    page = visitors.new(full_server.origin)

    def begin_a_tournament():
        page.goto("/organise")
        page.get_by_label("Naam").first.fill("Kersttoernooi")
        page.get_by_label("Naam").first.press("Enter")

    begin_a_tournament()
    expect(page.get_by_text("De opslag van deze server is vol")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Naam").first).to_have_value("Kersttoernooi")
    assert overflow(page)[0] == 0

    with page.expect_response("**/page/tournaments/all"):
        page.goto(eventually(full_server.opened_in_browser))
    begin_a_tournament()
    page.wait_for_url("**/organise*")
    assert full_server.errors.count("storage cap") == 1
