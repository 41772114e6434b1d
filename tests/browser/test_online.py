import re

from playwright.sync_api import expect

from keezen import Position
from tests.browser.at_table import table_of
from tests.browser.in_hall import organiser, rows, tab
from tests.browser.visitors import BEAMER, overflow, serious_findings
from tests.servers import bearer, eventually

NAMES = ["Anja", "Bert", "Carla", "Dirk", "Els", "Fatima", "Gerrit", "Hanneke", "Ids"]
# Eight browsers that open a page at once take a while on a small machine.
CROWD = 90_000


def play_out(server, table, tokens):
    """Each seat takes the move that brings its own team furthest."""

    def lead(view, move):
        pawns = Position.parse(view["position"]).after(view["seat"], move).pawns
        steps = [
            sum(
                0 if p < 0 else 40 + p if p > 63 else 16 + (p - 16 * seat) % 64 for p in pawns[seat]
            )
            for seat in range(4)
        ]
        return sum(steps[view["seat"] % 2 :: 2])

    view = server.http.get(f"/api/tables/{table}").json()
    while not view["result"]:
        headers = bearer(tokens[view["turn"]])
        view = server.http.get(f"/api/tables/{table}", headers=headers).json()
        if view["legal_moves"]:
            move = max(view["legal_moves"], key=lambda one, view=view: lead(view, one))
            body = {"move": move, "version": view["version"]}
            server.http.post(
                f"/api/tables/{table}/moves", json=body, headers=headers
            ).raise_for_status()
    return view["result"]


def test_nine_players_play_a_round_online_to_a_win_and_to_the_bell(own_server, visitors):
    server = own_server
    visitors.allow("WebSocket", "ERR_CONNECTION", "ERR_INTERNET_DISCONNECTED")
    desk = organiser(visitors, server.origin)
    desk.goto("/organise")
    expect(desk.get_by_label("Waar wordt er gespeeld?")).to_be_hidden()
    desk.get_by_text("Vaste koppels, online spelen of een competitie").click()
    desk.get_by_label("Waar wordt er gespeeld?").select_option("online")
    desk.get_by_label("Bedenktijd").fill("3600")
    desk.get_by_role("button", name="Verder naar de spelers").click()
    desk.locator("#pasted").fill("\n".join(NAMES))
    desk.get_by_role("button", name="Lijst inlezen").click()
    desk.get_by_role("button", name="Voeg deze spelers toe").click()
    desk.get_by_role("button", name="Maak de ontbrekende links (9)").click()
    links = {name: desk.get_by_label(f"De link van {name}").input_value() for name in NAMES}
    desk.get_by_role("button", name="Sluiten").click()
    phones = {name: visitors.new(server.origin) for name in NAMES}
    for name, phone in phones.items():
        phone.goto(links[name])
        expect(phone.locator("#seat")).to_contain_text(name)

    desk.get_by_role("button", name="Loot ronde 1").click()
    desk.get_by_role("button", name="Maak bekend").click()
    expect(desk.locator("#company")).to_have_text("Online aan tafel: 8 van de 8.", timeout=CROWD)
    seats = [
        [desk.locator(f"#online-{table}-{seat} span").inner_text() for seat in range(4)]
        for table in (1, 2)
    ]
    [joker] = set(NAMES) - {*seats[0], *seats[1]}
    expect(phones[joker].locator("#seat")).to_contain_text("Je slaat deze ronde over")
    games = [table_of(phones[names[0]]) for names in seats]
    for names, game in zip(seats, games, strict=True):
        for name in names:
            assert table_of(phones[name]) == game
            expect(phones[name].locator("#lobby")).to_contain_text(f"{name} (jij)")
    assert serious_findings(desk) == serious_findings(phones[seats[0][0]]) == []

    leaver = seats[1][1]
    phones.pop(leaver).close()
    expect(desk.locator("#online-2-1")).to_contain_text("is er nog niet")
    desk.get_by_role("button", name="Start de ronde").click()
    hearts, waiting = phones[seats[0][0]], phones[seats[1][0]]
    expect(hearts.locator(".corner.side-0.hearts")).to_contain_text("deler")
    expect(waiting.locator("#log")).to_contain_text(leaver)

    desk.get_by_role("button", name="Zet de klok stil").press("Enter")
    for phone in (hearts, waiting):
        expect(phone.locator("#question")).to_contain_text("gepauzeerd")
    assert hearts.locator("#clock").inner_text() == waiting.locator("#clock").inner_text()
    desk.get_by_role("button", name="Verder").press("Enter")

    beamer = visitors.new(server.origin, BEAMER)
    beamer.goto(desk.locator("#to-beamer").get_attribute("href"))
    phones[joker].get_by_role("link", name="Borden").click()
    for page in (beamer, phones[joker]):
        expect(page.locator(".watched .piece")).to_have_count(32)
        assert page.locator(".card").count() == overflow(page)[0] == 0
        assert serious_findings(page) == []

    tokens = [re.search("#token=(.+)", links[name])[1] for name in seats[0]]
    # Drawing a whole game at a script's speed on four phones would only slow the test down.
    for name in seats[0]:
        phones[name].context.set_offline(True)
    result = play_out(server, games[0], tokens)
    server.kill()
    server.start()
    for name in seats[0]:
        phones[name].context.set_offline(False)
    expect(hearts.locator("#ending-why")).to_contain_text("alle acht pionnen thuis")
    expect(desk.locator("#result-1")).to_contain_text("binnen")
    at_home = beamer.locator("#watch-1 .piece[data-square='67']")
    eventually(lambda: at_home.count() >= 2)

    desk.get_by_role("button", name="Luid de bel").click()
    expect(waiting.locator("#ending-title")).to_have_text("De bel is gegaan")
    expect(waiting.locator("#ending-stood-in")).to_contain_text(f"voor {leaver}")
    expect(desk.locator("#result-2 .stood-in")).to_contain_text(leaver)
    assert serious_findings(waiting) == serious_findings(desk) == []
    tab(desk, "Stand")
    totals = {name: int(total) for _, name, total, *_ in rows(desk.locator("#standings"))}
    assert [totals[name] for name in seats[0]] == result["points"]
    assert totals[joker] == 25
    tab(desk, "Logboek")
    expect(desk.get_by_text("online gespeeld")).to_have_count(2)

    tab(desk, "Ronde")
    desk.get_by_role("button", name="Loot ronde 2").click()
    desk.get_by_role("button", name="Maak bekend").click()
    expect(phones[joker].locator("#lobby h1")).to_contain_text("Ronde 2", timeout=CROWD)
    for phone in phones.values():
        expect(phone.locator("#lobby, #seat")).to_contain_text("Ronde 2", timeout=CROWD)


