from playwright.sync_api import expect

from tests.browser.in_hall import tab
from tests.browser.visitors import HALL, LAPTOP, overflow, serious_findings
from tests.evenings import Evening
from tests.season.clubs import Club


def declined(page, button):
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    button.click()
    return asked[0]


def test_an_evening_and_then_its_club_are_deleted_and_every_page_says_so(visitors, server):
    visitors.allow("404")
    origin, club = f"http://{HALL}:{server.port}", Club(server).play(2)
    desk, phone = visitors.new(origin, LAPTOP), visitors.new(origin)
    for link, done, heading, still_listed in (
        (
            club.evenings[0].organiser,
            "Het toernooi is verwijderd",
            "Toernooi niet gevonden",
            ["De Pion"],
        ),
        (club.organiser, "De club is verwijderd", "Club niet gevonden", []),
    ):
        for page, address in ((desk, club.organiser), (desk, link), (phone, link)):
            page.goto(address)
            tab(page, "Instellingen")
        delete = desk.get_by_role("button", name="Voorgoed verwijderen")
        if link == club.organiser:
            assert "avonden blijven bestaan" in declined(desk, delete)
            desk.get_by_label("Verwijder ook de toernooien").check()
            assert "alle avonden worden gewist" in declined(desk, delete)
        else:
            assert "met alle namen en uitslagen" in declined(desk, delete)
        assert (overflow(phone)[0], serious_findings(phone)) == (0, [])
        assert server.http.get(link).status_code == 200

        desk.once("dialog", lambda question: question.accept())
        delete.press("Enter")
        expect(phone.get_by_role("heading", name=heading)).to_be_visible()
        expect(desk.get_by_role("heading", name=done)).to_be_focused()
        with desk.expect_response("**/page/gone"):
            desk.goto("/")
        expect(desk.locator("#club-list a, #tournament-list a")).to_have_text(still_listed)
    assert club.evenings[1].standings().status_code == 404


def test_a_page_follows_its_tournament_again_when_deleting_has_failed(visitors, server):
    visitors.allow("ERR_FAILED")
    evening, desk = Evening(server), visitors.new(server.origin, LAPTOP)
    desk.on("dialog", lambda question: question.accept())
    desk.route("**/delete", lambda route: route.abort())
    desk.goto(evening.organiser)
    tab(desk, "Instellingen")
    desk.get_by_role("button", name="Voorgoed verwijderen").click()
    expect(desk.locator("#delete .problem")).to_be_visible()
    evening.ask("set-up", name="Nog steeds")
    expect(desk.locator("h1")).to_have_text("Nog steeds")
