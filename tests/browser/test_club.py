import re
from datetime import datetime, timedelta, timezone

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.in_hall import organiser, tab, type_result
from tests.browser.visitors import HALL, LAPTOP, PHONE, overflow, serious_findings
from tests.season.clubs import Club, lines_in
from tests.season.seven_evenings import MEMBERS, TABLE
from tests.servers import eventually


def test_a_club_is_founded_plays_an_evening_with_a_guest_and_is_found_again(visitors, server):
    desk = organiser(visitors, f"http://{HALL}:{server.port}")
    desk.goto("/")
    expect(desk.locator("#my-clubs")).to_be_hidden()
    desk.goto("/club")
    desk.get_by_label("Naam van de club").fill("De Pion")
    desk.get_by_role("button", name="Verder naar de leden").click()
    desk.get_by_label("Of een hele lijst").fill("\n".join(MEMBERS))
    desk.get_by_role("button", name="Lijst inlezen").click()
    desk.get_by_role("button", name="Voeg deze leden toe").click()
    desk.get_by_role("link", name="Naar de avonden").click()
    desk.get_by_role("button", name="Iedereen").click()
    for name in MEMBERS[3:]:
        desk.get_by_role("checkbox", name=name).uncheck()
    desk.get_by_label("Gasten").fill("Gijs\n")
    desk.get_by_role("button", name="Begin de avond (4 aanwezig)").click()

    desk.get_by_role("button", name="Loot ronde 1").click()
    desk.get_by_role("button", name="Maak bekend").click()
    desk.get_by_label("Naar tafel").focus()
    type_result(desk, 1, "3333")
    expect(desk.locator(".result.is-in")).to_be_visible()
    desk.get_by_role("link", name="← Club").click()
    desk.get_by_role("link", name="Details").click()
    desk.get_by_role("button", name="Maak lid").click()
    expect(desk.locator("#player-4 .badge")).to_have_text("lid")
    desk.locator("#player-1").get_by_role("button", name="Wijzig").click()
    desk.get_by_role("combobox", name="Wie is Anna?").select_option(label="Eef")
    desk.get_by_role("dialog").get_by_role("button", name="Opslaan").click()
    expect(desk.locator("#player-1")).to_contain_text("→ Eef")

    desk.goto("/")
    desk.locator("#my-clubs").get_by_role("link", name="De Pion").click()
    tab(desk, "Stand")
    assert lines_in(desk.content()) == [
        f"1 {name} 15 1 15" for name in ("Bert", "Cor", "Eef", "Gijs")
    ]
    expect(desk.locator(".notice").first).to_contain_text("Voorlopige stand")


def test_the_shared_table_follows_corrections_and_merges_while_it_is_open(visitors, server):
    club = Club(server).play()
    phone, desk = visitors.new(server.origin), organiser(visitors, server.origin)
    desk.goto(club.organiser)
    tab(desk, "Stand")
    phone.goto(f"/j/{desk.locator('#sharing .code').text_content()}")
    totals = phone.locator("#standings .total")
    expect(totals).to_have_count(6)
    assert lines_in(phone.content()) == TABLE
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Voor Excel").tap()
    assert download.value.suggested_filename == "winter-de-pion.xlsx"
    with download.value.path().open("rb") as file:
        assert [cell.value for cell in load_workbook(file).active["D"][1:3]] == [135, 125]

    club.evenings[6].result(2, 1, [1, 3, 0, 2]).raise_for_status()
    expect(totals).to_have_text(["135", "118", "113", "83", "81", "40"])
    desk.get_by_role("link", name="Dien").click()
    desk.get_by_label("Dezelfde persoon als").select_option(label="Fons")
    desk.get_by_role("button", name="Samenvoegen").click()
    expect(totals).to_have_text(["137", "135", "118", "83", "81"])
    desk.get_by_role("button", name="Maak ongedaan").click()
    expect(totals).to_have_count(6)

    phone.get_by_role("link", name="Dien").tap()
    expect(phone.locator(".plot .place")).to_have_text(["3"] * 5)
    expect(phone.get_by_role("img", name="Na avond 2: geen plaats.")).to_be_visible()
    expect(phone.locator("#partners tbody th").first).to_have_text("Cor")
    expect(phone.locator("main form")).to_have_count(0)