def test_pairs_sign_in_with_the_championships_scoring(server, visitors):
    desk = organiser(visitors, server.origin)
    desk.goto("/organise")
    desk.get_by_text("Vaste koppels, online spelen of een competitie").click()
    desk.get_by_role("button", name="Neem de telling van het NK over").click()
    expect(desk.locator("#example .total")).to_have_text(["26", "12"])
    assert serious_findings(desk) == []
    desk.get_by_role("button", name="Verder naar de spelers").click()
    pairs = "De Doorzetters: Jan en Ans\nPiet & Els\nWim & Nel\nKoos & Lies"
    desk.locator("#pasted").fill(pairs)
    desk.get_by_role("button", name="Lijst inlezen").click()
    desk.get_by_role("button", name="Voeg deze koppels toe").click()
    expect(desk.get_by_label("De Doorzetters: Speler 2")).to_have_value("Ans")
    desk.locator("#member-0 input").fill("Otto")
    desk.locator("#member-1 input").fill("Vera")
    desk.get_by_role("button", name="Voeg toe").click()
    expect(desk.get_by_label("Naam van Otto & Vera")).to_be_visible()
    assert serious_findings(desk) == []
    desk.get_by_role("button", name="Loot ronde 1").click()
    desk.get_by_role("button", name="Maak bekend").click()
    expect(desk.locator("#result-1 input")).to_have_count(2)
    desk.locator("#to-table").click()
    desk.keyboard.type("1\n86\n")
    expect(desk.locator("#result-1 b")).to_have_text(["26 pt", "12 pt"])
    desk.locator("#absent-2 summary").click()
    desk.locator("#absent-2 button").first.click()
    expect(desk.locator("#result-2 b")).to_have_text(["8 pt", "26 pt"])
    assert serious_findings(desk) == []
