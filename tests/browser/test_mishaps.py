"""An evening on which everything goes wrong, and the organiser mends it all on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_hall import rows, tab, type_result
from tests.browser.visitors import BEAMER, HALL, LAPTOP, overflow, serious_findings
from tests.evenings import Evening

NAMES = ["Ans", "Bert", "Cor", "Dien", "Eef", "Fons", "Gijs", "Hans", "Ida", "Jos"]


class Desk:
    """The organiser's laptop. She answers yes, and `asked` has the last question."""

    def __init__(self, visitors, server, evening):
        self.page, self.asked = visitors.new(f"http://{HALL}:{server.port}", LAPTOP), ""
        self.page.on("dialog", self._answer)
        self.page.goto(evening.organiser)

    def _answer(self, dialog):
        self.asked = " ".join(dialog.message.split())
        dialog.accept()

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def mend(self, name):
        if not self.page.locator("#mend-buttons").is_visible():
            self.page.get_by_text("Iemand weg, of te vroeg geklikt?").click()
        self.click(name)

    def mark(self, name, attendance):
        tab(self.page, "Spelers")
        with self.page.expect_response("**/attend"):
            self.page.locator("li", has=self.page.get_by_label(f"Naam van {name}")).get_by_role(
                "combobox"
            ).select_option(attendance)

    def seated_at(self, table):
        names = self.page.locator(f"#result-{table} .seated > span")
        expect(names).to_have_count(4)
        return names.all_inner_texts()

    def totals(self):
        tab(self.page, "Stand")
        return {row[1].strip(): row[2] for row in rows(self.page.locator("#standings"))}


@pytest.fixture
def evening(server):
    return Evening(server, NAMES, rounds=2, name="Pechavond")


@pytest.fixture
def desk(visitors, server, evening):
    return Desk(visitors, server, evening)


@pytest.fixture
def beamer(visitors, server, evening):
    page = visitors.new(f"http://{HALL}:{server.port}", BEAMER)
    page.goto(f"/e/{evening.id}/beamer")
    page.get_by_role("button", name="Klik voor geluid").click()
    return page


def test_an_evening_on_which_everything_goes_wrong(desk, beamer, evening):
    page = desk.page
    # Ans comes in a wheelchair and cannot bear Bert. Jos leaves after the draw.
    page.locator("#player-1").get_by_role("button", name="Wensen").click()
    page.get_by_label("Altijd aan tafel").fill("2")
    page.get_by_label("Nooit aan één tafel met").select_option(label="Bert")
    assert serious_findings(page) == []
    desk.click("Opslaan")
    expect(page.locator("#player-1")).to_contain_text("Altijd aan tafel 2.")
    desk.click("Loot ronde 1")
    expect(page.locator("#draft")).to_be_visible()
    desk.mark("Jos", "left")
    tab(page, "Ronde")
    desk.click("Vul aan, de rest blijft zitten")
    expect(page.locator("#outdated")).to_have_count(0)
    expect(page.locator("#draft-table-1")).not_to_contain_text("Ans")
    # Plain text would match without regard to case, and so find Hans too.
    with_ans = page.locator("#draft-table-2", has_text=re.compile("Ans"))
    expect(with_ans.get_by_text("Bert")).to_have_count(0)
    desk.click("Maak bekend")

    # The clock is started while people still look for their chair.
    desk.click("Start de klok")
    expect(beamer.locator("#countdown")).to_be_visible()
    page.get_by_label("Toon de indeling").check()
    expect(beamer.locator(".who")).to_have_count(9)
    desk.mend("Zet de klok terug")
    desk.click("Start de klok")

    # A result goes in, and then the whole round turns out to be a mistake.
    page.locator("#to-table").click()
    type_result(page, 1, "1230")
    expect(page.locator("#result-1 .badge.in")).to_be_visible()
    desk.mend("Neem de ronde terug")
    expect(page.locator("#draft")).to_be_visible()
    assert "de klok, 1 uitslag en de punten van de jokers" in desk.asked
    assert set(desk.totals().values()) <= {"0"}
    tab(page, "Ronde")
    desk.click("Maak bekend")
    desk.click("Start de klok")

    # Somebody falls ill, and the joker steps in.
    ill, joker = desk.seated_at(1)[0], page.locator("#jokers .seated > span").inner_text()
    desk.mark(ill, "left")
    expect(page.get_by_role("dialog")).to_contain_text("krijgt minstens 25 punten")
    assert serious_findings(page) == []
    desk.click("Opslaan")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tab(page, "Ronde")
    assert desk.seated_at(1)[0] == joker
    cheat = desk.seated_at(2)[3]
    page.locator("#to-table").click()
    type_result(page, 1, "1230")
    type_result(page, 2, "0123")
    expect(page.locator("#clock")).to_contain_text("Deze ronde is gespeeld")
    tab(page, "Stand")
    page.get_by_text("Punten bijtellen of aftrekken").click()
    page.locator("#adjust-who select").select_option(label=cheat)
    page.get_by_label("Punten (aftrekken").fill("-4")
    page.get_by_label("Reden").fill("Voorgezegd")
    desk.click("Opslaan")
    expect(page.locator("#adjusted")).to_contain_text("Voorgezegd")
    totals = desk.totals()
    assert (totals[ill], totals[joker], totals[cheat]) == ("0", "25", "11")

    # A break, and then real cards. Who sat where comes in with the forms.
    tab(page, "Ronde")
    desk.click("Start de pauze")
    expect(beamer.locator("#break")).to_contain_text("1")
    assert (overflow(beamer), serious_findings(beamer)) == ((0, 0), [])
    page.get_by_label("Manier van loten").select_option("real")
    desk.click("Loot ronde 2")
    expect(page.locator("#lay-out")).to_be_visible()
    page.locator("#draft-top button").click()
    expect(beamer.locator("#break")).to_have_count(0)
    here = [name for name in NAMES[:9] if name != ill]
    page.locator("#to-table").click()
    for table in (1, 2):
        page.keyboard.type(f"{table}\n" + "\n".join(here[4 * table - 4 : 4 * table]) + "\n40401\n")
        expect(page.locator(f"#result-{table} .badge.in")).to_be_visible()

    # The prize-giving would show secret standings, so it asks first.
    page.locator("#hall-switches input").last.check()
    expect(page.locator("#next [data-confirm]")).to_be_visible()
    desk.click("Prijsuitreiking")
    assert "niet meer geheim" in desk.asked
    expect(beamer.locator("h1")).to_contain_text("Eindstand")
    assert evening.standings().status_code == 403
    desk.click("Toon alles")
    expect(beamer.locator(".place-1 .winners")).to_be_visible()
    assert not evening.standings().json()[0]["provisional"]


