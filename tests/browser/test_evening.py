"""One whole evening, as the organiser, the beamer and two phones see it."""

from collections import Counter
from random import Random

from playwright.sync_api import expect

from tests.browser.in_hall import count_tones, organiser, rows, tab, type_result
from tests.browser.visitors import BEAMER, HALL, overflow, serious_findings

FIRST_NAMES = """Anja Bert Carla Dirk Els Fatima Gerrit Hanneke Ids Joke Koos Lies Mehmet Nel Otto
Petra Rinus Sanne Teun Vera Wim Zoë"""
NAMES = [f"{first} de Wit" for first in FIRST_NAMES.split()]
LATE, LEAVER = "Xander Laat", "Otto de Wit"
# Pawns home for hearts, diamonds, spades and clubs; who was first; and the points, done by hand.
GAMES = [
    ("4431", 2, (30, 40, 15, 5)),
    ("2044", 3, (10, 0, 40, 30)),
    ("3212", None, (15, 10, 5, 10)),
    ("1420", None, (5, 30, 10, 0)),
    ("4344", 1, (30, 15, 30, 30)),
    ("4141", 3, (20, 5, 30, 5)),
]


def publish(desk, number):
    """Gives the tables, each as red, red, black, black, and the jokers."""
    desk.get_by_role("button", name=f"Loot ronde {number}").click()
    desk.get_by_role("button", name="Maak bekend").click()
    expect(desk.locator(f"#results-{number}")).to_be_visible()
    names = ".seated > span"
    tables = [form.locator(names).all_inner_texts() for form in desk.locator(".result").all()]
    return tables, desk.locator(f"#jokers {names}").all_inner_texts()


def hand_in(phone, digits, first=None):
    for group, digit in zip(phone.locator("form .segments").all(), digits, strict=True):
        group.get_by_label(digit).tap()
    if first:
        phone.locator(".first").get_by_label(first).tap()
    phone.get_by_role("button", name="Uitslag doorgeven").tap()


