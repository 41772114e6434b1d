from playwright.sync_api import expect

from tests.browser.visitors import HALL, LAPTOP, PHONE, overflow, serious_findings
from tests.evenings import Evening


def test_an_owner_lets_phones_in_restores_a_backup_and_stops(laptop, visitors, tmp_path):
    visitors.allow("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_SOCKET", "WebSocket", "404")
    evening, desk = Evening(laptop, name="Najaar"), visitors.new(laptop.origin, LAPTOP)
    desk.goto(laptop.link)
    desk.get_by_role("link", name="Deze computer").click()
    desk.get_by_role("button", name="Laat telefoons meedoen").click()
    expect(desk.locator(".address")).to_have_text(f"http://10.0.4.23:{laptop.port}")
    laptop.connect({"Wi-Fi": "10.0.7.7"})
    expect(desk.locator(".address")).to_contain_text("10.0.7.7")

    desk.get_by_label("Naam van het netwerk").fill("<b>Zaal</b>")
    desk.get_by_label("Wachtwoord").fill("koffie en koek")
    desk.get_by_role("button", name="Bewaar").click()
    expect(desk.locator("#wifi-sample")).to_contain_text("<b>Zaal</b>")
    beamer = desk.context.new_page()
    beamer.goto(f"/e/{evening.id}/beamer")
    expect(beamer.locator("#wifi")).to_contain_text("koffie en koek")
    evening.draw()
    expect(beamer.locator("#small-wifi")).to_contain_text("koffie en koek")
    evening.call("DELETE", f"{evening.api}/rounds/1")
    beamer.goto(evening.organiser)
    expect(beamer.get_by_role("link", name="Deze computer")).to_have_attribute("href", "/computer")
    beamer.goto(f"/e/{evening.id}/beamer")
    stranger = visitors.new(f"http://{HALL}:{laptop.port}")
    stranger.goto("/computer")
    expect(stranger.locator("#locked")).to_contain_text("alleen voor wie Keezen heeft gestart")

    with desk.expect_download() as saved:
        desk.get_by_role("button", name="Maak een back-up").click()
    saved.value.save_as(backup := tmp_path / saved.value.suggested_filename)
    evening.ask("set-up", name="Verprutst")
    expect(beamer.locator("h1")).to_have_text("Verprutst")
    desk.locator("#backup-file").set_input_files(backup)
    expect(desk.get_by_role("dialog")).to_contain_text("1 (Najaar)")
    desk.get_by_role("dialog").get_by_role("button", name="Zet terug").click()
    expect(beamer.locator("h1")).to_have_text("Najaar")
    desk.locator("#replaced button").click()
    expect(desk.get_by_role("dialog")).to_contain_text("1 (Verprutst)")
    with desk.expect_response("**/discard"):
        desk.keyboard.press("Escape")

    desk.set_viewport_size(PHONE["viewport"])
    assert (overflow(desk)[0], serious_findings(desk)) == (0, [])
    desk.once("dialog", lambda question: question.accept())
    desk.get_by_role("button", name="Stop Keezen").click()
    expect(desk.locator("#stopped")).to_be_visible()
    assert laptop.process.wait(30) == 0
    assert "ERROR" not in laptop.noted("keezen.log")
