"""Every page of a tournament's player leads to where that player should be."""

import re

from playwright.sync_api import expect

from tests.browser.at_table import table_of
from tests.browser.visitors import LAPTOP, control_clock, serious_findings
from tests.evenings import Evening
from tests.servers import eventually

TO_TABLE, TO_EVENING = "Naar je eigen tafel", "Terug naar het toernooi"
LONGEST_WAIT_OF_A_TAB = 4000


def evening_with(server, venue="online", players=4):
    evening = Evening(server, players)
    do(evening, "set-up", venue=venue, patience=3600, rounds=9)
    return evening


def do(evening, command, **body):
    evening.ask(command, **body).raise_for_status()


def player(visitors, evening, number=1, **options):
    page = visitors.new(evening.server.origin, **options)
    page.goto(f"/e/{evening.id}#token={evening.phone(number)}")
    expect(page.locator("#seat")).to_be_visible()
    return page


def way(page, name):
    return page.get_by_role("button", name=name).last


def draw(evening):
    """An online round's results come in a moment after its bell."""
    eventually(lambda: evening.draw().is_success)


def in_lobby(page, number):
    expect(page.locator("#lobby h1")).to_contain_text(f"Ronde {number}")
    expect(page.locator("#lobby")).to_contain_text("(jij)")
    return table_of(page)


def play(evening, page, number):
    do(evening, "start", number=number)
    expect(page.locator("#hand .card")).to_have_count(5)
    do(evening, "ring", number=number)
    expect(page.locator("#ending")).to_be_visible()


def test_an_online_player_is_led_from_every_page_to_the_podium(server, visitors):
    visitors.allow("404")
    evening = evening_with(server)
    phone = player(visitors, evening)
    draw(evening)
    first = in_lobby(phone, 1)

    phone.get_by_role("link", name="Bekijk de stand").click()
    expect(phone.locator("#to-table")).to_be_visible()
    play(evening, phone, 1)

    # The coach takes long to compile, and has no part in this.
    phone.route_web_socket("**/replays/**", lambda _: None)
    phone.get_by_role("link", name="Kijk terug met de coach").click()
    expect(way(phone, TO_EVENING)).to_be_visible()
    draw(evening)
    second = in_lobby(phone, 2)
    play(evening, phone, 2)

    phone.goto("about:blank")
    draw(evening)
    phone.goto(f"/t/{second}")
    in_lobby(phone, 3)
    phone.goto(f"/t/{first}")
    way(phone.locator("#ending"), TO_TABLE).click()
    in_lobby(phone, 3)

    do(evening, "start", number=3)
    for path in ("/rules", "/referee", "/learn", "/", "/nowhere"):
        expect(phone.locator("#hand .card")).to_have_count(5)
        do(evening, "pause", number=3)
        phone.goto(path)
        expect(way(phone, TO_TABLE)).to_be_in_viewport()
        do(evening, "start", number=3)
        phone.wait_for_url("**/t/*")

    phone.go_back()
    expect(way(phone, TO_TABLE)).to_be_visible()
    assert serious_findings(phone) == []
    do(evening, "ring", number=3)
    expect(way(phone, TO_EVENING)).to_be_visible()
    do(evening, "close", on=True)
    expect(phone.locator("#seat")).to_contain_text("Bekijk de stand")


def test_a_player_who_watches_a_table_is_led_to_their_own_seat(server, visitors):
    evening = evening_with(server, players=8)
    phone = player(visitors, evening)
    draw(evening)
    own = in_lobby(phone, 1)
    phone.goto(f"/e/{evening.id}?view=boards")
    phone.locator(f".watched:not([href$='{own}'])").click()
    expect(way(phone, TO_TABLE)).to_be_visible()
    do(evening, "start", number=1)
    expect(phone.locator("#hand .card")).to_have_count(5)
    assert table_of(phone) == own


