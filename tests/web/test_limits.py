import asyncio
import gzip
import logging
import re
from collections import Counter
from contextlib import AsyncExitStack
from functools import cache

import pytest
from fastapi.routing import APIRoute
from starlette.requests import HTTPConnection
from starlette.routing import Match
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from keezen.web.app import FEATURES
from keezen.web.protection import body_size, buckets, limits
from keezen.web.protection.buckets import Buckets, Rate
from keezen.web.protection.costs import Cost, LimitedRoute
from keezen.web.protection.limits import AT_ONCE, RATES, address_of, charge_for_bots
from tests.in_process import client, socket
from tests.servers import bearer

pytestmark = pytest.mark.anyio

ROUTES = [route for feature in FEATURES for route in feature.router.routes]
PEOPLE = {"seats": ["human"] * 4}
EVENING = {"name": "Test", "players": list("ABCDEFGH")}


@pytest.fixture
def tight(monkeypatch):
    """Name it before `app`: every bucket holds three, and gains one a minute."""
    monkeypatch.setattr(limits, "RATES", dict.fromkeys(RATES, Rate(3, 1)))


@pytest.fixture
def door(app, monkeypatch):
    return Doorway(app, monkeypatch)


async def statuses(count, request):
    return [(await request()).status_code for _ in range(count)]


class Doorway:
    """The real routes' limits before endpoints that grant everything, and so take no time."""

    def __init__(self, app, monkeypatch):
        self.app, self.limits, self.granted = app, app.state.limits, 0
        monkeypatch.setattr(APIRoute, "handle", lambda _, *request: self.grant(*request))

    async def grant(self, scope, _receive, send):
        self.granted += 1
        if seats := scope["seats"]:
            charge_for_bots(HTTPConnection(scope), seats, 60)
        await send({"type": "http.response.start", "status": 200})

    async def ask(self, request, token="", seats=None, address="192.0.2.1"):
        async def send(_message):
            pass

        method, path = request.split()
        scope = {"type": "http", "method": method, "path": path, "app": self.app, "seats": seats}
        scope |= {"headers": [(b"authorization", f"Bearer {token}".encode())]}
        route, found = route_for(method, path)
        await route.handle(scope | found | {"client": (address, 1)}, None, send)


@cache
def route_for(method, path):
    for route in ROUTES:
        match, found = route.matches({"type": "http", "method": method, "path": path})
        if match == Match.FULL:
            return route, found
    raise LookupError(path)


def test_every_route_is_limited_and_only_moves_and_reading_are_free():
    routes = [route for route in ROUTES if isinstance(route, APIRoute)]
    assert all(isinstance(route, LimitedRoute) for route in routes)
    free = {
        one.path.split("/")[-1] for one in routes if one.cost == Cost() and one.methods != {"GET"}
    }
    assert free == {"move", "moves", "throw", "socket", "whereabouts"}


