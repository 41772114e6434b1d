"""A move is final, so a tap that was meant for something else must not make one."""

import time

from playwright.sync_api import expect

from keezen.rules.board import on_track
from tests.browser.at_table import (
    card,
    centre_of,
    held,
    piece,
    play_by_script,
    press,
    stage_a_hit,
    stored,
    take_seat,
    tap_on,
    wait_for_version,
)
from tests.browser.visitors import control_clock
from tests.staging import my_turn_with, stage, stage_moves, token_of

FOUR = ("Ans", "Bert", "Cor", "Dien")


def seat_with_clock(visitors, server, table):
    page = visitors.new(server.origin)
    control_clock(page)
    page.goto(f"/t/{table}#token={token_of(0)}")
    expect(page.locator("#game[data-version]")).to_be_visible()
    return page


def test_slow_taps_on_one_place_never_confirm_a_fold(visitors, server):
    table, _ = stage(
        server.database, lambda g: my_turn_with("5")(g) and g.hands[1], FOUR, match=True
    )
    page, version = seat_with_clock(visitors, server, table), stored(server, table)["version"]
    fold = page.get_by_role("button", name="Kaarten inleveren")
    expect(fold).to_be_enabled()
    place = centre_of(fold)
    for _ in range(2):
        page.touchscreen.tap(*place)
        page.clock.run_for(1200)
    assert stored(server, table)["version"] == version
    page.keyboard.press("Escape")
    press(page, "Kaarten inleveren", "Ja, inleveren")
    expect(page.locator("#question")).to_have_text("Bert is aan de beurt.")


def test_a_final_button_that_comes_under_the_finger_waits(visitors, server):
    def next_must_fold(game):
        after = game.turn == 3 and game.played(game.legal_moves[0])
        return after and after.turn == 0 and not after.legal_moves[0].rank

    # Two tables that are alike. The first shows where the button will come.
    first, table = (stage(server.database, next_must_fold, FOUR)[0] for _ in range(2))
    play_by_script(server, first, token_of(3))
    place = centre_of(take_seat(visitors, server, first).locator("#answers button"))
    page = seat_with_clock(visitors, server, table)
    page.clock.pause_at(time.time() + 3)
    page.touchscreen.tap(*place)
    version = play_by_script(server, table, token_of(3))["version"]
    fold = page.get_by_role("button", name="Kaarten inleveren")
    expect(fold).to_be_visible()
    page.clock.run_for(1200)
    tap_on(page, fold)
    expect(fold).to_be_disabled()
    assert stored(server, table)["version"] == version
    page.clock.resume()
    fold.tap()
    wait_for_version(page, version + 1)


def test_a_tap_that_the_bell_overtakes_starts_no_rematch(visitors, server):
    table, _ = stage(server.database, lambda game: game.result)
    page = visitors.new(server.origin)
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(f"/t/{table}#token={token_of(0)}")
    expect(page.locator("#ending")).to_be_visible()
    for control in ("#rematch", "#to-replay"):
        tap_on(page, page.locator(control))
    expect(page.locator("#ending")).to_be_visible()
    assert table in page.url
    page.clock.resume()
    page.locator("#rematch").tap()
    expect(page.locator("#table")).not_to_have_attribute("data-id", table)


def test_the_nearest_pawn_answers_a_tap_even_if_it_may_not_be_chosen(visitors, server):
    table, game = stage_a_hit(server, FOUR)
    page, version = take_seat(visitors, server, table), stored(server, table)["version"]
    card(page, held(game, "Q")).tap()
    # Clubs stands on 63, beside a pawn that may walk from the start square.
    x, y = centre_of(piece(page, 3, 63))
    for across, down in ((0, -12), (12, 0), (-8, 0)):
        page.wait_for_timeout(450)
        page.touchscreen.tap(x + across, y + down)
        expect(page.locator("#remark")).to_have_text("Met die pion speel jij niet.")
    assert stored(server, table)["version"] == version


def test_a_move_that_hangs_says_so_and_can_be_sent_again(visitors, server):
    def two_fives(game):
        return my_turn_with("5", moves=2)(game) and on_track(game.position.pawns[0][0])

    table, game = stage(server.database, two_fives, FOUR)
    page, version = seat_with_clock(visitors, server, table), stored(server, table)["version"]
    page.route("**/move", lambda route: None, times=1)
    card(page, held(game, "5")).tap()
    tap_on(page, page.locator(".spot.offered").first)
    expect(page.locator("#question")).to_have_text("Je zet is onderweg…")
    page.clock.run_for(3000)
    press(page, "Opnieuw versturen")
    wait_for_version(page, version + 1)
    assert stored(server, table)["version"] == version + 1


def test_a_slow_second_tap_does_not_play_the_card_that_slid_into_its_place(visitors, server):
    moves = "fold fold fold K:w-0"
    table, _ = stage_moves(server.database, ("Kh 6h 9h 9d 10h", "2s", "2d", "2c"), moves, FOUR)
    page, version = seat_with_clock(visitors, server, table), stored(server, table)["version"]
    x, y = centre_of(card(page, "9h"))
    page.touchscreen.tap(x + 12, y)
    wait_for_version(page, version + 1)
    page.clock.run_for(600)
    page.touchscreen.tap(x + 12, y)
    expect(page.locator("#hand .card")).to_have_count(3)
    page.clock.run_for(2000)
    page.touchscreen.tap(x + 12, y)
    wait_for_version(page, version + 2)
    assert stored(server, table)["version"] == version + 2


def test_a_slow_second_tap_makes_no_move_on_a_page_that_has_scrolled(visitors, server):
    table, game = stage_a_hit(server, FOUR)
    page, version = seat_with_clock(visitors, server, table), stored(server, table)["version"]
    page.set_viewport_size({"width": 360, "height": 560})
    expect(page.locator("#question")).to_have_text("Jouw pion is geslagen! Kies een kaart.")
    expect(page.locator("#question")).to_be_in_viewport(ratio=1)
    card(page, held(game, "7")).tap()
    place = centre_of(piece(page, 0, 9))
    for _ in range(2):
        page.touchscreen.tap(*place)
        page.clock.run_for(800)
    expect(page.locator(".shares")).to_be_in_viewport(ratio=1)
    expect(page.locator("#remark")).to_be_empty()
    assert stored(server, table)["version"] == version
