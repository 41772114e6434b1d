"""Results that are typed from paper, by someone who does not look at the screen."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.in_hall import count_tones, organiser
from tests.browser.visitors import PHONE, overflow, serious_findings
from tests.evenings import Evening

PAIRS = {"format": "pairs", "scoring": {"first_home": 0}}
# Holds each result back until the test lets it go, and notes it as on a form: partners together.
HOLD = """() => {
    const send = fetch;
    window.held = [];
    window.fetch = (path, request) => new Promise((answer) => {
        const { table, home, first } = JSON.parse(request.body);
        const seats = home.length === 4 ? [0, 2, 1, 3] : [0, 1];
        const digits = seats.map((seat) => home[seat]).join("");
        held.push({
            typed: [String(table), digits + (seats.indexOf(first) + 1 || "")],
            pass: () => answer(send(path, request)),
            refuse: () => answer({ json: () => ({ error: "illegal", message: "Nee" }) }),
        });
    });
}"""
PASS = "() => held.splice(0).forEach((request) => request.pass())"
# Refusing them all leaves every table open for the next try, which is faster than a new page.
START_OVER = """async () => {
    const jam = document.getElementById("jam");
    const outcome = [held.map((request) => request.typed), jam.open];
    for (const request of held.splice(0)) request.refuse();
    await new Promise((settled) => setTimeout(settled));
    jam.close();
    for (const form of document.querySelectorAll(".result, #jump")) form.reset();
    document.getElementById("to-table").focus();
    return outcome;
}"""


@pytest.fixture
def desk(visitors, server):
    visitors.allow("status of 409", "status of 422")
    page = organiser(visitors, server.origin)
    count_tones(page)
    return page


def begin(desk, server, players=12, **body):
    evening = Evening(server, players, **body)
    evening.draw()
    desk.goto(evening.organiser)
    desk.locator("#to-table").click()
    return evening


def press(desk, keys):
    """⏎ is Enter, ⇥ Tab, ⌫ Backspace and ⎋ Escape."""
    names = {"⏎": "Enter", "⇥": "Tab", "⌫": "Backspace", "⎋": "Escape"}
    for key in keys:
        desk.keyboard.press(names.get(key, key))


def sent(desk):
    return desk.evaluate("held.map((request) => request.typed)")


def expect_points(desk, table, *points):
    expect(desk.locator(f"#result-{table} b")).to_have_text([f"{one} pt" for one in points])


def slips(keys, random):
    for at in range(len(keys)):
        yield keys[:at] + keys[at + 1 :]
        for rest in (keys[at:], keys[at + 1 :]):
            yield keys[:at] + random.choice("0123459x ⏎⏎") + rest


@pytest.mark.parametrize(
    ("settings", "keys"), [({}, "1⏎44122⏎2⏎3021⏎"), (PAIRS, "2⏎84⏎1⏎37⏎")], ids=["four", "two"]
)
def test_no_slip_sends_anything_but_what_stood_between_the_enters(desk, server, settings, keys):
    begin(desk, server, 8, **settings)
    desk.evaluate(HOLD)
    for typed in dict.fromkeys([keys, *slips(keys, Random(12))]):
        desk.keyboard.type(typed.replace("⏎", "\n"))
        results, jammed = desk.evaluate(START_OVER)
        lines = typed.replace(" ⏎", "⏎").split("⏎")[:-1]
        meant = [[lines[at].strip(), lines[at + 1]] for at in range(0, len(lines) - 1, 2)]
        assert results == (meant[: len(results)] if jammed else meant), typed
        assert not (jammed and typed == keys)


def test_each_slip_is_heard_and_named_and_typing_goes_on_where_it_stopped(desk, server):
    begin(desk, server)
    desk.evaluate(HOLD)
    for slip, reason, rest, result in [
        ("1⏎4412⏎2⏎3021⏎", "wie als eerste", "2⏎", ["1", "44122"]),
        ("2⏎3051⏎3⏎1230⏎", "‘5’ kan hier niet", "21⏎", ["2", "3021"]),
        ("1⏎44123⏎", "‘3’ hoort niet bij een speler", "1⏎", ["1", "44121"]),
        ("1⏎4412 ⏎", "‘spatie’ hoort niet", "2⌫1⏎", ["1", "44121"]),
        ("1⏎441221⏎", "nog ‘1’", "⏎", ["1", "44122"]),
        ("1⏎30211⏎", "ingevuld: 3 0 2 1", "⌫⌫11⏎", ["1", "3011"]),
        ("1⏎30⏎2⏎", "te vroeg", "21⏎", ["1", "3021"]),
        ("9⏎1⏎", "Tafel 9 bestaat niet", "3⇥0123⏎", ["3", "0123"]),
        ("⏎1230⏎", "zonder tafelnummer", "3⏎1230⏎", ["3", "1230"]),
    ]:
        press(desk, slip)
        expect(desk.get_by_role("alertdialog")).to_contain_text(reason)
        tones = desk.evaluate("tones")
        press(desk, "⏎")
        assert (slip, sent(desk), desk.evaluate("tones") > tones) == (slip, [], True)
        press(desk, "⎋" + rest)
        assert desk.evaluate(START_OVER) == [[result], False], slip


def test_a_mistyped_number_does_not_overwrite_a_result(desk, server):
    evening = begin(desk, server)
    desk.evaluate(HOLD)
    press(desk, "1⏎3021⏎1⏎1230⏎⏎")
    expect(desk.locator("#jam")).to_contain_text("Tafel 1 heeft al een uitslag")
    desk.evaluate(PASS)
    evening.result(1, 2, [4, 4, 1, 2], first=0)
    expect(desk.locator(".is-in")).to_have_count(2)
    press(desk, "⎋2⏎1230⏎⏎")
    expect(desk.locator("#jam")).to_contain_text("Tafel 2 heeft al een uitslag")
    # Nothing of the old result fills a gap in the correction.
    for keys, reason in [("⎋2⏎⏎", "te vroeg"), ("⎋44⏎", "te vroeg"), ("⎋00⏎", "wie als eerste")]:
        press(desk, keys)
        expect(desk.get_by_role("alertdialog")).to_contain_text(reason)
    press(desk, "⎋2⏎3⏎")
    evening.result(1, 3, [1, 1, 1, 1])
    expect(desk.locator(".is-in")).to_have_count(3)
    press(desk, "0000⏎")
    expect(desk.locator("#jam")).to_contain_text("Tafel 3 heeft al een uitslag")
    assert sent(desk) == [["2", "44002"]]


def test_a_refusal_that_comes_late_stops_the_next_form(desk, server):
    begin(desk, server)
    desk.evaluate(HOLD)
    press(desk, "1⏎4444⏎2⏎30")
    desk.evaluate(PASS)
    for words in ("Tafel 1 is niet opgeslagen", "het spel stopt zodra", "bezig met tafel 2"):
        expect(desk.locator("#jam")).to_contain_text(words)
    assert serious_findings(desk) == []
    press(desk, "21⏎⎋3333⏎2⏎3021⏎")
    assert sent(desk) == [["1", "3333"], ["2", "3021"]]


def test_typing_survives_other_changes_and_overwrites_nothing_unseen(desk, server):
    evening = begin(desk, server)
    press(desk, "1⏎12")
    evening.result(1, 1, [3, 3, 3, 3])
    expect(desk.locator("#result-1")).to_contain_text("binnen")
    press(desk, "01⏎")
    expect(desk.locator("#jam")).to_contain_text("♥3 ♦3 ♠3 ♣3")
    expect_points(desk, 1, 15, 15, 15, 15)
    expect(desk.locator("#result-1 .badge:visible")).to_have_text("niet opgeslagen")
    press(desk, "⏎⎋⏎")
    expect_points(desk, 1, 5, 10, 0, 5)


def test_pairs_are_typed_on_the_keypad_past_the_buttons_for_who_was_first(desk, server):
    evening = begin(desk, server, 4, **PAIRS)
    evening.result(1, 1, [8, 5])
    desk.get_by_role("link", name="Instellingen").click()
    desk.get_by_label("Als eerste vier thuis").fill("7")
    desk.get_by_role("button", name="Opslaan").click()
    desk.get_by_role("link", name="Vul in wie er in ronde 1").click()
    expect(desk.locator("#name-first-1")).to_be_visible()
    desk.locator("#to-table").click()
    desk.evaluate(HOLD)
    press(desk, ["1", "⏎", "⎋", "Numpad1"])
    expect(desk.locator("#jam")).to_contain_text("Num Lock")
    # With Shift, Playwright's keypad gives digits.
    press(desk, ["⎋", "Shift+Numpad1", "NumpadEnter", "Shift+Numpad8", "Shift+Numpad4"])
    press(desk, ["NumpadEnter"])
    assert sent(desk) == [["1", "84"]]


def test_an_online_table_takes_no_typed_result(desk, server):
    evening = begin(desk, server)
    evening.ask("place", number=1, table=2, online=True)
    expect(desk.locator("#online-2")).to_be_visible()
    press(desk, "2⏎3⏎")
    expect(desk.locator("#jam")).to_contain_text("Tafel 2 speelt online")


def test_one_digit_is_corrected_with_the_mouse_or_with_tab(desk, server):
    evening = begin(desk, server)
    evening.result(1, 1, [1, 1, 1, 1])
    expect_points(desk, 1, 5, 5, 5, 5)
    desk.locator("#result-1 [inputmode]").first.click()
    press(desk, "2⏎")
    expect_points(desk, 1, 10, 5, 5, 5)
    expect(desk.locator("#result-1 .unsaved")).to_be_hidden()
    press(desk, "1⏎⎋1⏎⇥3⏎")
    expect_points(desk, 1, 10, 15, 5, 5)


def test_a_phone_that_sends_no_keys_is_stopped_and_goes_on_with_a_tap(visitors, server):
    phone = visitors.new(server.origin, PHONE, locale="en-GB")
    begin(phone, server)
    phone.locator("#result-2 [inputmode]").first.tap()
    for digit in "3071":
        phone.keyboard.insert_text(digit)
    expect(phone.locator("#jam")).to_contain_text("Filled in so far: 3 0 _ _")
    assert overflow(phone)[0] == 0
    phone.get_by_role("button", name="Go on").tap()
    for digit in "21":
        phone.keyboard.insert_text(digit)
    phone.locator("#result-2").get_by_role("button", name="Save").tap()
    expect_points(phone, 2, 15, 0, 10, 5)
