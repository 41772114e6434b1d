"""A player who looked away can tell what happened."""

import re

from playwright.sync_api import expect

from tests.browser.at_table import (
    card,
    play_by_script,
    press,
    stage_a_hit,
    stored,
    take_seat,
    wait_for_version,
)
from tests.staging import dead_cards, stage, stage_moves, token_of

FOUR = ("Ans", "Bert", "Cor", "Dien")


def test_at_my_turn_a_phone_tells_and_marks_a_hit_that_is_not_the_last_move(visitors, server):
    table, _ = stage_a_hit(server, FOUR)
    page = take_seat(visitors, server, table)
    expect(page.locator("#log .touches:visible")).to_contain_text(["Jouw pion is geslagen!"])
    expect(page.locator("#log .touches:visible").first).to_be_in_viewport(ratio=1)
    expect(page.locator("#log li:visible")).to_have_count(3)
    expect(page.locator(".was-hit").first).to_be_visible()
    expect(page).to_have_title(re.compile("^● Jouw beurt"))

    press(page, "Lees terug")
    expect(page.locator("#history li").last).to_have_text("Jij schudt en deelt.")
    play_by_script(server, table, token_of(0))
    expect(page).not_to_have_title(re.compile("Jouw beurt"))


def test_a_hit_long_ago_is_still_told_to_who_has_sat_out_since(visitors, server):
    hands = ("Kh Qh Qd", "As 2s 3s 3h 5s 6s 2h 4s")
    hands += ("Ad 2d 3d 4d 5d 6d 8d 9d", "Ac 2c 9c 4h 5c 4c 7c 6c")
    moves = """A:w-16 A:w-32 A:w-48 K:w-0    2:16-18 2:32-34 2:48-50 Q:0-12
        3:18-21 3:34-37 9:50-59 Q:12-24    3:21-24 4:37-33 4:59-55    5:24-29 5:33-38 5:55-60
        6:29-35 6:38-44 4:60-56    2:35-37 8:44-52 7:56-63    4:37-33 9:52-61"""
    table, _ = stage_moves(server.database, hands, moves, FOUR)
    page = take_seat(visitors, server, table)
    expect(page.locator("#log .touches:visible").first).to_contain_text("Jouw pion is geslagen!")


def test_a_lost_turn_stays_on_the_screen_with_its_reason_and_rule(visitors, server):
    def may_slip(game):
        return game.turn == 0 and 0 < len(dead_cards(game)) < len(game.hands[0]) and all(game.hands)

    table, game = stage(server.database, may_slip, FOUR, match=True)
    page = take_seat(visitors, server, table)
    card(page, dead_cards(game)[0]).tap()
    press(page, "Gooi")
    lost = page.locator("#log .touches:visible", has_text="bent je beurt kwijt")
    expect(lost).to_contain_text(re.compile(r"kwijt\. \w.+\. Lees de spelregel"))
    for seat in (1, 2, 3):
        play_by_script(server, table, token_of(seat))
    wait_for_version(page, stored(server, table)["version"])
    expect(lost.get_by_role("link")).to_have_attribute("href", re.compile("^/rules#"))


def test_a_hint_for_a_seven_puts_the_steps_on_each_pawn(visitors, server):
    table, _ = stage_a_hit(server, FOUR)
    page = take_seat(visitors, server, table)
    squares = (9, 0)
    motions = [
        {"kind": "walk", "colour": 0, "path": list(range(square, square + steps + 1))}
        for square, steps in zip(squares, (3, 4), strict=True)
    ]
    seven = {"id": "7h", "rank": "7", "suit": "hearts"}
    hint = {"kind": "walk", "seat": 0, "cards": [seven], "motions": motions}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    press(page, "Hint")
    expect(page.locator(".badge")).to_have_text(["3", "4"])
    for badge, square in zip(page.locator(".badge").all(), squares, strict=True):
        pawn = page.locator(f'.piece[data-colour="0"][data-square="{square}"]')
        assert badge.bounding_box() == pawn.bounding_box()
