import pytest
from playwright.sync_api import expect

from keezen import Position
from tests.browser.at_table import piece, shown_position, tap_on
from tests.browser.visitors import HALL, LAPTOP, PHONE, overflow, serious_findings
from tests.rules.setups import HOME, board
from tests.servers import eventually

H1 = 64
MID_GAME = Position.parse("h4,45,14,w/h4,30,16,w/h3,52,33,w/60,22,w,w")

_POINT = """async ([colour, square, bottom]) => {
  const { Geometry, GRID } = await import("/static/js/board/geometry.js");
  const box = document.querySelector(".field-of-play").getBoundingClientRect();
  const [x, y] = new Geometry(bottom).point(colour, square);
  return [box.left + ((x + 0.5) * box.width) / GRID, box.top + ((y + 0.5) * box.height) / GRID];
}"""


def referee(visitors, server, position=None, cards="", device=PHONE, **options):
    page = visitors.new(server.origin, device, **options)
    page.goto(f"/referee?position={position}&cards={cards}" if position else "/referee")
    expect(page.locator(".piece")).to_have_count(16)
    return page


def tap_square(page, square, colour=0, bottom=0, off=0):
    x, y = page.evaluate(_POINT, [colour, square, bottom])
    page.touchscreen.tap(x + off, y - off)


def press(page, name):
    page.get_by_role("button", name=name).first.tap()


def shows(page, position):
    return eventually(lambda: shown_position(page) == position, 10)


def line(page, words):
    return page.locator(".line", has_text=words)


def stops(page):
    """The marked squares, as (column, row) on the grid."""
    marks = page.locator(".spot.stop").evaluate_all(
        "(all) => all.map((mark) => ['--x', '--y'].map((n) => +mark.style.getPropertyValue(n)))"
    )
    return [tuple(mark) for mark in marks]


def settles(page, words, allowed, rule):
    row = line(page, words)
    expect(row).to_have_class(f"line {'allowed' if allowed else 'refused'}")
    expect(row.get_by_role("link")).to_have_attribute("href", f"/rules#{rule}")
    row.get_by_role("button").tap()
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    expect(page.locator(".trail").first).to_be_attached()
    assert bool(stops(page)) != allowed


SPADES_START, END_OF_HEARTS_HOME = (0, 7), (8, 12)


def test_backing_over_a_pawn_on_its_start(visitors, server):
    page = referee(visitors, server, board("18", "16"), "4")
    expect(page.locator("#headline")).to_have_text("Nee, de 4 kan niet.")
    expect(line(page, "4 terug")).to_be_in_viewport(ratio=1)
    settles(page, "Pion C gaat 4 terug", False, "start-square")
    assert stops(page) == [SPADES_START]


def test_the_headline_is_about_the_move_that_is_tapped(visitors, server):
    page = referee(visitors, server, board("40,18", "16"), "4")
    headline = page.locator("#headline")
    expect(headline).to_have_class("depends")
    tap_on(page, piece(page, 0, 18))
    expect(headline).to_have_text("Nee, dit mag niet: pion D gaat 4 terug.")
    expect(headline).to_have_class("no")
    expect(headline).to_be_in_viewport(ratio=1)
    expect(line(page, "Pion D").locator(".ruling")).to_have_text("Onze afspraak")
    press(page, "Pion C gaat 4 terug")
    expect(headline).to_have_text("Ja, dit mag: pion C gaat 4 terug.")


def test_a_jack_from_your_own_start(visitors, server):
    page = referee(visitors, server, board("0", "30,16"), "b")
    settles(page, "ruilt met pion D", True, "jack")
    tap_on(page, piece(page, 1, 16))
    expect(line(page, "ruilt met pion E")).to_contain_text("mag niet geruild worden")
    assert stops(page) == [SPADES_START]


