"""Walks `who_may.ROWS` with every kind of token, in a world whose database takes no more writes."""

import re
import time
from collections import defaultdict
from pathlib import Path

import pytest
from fastapi import routing

from keezen.rules.move import FOLD
from keezen.service.club import commands as club_commands
from keezen.service.club.line_up import line_up
from keezen.service.keys import key_of
from keezen.service.table import lobby
from keezen.service.table.company_events import Seated
from keezen.service.table.events import Opened
from keezen.service.table.state import Fixture, Person, Settings
from keezen.service.tournament import access, commands
from keezen.service.tournament.online import table_id
from keezen.store.errors import StoreError
from keezen.tournament.evening import SignUpSwitched
from keezen.tournament.helpers import HelperAdded, HelperRemoved
from keezen.tournament.state import TournamentEvent
from tests.in_process import client, socket
from tests.servers import bearer
from tests.web import who_may as who

pytestmark = pytest.mark.anyio

TESTS = Path(__file__).parents[1]
SEASON = {"name": "Winter", "counting": "sum", "best": 5, "minimum": 3}


def routes_of(app):
    """Each as its method, its path and a pattern, in the order in which they are tried."""
    for route in routing.iter_route_contexts(app.routes):
        is_socket = isinstance(route.original_route, routing.APIWebSocketRoute)
        for method in route.methods or ["SOCKET" if is_socket else "GET"]:
            yield method, route.path, route.path_regex


def test_every_route_socket_and_kind_of_change_has_a_row(app):
    routes, walked = list(routes_of(app)), set()
    for row in who.ROWS:
        method, path = row.request.partition("?")[0].split()
        walked.add(next((m, p) for m, p, pattern in routes if m == method and pattern.match(path)))
    assert {(method, path) for method, path, _ in routes} - walked == set()
    requests = {row.request for row in who.ROWS}
    assert {
        f"POST /page/tournaments/{{evening}}/{kind}" for kind in TournamentEvent.kinds
    } - requests == set()


async def tables_in(site, tokens):
    async def table(*people, start):
        seated = [Seated(Person(key_of(tokens[one]), "Naam", s)) for s, one in enumerate(people)]
        opened = Opened(Settings(False, None, None, 0, ("greedy",) * 4))
        stream = await site.tables.ledger.create([opened, *seated, *lobby.started() * start])
        while start and stream.state.game.turn != 0:
            stream = await site.tables.ledger.read(stream.id)
        return stream

    await table(who.OTHER_SEAT, start=True)
    solo, gathering = (
        await table(who.SEAT, start=True),
        await table(who.SEAT, who.GUEST, start=False),
    )
    record = (TESTS / "rules" / "version-1-record.txt").read_bytes()
    world = {"table": solo.id, "code": solo.code, "lobby": gathering.id, "record_file": record}
    return world | {"record": await site.replays.open_file(record)}


