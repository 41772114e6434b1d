import re

import pytest
from playwright.sync_api import expect

from keezen import Record
from tests.browser.at_table import shown_position, stored, take_seat, wait_for_version
from tests.browser.visitors import LAPTOP, PHONE, overflow, serious_findings
from tests.servers import bearer, eventually
from tests.staging import my_turn_with, stage, token_of

# The first to need the strong bots waits for them to be compiled.
COMPILING = 240_000


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_finished_game_is_stepped_through_and_reviewed(server, visitors, device):
    table, _ = stage(server.database, lambda game: game.result, names=("Anja",))
    record = Record.parse(server.http.get(f"/api/tables/{table}/record").text)
    page = take_seat(visitors, server, table, device=device)
    page.get_by_role("link", name="Kijk terug met de coach").click()
    expect(page.locator(".open-hand .card")).to_have_count(20)

    def shows(turn):
        expect(page.locator("#where")).to_contain_text(f"Beurt {turn} van")
        return eventually(lambda: shown_position(page) == record.positions[turn])

    page.get_by_role("button", name="Volgende beurt").click()
    assert shows(1)
    page.locator("#scrub").fill("80")
    assert shows(80)
    page.get_by_role("button", name="Afspelen").click()
    eventually(lambda: int(page.locator("#scrub").input_value()) >= 82)
    page.keyboard.press("End")
    assert shows(len(record.moves))
    expect(page.locator("#caption")).to_contain_text("hebben gewonnen")

    expect(page.locator("#plot svg")).to_be_visible(timeout=COMPILING)
    expect(page.locator("#plot")).to_contain_text("100%")
    winners = "Jullie" if record.result.winner == "red" else "De anderen"
    expect(page.locator("#coach-says")).to_contain_text(f"{winners} wonnen")
    assert not re.search(r"\d", page.locator("#luck").inner_text())
    mistake = page.locator(".mistakes button").first
    mistake.click()
    expect(mistake).to_have_attribute("aria-current", "true")
    turn = int(re.search(r"\d+", mistake.inner_text())[0])
    expect(page.locator("#where")).to_contain_text(f"Beurt {turn} van")
    expect(page.locator("#scrub")).to_have_value(str(turn))
    expect(page.locator("#caption")).to_contain_text("Beter:")
    expect(page.locator(".spot.better").first).to_be_in_viewport()
    expect(page.locator(".route.better").first).to_be_attached()
    assert overflow(page)[0] == 0
    assert serious_findings(page) == []
    page.get_by_role("button", name="Volgende beurt").click()
    expect(mistake).to_have_attribute("aria-current", "false")
    expect(page.locator(".verdict, .route")).to_have_count(0)
    assert shows(turn + 1)
    mistake.click()
    page.get_by_role("button", name="Vorige beurt").click()
    assert shows(turn - 1)

    mistake.click()
    moment = f"/r/{table}?seat=0&turn={turn}&mistake=1"
    expect(page).to_have_url(moment)
    assert page.locator("#share input").input_value().endswith(moment)
    page.get_by_role("link", name="English").click()
    expect(page.locator("#caption")).to_contain_text("Better:")
    expect(page.locator("#where")).to_contain_text(f"Turn {turn} of")
    for asked, shown in {"80": 80, "99999": len(record.moves), "-3": 0, "x": 0}.items():
        page.goto(f"/r/{table}?turn={asked}")
        expect(page.locator("#scrub")).to_have_value(str(shown))


def test_advice_is_plain_and_tells_two_like_moves_apart(server, visitors):
    def deed(rank, *paths, kind="walk"):
        motions = [{"kind": kind, "colour": 2 * n, "path": [*path]} for n, path in enumerate(paths)]
        return {"kind": kind, "cards": [{"rank": rank}], "motions": motions}

    def advice(*deeds):
        script = "async (deeds) => (await import('/static/js/table/words.js')).advice(...deeds)"
        return page.evaluate(script, list(deeds))

    page = take_seat(visitors, server, stage(server.database, my_turn_with("A"))[0])
    queen, seven = deed("Q", range(13)), deed("7", range(8))
    assert advice(queen, seven) == "12 vooruit met de vrouw."
    assert advice(seven) == "7 vooruit."
    assert advice(deed("J", (1, 9), (9, 1), kind="swap")) == "ruilen met een pion van ruiten."
    assert advice(queen, deed("Q", range(20, 33))) == "hetzelfde, maar met een andere pion."
    splits = deed("7", range(4), range(9, 14)), deed("7", range(9, 13), range(5))
    assert advice(*splits) == "hetzelfde, maar anders over de pionnen verdeeld."


@pytest.mark.parametrize("deals", [1, 4], ids=["no turn", "three deals"])
def test_the_story_of_a_game_without_a_winner_stops_before_the_bell(server, visitors, deals):
    table, _ = stage(server.database, lambda game: game.deal_number == deals, minutes=0.0001)
    page = visitors.new(server.origin)
    page.goto(f"/r/{table}")
    expect(page.locator("#luck")).to_contain_text("tot de bel", timeout=COMPILING)
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    chance = int(page.locator("#plot p.red").inner_text().split()[-1].rstrip("%"))
    ahead = "Harten en ruiten" if chance > 50 else "Schoppen en klaveren"
    verdict = f"{ahead} stonden er" if abs(chance - 50) >= 10 else "alle kanten op"
    expect(page.locator("#coach-says")).to_contain_text(verdict)


