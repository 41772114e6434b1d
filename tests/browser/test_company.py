from playwright.sync_api import expect

from keezen import Position
from tests.browser.at_table import (
    card,
    piece,
    shown_position,
    stored,
    table_of,
    take_seat,
    tap_on,
    wait_for_version,
)
from tests.browser.visitors import HALL, LAPTOP, overflow, serious_findings
from tests.servers import bearer, let_time_pass
from tests.staging import dead_cards, my_turn_with, stage, token_of

ODD_NAME = "<b>Bram</b> {name} $&"


def test_friends_gather_by_code_and_link_and_a_spectator_sees_no_hand(visitors, server):
    origin = f"http://{HALL}:{server.port}"
    host, guest, third, spectator = (visitors.new(origin) for _ in range(4))
    host.goto("/")
    assert not host.evaluate("isSecureContext")
    host.get_by_role("link", name="Speel met vrienden").tap()
    host.get_by_label("Je naam").fill("Anna")
    host.get_by_role("button", name="Tafel openen").tap()
    table_of(host)
    host.get_by_role("button", name="Link kopiëren").tap()
    expect(host.get_by_role("button", name="Gekopieerd")).to_be_visible()
    code, link = (
        host.locator(".code").inner_text(),
        host.get_by_role("textbox", name="Link").input_value(),
    )
    assert "token" not in link

    guest.goto("/")
    guest.get_by_label("Heb je een code").fill(f" {code[:3].lower()} {code[3:]}")
    guest.get_by_role("button", name="Meedoen").tap()
    guest.get_by_role("textbox", name="Je naam").fill(ODD_NAME)
    assert serious_findings(guest) == []
    guest.get_by_role("button", name="Hier zitten: Ruiten").tap()
    expect(host.locator(".chair").nth(1)).to_contain_text(ODD_NAME)
    third.goto(link)
    third.get_by_role("textbox", name="Je naam").fill("Cor")
    third.get_by_role("button", name="Trek een kaart").tap()
    expect(host.locator(".chair", has_text="Cor").locator(".card")).to_be_visible()
    assert overflow(host)[0] == 0
    host.get_by_role("button", name="Begin het spel").tap()

    expect(guest.locator(".corner.side-0")).to_contain_text(ODD_NAME)
    expect(guest.locator("#hand .card")).to_have_count(5)
    spectator.goto(link)
    expect(spectator.locator(".corner", has_text="Bot ")).to_have_count(1)
    expect(spectator.locator("#hand .card")).to_have_count(0)

    guest.goto("/")
    guest.locator("#resume a").tap()
    expect(guest.locator(".corner.side-0")).to_contain_text(ODD_NAME)


def test_two_people_at_a_match_table_with_a_slip_a_reconnect_and_the_bell(own_server, visitors):
    server = own_server
    visitors.allow("WebSocket connection", "ERR_CONNECTION", "ERR_INTERNET_DISCONNECTED")

    def slip_then_five(game):
        return (
            game.turn == 0
            and 0 < len(dead_cards(game)) < len(game.hands[0])
            and any(card.rank == "5" for card in game.hands[1])
            and game.position.moves(1, "5")
            and game.hands[2]
        )

    table, game = stage(server.database, slip_then_five, ("Anna", "Bram"), match=True, pace=10)
    anna = take_seat(visitors, server, table, 0)
    bram = take_seat(visitors, server, table, 1, LAPTOP, has_touch=True)
    expect(anna.locator(".playable, .dull, .offered")).to_have_count(0)

    card(anna, dead_cards(game)[0]).tap()
    anna.get_by_role("button", name="Gooi").tap()
    expect(bram.locator("#log")).to_contain_text("is de beurt kwijt")
    expect(anna.locator("#hand .card")).to_have_count(len(game.hands[0]) - 1)

    five = next(held for held in game.hands[1] if held.rank == "5")
    card(bram, five).tap()
    bram.get_by_role("button", name="Gooi").tap()
    expect(anna.locator(".discard .index").last).to_have_text("5")
    bram.reload()
    expect(card(bram, five)).to_have_attribute("aria-pressed", "true")
    expect(bram.locator("#answers button, .offered, .target")).to_have_count(0)
    assert serious_findings(bram) == []

    anna.context.set_offline(True)
    expect(anna.locator("#offline")).to_be_visible()
    move, version = game.position.moves(1, "5")[0], stored(server, table)["version"]
    tap_on(bram, piece(bram, 1, move.parts[0][0]))
    wait_for_version(bram, version + 1)
    anna.context.set_offline(False)
    expect(anna.locator("#offline")).to_be_hidden()
    assert shown_position(anna) == shown_position(bram) == game.position.after(1, move)

    for seconds, shown in ((40 * 60, "Nog vijf minuten tot de bel."), (5 * 60, "De bel is gegaan")):
        server.kill()
        expect(anna.locator("#offline")).to_be_visible()
        let_time_pass(server, seconds, kind="started")
        server.start()
        for page in (anna, bram):
            expect(page.get_by_text(shown).last).to_be_attached()
    expect(anna.locator("#ending")).to_contain_text("geen winnaar")
    assert shown_position(anna) == Position.parse(stored(server, table)["position"])

    anna.locator("#rematch").tap()
    expect(bram.locator("#ending")).to_contain_text("Anna wil revanche.")
    expect(anna.locator("#lobby")).to_contain_text("Bram (is er niet)")
    bram.locator("#rematch").tap()
    expect(bram.locator("#lobby")).to_be_visible()
    expect(anna.locator(".chair.free")).to_have_count(2)
    expect(anna.locator("#lobby")).not_to_contain_text("is er niet")


def test_a_bot_stands_in_after_a_countdown_until_the_player_taps(visitors, server):
    page = visitors.new(server.origin)
    table, _ = stage(
        server.database, lambda g: my_turn_with("5")(g) and g.hands[1], ("Anna", "Bram"), patience=8
    )
    page.goto(f"/t/{table}#token={token_of(0)}")
    expect(page.locator("#stand-in")).to_contain_text("speelt een bot voor je")
    expect(page.locator("#log")).to_contain_text("Een bot (voor jou)")
    expect(page.locator(".corner.hearts")).to_contain_text("bot valt in")
    page.get_by_role("button", name="Ik ben er weer").tap()
    expect(page.locator(".corner.hearts")).not_to_contain_text("bot valt in")


def test_a_socket_that_has_gone_silent_is_replaced(visitors, server):
    table, game = stage(server.database, my_turn_with("5"), ("Anna", "Bram", "Cor", "Dien"))
    page, sockets, moved = visitors.new(server.origin), [], []

    def silence_the_first(socket):
        sockets.append(socket)
        upstream = socket.connect_to_server()
        if len(sockets) == 1:
            upstream.on_message(lambda text: moved or socket.send(text))

    page.route_web_socket("**/socket*", silence_the_first)
    page.clock.install()
    page.goto(f"/t/{table}")
    version = stored(server, table)["version"]
    wait_for_version(page, version)
    moved.append(game.legal_moves[0])
    body = {"move": str(moved[0]), "version": version}
    server.http.post(f"/api/tables/{table}/moves", json=body, headers=bearer(token_of(0)))
    page.clock.run_for(11_000)
    wait_for_version(page, version + 1)
    assert shown_position(page) == game.position.after(0, moved[0])