async def evenings_in(site, tokens):
    """A club's evening with secret standings: table 1 is online, and table 2 is of wood."""
    club, other_club = [await site.clubs.found(club_commands.founding(n, SEASON)) for n in "AB"]
    names = [f"Lid {number}" for number in range(1, 9)]
    club = await site.clubs.command(club.id, club.state.token, club_commands.add_list, names)
    everyone = line_up(club.state, list(range(1, 9)), [], False)
    evening = await site.clubs.open_evening(club.id, club.state.token, 1, "Avond", everyone)
    other = await site.tournaments.open(
        [*commands.opening({"name": "Ander"}, names), SignUpSwitched(True)]
    )
    streams = {who.CLUB: club, who.OTHER_CLUB: other_club, who.OTHER_ORGANISER: other}
    tokens |= {one: s.state.token for one, s in (streams | {who.ORGANISER: evening}).items()}
    tokens[who.QR], token = access.table_key(evening.state, 2), evening.state.token

    drawn = await site.tournaments.draw(evening.id, token, publish=True)
    online, wood = drawn.state.current.seating.tables
    links = {(online[0], 0): tokens[who.ONLINE], (wood[0], 0): tokens[who.PLAYER]}
    await site.tournaments.command(evening.id, commands.link_anew, token, links)
    for change in (
        ("hide-standings", {"on": True}),
        ("place", {"number": 1, "table": 1, "online": True}),
        ("start", {"number": 1}),
    ):
        await site.tournaments.command(evening.id, commands.change, token, *change)
    jobs = {who.DOOR: "door", who.RESULTS: "results", who.ENDED: "door"}
    added = [HelperAdded("Ria", job) for job in jobs.values()]
    await site.tournaments.command(evening.id, lambda _: [*added, HelperRemoved(3)])
    tokens |= {one: access.helper_token(evening.state, n) for n, one in enumerate(jobs, 1)}
    await site.tournaments.scheduler.wake(evening.id)
    return {
        "club": club.id,
        "evening": evening.id,
        "other_evening": other.id,
        "online": table_id(Fixture(evening.id, 1, 1)),
        "player": wood[0],
        "partner": wood[2],
        "tournament_file": (TESTS / "service" / "version-1.keezen").read_bytes(),
    }


def filled(body, world):
    if isinstance(body, dict):
        return {name: filled(value, world) for name, value in body.items()}
    if isinstance(body, list):
        return [filled(value, world) for value in body]
    return world[body[1:-1]] if isinstance(body, str) and body.startswith("{") else body


async def answer_to(app, row, world, token):
    method, path = row.request.format(**world).split()
    if method == "SOCKET":
        async with socket(app, path) as line:
            await line.hear()
            line.say({"type": "websocket.receive", "text": token})
            return 200, (await line.hear()).get("text", "")
    body = filled(row.body, world | {"token": token})
    content = {"content" if isinstance(body, bytes) else "json": body}
    answer = await client(app).request(method, path, headers=token and bearer(token), **content)
    return answer.status_code, answer.text


def gets_in(row, status, text, wrote):
    """A complaint about the state or the arguments comes only after the token was accepted."""
    assert status != 500
    if row.shows:
        return re.search(row.shows, text) is not None
    is_refused = status in (401, 403, 404) or (status == 409 and row.request.startswith("GET"))
    return wrote or not is_refused


async def test_each_token_may_do_what_the_table_says_and_learns_no_other(app, monkeypatch):
    site, writes = app.state.site, []
    now = time.time()
    # Otherwise a bot's turn at the online table falls due in mid-walk, and cannot be stored.
    monkeypatch.setattr(site.tables.ledger, "now", lambda: now)
    tokens = {one: f"token-{key_of(one)}" for one in who.ALL}
    tokens |= {who.OWNER: site.owner_token, who.NO_TOKEN: ""}
    world = await tables_in(site, tokens) | await evenings_in(site, tokens)

    def write(*arguments):
        writes.append(arguments)
        raise StoreError("readonly")

    async def advise(view):
        return next(iter(view.legal_moves), FOLD)

    for name in ("append_all", "delete"):
        monkeypatch.setattr(site.log, name, write)
    # What bots would think has no bearing on who may ask them, and takes long to compile.
    monkeypatch.setattr(site.tables.bots, "advise", advise)
    monkeypatch.setattr(site.reviews, "_ask_coach", lambda *_: None)
    monkeypatch.setattr("keezen.web.tournament.requests.demo", lambda *_: [])

    faults = defaultdict(list)
    for row in who.ROWS:
        for asker, token in tokens.items():
            writes.clear()
            status, text = await answer_to(app, row, world, token)
            if gets_in(row, status, text, bool(writes)) != (asker in row.may):
                faults[row.request].append(f"{asker}: {status} {text[:60]}")
            for holder, secret in tokens.items():
                may_know = asker == holder or asker in who.MAY_LEARN.get(holder, ())
                if secret and secret in text and not may_know:
                    faults[row.request].append(f"{asker} learns the token of {holder}")
    assert dict(faults) == {}
