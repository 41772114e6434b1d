"""One tournament from the first sign-up to the report for the paper."""

import re
import struct

from playwright.sync_api import expect

from tests.browser.in_hall import organiser, rows, tab, type_result
from tests.browser.visitors import BEAMER, LAPTOP, overflow, serious_findings
from tests.servers import HALL

TITLE = "12e Dorpskeezen 2027"
ODD = '<b>Zoë</b> & "Co"'
FIRST = "Anja Bert Carla Dirk Els Fatima Gerrit Hanneke Ids Joke Koos Lies Mehmet Nel Otto Petra"
PASTED = [f"{name} de Vries" for name in FIRST.split()]
PASTED += [f"{name} Bakker" for name in ("Rinus", "Sanne", "Teun", "Vera", "Wim", "Yvonne")]
NO_SHOW = "Dirk de Vries"


def look(page):
    assert overflow(page)[0] <= 0
    assert serious_findings(page) == []


def set_up(desk):
    desk.goto("/organise")
    desk.locator("#sign-up-settings summary").click()
    typed = {"name": TITLE, "rounds": "2", "date": "2027-01-09", "time": "19:30"}
    typed |= {"place": "Dorpshuis De Schakel", "fee": "7.5", "maximum": "24", "contact": "Ria"}
    for name, value in typed.items():
        desk.locator(f'[name="settings.{name}"]').fill(value)
    desk.get_by_label("Afvinken bij de deur").check()
    look(desk)
    desk.get_by_role("button", name="Verder naar de spelers").click()
    desk.locator("#pasted").fill("\n".join(PASTED))
    desk.get_by_role("button", name="Lijst inlezen").click()
    desk.get_by_role("button", name="Voeg deze spelers toe").click()
    expect(desk.locator("#count")).to_contain_text("Nog 22 af te vinken")
    expect(desk.get_by_role("button", name="Loot ronde 1")).to_have_count(0)
    desk.get_by_label("Spelers mogen zichzelf aanmelden").check()
    return desk.locator("#signing [data-copy] input").input_value()


def sign_up(visitors, origin, link, name, places):
    phone = visitors.new(origin)
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.goto(link)
    expect(phone.locator("#places")).to_contain_text(places)
    expect(phone.locator("#occasion")).to_contain_text("zaterdag 9 januari 2027")
    phone.locator("#name").fill(name)
    phone.keyboard.press("Enter")
    expect(phone.locator("#seat h2")).to_have_text(name)
    return phone


def helper_link(desk, name, job):
    desk.get_by_label("Wie helpt er?").fill(name)
    desk.get_by_label("Taak").select_option(job)
    desk.get_by_role("button", name="Maak een link").click()
    link = desk.locator("#dialog[open] [data-copy] input").input_value()
    desk.keyboard.press("Escape")
    return link


def check_in(door, name, paid=True):
    tile = door.locator(".guest", has_text=name)
    # By the keyboard, as taps that follow each other this quickly count as one.
    tile.locator(".arrival").press("Enter")
    expect(tile.locator(".arrival")).to_have_attribute("aria-pressed", "true")
    if paid:
        tile.get_by_label("Betaald").check()


def downloaded(desk, button):
    with desk.expect_download() as saving:
        desk.get_by_role("button", name=button).click()
    return saving.value.path().read_bytes()


