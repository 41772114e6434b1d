from playwright.sync_api import expect

from tests.browser.in_hall import tab
from tests.browser.visitors import HALL, LAPTOP, overflow, serious_findings
from tests.season.clubs import Club


def test_an_evening_and_then_its_club_are_deleted_and_every_page_says_so(visitors, server):
    visitors.allow("404")
    origin, club = f"http://{HALL}:{server.port}", Club(server).play(2)
    desk, phone = visitors.new(origin, LAPTOP), visitors.new(origin)
    for link, heading, still_listed in (
        (club.evenings[0].organiser, "Dit toernooi is er niet meer", ["De Pion"]),
        (club.organiser, "Deze club is er niet meer", []),
    ):
        for page, address in ((desk, club.organiser), (desk, link), (phone, link)):
            page.goto(address)
            tab(page, "Instellingen")
        delete = desk.get_by_role("button", name="Voorgoed verwijderen")
        desk.once("dialog", lambda question: question.dismiss())
        delete.click()
        assert (overflow(phone)[0], serious_findings(phone)) == (0, [])
        assert server.http.get(link).status_code == 200

        desk.once("dialog", lambda question: question.accept())
        delete.press("Enter")
        for page in (desk, phone):
            expect(page.get_by_role("heading", name=heading)).to_be_visible()
        with desk.expect_response("**/page/gone"):
            desk.goto("/")
        expect(desk.locator("#club-list a, #tournament-list a")).to_have_text(still_listed)
    assert club.evenings[1].standings().status_code == 404
