import json

from playwright.sync_api import expect

from tests.browser.at_table import table_of
from tests.browser.layout import layout_faults
from tests.browser.visitors import LAPTOP, serious_findings
from tests.servers import bearer
from tests.staging import my_turn_with, stage, token_of

# As 6291d04 left them.
REMEMBER = """([ids, token]) => ids.forEach((id, at) => {
  localStorage.setItem(`keezen.table.${id}`, JSON.stringify({ id, at, seat: 0, over: false }));
  localStorage.setItem(`keezen.token.${id}`, JSON.stringify(token));
})"""


def test_three_games_appear_on_a_second_device_until_the_profile_is_deleted(server, visitors):
    visitors.allow("403")
    names = ("Anja", "<b>Bert", "D'Arcy", "Cor")
    won, _ = stage(server.database, lambda game: game.result and game.result.winner == "red", names)
    mine, _ = stage(server.database, my_turn_with("A"), names)
    theirs, _ = stage(server.database, lambda game: game.turn == 1, names)
    phone = visitors.new(server.origin)
    phone.goto("/")
    phone.evaluate(REMEMBER, [[won, theirs], token_of(0)])
    with phone.expect_response("**/take-in"):
        phone.goto(f"/t/{mine}#token={token_of(0)}")
    phone.goto("/")
    phone.get_by_role("link", name="Mijn keezen").tap()
    phone.get_by_label("Hoe heet je?").fill("Anja")
    phone.keyboard.press("Enter")
    expect(phone.get_by_label("Hoe heet je?")).to_be_hidden()
    phone.get_by_role("button", name="Naar een ander apparaat").tap()
    expect(phone.locator("#link .qr")).to_be_visible()
    link = phone.locator("#link input").input_value()
    phone.get_by_role("button", name="Sluiten").tap()

    laptop = visitors.new(server.origin, LAPTOP)
    laptop.goto(link[:-1])
    expect(laptop.locator("#problem")).to_contain_text("Deze link naar Mijn keezen werkt niet")
    assert "Anja" not in laptop.content()
    laptop.goto(link)
    laptop.get_by_role("button", name="Gebruik het op dit apparaat").click()
    games = laptop.locator(".game")
    expect(games).to_contain_text(["Jij bent aan de beurt", "Een ander is aan", "Gewonnen"])
    expect(games.last).to_contain_text("Met D'Arcy tegen <b>Bert en Cor")
    expect(laptop.locator("#by-partner")).to_have_text("D'Arcy 1 van de 1")
    expect(laptop.get_by_label("Hoe heet je?")).to_be_hidden()
    assert "token" not in laptop.url
    assert (serious_findings(phone), layout_faults(phone)) == ([], {})
    with laptop.expect_download() as saved:
        laptop.get_by_role("button", name="Downloaden").click()
    assert len(json.loads(saved.value.path().read_bytes())["games"]) == 3
    games.first.click()
    expect(laptop.locator("#hand [data-key^='A']").first).to_be_visible()

    phone.get_by_role("button", name="Verwijderen").tap()
    phone.get_by_role("button", name="Verwijder voorgoed").tap()
    phone.get_by_role("button", name="Begin een nieuw profiel").tap()
    expect(phone.locator("#finished")).to_contain_text("nog geen potje")
    expect(phone.locator(".game")).to_have_count(0)
    laptop.goto("/me")
    expect(laptop.locator("#problem")).to_contain_text("werkt niet")
    expect(games).to_have_count(0)


def test_a_borrowed_profile_takes_its_seats_along_and_leaves_a_way_back(server, visitors):
    visitors.allow("403")
    lender, borrower = visitors.new(server.origin), visitors.new(server.origin)
    for page in (lender, borrower):
        page.goto("/")
        page.get_by_role("button", name="Speel tegen bots").click()
        expect(page.locator("#hand [data-key]").first).to_be_visible()
    lent = f"keezen.token.{table_of(lender)}"
    lender.goto("/me")
    expect(lender.locator("a.game")).to_have_count(1)
    token = lender.evaluate("JSON.parse(localStorage['keezen.profile'])")
    borrower.goto(f"/me#token={token}")
    borrower.locator("#switch").click()
    borrower.wait_for_function("(key) => JSON.parse(localStorage[key] ?? 'null')", arg=lent)

    server.http.post("/page/profile/renew-link", json={}, headers=bearer(token)).raise_for_status()
    borrower.reload()
    expect(borrower.locator("#start-anew")).to_be_visible()
    borrower.locator("#former").click()
    borrower.locator("#adopt").click()
    expect(borrower.locator("a.game")).to_have_count(1)
    assert borrower.evaluate("(key) => JSON.parse(localStorage[key] ?? 'null')", lent) is None