def test_the_rest_of_a_seven_for_the_partner(visitors, server):
    page = referee(visitors, server, board("h4,h3,h2,61", "", "40"), "7")
    settles(page, "en pion D van ruiten gaat 4 vooruit", True, "seven")
    expect(page.locator(".spot.target")).to_have_count(2)
    press(page, "Wat verder niet mag")
    expect(line(page, "Beginnen met een pion van de maat").get_by_role("link")).to_have_attribute(
        "href", "/rules#partner"
    )


def test_being_forced_to_hit_your_own_pawn(visitors, server):
    page = referee(visitors, server, board("15,10", "16"), "5")
    forced = page.locator(".note", has_text="moet een pion van het eigen team slaan")
    expect(forced.get_by_role("link")).to_have_attribute("href", "/rules#turn")
    settles(page, "(slaat een eigen pion)", True, "hit")


def test_overshooting_home(visitors, server):
    page = referee(visitors, server, board("62"), "6")
    settles(page, "Pion C gaat 6 vooruit", False, "no-extra-lap")
    assert stops(page) == [END_OF_HEARTS_HOME]


def test_an_obvious_refusal_is_folded_away_until_its_pawn_is_tapped(visitors, server):
    page = referee(visitors, server, board("h4,h3,10", "", "40"), "5")
    expect(page.locator(".line:visible")).to_have_count(1)
    expect(page.locator(".spot.lettered")).to_have_text(["C"])
    tap_on(page, piece(page, 0, H1 + 2))
    picked = page.locator(".line:has([aria-pressed=true])")
    expect(picked).to_contain_text("Dat is te ver")
    expect(picked.get_by_role("button")).to_be_in_viewport()
    press(page, "Wat verder niet mag")
    expect(page.locator(".line:visible")).to_have_count(1)


def test_no_mark_passes_for_a_pawn_or_a_refusal(visitors, server):
    page = referee(visitors, server, board("20,5"), "7")
    expect(page.locator(".spot.dot")).to_have_count(14)
    expect(page.locator(".spot.target")).to_have_count(0)
    page.locator("#to-cards").tap()
    expect(page.locator("#hand .away svg")).to_be_visible()
    expect(page.locator("#hand .badge")).to_have_count(0)


def test_a_mid_game_position_takes_few_taps_and_comes_back_from_its_link(visitors, server):
    origin = server.origin.replace("127.0.0.1", HALL).replace("localhost", HALL)
    page = visitors.new(origin)
    page.goto("/referee?seat=1")
    page.evaluate("window.taps = 0; addEventListener('pointerup', () => window.taps++)")
    for colour, name in ((1, None), (2, "Ruiten"), (3, "Klaveren"), (0, "Harten")):
        if name:
            press(page, name)
        for square in MID_GAME.pawns[colour]:
            if square >= 0:
                tap_square(page, square, colour, bottom=1, off=7)
    assert shows(page, MID_GAME)
    for name in ("Naar de kaart", "vrouw", "Mag dit?"):
        expect(page.get_by_role("button", name=name).first).to_be_in_viewport(ratio=1)
        press(page, name)
    expect(page.locator("#headline")).to_have_text("Welke zet met de vrouw bedoel je? Tik erop.")
    assert page.evaluate("window.taps") == 11 + 3 + 3

    link = f"{origin}/referee?position={MID_GAME}&seat=1&cards=Q"
    assert page.url == link
    expect(page.locator("[data-copy] input")).to_have_value(link)
    press(page, "Link kopiëren")
    expect(page.locator("[data-copy] button")).to_have_text("Gekopieerd")
    page.get_by_role("link", name="English").tap()
    expect(page.locator("#headline")).to_contain_text("Which move with the Queen")
    assert shows(page, MID_GAME)