def test_at_a_wooden_table_a_picked_name_is_enough(server, visitors):
    evening = evening_with(server, "wood")
    phone = visitors.new(server.origin)
    phone.goto(f"/e/{evening.id}?me=2")
    phone.get_by_role("link", name="Mag dit?").click()
    expect(way(phone, TO_EVENING)).to_be_visible()
    draw(evening)
    expect(phone.locator("#seat")).to_contain_text("Tafel 1")
    phone.get_by_role("link", name="Mag dit?").click()
    way(phone, TO_EVENING).click()
    expect(phone.locator("#seat")).to_contain_text("Tafel 1")


def test_one_tab_goes_and_never_the_organisers(server, visitors):
    evening = evening_with(server)
    own = player(visitors, evening, device=LAPTOP)
    control_clock(own)
    desk, beamer, watching, rules = (own.context.new_page() for _ in range(4))
    desk.goto(evening.organiser)
    beamer.goto(f"/e/{evening.id}/beamer")
    watching.goto(evening.organiser)
    for page in (watching, rules):
        page.goto("/rules")
        expect(way(page, TO_EVENING)).to_be_visible()
    draw(evening)
    in_lobby(rules, 1)
    expect(way(watching, TO_TABLE)).to_be_visible()
    expect(own.locator("#to-table")).to_be_visible()
    own.clock.run_for(LONGEST_WAIT_OF_A_TAB)
    assert ["/t/" in page.url for page in (own, desk, beamer, watching)] == [False] * 4

    rules.close()
    do(evening, "start", number=1)
    expect(own.locator("#hand .card")).to_have_count(5)
    assert ["/t/" in page.url for page in (desk, beamer, watching)] == [False] * 3


def test_an_old_or_deleted_tournament_leaves_a_page_alone(server, visitors):
    evening = evening_with(server)
    phone = player(visitors, evening)
    phone.goto("/rules")
    expect(way(phone, TO_EVENING)).to_be_visible()
    phone.evaluate("window.untouched = true")
    evening.call("DELETE", evening.api).raise_for_status()
    expect(way(phone, TO_EVENING)).to_be_hidden()
    assert phone.evaluate("window.untouched")

    phone.add_init_script("WebSocket = class { constructor() { window.asked = true; } }")
    phone.reload()
    assert phone.evaluate("window.asked")
    phone.clock.set_fixed_time(phone.evaluate("Date.now()") / 1000 + 24 * 3600)
    phone.reload()
    assert not phone.evaluate("window.asked")


def test_an_old_link_loses_its_hand_during_a_pause(server, visitors):
    evening = evening_with(server)
    phone = player(visitors, evening)
    draw(evening)
    in_lobby(phone, 1)
    do(evening, "start", number=1)
    do(evening, "pause", number=1)
    expect(phone.locator("#question")).to_contain_text("gepauzeerd")
    token = evening.phone(1)
    expect(phone.locator("#link-ended")).to_be_visible()
    phone.goto(f"/e/{evening.id}#token={token}")
    expect(phone.locator("#hand .card")).to_have_count(5)


def test_a_secret_game_offers_no_coach_and_shows_no_board(server, visitors):
    visitors.allow("403")
    evening = evening_with(server)
    do(evening, "hide-standings", on=True)
    phone = player(visitors, evening)
    draw(evening)
    in_lobby(phone, 1)
    play(evening, phone, 1)
    expect(phone.locator("#replay-later")).to_be_visible()
    expect(phone.locator("#to-replay")).to_be_hidden()

    phone.goto("/")
    phone.get_by_role("link", name=re.compile("Potje van")).click()
    expect(phone.locator("main")).to_contain_text("Na de prijsuitreiking")
    phone.get_by_role("link", name=TO_EVENING).click()
    phone.get_by_role("link", name="Borden").click()
    expect(phone.locator("#watch-1")).to_contain_text("Afgelopen")
    expect(phone.locator("#watch-1 .piece")).to_have_count(16)
    expect(phone.locator("#watch-1 .piece:visible")).to_have_count(0)