def test_an_evening_of_22_players_and_4_rounds(own_server, visitors, tmp_path):
    server, random, points = own_server, Random(1), Counter()
    visitors.allow("WebSocket connection", "ERR_CONNECTION", "ERR_INTERNET_DISCONNECTED")
    origin = f"http://{HALL}:{server.port}"

    def enter(desk, tables, skip=0):
        games = {table: random.choice(GAMES) for table in range(skip + 1, len(tables) + 1)}
        desk.get_by_label("Naar tafel").click()
        for table, (digits, first, scored) in reversed(games.items()):
            type_result(desk, table, digits, first)
            points.update(dict(zip(tables[table - 1], scored, strict=True)))
        expect(desk.locator(".result.is-in")).to_have_count(len(tables))
        return games

    desk = organiser(visitors, origin)
    desk.goto("/")
    desk.get_by_role("link", name="Organiseer een toernooi").click()
    desk.get_by_role("button", name="Verder naar de spelers").click()
    lines = [f"de;{name.split()[0]};Wit;06-1234" for name in NAMES]
    sheet = "\r\n".join(
        ["Keezenavond;;;", ";;;", "Tussenvoegsel;Voornaam;Achternaam;Telefoon", *lines]
    )
    (tmp_path / "lijst.csv").write_text(sheet, encoding="cp1252")
    desk.locator("#list-file").set_input_files(tmp_path / "lijst.csv")
    desk.get_by_role("button", name="Voeg deze spelers toe").click()
    expect(desk.locator("#count")).to_contain_text("Tafels: 5 · jokers: 2")
    desk.locator("#list-file").set_input_files(tmp_path / "lijst.csv")
    expect(desk.locator("#dialog")).to_contain_text("Iedereen op deze lijst staat er al in.")
    assert serious_findings(desk) == []
    desk.get_by_role("button", name="Annuleren").click()
    beamer = visitors.new(origin, BEAMER)
    count_tones(beamer)
    beamer.goto(desk.locator("#to-beamer").get_attribute("href"))
    beamer.get_by_role("button", name="Klik voor geluid").click()

    # Round 1: table 1 comes in by phone, after a dispute.
    tables, jokers = publish(desk, 1)
    had_joker = list(jokers)
    expect(beamer.locator(".who > span")).to_have_text(NAMES)
    expect(beamer.locator("li", has_text=tables[2][0]).locator("b")).to_have_text(["3", "3"])
    assert (overflow(beamer), serious_findings(beamer)) == ((0, 0), [])
    tab(desk, "Printen en bewaren")
    desk.get_by_role("link", name="Tafelkaarten").click()
    qr = desk.get_by_role("link", name="Tafel 1", exact=True).get_attribute("href")
    red, black = visitors.new(origin), visitors.new(origin)
    for phone, seat in ((red, 0), (black, 2)):
        phone.goto(qr)
        phone.get_by_role("button", name=tables[0][seat]).tap()
        expect(phone.locator("#seat")).to_contain_text(f"Je maat: {tables[0][seat + 1]}")
    followed = tables[0][0]
    desk.go_back()
    tab(desk, "Ronde")
    desk.get_by_role("button", name="Start de klok").click()
    expect(beamer.locator("#countdown")).to_contain_text("44:")
    desk.get_by_role("button", name="Luid de bel").click()
    expect(beamer.locator("#bell")).to_be_visible()
    assert beamer.evaluate("tones") > 0

    hand_in(red, "4421", tables[0][0])
    black.get_by_role("button", name="Klopt niet").tap()
    expect(desk.locator("#result-1")).to_contain_text("betwist")
    black.get_by_text("Opnieuw invullen").tap()
    hand_in(black, "4431", tables[0][1])
    expect(red.locator("#result-1")).to_contain_text("Klopt dit?")
    expect(red.locator("#points h2")).to_have_text("0 punten")
    assert (overflow(red)[0], serious_findings(red), serious_findings(desk)) == (0, [], [])
    red.get_by_role("button", name="Ja, klopt").tap()
    expect(red.locator("#points h2")).to_have_text("30 punten")
    expect(beamer.locator("h1")).to_have_text("Voorlopige stand")
    points.update(dict(zip(tables[0], GAMES[0][2], strict=True)))
    first_games, first_tables = enter(desk, tables, skip=1), tables
    expect(beamer.locator("h1")).to_have_text("Stand na ronde 1")

    # Round 2: somebody arrives late, and the server is killed while the clock runs.
    tab(desk, "Spelers")
    desk.get_by_label("Eén naam").fill(LATE)
    desk.keyboard.press("Enter")
    expect(desk.locator("#count")).to_contain_text("23 aanwezig")
    tab(desk, "Ronde")
    tables, jokers = publish(desk, 2)
    had_joker += jokers
    desk.get_by_role("button", name="Start de klok").click()
    desk.get_by_role("button", name="+5 min").click()
    expect(beamer.locator("#countdown")).to_contain_text("49:")
    server.kill()
    expect(beamer.locator("#offline")).to_be_visible()
    server.start()
    for page in (beamer, desk, red):
        expect(page.locator("#offline")).to_be_hidden()
        expect(page.locator(".time").first).to_contain_text("49:")
    enter(desk, tables)

    # Round 3: somebody has left, and a result of round 1 turns out to be wrong.
    tab(desk, "Spelers")
    desk.get_by_label(f"Aanwezigheid van {LEAVER}").select_option(label="Is weg")
    expect(desk.locator("#count")).to_contain_text("22 aanwezig")
    tab(desk, "Ronde")
    tables, jokers = publish(desk, 3)
    had_joker += jokers
    assert LEAVER not in [*jokers, *(name for table in tables for name in table)]
    enter(desk, tables)
    desk.get_by_role("link", name="Ronde 1").click()
    expect(desk.locator("#results-1")).to_be_visible()
    desk.get_by_label("Naar tafel").click()
    desk.keyboard.type("2\n")
    desk.keyboard.press("Escape")
    type_result(desk, 2, "0123")
    expect(desk.locator("#result-2 b")).to_have_text(["0 pt", "5 pt", "10 pt", "15 pt"])
    points.subtract(dict(zip(first_tables[1], first_games[2][2], strict=True)))
    points.update(dict(zip(first_tables[1], (0, 5, 10, 15), strict=True)))

    # Round 4, with the standings kept secret until the end.
    tab(desk, "Ronde")
    desk.get_by_label("Houd de stand geheim").check()
    tables, jokers = publish(desk, 4)
    had_joker += jokers
    enter(desk, tables)
    expect(beamer.locator("#live")).to_contain_text("geheim tot de prijsuitreiking")
    desk.get_by_role("button", name="Prijsuitreiking").click()

    assert len(set(had_joker)) == len(had_joker) == 2 + 3 + 2 + 2
    points.update(dict.fromkeys(had_joker, 25))
    places = {
        name: 1 + sum(other > mine for other in points.values()) for name, mine in points.items()
    }
    desk.get_by_role("button", name="Toon alles").click()
    expect(desk.locator("#standings")).to_be_visible()
    shown = {row[1]: (int(row[0]), int(row[2])) for row in rows(desk.locator("#standings"))}
    assert shown == {name: (places[name], points[name]) for name in [*NAMES, LATE]}
    expect(beamer.locator(".place-1")).to_contain_text(points.most_common(1)[0][0])
    expect(red.locator("#points h2")).to_have_text(f"{points[followed]} punten")
    assert (serious_findings(desk), serious_findings(beamer)) == ([], [])
    tab(desk, "Logboek")
    expect(desk.locator("tr", has_text="Ronde 1, tafel 2").first).to_contain_text(
        "♥0 ♦1 ♠2 ♣3 (was"
    )

    # The copy written after the last round opens as a tournament of its own.
    (copy,) = (server.folder / "copies").glob("*-4.keezen")
    desk.goto("/organise")
    desk.get_by_label("Bewaard toernooi openen").set_input_files(copy)
    tab(desk, "Stand")
    assert {row[1]: (int(row[0]), int(row[2])) for row in rows(desk.locator("#standings"))} == shown
