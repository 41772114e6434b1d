from playwright.sync_api import expect

from keezen import Position
from tests.browser.at_table import piece, shown_position, table_of, tap_on
from tests.browser.visitors import LAPTOP, control_clock, overflow, serious_findings

# A card by its rank, a pawn by its colour and square, or a button by its name.
TAPS = {
    "king": ["K"],
    "walk": ["5"],
    "ace": ["A", (0, -1)],
    "blocked": ["3", (0, 0)],
    "hit": ["6", (0, 5)],
    "queen": ["Q", (0, 0)],
    "start": ["3"],
    "four": ["4", (0, 0)],
    "home": ["6"],
    "four-at-home": ["4", (0, 19)],
    "jack": ["J", (3, 58)],
    "seven": ["7", (0, 62), "4 + 3"],
    "fold": ["Kaarten inleveren"],
    "partner": ["5"],
}


def tap(page, *things):
    for thing in things:
        if isinstance(thing, tuple):
            target = piece(page, *thing)
        elif len(thing) == 1:
            target = page.locator(f'#hand [data-key^="{thing}"]')
        else:
            target = page.get_by_role("button", name=thing)
        # A quicker tap near the last would be taken for half of a double tap.
        page.clock.fast_forward(3000)
        tap_on(page, target)


def open_at(visitors, server, step, **options):
    page = visitors.new(server.origin, **options)
    control_clock(page)
    page.goto("/learn")
    for _ in range([*TAPS].index(step) + 1):
        page.locator("#skip").click()
    return page


def test_the_whole_lesson_by_tapping_ends_in_a_first_game(visitors, server):
    page = visitors.new(server.origin)
    control_clock(page)
    page.goto("/")
    page.get_by_role("link", name="Leer keezen in vijf minuten").tap()
    expect(page.get_by_role("button", name="Begin de les")).to_be_visible()
    assert serious_findings(page) == []
    tap(page, "Begin de les")
    for number, (step, taps) in enumerate(TAPS.items(), start=1):
        expect(page.locator("#game")).to_have_attribute("data-step", step)
        expect(page.locator("#where")).to_have_text(f"Stap {number} van {len(TAPS)}")
        tap(page, *taps)
        expect(page.get_by_role("button", name="Verder")).to_be_in_viewport(ratio=1)
        assert (step, overflow(page)[0]) == (step, 0)
        tap(page, "Verder")
    expect(page.locator("#question")).to_contain_text("hoeveel kaarten er nog in het pak zitten")
    assert overflow(page)[0] == 0
    tap(page, "Verder")
    assert shown_position(page).pawns[2] == (67, 66, 65, 64)
    tap(page, "Speel je eerste potje")
    table_of(page)
    expect(page.locator("#standing")).to_contain_text("Oefentafel")
    expect(page.locator("#clock")).to_be_hidden()
    expect(page.locator("#bot")).to_have_value("greedy")


def test_a_wrong_or_refused_try_is_explained_and_changes_nothing(visitors, server):
    page = open_at(visitors, server, "home", color_scheme="dark")
    before = shown_position(page)
    tap(page, "Q")
    expect(page.locator("#remark")).to_contain_text("Dat is te ver")
    expect(page.locator("#remark a")).to_have_attribute("href", "/rules#no-extra-lap")
    tap(page, "2")
    expect(page.locator("#remark")).to_contain_text("Dat mag, maar")
    assert (shown_position(page), serious_findings(page)) == (before, [])
    tap(page, "6")
    expect(page.locator("#question")).to_have_text("De eerste is thuis!")


def test_the_taken_start_and_the_four_at_home_can_be_tried(visitors, server):
    page = open_at(visitors, server, "blocked")
    tap(page, "K")
    expect(page.locator("#remark a")).to_have_attribute("href", "/rules#start-square")
    page = open_at(visitors, server, "four-at-home")
    tap(page, "4", (0, 67))
    expect(page.locator("#remark a")).to_have_attribute("href", "/rules#four")


def test_progress_stored_by_the_first_release_leads_to_the_same_step(visitors, server):
    released = "king walk ace hit queen start four home jack seven fold partner deals ready"
    page = visitors.new(server.origin)
    page.goto("/learn")
    for step in released.split():
        page.evaluate("(step) => localStorage.setItem('keezen.lesson', `\"${step}\"`)", step)
        page.reload()
        expect(page.locator("#game")).to_have_attribute("data-step", step)


def test_a_star_lies_over_the_step_numbers(visitors, server):
    page = open_at(visitors, server, "seven")
    tap(page, "7", (0, 62))
    layer = "(spot) => Number(getComputedStyle(spot).zIndex)"
    star, number = (page.locator(f".spot.{kind}").first for kind in ("star", "target"))
    assert star.evaluate(layer) > number.evaluate(layer)


def test_progress_outlasts_a_reload_and_keys_play_too(visitors, server):
    page = open_at(visitors, server, "king", device=LAPTOP, locale="en-GB")
    page.reload()
    page.keyboard.press("Enter")
    expect(page.locator("#question")).to_have_text("You are in!")
    page.reload()
    expect(page.locator("h1")).to_have_text("Walking")
    assert (overflow(page), serious_findings(page)) == ((0, 0), [])


def test_moving_on_while_a_pawn_walks_leaves_the_next_task_whole(visitors, server):
    page = open_at(visitors, server, "queen", reduced_motion="no-preference")
    tap(page, *TAPS["queen"])
    expect(page.locator(".piece.moving")).to_have_count(1)
    page.locator("#skip").tap()
    page.clock.run_for(2200)
    assert shown_position(page) == Position.parse("12,w,w,w/16,w,w,w/38,w,w,w/w,w,w,w")
    expect(page.locator("#hand .card")).to_have_count(3)
