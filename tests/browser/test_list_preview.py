"""The organiser corrects what was read from a list, and sends what she sees."""

import pytest
from playwright.sync_api import expect

from tests.browser.in_hall import organiser
from tests.browser.layout import layout_faults
from tests.browser.visitors import HALL, PHONE, serious_findings
from tests.evenings import Evening

SHEET = """Keezenavond 12 maart
Nr;Voornaam;Familie;Status;Betaald;Opmerking
1;Anja;de Wit;Aangemeld;ja;<b>Komt later</b>
2;Bram;Hoekstra;Afgemeld;nee;
3;Corry;van den Akker;Aangemeld;nee;
4;Daniël;Smeets;Aangemeld;ja;
5;Els;Bos;Aangemeld;;
"""


@pytest.fixture
def desk(visitors, server):
    return organiser(visitors, f"http://{HALL}:{server.port}")


def upload(page, text):
    file = {"name": "lijst.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("#list-file").set_input_files(file)
    expect(page.locator("#ticked")).to_be_visible()


def name_field(page, name):
    return page.get_by_label(f"Verbeter de naam {name}", exact=True)


def added(page):
    with page.expect_request("**/add-list") as request:
        page.locator("#add-list").click()
    expect(page.locator("#dialog")).to_be_hidden()
    return request.value.post_data_json


def test_roles_ticks_and_names_are_corrected_and_sent_with_the_details(desk, server):
    desk.goto(Evening(server, 0).organiser)
    upload(desk, SHEET)
    expect(desk.get_by_role("checkbox", name="Bram")).not_to_be_checked()
    expect(desk.locator(".entrant q")).to_have_text("Status: Afgemeld")
    name_field(desk, "Corry").fill("Corrie van den Akker")
    name_field(desk, "Corry").press("Enter")
    desk.get_by_role("checkbox", name="Els").uncheck()
    desk.locator("#role-1").select_option("Voornaam")
    desk.locator("#role-2").select_option("Achternaam")
    expect(name_field(desk, "Anja de Wit")).to_be_visible()
    expect(desk.locator("#role-2")).to_be_focused()
    assert serious_findings(desk) == []

    desk.keyboard.press("Escape")
    upload(desk, SHEET)
    expect(desk.locator("#ticked")).to_have_text("3 aangevinkt")
    assert added(desk) == {
        "names": ["Anja de Wit", "Corrie van den Akker", "Daniël Smeets"],
        "details": [
            {"name": "Anja de Wit", "paid": True, "note": "<b>Komt later</b>"},
            {"name": "Daniël Smeets", "paid": True, "note": ""},
        ],
    }

    expect(desk.locator("#count")).to_contain_text("3 ")

    upload(desk, SHEET.replace("Corry", "Cor"))
    expect(name_field(desk, "Cor")).to_have_value("Cor")
    expect(desk.locator("#ticked")).to_have_text("4 aangevinkt")


def test_a_pair_follows_its_members_and_a_refusal_loses_nothing(desk, visitors, server):
    visitors.allow("422")
    desk.goto(Evening(server, 0, format="pairs").organiser)
    upload(desk, "1. De Pionnen: Anja en Bram (betaald)\n2. Cor & ?\n3. ~Els & Fons~")
    desk.get_by_label("Speler 2: Cor").fill("Dirk" * 30)
    desk.locator("#add-list").click()
    expect(desk.locator("#preview .problem")).to_contain_text("80")
    desk.get_by_label("Speler 2: Cor").fill("Dirk")
    assert added(desk) == {
        "names": ["De Pionnen\tAnja\tBram", "Cor & Dirk\tCor\tDirk"],
        "details": [{"name": "De Pionnen", "paid": True, "note": ""}],
    }


def test_a_role_that_does_not_reach_the_server_is_put_back(desk, visitors, server):
    visitors.allow("ERR_FAILED")
    desk.goto(Evening(server, 0).organiser)
    upload(desk, SHEET)
    name_field(desk, "Corry").fill("Corrie")
    desk.route("**/preview?*", lambda route: route.abort())
    desk.locator("#role-2").select_option("Maat")
    expect(desk.locator("#preview .problem")).to_be_visible()
    expect(desk.locator("#role-2")).to_have_value("ignore")
    assert added(desk)["names"] == ["Anja", "Corrie", "Daniël", "Els"]


def test_a_payment_goes_to_the_namesake_who_made_it(desk, server):
    desk.goto(Evening(server, 0).organiser)
    upload(desk, "Naam;Betaald\nZoe;nee\nAns;nee\nZoë;ja")
    sent = [(one["name"], one["paid"]) for one in added(desk)["details"]]
    assert sent == [("Zoe", False), ("Zoë", True)]


def test_a_phone_with_large_text_can_change_the_columns(visitors, server):
    phone = visitors.new(server.origin, PHONE, color_scheme="dark")
    phone.goto(Evening(server, 0).organiser)
    upload(phone, SHEET)
    phone.get_by_role("button", name="Kolommen aanpassen").tap()
    phone.locator("#role-2").select_option("Maat")
    expect(phone.locator("#ticked")).to_have_text("8 aangevinkt")
    assert (layout_faults(phone), serious_findings(phone)) == ({}, [])
