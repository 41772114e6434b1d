"""A table's pages fit a small phone at every text size, upright and sideways."""

import pytest
from playwright.sync_api import expect

from tests.browser.at_table import card, held, press, stage_a_hit, table_of, take_seat, tap_on
from tests.browser.layout import every_size, layout_faults
from tests.staging import my_turn_with, stage

LONG_NAMES = ("Wilhelmina van der Molen", "Maximiliaan-Christiaanus", "Cor")


@pytest.fixture(params=["nl-NL", "en-GB"])
def locale(request):
    return request.param


def test_a_turn_with_news_a_seven_and_every_dialog(visitors, server, locale):
    table, game = stage_a_hit(server, LONG_NAMES)
    page = take_seat(visitors, server, table, locale=locale)
    assert layout_faults(page) == {}
    for width, _ in every_size(page):
        assert page.locator("#board").bounding_box()["width"] == (352 if width == 360 else 340)
    for opener in ("#open-menu", "#open-reactions", "#read-back"):
        page.locator(opener).press("Enter")
        assert layout_faults(page) == {}, opener
        page.keyboard.press("Escape")
    card(page, held(game, "7")).tap()
    tap_on(page, page.locator(".spot.offered").first)
    expect(page.locator(".shares button")).to_have_count(7)
    assert layout_faults(page) == {}


def test_a_fold_and_a_latecomer_at_a_match_table(visitors, server, locale):
    table, _ = stage(server.database, my_turn_with("5"), ("Ans", "Bert"), match=True)
    page, late = (take_seat(visitors, server, table, seat, locale=locale) for seat in (0, None))
    late.locator("#answers button").tap()
    assert layout_faults(late) == {}
    late.locator("#knock-name").fill(LONG_NAMES[1])
    late.keyboard.press("Enter")
    expect(page.locator(".knock")).to_be_visible()
    page.locator("#answers button").tap()
    assert (layout_faults(page), layout_faults(late)) == ({}, {})


def test_the_ending_and_the_lobby_of_the_rematch(visitors, server, locale):
    table, _ = stage(server.database, lambda g: g.result, LONG_NAMES)
    page = take_seat(visitors, server, table, locale=locale)
    expect(page.locator("#ending-story li").first).to_be_visible()
    assert layout_faults(page) == {}
    page.locator("#rematch").tap()
    page.locator("#lobby-start button").tap()
    assert layout_faults(page) == {}


def test_the_forms_and_the_curtain(visitors, server):
    page = visitors.new(server.origin)
    for path in ("/new", "/new?bots=1", "/new?together=1"):
        page.goto(path)
        assert layout_faults(page) == {}, path
    page.get_by_label("Harten").fill("Ans")
    page.get_by_label("Schoppen").fill(LONG_NAMES[1])
    press(page, "Beginnen")
    table_of(page)
    expect(page.locator(".curtain")).to_be_visible()
    assert layout_faults(page) == {}


def test_every_step_of_the_lesson(visitors, server):
    page = visitors.new(server.origin)
    page.goto("/learn")
    while True:
        expect(page.locator("#task-text")).not_to_be_empty()
        assert layout_faults(page) == {}, page.locator("#task-title").inner_text()
        if page.locator("#skip").is_disabled():
            break
        page.locator("#skip").press("Enter")
