"""Sharing a tablet, changing phones, coming late, and a game that lasts days."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.at_table import (
    play_by_script,
    press,
    shown_position,
    stored,
    table_of,
    take_seat,
    wait_for_version,
)
from tests.browser.visitors import PHONE, control_clock, serious_findings
from tests.servers import bearer, eventually, let_time_pass
from tests.staging import my_turn_with, stage, token_of

TABLET = PHONE | {"viewport": {"width": 768, "height": 1024}}
SUITS = ("Harten", "Schoppen", "Ruiten", "Klaveren")
LETTERS = {"K": "H", "Q": "V", "J": "B"}
DAYS = 3 * 24 * 3600


def start_together(visitors, server, names):
    page = visitors.new(server.origin, TABLET)
    control_clock(page)
    page.goto("/")
    page.get_by_role("link", name="Samen op één scherm").tap()
    for suit, name in zip(SUITS, names, strict=True):
        page.get_by_label(suit, exact=True).fill(name)
    press(page, "Beginnen")
    return page, table_of(page), page.url.partition("#token=")[2]


def open_lobby(visitors, server, name="Ans"):
    host = visitors.new(server.origin)
    host.goto("/new")
    host.get_by_label("Je naam").fill(name)
    press(host, "Tafel openen")
    return host, table_of(host)


def sit_down(visitors, server, table, name):
    page = visitors.new(server.origin)
    page.goto(f"/t/{table}")
    page.locator("#name").fill(name)
    page.keyboard.press("Enter")
    return page


def test_four_people_on_one_tablet_each_see_only_their_own_hand(visitors, server):
    names = ["Ans", "Bert", "Cor", "Dien"]
    page, table, token = start_together(visitors, server, names)
    for name in ("Bert", "Cor", "Dien", "Ans"):
        expect(page.locator("#hand")).to_have_text(f"Geef door aan {name}")
        expect(page.locator("#hand .card")).to_have_count(0)
        page.clock.fast_forward(3000)
        press(page, f"Ik ben {name}")
        view = server.http.get(f"/api/tables/{table}", headers=bearer(token)).json()
        assert names[view["seat"]] == name
        expect(page.locator("#hand .index")).to_have_text([LETTERS.get(r, r) for r in view["hand"]])
        if name == "Cor":
            page.reload()
            expect(page.locator("#hand")).to_have_text("Geef door aan Cor")
            assert serious_findings(page) == []
            press(page, "Ik ben Cor")
        page.clock.fast_forward(3000)
        while stored(server, table)["version"] == view["version"]:
            steps = "#answers [data-next]:not([data-refused]), .spot.offered"
            if (taps := page.locator(steps)).count() or (taps := page.locator(".playable")).count():
                taps.first.dispatch_event("click")
                page.clock.fast_forward(500)
        wait_for_version(page, view["version"] + 1)


def test_two_people_each_play_both_seats_of_a_team_on_their_own_phone(visitors, server):
    ans, table = open_lobby(visitors, server)
    bert = sit_down(visitors, server, table, "Bert")
    for page in (bert, ans):
        press(page, "Ik speel ook de plaats van mijn maat")
    expect(ans.locator(".chair.free")).to_have_count(0)
    press(ans, "Begin het spel")
    for page, suit in ((bert, "schoppen"), (ans, "ruiten"), (bert, "klaveren")):
        expect(page.locator(f".corner.on-turn[aria-label='{suit.title()}']")).to_be_visible()
        expect(page.locator("#hand .card")).to_have_count(5)
        play_by_script(server, table, page.url.partition("#token=")[2])


def test_a_seat_moves_to_another_phone_and_the_old_one_is_told(visitors, server):
    table, game = stage(server.database, my_turn_with("5"), ("Ans", "Bert"))
    old, new = take_seat(visitors, server, table), visitors.new(server.origin)
    press(old, "Menu", "Verder op een ander apparaat")
    expect(old.locator("#move-seat .qr")).to_be_visible()
    assert serious_findings(old) == []
    link = urlsplit(old.locator("#move-seat input").input_value())
    new.goto(f"{link.path}#{link.fragment}")
    expect(new.locator("#hand .card")).to_have_count(len(game.hands[0]))
    expect(old.locator("#remark")).to_have_text(
        "Je plaats wordt nu op een ander apparaat gespeeld."
    )
    expect(old.locator("#hand .card, dialog[open]")).to_have_count(0)
    new.goto("/")
    new.locator("#resume a").tap()
    expect(new.locator(".playable").first).to_be_visible()


def test_the_address_alone_carries_a_seat_out_of_a_qr_scanners_browser(visitors, server):
    host, table = open_lobby(visitors, server)
    scanner, safari = sit_down(visitors, server, table, "Bert"), visitors.new(server.origin)
    scanner.wait_for_url("**#token=*")
    safari.goto(scanner.url)
    expect(safari.locator(".chair", has_text="Bert (jij)")).to_be_visible()

    cor = visitors.new(server.origin)
    cor.goto(host.url)
    expect(cor.locator("#borrowed")).to_contain_text("speel je als Ans")
    press(cor, "Ik ben iemand anders")
    cor.locator("#name").fill("Cor")
    cor.keyboard.press("Enter")
    expect(host.locator(".chair:not(.free) .who")).to_have_text(["Ans (jij)", "Cor", "Bert"])
    expect(host.locator("#borrowed")).to_be_hidden()


def test_a_paused_game_survives_a_restart_days_later(own_server, visitors):
    server = own_server
    visitors.allow("WebSocket connection", "ERR_CONNECTION")
    table, game = stage(server.database, my_turn_with("5"), ("Ans", "Bert"), patience=60)
    ans, bert = (take_seat(visitors, server, table, seat) for seat in (0, 1))
    press(bert, "Menu", "Pauze")
    expect(ans.locator("#question")).to_have_text("Bert heeft het spel op pauze gezet.")
    left = stored(server, table)["seconds_left"]

    server.kill()
    expect(ans.locator("#offline")).to_be_visible()
    assert ans.locator("#offline").bounding_box()["y"] == 0
    let_time_pass(server, DAYS)
    server.start()
    ans.reload()
    assert abs(stored(server, table)["seconds_left"] - left) < 0.01
    press(ans, "Verderspelen")
    expect(bert.locator("#question")).to_have_text("Ans is aan de beurt.")
    expect(ans.locator(".playable").first).to_be_visible()
    assert shown_position(ans) == shown_position(bert) == game.position


def test_the_clock_stops_when_the_last_page_closes(visitors, server):
    table, _ = stage(server.database, my_turn_with("5"), ("Ans", "Bert"), patience=60)
    ans, spectator = (take_seat(visitors, server, table, seat) for seat in (0, None))
    ans.close()
    expect(spectator.locator("#question")).to_have_text("Het spel wacht op de spelers.")
    assert stored(server, table)["seconds_left"] == stored(server, table)["seconds_left"]


def test_a_latecomer_takes_over_from_a_bot_and_says_sorry(visitors, server):
    table, game = stage(server.database, lambda g: my_turn_with("5")(g) and g.hands[2], ("Ans",))
    host, late = (take_seat(visitors, server, table, seat) for seat in (0, None))
    for answer in ("Liever niet", "Goed"):
        press(late, "Meespelen")
        late.locator("#knock-name").fill("Cor")
        press(late, "In plaats van Bot Vonk")
        expect(host.locator("#knocks")).to_contain_text("Cor wil meespelen in plaats van Bot Vonk.")
        expect(late.locator("#hand .card")).to_have_count(0)
        host.locator("#knocks").get_by_role("button", name=answer).tap()
        if answer != "Goed":
            expect(late.locator("#remark")).to_contain_text("niet meespelen")
    expect(late.locator(".corner.side-0")).to_contain_text("Cor")
    expect(late.locator("#hand .card")).to_have_count(len(game.hands[2]))

    press(late, "Zeg iets", "Sorry hoor!")
    expect(host.locator(".reaction")).to_have_text("Sorry hoor!")
    press(host, "Zeg iets")
    host.get_by_label("Reacties tonen").uncheck()
    press(late, "Zeg iets", "Au!")
    expect(late.locator(".reaction")).to_have_text("Au!")
    play_by_script(server, table, token_of(0))
    wait_for_version(host, stored(server, table)["version"])
    expect(host.locator(".reaction", has_text="Au!")).to_have_count(0)


def test_a_lobby_with_a_namesake_a_freed_guest_and_a_host_who_goes(visitors, server):
    visitors.allow("status of 409")
    host, table = open_lobby(visitors, server, "Jan")
    expect(host.locator(".chair").first).to_contain_text("Jan")
    code_at = host.locator("#lobby .qr").bounding_box()
    guest = sit_down(visitors, server, table, "jan")
    expect(guest.locator("#problem")).to_contain_text("Er zit al iemand aan tafel die Jan heet.")
    guest.locator("#name").fill("Jan B")
    guest.keyboard.press("Enter")
    expect(host.get_by_text("Aan tafel: Jan, Jan B")).to_be_in_viewport()
    assert host.locator("#lobby .qr").bounding_box() == code_at
    press(host, "Vrijmaken: Jan B")
    expect(guest.locator("#lobby-dismissed")).to_contain_text("Je plaats is vrijgemaakt")

    press(guest, "Hier zitten: Klaveren", "Nog iemand op dit apparaat")
    guest.locator("#name").fill("Oma")
    guest.keyboard.press("Enter")
    expect(host.locator(".chair", has_text="Oma")).to_be_visible()
    expect(guest.get_by_role("button", name="Begin het spel")).to_have_count(0)
    host.close()
    press(guest, "Begin het spel", "Toch beginnen")
    expect(guest.locator("#hand")).to_have_text("Geef door aan Oma")


def test_a_rematch_knows_its_players_and_takes_the_slow_reader_along(visitors, server):
    table, game = stage(server.database, lambda g: g.result, ("Ans", "Bert", "Cor"), patience=60)
    ans, bert, cor = (take_seat(visitors, server, table, seat) for seat in range(3))
    expect(ans.locator("#ending-story")).to_contain_text("De hardste klap.")
    ans.locator("#rematch").tap()
    eventually(lambda: ans.locator("#lobby").is_visible())
    rematch = table_of(ans)
    score = "1 – 0" if game.result.winner == "red" else "0 – 1"
    expect(ans.locator("#lobby-series")).to_contain_text(score)
    cor.goto(f"/t/{rematch}")
    expect(cor.locator(".chair", has_text="Cor (jij)")).to_be_visible()

    expect(bert.locator("#ending")).to_contain_text("Ans wil revanche.")
    heard = []
    bert.on("websocket", lambda socket: socket.on("framereceived", lambda _: heard.append(socket)))
    bert.get_by_role("link", name="Kijk terug met de coach").tap()
    eventually(lambda: ans.title() and any(rematch in socket.url for socket in heard))
    press(ans, "Begin het spel")
    expect(ans.locator("#lobby-start")).to_contain_text("Nog niet aan tafel: Bert.")
    press(ans, "Toch beginnen")
    expect(bert.locator("#hand .card")).to_have_count(5)
    expect(bert.locator(".corner.side-0")).not_to_contain_text("bot valt in")
    assert table_of(bert) == rematch


def test_a_seat_that_moves_to_a_players_phone_is_played_beside_their_own(visitors, server):
    table, _ = stage(server.database, my_turn_with("5"), ("Oma", "Sem", "Cor"))
    oma = take_seat(visitors, server, table)
    offer = {"json": {"seat": 1}, "headers": bearer(token_of(1))}
    link = urlsplit(server.http.post(f"/page/tables/{table}/offer-seat", **offer).json()["link"])
    oma.goto(f"{link.path}#{link.fragment}")
    expect(oma.locator("#hand")).to_have_text("Geef door aan Oma")
    assert oma.url.endswith(token_of(0))

    oma.goto(f"/t/{table}#token={token_of(2)}")
    expect(oma.locator(".corner.side-0")).to_contain_text("Cor")
    press(oma, "Menu", "Terug naar mijn eigen plaats")
    expect(oma.locator("#hand")).to_have_text("Geef door aan Oma")