def test_a_wrong_tap_is_mended_and_an_impossible_one_changes_nothing(visitors, server):
    page = referee(visitors, server)
    # Neighbours, in quick succession, and a home that needs no colour picked.
    for square in (3, 4, 5, 9):
        tap_square(page, square)
    tap_square(page, H1, colour=2)
    tap_square(page, 20)
    expect(page.locator("#problem")).to_contain_text("Een vijfde pion van harten")
    tap_square(page, 9)
    tap_square(page, 13)
    press(page, "1 verder")
    expect(page.locator("#placed")).to_contain_text("2e vak vóór het startvak van schoppen")
    press(page, "Schoppen")
    tap_square(page, 4)
    expect(page.locator("#problem")).to_contain_text("niet op hetzelfde vak")
    entered = board("3,4,5,14", "", "h1")
    assert shows(page, entered)
    press(page, "Draai")
    tap_square(page, 17, bottom=1)
    assert shows(page, board("3,4,5,14", "17", "h1"))
    press(page, "Wis")
    assert shows(page, Position())
    press(page, "Ongedaan")
    press(page, "Ongedaan")
    assert shows(page, entered)


def test_an_impossible_link_is_explained_and_can_be_carried_on_with(visitors, server):
    page = referee(visitors, server, "5,w,w,w/9,5,w,w/w,w,w,w/w,w,w,w", "3")
    expect(page.locator("#problem")).to_contain_text("als een pion van harten")
    assert shows(page, board("5", "9"))
    assert serious_findings(page) == []
    press(page, "Zo verdergaan")
    expect(page.locator("#problem")).to_be_hidden()
    page.goto(f"/referee?position={board(HOME, '', HOME)}&cards=3")
    expect(page.locator("#problem")).to_contain_text("al afgelopen")
    tap_square(page, H1)
    expect(page.locator("#problem")).to_be_hidden()


def test_a_whole_hand_must_fold_or_gets_the_champions_advice(visitors, server):
    visitors.allow("409")
    page = referee(visitors, server, board("15", "16"))
    for name in ("2", "2", "9", "vrouw", "boer", "3"):
        page.locator("#ranks").get_by_role("button", name=name, exact=True).tap()
    expect(page.locator("#problem")).to_contain_text("meer dan vijf kaarten")
    press(page, "Mag dit?")
    expect(page.locator("#hand-verdict")).to_contain_text("harten moet inleveren")
    expect(page.get_by_role("button", name="Kampioen")).to_have_count(0)

    page.goto(f"/referee?position={board('h4,h3,h2,58', '', HOME)}&cards=2,6,K")
    expect(page.locator("#hand-verdict")).to_contain_text("levert dus niet in")
    press(page, "Kampioen")
    expect(page.locator("#champion")).to_contain_text("speelt de 6", timeout=240_000)
    expect(page.locator("#champion")).to_contain_text("kent alleen deze stelling en deze hand")
    expect(page.locator(".line:has([aria-pressed=true])")).to_have_attribute("data-move", "6:58-h1")


def test_the_keyboard_is_enough(visitors, server):
    page = referee(visitors, server, device=LAPTOP)
    page.locator(".cursor").focus()
    for key in ("Enter", "ArrowUp", "ArrowUp", "2", "Enter"):
        page.keyboard.press(key)
    assert shows(page, board("0", "2"))
    expect(page.locator(".cursor")).to_be_focused()
    for name in ("Naar de kaart", "boer", "Mag dit?", "ruilt met"):
        expect(page.get_by_role("button", name=name).first).to_be_enabled()
        page.get_by_role("button", name=name).first.press("Enter")
    expect(page.locator(".line [aria-pressed=true]")).to_be_focused()


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")])
def test_every_step_fits_and_is_accessible(visitors, server, device, scheme):
    page = referee(visitors, server, MID_GAME, "7,J,K,10,4", device, color_scheme=scheme)
    page.get_by_role("button", name="Pion D loopt eerst").click()
    line(page, "Pion D gaat eerst 2, 3, 4, 5, 6 of 7").get_by_role("button").click()
    for step in ("verdict", "cards", "pawns"):
        page.locator(f"#to-{step}").click()
        assert (step, overflow(page)[0], serious_findings(page)) == (step, 0, [])