def test_a_name_is_never_taken_for_a_longer_one_and_a_typo_hides_no_card(desk, evening):
    page = desk.page
    evening.ask("draw", number=1, method="real")
    tab(page, "Ronde")
    page.locator("#card-1-0 input").click()
    page.keyboard.type("ans\n")
    expect(page.locator("#card-1-0 input")).to_have_value("Ans")
    page.keyboard.type("Ans\nCor\nDien\n")
    expect(page.locator("#jam")).to_contain_text("Ans staat al bij tafel 1")
    page.keyboard.press("Escape")
    evening.ask("enter-card", evening.phone(2), player=2, table=1, seat=2).raise_for_status()
    expect(page.locator("#card-1-2 input")).to_have_value("Bert")
    expect(page.locator("#draft")).to_contain_text("2 van de 8 kaarten")


def test_a_phone_lets_go_of_the_last_round(visitors, server):
    evening = Evening(server, NAMES[:8])
    ans = evening.draw().json()["tables"][0]["seats"][0]
    phone = visitors.new(f"http://{HALL}:{server.port}")
    phone.goto(f"/e/{evening.id}?table=1#key={evening.table_key(1)}")
    phone.get_by_role("link", name="English").tap()
    phone.get_by_role("button", name=NAMES[ans - 1], exact=True).tap()
    expect(phone.locator("#entry-1")).to_be_visible()
    phone.get_by_role("link", name="Nederlands").tap()
    phone.get_by_role("button", name="Uitslag doorgeven").scroll_into_view_if_needed()

    evening.ask("wishes", player=ans, table=2)
    evening.draw()
    expect(phone.get_by_role("heading", name="Tafel 2")).to_be_in_viewport()
    expect(phone.locator("#seat")).not_to_contain_text("gescand")
    expect(phone.locator("#owed-1")).to_contain_text("ronde 1, tafel 1")
    expect(phone.locator("#entry-1")).to_be_hidden()

    evening.ask("draw", number=3, method="real")
    expect(phone.get_by_label("Welke kaart")).to_have_value("")


def test_the_organisers_tabs_fit_a_phone_with_large_text(visitors, server, evening):
    seats = evening.draw().json()["tables"][0]["seats"]
    evening.ask("start", number=1)
    evening.ask("attend", player=seats[0], attendance="left")
    evening.ask("adjust", player=1, points=-5, reason="Te laat")
    evening.ask("call-break", minutes=5)
    phone = visitors.new(server.origin)
    phone.goto(evening.organiser)
    phone.evaluate("document.documentElement.style.fontSize = '150%'")
    for name in ("Spelers", "Ronde", "Stand", "Printen en bewaren", "Instellingen", "Logboek"):
        tab(phone, name)
        phone.locator("details").evaluate_all("(all) => all.map((one) => (one.open = true))")
        assert (name, overflow(phone)[0]) == (name, 0)


def test_a_short_table_is_dropped_and_a_refusal_goes_with_its_digits(visitors, desk, evening):
    visitors.allow("422")
    page, seats = desk.page, evening.draw().json()["tables"][0]["seats"]
    evening.ask("start", number=1)
    desk.mark(NAMES[seats[0] - 1], "left")
    expect(page.get_by_label("Wie valt in?").locator("option").first).to_have_text("Niemand")
    desk.click("Laat deze ronde zoals hij is")
    tab(page, "Ronde")
    expect(page.get_by_role("button", name="Tafel vervalt")).to_be_visible()
    desk.click("Tafel vervalt")
    expect(page.locator("#jokers .seated")).to_have_count(5)
    assert serious_findings(page) == []

    page.locator("#to-table").click()
    page.keyboard.type("2\n4444\n")
    expect(page.locator("#problem-2")).to_contain_text("Dat kan niet")
    page.keyboard.press("Escape")
    page.keyboard.type("2213")
    expect(page.locator("#problem-2 .problem")).to_be_empty()
    page.keyboard.press("Enter")
    expect(page.locator("#clock")).to_contain_text("Deze ronde is gespeeld")


@pytest.mark.parametrize("path", ["/organise", "/club"])
def test_a_form_cannot_be_sent_before_its_script_has_come(visitors, server, path):
    page, address = visitors.new(server.origin, LAPTOP), "**/*.js"
    page.route(address, lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(path)
    expect(page.locator("form .primary")).to_be_disabled()
    page.unroute(address)
    page.reload()
    expect(page.locator("form .primary")).to_be_enabled()
