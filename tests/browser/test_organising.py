import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.in_hall import organiser, tab
from tests.browser.visitors import BEAMER, HALL, PHONE, overflow, serious_findings
from tests.evenings import Evening
from tests.servers import eventually

MEASURE = """(names) => names.map((name) => [
    name.textContent,
    parseFloat(getComputedStyle(name).fontSize),
    name.scrollHeight + 2 * parseFloat(getComputedStyle(name).marginTop) >
        name.parentNode.clientHeight,
])"""


@pytest.fixture
def desk(visitors, server):
    return organiser(visitors, f"http://{HALL}:{server.port}")


def test_the_demo_is_one_click_away_and_every_tab_fits_a_phone(visitors, server):
    page = visitors.new(server.origin, PHONE, locale="en-GB", color_scheme="dark")
    page.goto("/")
    page.get_by_role("button", name="Try a demo tournament").tap()
    expect(page.locator("#clock")).to_contain_text("Round 3 of 4")
    for name in ("Players", "Standings", "Print and save", "Settings", "Log", "Round"):
        tab(page, name)
        assert (name, overflow(page)[0], serious_findings(page)) == (name, 0, [])


def test_the_page_that_the_server_opens_gives_the_organisers_link_back(own_server, visitors):
    Evening(own_server, name="Kerstkeezen")
    page = visitors.new(own_server.origin)
    page.goto(eventually(own_server.opened_in_browser))
    page.get_by_role("link", name="Kerstkeezen").tap()
    expect(page.locator("#count")).to_contain_text("9 aanwezig")


def test_the_worked_example_follows_the_scoring(desk):
    desk.goto("/organise")
    expect(desk.locator(".badge.assumed")).to_have_count(2)
    desk.get_by_label("Per pion thuis").fill("2.5")
    expect(desk.locator("#example .total")).to_have_text(["30", "20", "7,5", "2,5"])


def test_an_ambiguous_list_is_asked_about_and_names_stay_text(desk, server):
    desk.goto(Evening(server, 0).organiser)
    desk.get_by_label("Of een hele lijst").fill(
        "Anna Smit\tBram Kok\nCor Bos\tDien Vos\nEef Dam\tFons Mol"
    )
    desk.get_by_role("button", name="Lijst inlezen").click()
    expect(desk.locator("#dialog-title")).to_contain_text("op meer manieren te lezen")
    desk.get_by_role("radio", name=re.compile("Bram Kok, Dien Vos")).check()
    expect(desk.locator("#ticked")).to_have_text("3 aangevinkt")
    desk.get_by_role("checkbox", name="Fons Mol").uncheck()
    desk.get_by_role("button", name="Voeg deze spelers toe").click()
    expect(desk.locator("#count")).to_contain_text("2 aanwezig")
    name = desk.get_by_label("Naam van Bram Kok")
    name.fill("<img src=x>'\"{0}")
    name.press("Enter")
    expect(desk.get_by_label("Naam van <img src=x>'\"{0}")).to_be_visible()


def test_two_players_in_a_draft_are_swapped_by_two_clicks(desk, server):
    evening = Evening(server)
    draft = evening.draw(draft=True).json()
    seated, (joker,) = draft["tables"][1]["seats"][3], draft["jokers"]
    desk.goto(evening.organiser)
    for player in (seated, joker):
        desk.locator(f"#swap-{player}").click()
    expect(desk.locator("#draft-jokers")).to_contain_text(f"Speler {seated}")
    assert serious_findings(desk) == []
    assert evening.draw().json()["tables"][1]["seats"][3] == joker


def test_real_cards_are_entered_by_the_organiser_and_by_someone_who_signed_up(
    desk, visitors, server
):
    evening = Evening(server, ["Anna", "Bram", "Cor", "Dien"])
    desk.goto(evening.organiser)
    desk.get_by_label("zichzelf aanmelden").check()
    phone = visitors.new(f"http://{HALL}:{server.port}")
    phone.goto(desk.get_by_label("Link", exact=True).input_value())
    phone.get_by_label("Doe je mee?").fill("Eef")
    phone.get_by_role("button", name="Aanmelden").tap()
    expect(desk.locator("#count")).to_contain_text("5 aanwezig")
    desk.get_by_role("button", name="Loot ronde 1").click()
    desk.get_by_label("Manier van loten").select_option("real")
    expect(desk.locator(".lay-out li")).to_have_text(["Alle heren", "Jokers: 1"])

    phone.get_by_label("Welke kaart").select_option("1")
    phone.get_by_role("radio", name="Klaveren").tap()
    phone.get_by_role("button", name="Kaart doorgeven").tap()
    expect(desk.locator("#card-1-3 input")).to_have_value("Eef")
    assert (serious_findings(desk), serious_findings(phone)) == ([], [])
    desk.locator("#card-1-0 input").click()
    desk.keyboard.type("5\n")
    expect(desk.locator("#card-1-0")).to_contain_text("Eef staat al bij tafel 1.")
    desk.keyboard.type("Cor\n")
    desk.keyboard.press("Escape")
    desk.keyboard.type("4\nbra\nAnna\n")
    desk.get_by_role("button", name="Maak bekend").click()
    expect(desk.locator(".tile .seated > span")).to_have_text(
        ["Dien", "Bram", "Anna", "Eef", "Cor"]
    )
    expect(phone.locator("#seat")).to_contain_text("Je maat: Anna")


