import pytest
from playwright.sync_api import expect

from keezen import Record
from tests.browser.at_table import shown_position, take_seat
from tests.browser.visitors import LAPTOP, PHONE, overflow, serious_findings
from tests.servers import eventually
from tests.staging import my_turn_with, stage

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
    expect(page.locator("#caption")).to_contain_text("winnen")

    expect(page.locator("#plot svg")).to_be_visible(timeout=COMPILING)
    expect(page.locator("#plot")).to_contain_text("100%")
    expect(page.locator("#luck dd")).to_have_count(2)
    mistake = page.locator(".mistakes button").first
    mistake.click()
    expect(mistake).to_have_attribute("aria-current", "true")
    expect(page.locator("#where")).to_contain_text(mistake.inner_text().partition(":")[0] + " van")
    expect(page.locator("#caption")).to_contain_text("Beter:")
    expect(page.locator(".spot.better").first).to_be_in_viewport()
    expect(page.locator(".route.better").first).to_be_attached()
    assert overflow(page)[0] == 0
    assert serious_findings(page) == []
    page.get_by_role("button", name="Volgende beurt").click()
    expect(mistake).to_have_attribute("aria-current", "false")
    expect(page.locator(".verdict, .route")).to_have_count(0)


@pytest.mark.parametrize("deals", [1, 4], ids=["no turn", "three deals"])
def test_the_story_of_a_game_without_a_winner_stops_before_the_bell(server, visitors, deals):
    table, _ = stage(server.database, lambda game: game.deal_number == deals, minutes=0.0001)
    page = visitors.new(server.origin)
    page.goto(f"/r/{table}")
    expect(page.locator("#luck")).to_contain_text("Tot de bel", timeout=COMPILING)
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    chance = page.locator("#plot .red").inner_text().split()[-1]
    expect(page.locator("#luck")).to_contain_text(f"naar {chance}")


def test_the_front_page_lists_games_and_a_downloaded_one_opens_again(server, visitors):
    visitors.allow("422")
    running, _ = stage(server.database, my_turn_with("A"))
    ended, _ = stage(server.database, lambda game: game.deal_number == 2, minutes=0.0001)
    page = take_seat(visitors, server, running)
    page.goto(f"/t/{ended}#token=token-of-seat-0")
    expect(page.locator("#ending")).to_be_visible()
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
    page.locator("#file").set_input_files(download.value.path())
    expect(page.locator(".open-hand .card")).to_have_count(20)


def test_a_practice_table_has_a_hint_and_a_match_table_has_none(server, visitors):
    visitors.allow("409")
    match = take_seat(visitors, server, stage(server.database, my_turn_with("A"), match=True)[0])
    expect(match.get_by_role("button", name="Kaarten inleveren")).to_be_visible()
    expect(match.get_by_role("button", name="Hint")).to_have_count(0)
    page = take_seat(visitors, server, stage(server.database, my_turn_with("7", "Q"))[0])

    def hinted():
        page.get_by_role("button", name="Hint").evaluate_all("(all) => all[0]?.click()")
        page.wait_for_timeout(500)
        return "De Kampioen zegt" in page.locator("#remark").inner_text()

    eventually(hinted, COMPILING / 1000)
    expect(page.locator(".spot.target").first).to_be_visible()
    assert serious_findings(page) == []
