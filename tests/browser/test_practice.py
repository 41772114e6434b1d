import re

import pytest
from playwright.sync_api import expect

from keezen import Position
from keezen.rules.board import WAITING, all_home
from tests.browser.at_table import (
    card,
    double_tap_on,
    held,
    piece,
    shown_position,
    stored,
    table_of,
    take_seat,
    tap_on,
    wait_for_version,
)
from tests.browser.visitors import LAPTOP, control_clock, overflow, serious_findings
from tests.staging import dead_cards, my_turn_with, stage

NEXT_TAP = "#answers [data-next]:not([data-refused], [data-waiting]), .spot.offered"


def staged(visitors, server, until, **options):
    table, game = stage(server.database, until, ("Anna", "Bram", "Cor", "Dien"))
    page = take_seat(visitors, server, table, **options)
    return page, game, table, stored(server, table)["version"]


def two_free_pawns(game):
    splits = [move for move in game.legal_moves if "," in str(move)]
    return (
        my_turn_with("7", moves=8)(game) and game.position.pawns[0].count(WAITING) == 2 and splits
    )


def test_a_whole_game_against_bots_by_tapping_only(visitors, server):
    page = visitors.new(server.origin)
    control_clock(page)
    page.goto("/")
    page.get_by_role("button", name="Speel tegen bots").tap()
    table = table_of(page)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Tempo van de bots").select_option(label="Meteen")
    page.get_by_role("button", name="Sluiten").tap()

    ending = page.locator("#ending[open]")
    while True:
        page.locator(
            "#answers [data-next], .spot.offered, #ending[open], .playable"
        ).first.wait_for()
        if ending.count():
            break
        page.clock.fast_forward(3000)  # Past what guards against a second tap.
        assert overflow(page)[0] == 0
        steps = page.locator(NEXT_TAP)
        tap_on(page, steps.first if steps.count() else page.locator(".playable").last)

    view = stored(server, table)
    assert view["result"]["winner"]
    assert shown_position(page) == Position.parse(view["position"])
    for sheet, seat in zip(page.locator(".score").all(), (0, 2, 1, 3), strict=True):
        *lines, total = map(int, sheet.locator("dd").all_inner_texts())
        assert sum(lines) == total == view["result"]["points"][seat]
        expect(sheet).to_contain_text(f"Pionnen thuis: {view['result']['home'][seat]} × 5")
    assert serious_findings(page) == []

    ending.get_by_role("button", name="Revanche").tap()
    expect(page.locator("#table")).not_to_have_attribute("data-id", table)
    expect(page.locator("#hand .card")).to_have_count(5)


def test_a_card_that_cannot_be_played_says_why_and_stays_in_hand(visitors, server):
    def dead_king(game):
        return (
            my_turn_with("5")(game)
            and 0 in game.position.pawns[0][:3]
            and (WAITING in game.position.pawns[0] and any(c.rank == "K" for c in dead_cards(game)))
        )

    page, game, table, version = staged(visitors, server, dead_king)
    expect(page.locator(".playable")).to_have_count(len(game.hands[0]) - len(dead_cards(game)))
    card(page, held(game, "K")).tap()
    expect(page.locator("#remark")).to_contain_text(
        "Er staat al een pion van harten op het startvak."
    )
    assert stored(server, table)["version"] == version
    assert serious_findings(page) == []


def test_a_seven_is_split_by_pawn_then_steps(visitors, server):
    page, game, _, version = staged(visitors, server, two_free_pawns)
    front, back = game.position.pawns[0][:2]
    card(page, held(game, "7")).tap()
    double_tap_on(page, piece(page, 0, front), off=14)
    expect(page.locator(".spot.target")).to_have_text(list("7654321"))
    expect(page.locator(".shares")).to_be_in_viewport(ratio=1)
    assert serious_findings(page) == []
    tap_on(page, page.locator(".spot.target", has_text="3"))
    wait_for_version(page, version + 1)
    move = f"7:{front}-{front + 3},{back}-{back + 4}"
    assert shown_position(page) == game.position.after(0, move)
    expect(page.locator("#log")).to_contain_text("Je splitst een zeven in 3 en 4.")