def test_drawing_on_with_a_result_missing_is_asked_first(visitors, server):
    evening, asked = Evening(server), []
    evening.draw()
    evening.result(1, 1, [0, 0, 0, 0])
    page = visitors.new(server.origin)
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.goto(evening.organiser)
    page.get_by_role("button", name="Loot ronde 2").tap()
    assert asked[0].startswith("Van ronde 1 ontbreekt nog de uitslag van tafel 2.")
    expect(page.locator("#draft")).to_have_count(0)


@pytest.mark.parametrize("count", [12, 200])
def test_the_beamer_pages_through_everyone_in_large_letters(visitors, server, count):
    evening = Evening(server, [f"Naam {n:03} van der Meulen" for n in range(count)])
    evening.draw()
    evening.ask("announce", text="De koffie staat klaar")
    page = visitors.new(server.origin, BEAMER)
    page.clock.install()
    page.goto(f"/e/{evening.id}/beamer")
    expect(page.locator("#announcement")).to_be_in_viewport(ratio=1)
    seen = set()
    for _ in range(page.locator(".page").count()):
        for name, size, clipped in page.locator(".who:visible").evaluate_all(MEASURE):
            assert size >= 0.033 * page.viewport_size["height"]
            assert not clipped
            seen.add(name)
        page.clock.run_for(8000)
    assert len(seen) == count


def test_paper_comes_out_on_the_pages_meant_and_files_download(desk, server, tmp_path):
    evening = Evening(server, ["=1+1", *(f"Speler {n}" for n in range(23))])
    evening.draw()
    desk.goto(evening.organiser)
    for what, pages in {"rules": 1, "seating": 1, "forms": 2, "tables": 4, "standings": 1}.items():
        desk.goto(f"/e/{evening.id}/organise?print={what}")
        expect(desk.locator(".a4")).to_be_visible()
        pdf = desk.pdf(prefer_css_page_size=True)
        assert (what, len(re.findall(rb"/Type /Page\b", pdf))) == (what, pages)
    desk.get_by_role("link", name="Printen en bewaren").click()
    with desk.expect_download() as download:
        desk.get_by_role("button", name="voor Excel").click()
    assert download.value.suggested_filename == "test.xlsx"
    download.value.save_as(tmp_path / "test.xlsx")
    assert load_workbook(tmp_path / "test.xlsx")["Stand"]["C2"].value == "=1+1"


def test_a_podium_of_shared_places_fits_on_the_beamer(visitors, server):
    evening = Evening(server, [f"Naam {n:02} van den Heuvel" for n in range(16)])
    evening.draw()
    for table in range(1, 5):
        evening.result(1, table, [1, 1, 0, 0])
    evening.ask("close", on=True)
    beamer = visitors.new(server.origin, BEAMER)
    beamer.goto(f"/e/{evening.id}/beamer")
    room, podium, booby = (
        beamer.locator(part).bounding_box() for part in (".centre", ".podium", ".booby")
    )
    assert room["y"] <= podium["y"]
    assert booby["y"] + booby["height"] <= room["y"] + room["height"]


def test_a_bonus_that_is_switched_on_later_asks_who_was_first(desk, server):
    evening = Evening(server, ["Aa", "Bb"], format="pairs", scoring={"first_home": 0})
    red, black, *_ = (("Aa", "Bb")[n - 1] for n in evening.draw().json()["tables"][0]["seats"])
    assert evening.result(1, 1, [8, 5]).json()["home"] == [8, 5]
    desk.goto(evening.organiser)
    tab(desk, "Instellingen")
    desk.get_by_label("Als eerste vier thuis").fill("7")
    desk.get_by_role("button", name="Opslaan").click()
    expect(desk.locator(".notice")).to_contain_text(
        "niet bekend wie als eerste thuis was aan tafel 1"
    )
    desk.get_by_role("link", name="Vul in wie er in ronde 1").click()
    for name, points in ((red, ["57 pt", "25 pt"]), (black, ["50 pt", "32 pt"])):
        desk.locator("#name-first-1").get_by_role("button", name=name).click()
        expect(desk.locator("#result-1 b")).to_have_text(points)
        desk.reload()
    assert not evening.standings().json()[0]["provisional"]
    tab(desk, "Logboek")
    expect(desk.locator("tbody tr").first).to_contain_text(f"als eerste thuis: {black}")


def test_the_organiser_is_told_what_secret_standings_cannot_hide(desk, visitors, server):
    evening = Evening(server, 4, format="pairs")
    evening.draw()
    phone = visitors.new(server.origin)
    phone.goto(f"/e/{evening.id}#token={evening.phone(1)}")
    expect(phone.locator("#points")).to_be_visible()
    desk.goto(evening.organiser)
    desk.get_by_label("Houd de stand geheim").check()
    expect(desk.locator("#secrecy")).to_contain_text("De indeling op stand verraadt")
    expect(phone.locator("#secret")).to_be_visible()
    expect(phone.locator("#points")).to_have_count(0)