@pytest.mark.parametrize(
    ("device", "options"), [(PHONE, {"locale": "en-GB", "color_scheme": "dark"}), (LAPTOP, {})]
)
def test_every_view_fits_and_is_accessible(visitors, server, device, options):
    club = Club(server, name="W" * 80).play(6)
    club.ask("rename-member", member=1, name="W" * 80)
    page = visitors.new(server.origin, device, **options)
    for view in (
        "evenings",
        "evening&evening=3",
        "totals",
        "members",
        "member&member=1",
        "table",
        "settings",
    ):
        page.goto(club.organiser.replace("#", f"?view={view}#"))
        expect(page.locator("#tabs")).to_be_visible()
        assert (view, overflow(page)[0], serious_findings(page)) == (view, 0, [])
    page.goto("/club")
    assert (overflow(page)[0], serious_findings(page)) == (0, [])


def test_an_evening_is_removed_after_a_question_and_a_second_tab_follows(visitors, server):
    club = Club(server).play(2)
    desk, other = visitors.new(server.origin), visitors.new(server.origin, LAPTOP)
    for page in (desk, other):
        page.goto(club.organiser.replace("#", "?view=evening&evening=1#"))
    control, questions = desk.get_by_role("button", name="Verwijder deze avond"), []
    desk.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    control.tap()
    assert questions[0].startswith("‘Avond 1’ verwijderen? De spelerslijst (5)")
    desk.reload()
    desk.once("dialog", lambda dialog: dialog.accept())
    control.tap()
    for page in (desk, other):
        expect(page.locator("#held li strong")).to_have_text(["Avond 2"])
    desk.get_by_role("button", name="Begin de avond").tap()
    expect(other.locator("#held li")).to_have_count(2)


# These two zones are 25 hours apart, so they never have the same date.
@pytest.mark.parametrize(("zone", "hours"), [("Pacific/Kiritimati", 14), ("Pacific/Niue", -11)])
def test_dates_and_times_are_in_the_readers_zone(visitors, server, zone, hours):
    club, page = Club(server), visitors.new(server.origin, timezone_id=zone)
    evening = club.evening("ABCD")

    def local(time):
        moment = datetime.fromisoformat(time.get_attribute("datetime"))
        return moment.astimezone(timezone(timedelta(hours=hours)))

    page.goto(club.organiser)
    time = page.locator("time").first
    expect(time).to_have_text(re.compile(rf"^{local(time).day} \S+ {local(time).year}$"))
    page.goto(evening.organiser.replace("#", "?view=log#"))
    expect(time).to_be_visible()
    evening.ask("announce", text="Koffie").raise_for_status()
    expect(page.locator("tbody tr").first).to_contain_text("Koffie")
    for time in page.locator("time").all():
        expect(time).to_have_text(re.compile(rf"^{local(time).day} \S+ {local(time):%H:%M}$"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_wide_table_marks_the_edge_that_hides_more_and_keeps_its_names(visitors, server, scheme):
    page = visitors.new(server.origin, color_scheme=scheme)
    page.goto(f"/c/{Club(server).play().id}")
    table = page.locator(".scrolls")

    def is_marked():
        box = table.bounding_box()
        left, right = (
            page.screenshot(clip={"x": x, "y": box["y"] + 1, "width": 30, "height": 10})
            for x in (box["x"] + 1, box["x"] + box["width"] - 31)
        )
        return left != right

    assert is_marked()
    table.evaluate("(table) => table.scrollTo(table.scrollWidth, 0)")
    assert not is_marked()
    expect(page.get_by_role("link", name="Anna")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(LAPTOP["viewport"])
    assert not is_marked()


def test_the_page_that_the_server_opens_lists_the_clubs(own_server, visitors):
    Club(own_server)
    page = visitors.new(own_server.origin)
    page.goto(eventually(own_server.opened_in_browser))
    page.get_by_role("link", name="De Pion").tap()
    expect(page.locator("#starting")).to_contain_text("Avond 1: wie is er?")