def test_the_front_page_lists_games_and_a_downloaded_one_opens_again(server, visitors):
    visitors.allow("422")
    running, _ = stage(server.database, my_turn_with("A"))
    ended, _ = stage(server.database, lambda game: game.deal_number == 2, minutes=0.0001)
    page = take_seat(visitors, server, running)
    page.goto(f"/t/{ended}#token=token-of-seat-0")
    expect(page.locator("#ending")).to_be_visible()
    expect(page.locator("#standing")).to_have_text("Oefentafel")
    assert serious_findings(page) == []
    page.goto("/")
    expect(page.locator("#resume a")).to_have_attribute("href", f"/t/{running}")
    page.locator("#finished a").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download het verslag").click()
    text = download.value.path().read_text(encoding="utf-8")
    page.get_by_role("link", name="Open een spelverslag").click()
    page.locator("#text").fill(text.replace("\nbell", "\nbell\nbell"))
    page.get_by_role("button", name="Bekijk dit potje").click()
    expect(page.locator("#problem")).to_contain_text(f"Regel {text.count(chr(10)) - 1}: ")
    expect(page.locator("#problem a")).to_have_attribute("href", "/rules#end")
    expect(page.locator("#problem a")).to_have_text("Lees de spelregel")
    page.locator("#file").set_input_files(download.value.path())
    expect(page.locator(".open-hand .card")).to_have_count(20)
    expect(page.locator(".corner.spades .name")).to_have_text("Bot Bliep")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_bad_line_is_shown_and_can_be_mended_in_the_box(server, visitors, encoding):
    visitors.allow("422")
    table, _ = stage(server.database, lambda game: game.result, names=("Zoë",))
    lines = server.http.get(f"/api/tables/{table}/record").text.split("\n")
    good, lines[99] = lines[99], "<b>één</b>"
    page = visitors.new(server.origin)
    page.goto("/r")
    content = "\r\n".join(lines).encode(encoding)
    page.locator("#file").set_input_files(
        {"name": "a", "mimeType": "text/plain", "buffer": content}
    )
    expect(page.locator("#problem")).to_contain_text("Regel 100: ")
    expect(page.locator("#problem samp")).to_have_text(lines[99])
    expect(page.locator("#text")).to_have_value("\n".join(lines))
    assert (overflow(page)[0], serious_findings(page)) == (0, [])
    page.keyboard.insert_text(good or "#")
    page.get_by_role("button", name="Bekijk dit potje").click()
    expect(page.locator(".corner.hearts .name")).to_have_text("Zoë")


def test_a_practice_table_has_a_hint_and_a_match_table_has_none(server, visitors):
    visitors.allow("409")
    match = take_seat(visitors, server, stage(server.database, my_turn_with("A"), match=True)[0])
    expect(match.get_by_role("button", name="Kaarten inleveren")).to_be_visible()
    expect(match.get_by_role("button", name="Hint")).to_have_count(0)
    page = take_seat(visitors, server, stage(server.database, my_turn_with("7", "Q"))[0])
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advises #remark")).to_contain_text("De Kampioen zegt", timeout=COMPILING)
    expect(page.locator("#hand [data-advised]")).to_have_count(1)
    expect(page.locator(".spot.target").first).to_be_visible()
    assert serious_findings(page) == []


def test_a_hint_waits_calmly_for_the_champion_until_the_turn_is_over(server, visitors):
    visitors.allow("409")
    table, game = stage(server.database, my_turn_with("A", "Q"), names=("A", "B", "C", "D"))
    page, asked = take_seat(visitors, server, table), []

    def warming_up(route):
        asked.append(route)
        route.fulfill(status=409, json={"error": "stale", "message": "Warming up."})

    page.route("**/hint", warming_up)
    page.clock.install()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".prompt:not(.complains) #remark")).to_contain_text("komt vanzelf")
    with page.expect_response("**/hint"):
        expect(page.get_by_role("button", name="Hint")).to_have_count(0)
        page.clock.run_for(2000)
    body = {"move": str(game.legal_moves[0]), "version": stored(server, table)["version"]}
    server.http.post(f"/api/tables/{table}/moves", json=body, headers=bearer(token_of(0)))
    wait_for_version(page, body["version"] + 1)
    so_far = len(asked)
    page.clock.run_for(2500)
    page.evaluate("fetch('/healthz')")  # A request that the page had sent would be in by now.
    assert len(asked) == so_far
    expect(page.locator(".complains")).to_have_count(0)


@pytest.mark.parametrize(
    ("deal", "words"), [(1, "32 in het pak"), (2, "16 in het pak"), (3, "Het pak is op")]
)
def test_the_header_fits_a_phone_and_says_how_far_the_pack_is(server, visitors, deal, words):
    table, _ = stage(server.database, lambda game: (game.deal_number, game.turn) == (deal, 0))
    page = take_seat(visitors, server, table)
    line = page.locator("#standing span")
    expect(line).to_have_text(words)
    assert line.evaluate("(line) => line.scrollWidth <= line.clientWidth")
    expect(page.locator("#open-menu")).to_be_in_viewport(ratio=1)
    assert overflow(page)[0] == 0
