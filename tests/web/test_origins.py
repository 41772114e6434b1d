import json
import re

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from keezen.store.errors import StoreError
from tests.evenings import Evening
from tests.in_process import client

pytestmark = pytest.mark.anyio

PEOPLE = {"seats": ["human"] * 4}
PROXY = "10.0.0.7"
SECURE = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.9"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"Origin": "http://localhost"}, 201),
        ({"Origin": "https://keezen.example", "Host": "Keezen.example:443"}, 201),
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, 201),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "http://localhost.other.example"}, 403),
        ({"Origin": "http://other.example", "X-Forwarded-Host": "other.example"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
async def test_only_our_own_pages_and_scripts_change_anything(app, headers, status):
    http = client(app, headers=headers)
    assert (await http.post("/api/tables", json=PEOPLE)).status_code == status
    assert (await http.delete("/api/tournaments/none")).status_code == {201: 404, 403: 403}[status]
    assert (await http.get("/")).status_code == 200


def test_another_sites_page_gets_no_socket_and_its_name_no_answer(server):
    address = f"ws://127.0.0.1:{server.port}/page/tournaments/{Evening(server).id}/socket"
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"{address}?page=player", origin="http://other.example", proxy=None)
    assert server.http.get("/", headers={"Host": "other.example"}).status_code == 403


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((name, 200) for name in ("localhost:1", "127.0.0.1", "[::1]:8764", "keezen.example.")),
        *((name, 403) for name in ("other.example", "127.0.0.1.other.example", "[", "a/b", "")),
    ],
)
async def test_on_loopback_only_our_own_names_are_answered(app, host, status):
    headers = {"Host": host, "X-Forwarded-Host": "localhost", "Accept": "text/html"}
    for address in (PROXY, "192.0.2.1"):
        page = await client(app, address).get("/", headers=headers)
        assert (page.status_code, "--domain" in page.text) == (status, status == 403)


@pytest.mark.parametrize(
    "host",
    [{"Host": "keezen.example"}, {"X-Forwarded-Host": "keezen.example"}, {}],
    ids=["passed on", "forwarded", "left out"],
)
async def test_behind_a_proxy_links_redirects_and_cookies_are_the_public_ones(app, host):
    http = client(app, PROXY, headers=SECURE | host | {"Origin": "https://keezen.example"})
    table = (await http.post("/page/tables", json={"name": "A", "pace": 0})).json()["id"]
    page = await http.get(f"/t/{table}?lang=en")
    code = re.search(r"https://keezen\.example/j/(\w+)", page.text)[1]
    assert "localhost" not in page.text
    assert page.headers["Set-Cookie"].endswith("; Secure")
    assert (await http.get(f"/j/{code}")).headers["Location"] == f"/t/{table}"
    assert (await http.get("/rules/")).headers["Location"] == "https://keezen.example/rules"
    plain = {"Origin": "http://keezen.example"}
    assert (await http.post("/api/tables", json=PEOPLE, headers=plain)).status_code == 403


def test_behind_a_proxy_a_socket_shows_public_links(server):
    evening = Evening(server)
    address = f"ws://127.0.0.1:{server.port}/page/tournaments/{evening.id}/socket"
    headers = SECURE | {"X-Forwarded-Host": "keezen.example", "Origin": "https://keezen.example"}
    with connect(
        f"{address}?page=organise&view=settings", additional_headers=headers, proxy=None
    ) as socket:
        socket.send(evening.token)
        html = json.loads(socket.recv(30))["html"]
    assert ("https://keezen.example/e/" in html, "127.0.0.1" in html) == (True, False)


async def test_only_the_proxy_is_believed_about_a_clients_address(app):
    app.state.limits.spend("guesses", "192.0.2.9", 10**6)

    async def guess(sender, claimed):
        headers = {"X-Forwarded-For": claimed}
        return (await client(app, sender).get("/j/AAAAAA", headers=headers)).status_code

    assert await guess(PROXY, "192.0.2.1, 192.0.2.9") == 429
    assert await guess(PROXY, "192.0.2.9, 192.0.2.1") == 404
    assert await guess("192.0.2.9", "192.0.2.1") == 429
    stranger = await client(app).get("/?lang=en", headers=SECURE)
    assert "Secure" not in stranger.headers["Set-Cookie"]


def policy_of(answer):
    directives = answer.headers["Content-Security-Policy"].split(";")
    return dict(one.split(maxsplit=1) for one in directives)


@pytest.mark.parametrize(
    ("headers", "sources"),
    [
        ({"Host": "192.168.1.20:8000"}, "'self' ws://192.168.1.20:8000"),
        (SECURE | {"X-Forwarded-Host": "keezen.example"}, "'self' wss://keezen.example"),
        ({"Host": "[::1]:8000"}, None),
        ({"Host": "localhost; script-src *"}, None),
    ],
)
async def test_the_policy_names_our_own_sockets_for_older_safari(app, headers, sources):
    policy = policy_of(await client(app, PROXY).get("/", headers=headers))
    assert (policy.get("connect-src"), policy.get("script-src")) == (sources, None)


async def test_every_kind_of_answer_carries_the_policy(app, monkeypatch):
    monkeypatch.setattr(app.state.site.log, "find", lambda _: 1 / 0)
    paths = ("/", "/static/img/icon.svg", "/openapi.json", "/nothing", "/rules/", "/healthz")
    answers = [await client(app).get(path) for path in paths]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 404, 307, 500]
    for answer in answers:
        policy = policy_of(answer)
        assert policy.pop("connect-src") == "'self' ws://localhost"
        assert set(policy.values()) == {"'self'", "'none'"}
        assert {"default-src", "base-uri", "form-action", "frame-ancestors"} <= policy.keys()


@pytest.mark.parametrize(
    ("driver_says", "we_say"),
    [
        ('connection to server at "db.inside" failed for user "anja"', "does not answer"),
        ('could not extend file "db.inside/16384": No space left on device', "disk is full"),
        ("database or disk is full", "disk is full"),
        ("database is locked", "locked by another program"),
        ("database disk image is malformed", "damaged"),
    ],
)
async def test_a_failing_database_is_explained_without_its_own_words(
    app, monkeypatch, caplog, driver_says, we_say
):
    def fail(*_):
        raise StoreError(driver_says)

    monkeypatch.setattr(app.state.site.log, "append_all", fail)
    answer = await client(app).post("/api/tables", json=PEOPLE)
    assert (answer.status_code, we_say in answer.text) == (503, True)
    assert "db.inside" not in answer.text
    assert driver_says in caplog.text
