from playwright.sync_api import expect

from tests.browser.in_hall import organiser, tab
from tests.browser.layout import layout_faults
from tests.browser.visitors import serious_findings
from tests.season.clubs import Club, in_days, lines_in


def test_totals_are_typed_by_keyboard_and_outlive_a_slip_and_a_reload(visitors, server):
    visitors.allow("422")
    club = Club(server, [f"Lid {letter}" for letter in "ABCDEFGHIJKLMN"], minimum=0, excused="10")
    desk = organiser(visitors, server.origin)
    desk.goto(club.organiser)
    desk.get_by_role("link", name="Een eerdere avond invoeren").click()
    desk.locator("#totals").get_by_label("Datum").fill("2026-03-06")
    desk.keyboard.type("\n62,5\n\na\n8o\n")
    desk.get_by_label("Zoek een naam").press_sequentially("lid n\n70\n")
    expect(desk.get_by_label("Zoek een naam")).to_be_focused()
    desk.reload()
    expect(desk.locator("#restored")).to_be_visible()
    desk.get_by_role("button", name="Opslaan (4 ingevuld)").click()
    expect(desk.locator("#saving")).to_contain_text("Bij Lid D staat ‘8o’")
    assert serious_findings(desk) == []
    desk.keyboard.type("80" + "\n" * 12)
    expect(desk.locator("#held li")).to_contain_text("6 maart 2026")
    assert lines_in(club.html()) == [
        *("1 Lid D 80 1 80", "2 Lid N 70 1 70", "3 Lid A 62,5 1 62,5", "– Lid C 10 0 10*")
    ]
    desk.get_by_role("link", name="Een eerdere avond invoeren").click()
    expect(desk.locator("#tally")).to_have_text("(0 ingevuld)")


def test_a_club_of_pairs_plans_ahead_notes_an_excuse_and_starts(visitors, server):
    pairs = ["Jan & Ans\tJan\tAns", "De Doorzetters\tCor\tDien", "Eef & Fons\tEef\tFons"]
    club = Club(server, pairs, format="pairs", excused="10")
    desk, phone = organiser(visitors, server.origin), visitors.new(server.origin)
    desk.goto(club.organiser)
    phone.goto(f"/c/{club.id}")
    desk.get_by_text("Avonden vooruit plannen").click()
    desk.get_by_label("Op welke dag?").fill(in_days(7))
    desk.get_by_label("Herhalen").select_option(label="Om de twee weken")
    desk.get_by_label("Tot en met").fill(in_days(35))
    desk.get_by_role("button", name="Zet in de agenda").click()
    expect(phone.locator("#coming li")).to_have_count(3)
    assert layout_faults(phone) == {}

    desk.get_by_role("link", name="Afmeldingen noteren").click()
    desk.get_by_label("Eef & Fons").check()
    tab(desk, "Avonden")
    expect(desk.locator("#coming li").first).to_contain_text("1 afgemeld")
    desk.get_by_role("link", name="Aanvinken en beginnen").click()
    desk.get_by_role("button", name="Iedereen").click()
    desk.get_by_role("button", name="Begin de avond (2 aanwezig)").click()
    desk.get_by_role("button", name="Loot ronde 1").click()
    expect(desk.locator("main")).to_contain_text("Dien")