def test_a_jack_swaps_the_two_pawns_tapped_and_the_swap_is_animated(visitors, server):
    page, game, _, version = staged(
        visitors,
        server,
        lambda g: (
            my_turn_with("J", moves=6)(g)
            and len({m.parts[0][0] for m in g.position.moves(0, "J")}) == 2
        ),
        reduced_motion="no-preference",
    )
    move = game.position.moves(0, "J")[0]
    card(page, held(game, "J")).tap()
    for square in move.parts[0]:
        tap_on(page, page.locator(f'.piece[data-square="{square}"]'))
    wait_for_version(page, version + 1)
    assert shown_position(page) == game.position.after(0, move)


@pytest.mark.parametrize(("motion", "visited"), [("no-preference", 6), ("reduce", 2)])
def test_a_pawn_walks_square_by_square_unless_motion_is_reduced(visitors, server, motion, visited):
    def one_five(game):
        return my_turn_with("5")(game) and game.position.pawns[0] == (0, *[WAITING] * 3)

    page, game, _, version = staged(visitors, server, one_five, reduced_motion=motion)
    piece(page, 0, 0).evaluate("""(pawn) => {
        window.squares = new Set(["0"]);
        const note = () => squares.add(pawn.dataset.square);
        new MutationObserver(note).observe(pawn, {attributes: true});
    }""")
    card(page, held(game, "5")).tap()
    wait_for_version(page, version + 1)
    assert page.evaluate("squares.size") == visited


def test_with_four_home_the_partners_pawns_are_played_from_the_own_hand(visitors, server):
    page, game, table, version = staged(
        visitors, server, lambda g: all_home(g.position.pawns, 0) and my_turn_with("5", moves=2)(g)
    )
    expect(page.locator("#question")).to_contain_text("pionnen van je maat")
    card(page, held(game, "5")).tap()
    move = game.position.moves(0, "5")[0]
    tap_on(page, piece(page, 2, move.parts[0][0]))
    wait_for_version(page, version + 1)
    assert shown_position(page) == game.position.after(0, move)
    assert stored(server, table)["hand_sizes"][2] == len(game.hands[2])


def test_a_seven_by_keyboard_alone_in_english(visitors, server):
    page, game, _, version = staged(visitors, server, two_free_pawns, device=LAPTOP, locale="en-GB")
    focus = page.locator(":focus")
    while focus.get_attribute("data-key") != str(held(game, "7")):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    front, back = game.position.pawns[0][:2]
    expect(focus).to_have_accessible_name(f"Pawn of hearts on square {front}")
    for key in ("Enter", "Escape", "ArrowRight", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(focus).to_have_accessible_name(re.compile(rf"2 \+ 5: .* lands on square {back + 2}"))
    page.keyboard.press("Enter")
    wait_for_version(page, version + 1)
    assert shown_position(page) == game.position.after(
        0, f"7:{back}-{back + 2},{front}-{front + 5}"
    )


def test_a_selection_is_sent_once_and_dies_with_its_turn(visitors, server):
    page, game, table, version = staged(visitors, server, my_turn_with("5", moves=2))
    other_tab = page.context.new_page()
    other_tab.goto(f"/t/{table}")
    for tab in (other_tab, page):
        card(tab, held(game, "5")).click()
    old = other_tab.locator(".spot.offered").last.element_handle()
    sent = []
    page.context.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
    page.locator(".spot.offered").first.evaluate("(spot) => { spot.click(); spot.click(); }")
    for tab in (page, other_tab):
        wait_for_version(tab, version + 1)
    old.evaluate("(spot) => spot.click()")
    expect(other_tab.locator("button.spot")).to_have_count(0)
    assert shown_position(other_tab) == shown_position(page)
    assert sent.count("move") == 1


def test_someone_alone_pauses_and_drops_the_clock(visitors, server):
    table, _ = stage(server.database, my_turn_with("5"))
    page = take_seat(visitors, server, table, color_scheme="dark")
    for name in ("Menu", "Pauze"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator("#question")).to_have_text("Het spel staat op pauze.")
    expect(page.locator(".playable")).to_have_count(0)
    for name in ("Verderspelen", "Menu", "Doorspelen zonder klok"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator("#clock")).to_be_hidden()
    expect(page.locator(".playable").first).to_be_visible()
    assert serious_findings(page) == []
