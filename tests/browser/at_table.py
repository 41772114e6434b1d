"""What a player does and sees on the table page."""

from playwright.sync_api import expect

from keezen import Position
from tests.browser.visitors import PHONE
from tests.servers import bearer
from tests.staging import token_of

_SQUARES = {"-1": "w", "64": "h1", "65": "h2", "66": "h3", "67": "h4"}


def take_seat(visitors, server, table, seat=0, device=PHONE, **options):
    page = visitors.new(server.origin, device, **options)
    page.goto(f"/t/{table}" + ("" if seat is None else f"#token={token_of(seat)}"))
    expect(page.locator("#game[data-version]")).to_be_visible()
    return page


def card(page, held):
    return page.locator(f'#hand [data-key="{held}"]')


def piece(page, colour, square):
    return page.locator(f'.piece[data-colour="{colour}"][data-square="{square}"]').last


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_on(page, locator):
    """A finger on the screen, whatever element is on top there."""
    page.touchscreen.tap(*centre_of(locator))


def double_tap_on(page, locator, off):
    x, y = centre_of(locator)
    page.mouse.dblclick(x + off, y)


def shown_position(page):
    pieces = page.locator(".piece").evaluate_all("(all) => all.map((p) => p.dataset.square)")
    squares = [_SQUARES.get(square, square) for square in pieces]
    return Position.parse("/".join(",".join(squares[i : i + 4]) for i in range(0, 16, 4)))


def stored(server, table):
    return server.http.get(f"/api/tables/{table}").json()


def wait_for_version(page, version):
    page.wait_for_function(
        "(version) => Number(document.getElementById('game').dataset.version) >= version",
        arg=version,
    )


def table_of(page):
    page.wait_for_url("**/t/*")
    return page.locator("#table").get_attribute("data-id")


def held(game, rank, seat=0):
    return next(one for one in game.hands[seat] if one.rank == rank)


def press(page, *names):
    """Taps these buttons in turn, each as soon as it takes taps."""
    for name in names:
        page.get_by_role("button", name=name).tap()


def play_by_script(server, table, token):
    """The first legal move of the token's holder, as if made on another screen."""
    path, headers = f"/api/tables/{table}", bearer(token)
    view = server.http.get(path, headers=headers).json()
    body = {"move": view["legal_moves"][0], "version": view["version"]}
    return server.http.post(f"{path}/moves", json=body, headers=headers).raise_for_status().json()
