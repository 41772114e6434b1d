"""What a player does and sees on the table page."""

from playwright.sync_api import expect

from keezen import Position
from tests.browser.visitors import PHONE
from tests.servers import bearer
from tests.staging import stage_moves, token_of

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


def stage_a_hit(server, names):
    """Seat 0 is on turn, with pawns on 0 and 9. Three moves ago, spades hit a third on 24."""
    hands = ("Kh Kd Kc Qh Qd 9h Ks Qs Jh 8h 7h", "As 2s 3s Ah 2h 5s 3h 8s")
    hands += ("Ad 2d 3d 4d 5d 6d 8d 9d", "Ac 2c 9c 4h 5c 4c 7c 6c")
    moves = """A:w-16 A:w-32 A:w-48 K:w-0    2:16-18 2:32-34 2:48-50 Q:0-12
        3:18-21 3:34-37 9:50-59 Q:12-24    A:w-16 4:37-33 4:59-55 K:w-0
        2:16-18 5:33-38 5:55-60 9:0-9    5:18-23 6:38-44 4:60-56 K:w-0
        3:21-24 8:44-52 7:56-63"""
    return stage_moves(server.database, hands, moves, names)