def test_from_sign_up_to_report(server, visitors):
    origin = f"http://{HALL}:{server.port}"
    desk = organiser(visitors, origin)
    link = set_up(desk)
    id_ = re.search("/e/([^/]+)", desk.url)[1]

    # Before: two more get a place, two wait, and one of those moves up.
    doubter = sign_up(visitors, origin, link, "Twijfelaar", "nog 2 plaatsen")
    sign_up(visitors, origin, link, "Zeker Weten", "één plaats").close()
    first = sign_up(visitors, origin, link, ODD, "Het zit vol")
    second = sign_up(visitors, origin, link, "Laatste Kans", "Het zit vol")
    expect(second.locator("#in-line")).to_contain_text("nummer 2")
    look(second)
    doubter.get_by_role("button", name="Afmelden").click()
    expect(doubter.locator("#seat")).to_contain_text("Je bent afgemeld")
    expect(first.locator("#seat")).to_contain_text("Je hebt een plaats")
    expect(second.locator("#in-line")).to_contain_text("nummer 1")
    look(desk)
    desk.get_by_role("link", name="Print een poster").click()
    expect(desk.locator(".poster")).to_contain_text("€ 7,50 per persoon")
    expect(desk.locator(".poster .qr")).to_be_visible()
    look(desk)
    desk.go_back()

    # The door: a helper's phone checks everybody in but one, whose place goes to the last.
    tab(desk, "De deur")
    door = visitors.new(origin)
    door.on("dialog", lambda dialog: dialog.accept())
    door.goto(helper_link(desk, "Ria", "door"))
    for name in [*PASTED, "Zeker Weten", ODD]:
        if name != NO_SHOW:
            check_in(door, name)
    door.get_by_label("Zoek een naam").fill("laatste")
    expect(door.locator(".guest:visible")).to_have_count(1)
    check_in(door, "Laatste Kans", paid=False)
    door.locator(".guest:visible summary").click()
    door.get_by_label("Notitie bij Laatste Kans").fill("Betaalt in de pauze")
    door.keyboard.press("Enter")
    expect(desk.locator(".has-note")).to_contain_text("Betaalt in de pauze")
    expect(desk.locator("#door-count")).to_contain_text("24 binnen · nog 1 verwacht")
    expect(desk.locator("#takings b")).to_have_text(["€ 172,50", "€ 7,50"])
    door.get_by_label("Zoek een naam").fill("")
    look(door)
    look(desk)
    assert "pauze" not in second.content()
    door.get_by_role("link", name="Print de deurlijst").click()
    expect(door.locator(".door-list")).to_contain_text("Betaalt in de pauze")
    desk.get_by_role("button", name="Trek in").click()
    expect(door.locator("main")).to_contain_text("Deze link werkt niet")

    # Two rounds, entered by another helper, and a final.
    results = visitors.new(origin, LAPTOP)
    results.goto(helper_link(desk, "Henk", "results"))
    tab(desk, "Ronde")
    games = (("4340", "1"), ("3210",), ("2301",), ("1130",), ("0022",), ("3121",))
    for number in (1, 2):
        desk.get_by_role("button", name=f"Loot ronde {number}").click()
        desk.get_by_role("button", name="Maak bekend").click()
        expect(results.locator(f"#results-{number} .result")).to_have_count(6)
        for table, game in enumerate(games, 1):
            results.locator("#to-table").focus()
            type_result(results, table, *game)
            expect(results.locator(f"#result-{table}")).to_have_class(re.compile("is-in"))
        expect(desk.locator(".result.is-in")).to_have_count(6)
    look(results)
    desk.get_by_role("button", name="Eerst een finale").click()
    expect(desk.locator("#dialog select")).to_have_count(4)
    look(desk)
    desk.get_by_role("button", name="Maak de finale bekend").click()
    expect(results.locator("#results-3 h2")).to_have_text("Uitslag van de finale")
    finalists = results.locator("#result-1 .seated > span").all_inner_texts()
    look(desk)
    results.locator("#to-table").focus()
    type_result(results, 1, "0123")
    expect(desk.locator(".result.is-in")).to_have_count(1)

    # The prize-giving, one click at a time.
    beamer = desk.context.new_page()
    beamer.set_viewport_size(BEAMER["viewport"])
    beamer.goto(f"/e/{id_}/beamer")
    desk.get_by_role("button", name="Prijsuitreiking").click()
    expect(beamer.locator(".unrevealed")).to_have_count(3)
    expect(first.locator(".unrevealed")).to_have_count(3)
    look(desk)
    beamer.keyboard.press("Space")
    expect(beamer.locator(".booby")).to_be_visible()
    look(beamer)
    for place, word in ((3, "derde"), (2, "tweede"), (1, "eerste")):
        assert finalists[4 - place] not in beamer.locator("main").inner_text()
        desk.get_by_role("button", name=f"Toon de {word} plaats").press("Enter")
        expect(beamer.locator(f".place-{place} .winners")).to_have_text(finalists[4 - place])
    look(beamer)
    look(first)
    names = [row[1] for row in rows(desk.locator("#standings"))]
    assert (len(names), names[:4]) == (24, finalists[::-1])
    assert not {NO_SHOW, "Twijfelaar"} & set(names)
    look(desk)

    # The day after.
    desk.get_by_role("link", name="Naar de oorkondes").click()
    report = desk.locator("#article-text").input_value()
    assert report.startswith(f"{TITLE}: winst voor {names[0]}\n\nOp zaterdag 9 januari 2027 ")
    assert "24 spelers aan voor 2 rondes" in report
    look(desk)
    desk.locator("#article-text").fill(f"{report}\n\nDe koffie was op.")
    desk.locator("#article-text").blur()
    expect(desk.locator("#article-saved")).to_be_visible()
    desk.reload()
    expect(desk.locator("#article-text")).to_have_value(f"{report}\n\nDe koffie was op.")
    picture = downloaded(desk, "Plaatje voor de groepsapp")
    assert (picture[1:4], struct.unpack(">I", picture[16:20])) == (b"PNG", (1080,))
    saved = visitors.new(origin, LAPTOP)
    saved.set_content(downloaded(desk, "Pagina voor de website").decode())
    assert [row[1] for row in rows(saved.locator("main"))] == names
    assert saved.locator("script, link, img, [src]").count() == 0
    assert "pauze" not in saved.content()
    look(saved)
    desk.get_by_role("link", name="Voor iedereen (24)").click()
    expect(desk.locator(".certificate h2")).to_have_text(names)
    assert len(re.findall(rb"/Type /Page\b", desk.pdf(prefer_css_page_size=True))) == 24
    desk.go_back()
    desk.get_by_role("button", name="Volgend jaar weer").click()
    expect(desk.locator("h1")).to_have_text("13e Dorpskeezen 2028")
    expect(desk.locator("#people li")).to_have_count(26)
    tab(desk, "De deur")
    expect(desk.locator("#takings b")).to_have_text(["€ 0,00"])
    expect(desk.locator(".has-note")).to_have_count(0)