async def test_500_busy_phones_behind_one_address_meet_no_limit_in_an_hour(door, clock):
    evening = "POST /page/tournaments/evening"
    seconds_between = {
        "POST /page/tables/{}/hint": 30,
        "POST /page/referee/advice": 120,
        "POST /page/tables/{}/come-back": 120,
        "POST /page/tables": 300,
        "POST /page/tables/ended": 300,
        "GET /r/{}": 300,
        "GET /api/tables/{}/record": 600,
        **dict.fromkeys((f"{evening}/claim", f"{evening}/confirm", f"{evening}/enter-card"), 600),
        **dict.fromkeys((f"{evening}/sign-up", f"{evening}/link-at-table"), 1800),
        "POST /page/replays/open": 1800,
        "POST /page/tournaments/demo": 3600,
    }
    # All phones act in the same instant, which is the worst that they can do.
    for second in range(0, 3600, 30):
        due = [request for request, gap in seconds_between.items() if second % gap == 0]
        for phone in range(500):
            for request in due:
                seats = ["human", "champion"] if request == "POST /page/tables" else None
                await door.ask(request.format(phone), f"phone-{phone}", seats)
            if second % 1200 == 0:
                door.limits.take("guesses", "192.0.2.1")
        clock.seconds += 30
    assert door.granted == sum(500 * 3600 // gap for gap in seconds_between.values())


async def test_a_championship_from_one_address_meets_no_limit_even_in_one_instant(door):
    for table in range(1000):
        await door.ask("POST /api/tables", seats=PEOPLE["seats"])
        for _ in range(20):
            await door.ask(f"POST /api/tables/{table % 2}/moves", "seat")
    for number in range(10):
        await door.ask("POST /api/tournaments/evening/rounds", "organiser")
        for table in range(250):
            path = f"/api/tournaments/evening/rounds/{number}/tables/{table}/result"
            await door.ask(f"PUT {path}", "organiser")
    async with AsyncExitStack() as sockets:
        # A page that refreshes may open its new socket before the old one is seen to close.
        for _ in range(4000 + 2 * 1000):
            sockets.enter_context(door.limits.place("sockets", "192.0.2.1"))
            sockets.enter_context(door.limits.place("all-sockets", "this server"))
    assert door.granted == 21_000 + 2510


async def test_a_limit_says_how_long_to_wait_and_holds_for_one_address(tight, app, clock, caplog):
    caplog.set_level(logging.INFO, "keezen")
    http = client(app)
    assert await statuses(4, lambda: http.post("/api/tables", json=PEOPLE)) == [201] * 3 + [429]
    clock.seconds += 15
    for path, words in (("/api/tables", "again in 45 s"), ("/page/tables", "over 45 sec")):
        refused = await http.post(path, json=PEOPLE)
        assert (refused.headers["Retry-After"], refused.json()["error"]) == ("45", "too-fast")
        assert words in refused.json()["message"]
    assert (await http.post("/api/tables%0A", json=PEOPLE)).status_code in (404, 429)
    assert (await client(app, "192.0.2.2").post("/api/tables", json=PEOPLE)).status_code == 201
    assert caplog.text.count("The limit on tables is met by 192.0.2.1") == 1
    clock.seconds += 45
    assert await statuses(2, lambda: http.post("/api/tables", json=PEOPLE)) == [201, 429]


@pytest.mark.parametrize(
    "paths",
    [
        ("/api/tournaments", "/page/tournaments/new", "/page/clubs/new", "/page/replays/open"),
        ("/page/tournaments/open", "/page/clubs/a/open-evening", "/page/clubs/new") * 2,
        ("/page/referee/advice", "/page/tables/a/hint", "/page/tables/b/hint") * 2,
        ("/page/clubs/a/preview", "/page/tournaments/b/draw", "/api/tournaments/c/rounds") * 2,
        ("/page/gone", "/page/tables/ended", "/page/tournaments/example", "/page/clubs/all"),
    ],
    ids=["things made", "files opened", "advice", "heavy work", "all else"],
)
async def test_routes_that_cost_alike_share_a_limit(tight, app, paths):
    answers = [await client(app).post(path, json={}) for path in paths[:4]]
    assert [answer.status_code == 429 for answer in answers] == [False, False, False, True]


@pytest.mark.parametrize(
    ("table", "made"),
    [
        ({"seats": ["champion"] * 4}, 1),
        ({"seats": ["human", "human", "champion", "club"], "patience": 0.01}, 1),
        ({"seats": ["greedy"] * 4}, 5),
        ({"seats": ["human", "greedy", "greedy", "greedy"]}, 20),
    ],
)
async def test_bots_cost_more_without_people(app, table, made):
    app.state.limits.spend("bot-work", "192.0.2.1", RATES["bot-work"].burst - 20)
    http = client(app)
    answers = await statuses(made + 1, lambda: http.post("/api/tables", json=table))
    assert answers == [201] * made + [429]
    assert (await http.post("/api/tables", json=PEOPLE)).status_code == 201


async def test_only_wrong_codes_count_and_then_a_right_one_looks_the_same(tight, app, clock):
    http = client(app)
    code = app.state.site.log.find((await http.post("/api/tables", json=PEOPLE)).json()["id"]).code
    assert await statuses(5, lambda: http.get(f"/j/{code}")) == [303] * 5
    guesses = await asyncio.gather(*(http.get("/join?code=AAAAAA") for _ in range(10)))
    assert Counter(guess.status_code for guess in guesses) == {404: 3, 429: 7}
    hit, miss = await http.get(f"/j/{code}"), await http.get("/j/AAAAAA")
    assert (hit.status_code, hit.headers, hit.text) == (429, miss.headers, miss.text)
    page = await http.get(f"/j/{code}", headers={"Accept": "text/html"})
    assert (page.headers["Retry-After"], "verkeerde codes" in page.text) == ("60", True)
    clock.seconds += 60
    assert (await http.get(f"/j/{code}")).status_code == 303


async def test_writes_are_limited_by_token_and_strangers_use_none_of_it(tight, app):
    http = client(app)
    ours, other = [(await http.post("/api/tournaments", json=EVENING)).json() for _ in "12"]

    def announce(evening, header):
        path, headers = f"/page/tournaments/{evening['id']}/announce", {"Authorization": header}
        return lambda: http.post(path, json={"text": "Koffie"}, headers=headers)

    assert await statuses(5, announce(ours, "Bearer nonsense")) == [403] * 5
    assert await statuses(4, announce(ours, f"Bearer {ours['token']}")) == [200] * 3 + [429]
    assert await statuses(1, announce(ours, f"bearer  {ours['token']}")) == [429]
    assert await statuses(1, announce(other, f"Bearer {other['token']}")) == [200]


async def test_a_tables_changes_are_limited_whatever_the_token_but_never_its_moves(tight, app):
    http = client(app)
    table = (await http.post("/page/tables", json={"name": "A", "pace": 0})).json()
    path = f"/page/tables/{table['id']}/sit"
    answers = [
        await http.post(path, json={"name": name, "seat": None}, headers=bearer(name))
        for name in "BCDE"
    ]
    assert [answer.status_code for answer in answers] == [200] * 3 + [429]

    table = (await http.post("/api/tables", json=PEOPLE)).json()
    path = f"/api/tables/{table['id']}"
    for _ in range(8):
        seat = bearer(table["tokens"][(await http.get(path)).json()["turn"]])
        view = (await http.get(path, headers=seat)).json()
        move = {"move": view["legal_moves"][0], "version": view["version"]}
        assert (await http.post(f"{path}/moves", json=move, headers=seat)).status_code == 200


async def test_heavy_work_takes_turns_so_that_one_address_cannot_take_them_all(door):
    running, finish = [], asyncio.Event()

    async def work(scope, _receive, _send):
        running.append(scope["client"][0])
        await finish.wait()

    door.grant, addresses = work, ["192.0.2.1"] * 3 + ["192.0.2.2", "192.0.2.3"]
    asked = asyncio.gather(*(door.ask("POST /page/tournaments/demo", address=a) for a in addresses))
    await asyncio.sleep(0)
    assert running == ["192.0.2.1", "192.0.2.2"]
    finish.set()
    await asked
    assert running[2:] == ["192.0.2.3", "192.0.2.1", "192.0.2.1"]


async def test_lists_that_are_being_read_hold_up_no_draw(door):
    running, finish = [], asyncio.Event()

    async def work(scope, _receive, _send):
        running.append(scope["path"].rpartition("/")[2])
        await finish.wait()

    door.grant = work
    lists = [door.ask("POST /page/tournaments/a/preview", address=f"192.0.2.{n}") for n in (1, 2)]
    asked = asyncio.gather(*lists, door.ask("POST /page/tournaments/a/draw"))
    await asyncio.sleep(0)
    assert running == ["preview", "preview", "draw"]
    finish.set()
    await asked


async def test_open_sockets_are_counted_by_address_and_in_all(app, monkeypatch):
    monkeypatch.setattr(limits, "AT_ONCE", AT_ONCE | {"sockets": 2, "all-sockets": 3})
    path = "/page/tables/any/socket"
    for _again_after_closing in range(2):
        async with AsyncExitStack() as stack:
            first = [
                await (await stack.enter_async_context(socket(app, path, f"192.0.2.{n}"))).hear()
                for n in (1, 1, 1, 2, 3)
            ]
        assert [message.get("status") for message in first] == [None, None, 429, None, 429]
        assert (b"retry-after", b"5") in first[2]["headers"]


async def test_a_seat_that_comes_and_goes_without_end_is_told_to_wait(tight, app):
    table = (await client(app).post("/api/tables", json=PEOPLE)).json()

    async def arrive(token):
        async with socket(app, f"/page/tables/{table['id']}/socket") as line:
            await line.hear()
            line.say({"type": "websocket.receive", "text": token})
            return (await line.hear()).get("code")

    one, other, *_ = table["tokens"]
    codes = [await arrive(token) for token in (*[one] * 4, other, *[""] * 4)]
    assert codes == [None] * 3 + [1013] + [None] * 5


@pytest.mark.parametrize(("messages", "code"), [(["x" * 1025], 1009), (["", "more"], None)])
def test_a_socket_takes_one_short_message(server, messages, code):
    table = server.http.post("/api/tables", json=PEOPLE).json()["id"]
    with connect(f"ws://127.0.0.1:{server.port}/page/tables/{table}/socket", proxy=None) as line:
        for message in messages:
            line.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            [line.recv(30) for _ in range(3)]
    assert (closed.value.rcvd and closed.value.rcvd.code) == code


async def test_a_body_is_refused_by_its_stated_size_by_its_real_size_or_for_not_coming(
    app, monkeypatch
):
    async def endless():
        while True:
            yield b" " * 1000

    async def never():
        yield b"{"
        await asyncio.Event().wait()

    http, stated = client(app), {"Content-Length": "70000"}
    assert (await http.post("/api/tables", content=never(), headers=stated)).status_code == 413
    assert (await http.post("/api/tables", content=endless())).status_code == 413
    monkeypatch.setattr(body_size, "BODY_WITHIN", 0)
    late = await http.post("/api/tables", content=never())
    assert (late.status_code, late.json()["error"]) == (408, "too-slow")


async def test_large_bodies_count_by_the_megabyte(tight, app):
    http, content = client(app), b" " * 2 * 2**20
    path = "/page/tournaments/any/add-list"
    assert await statuses(2, lambda: http.post(path, content=content)) == [422, 429]


async def test_a_compressed_file_counts_as_the_most_that_it_may_hold(app):
    http, content = client(app), gzip.compress(b"{}")
    answers = await statuses(9, lambda: http.post("/page/tournaments/open", content=content))
    assert answers == [422] * 8 + [429]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("depth", [17, 900, 3000])
async def test_deep_json_is_malformed(app, depth, encoding):
    http, deep = client(app), "[" * depth + "]" * depth
    evening = (await http.post("/api/tournaments", json=EVENING)).json()
    headers = bearer(evening["token"]) | {"Content-Type": "application/json"}
    for path, content in (
        ("/api/tables", f'{{"seats": {deep}}}'),
        (f"/page/tournaments/{evening['id']}/announce", f'{{"text": {deep}}}'),
        ("/page/tournaments/new", f'{{"settings": {{"venue": {deep}}}, "scoring": {{}}}}'),
    ):
        answer = await http.post(path, content=content.encode(encoding), headers=headers)
        assert (answer.status_code, answer.json()["error"]) == (422, "malformed")


async def test_no_route_parses_more_values_than_it_has_declared(app, monkeypatch):
    monkeypatch.setattr(APIRoute, "handle", lambda *_: pytest.fail("it was parsed"))
    counted = [one for one in ROUTES if isinstance(one, APIRoute) and one.cost.body.values]
    counted = [one for one in counted if one.reads_body_first]
    assert {one.path.split("/")[-1] for one in ROUTES if one not in counted} == {
        "open",
        "preview",
        "socket",
        "text",
        "upload",
        "whereabouts",
    }
    for route in counted:
        content = b"[" + b"1," * route.cost.body.values + b"1]"
        path, [method] = re.sub("{.*?}", "1", route.path), route.methods
        answer = await client(app).request(method, path, content=content)
        assert (answer.status_code, answer.json()["error"]) == (422, "malformed"), path


async def test_the_largest_list_of_names_is_within_the_bounds(app):
    names = [f"Vries, de, J., [{number}]" for number in range(2000)]
    answer = await client(app).post("/api/tournaments", json={"name": "NK", "players": names})
    assert answer.status_code == 201


def test_an_ipv6_network_counts_as_one_address():
    def one(*hosts):
        return len({address_of({"client": (host, 1)}) for host in hosts}) == 1

    assert one("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2")
    assert one("192.0.2.1", "::ffff:192.0.2.1")
    assert not one("2001:db8:0:1::1", "2001:db8:0:2::1")
    assert not one("::ffff:192.0.2.1", "::ffff:192.0.2.2")


def test_buckets_take_bounded_memory_and_none_once_they_are_full_again(clock):
    each = Buckets(Rate(2, 1), lambda: clock.seconds)
    for key in range(buckets.MOST_KEYS + 10):
        each.spend(key)
    assert len(each) == buckets.MOST_KEYS
    clock.seconds += 61
    each.spend("one more")
    assert len(each) == 1
