from playwright.sync_api import expect

from tests.browser.at_table import press, table_of
from tests.browser.layout import layout_faults


def test_two_strangers_meet_at_an_open_table(server, visitors):
    visitors.allow("409")
    host, stranger = visitors.new(server.origin), visitors.new(server.origin)
    stranger.goto("/")
    box = stranger.locator("#open-tables")
    host.goto("/new")
    host.get_by_label("Je naam").fill("<b>Anja</b>")
    press(host, "Tafel openen")
    expect(host.locator("#listing-offer")).to_contain_text("Kom je spelers tekort?")
    expect(box).to_be_hidden()

    host.get_by_role("button", name="Open voor iedereen").press("Enter")
    expect(box).to_contain_text("Tafel van <b>Anja</b>")
    host.get_by_role("button", name="Maak weer privé").press("Enter")
    expect(box).to_be_hidden()
    host.get_by_role("button", name="Open voor iedereen").press("Enter")
    press(host, "Wacht langer")
    expect(box).to_contain_text("3 plaatsen vrij · nog 1:")
    assert layout_faults(stranger) == {}

    press(stranger, "Doe mee aan de tafel van")
    for name in ("<b>anja</b>", "Bert"):
        stranger.get_by_label("Je naam").fill(name)
        stranger.keyboard.press("Enter")
        if name != "Bert":
            expect(stranger.get_by_role("dialog")).to_contain_text("Er zit al iemand aan tafel")
    assert table_of(stranger) == table_of(host)
    expect(stranger.locator("#listing")).to_contain_text("met bots op de vrije plaatsen")
    expect(host.locator("#lobby-start")).to_contain_text("Bert")

    press(host, "Begin het spel")
    for page, other in ((host, "Bert"), (stranger, "Anja")):
        expect(page.locator("#hand [data-key]").first).to_be_visible()
        expect(page.locator("#board")).to_contain_text(other)


def test_with_a_known_name_one_tap_joins_and_the_list_then_leads_back(server, visitors):
    host, guest = visitors.new(server.origin), visitors.new(server.origin)
    host.goto("/new")
    host.get_by_label("Je naam").fill("Cor")
    host.get_by_label("Open voor iedereen").check()
    press(host, "Tafel openen")
    guest.add_init_script("""localStorage.setItem("keezen.name", '"Dien"')""")
    guest.goto("/")
    press(guest, "Doe mee aan de tafel van Cor")
    expect(guest.locator("#lobby-seats")).to_contain_text("Dien (jij)")
    guest.goto("/")
    guest.get_by_role("link", name="Naar je tafel").tap()
    expect(guest.locator("#lobby-seats")).to_contain_text("Dien (jij)")
    press(host, "Maak weer privé")
    expect(guest.locator("#listing")).to_be_hidden()
