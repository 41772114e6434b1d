import gzip
import json
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keezen.events import after
from keezen.refusal import RefusalError
from keezen.service import codec
from keezen.service.streams import Stream
from keezen.service.table.tables import Tables
from keezen.service.tournament import archive, commands
from keezen.service.tournament.demo import demo
from keezen.service.tournament.tournaments import Tournaments
from keezen.service.tournament.views.log import LogTab
from keezen.service.views import Asked
from keezen.store.log import StoredEvent
from keezen.tournament import draft
from keezen.tournament.limits import MOST_EVENTS
from keezen.tournament.players import PlayersAdded
from keezen.tournament.publishing import Published, TakenBack
from keezen.tournament.standings import standings
from keezen.tournament.state import Tournament
from tests.databases import on_sqlite

EVENTS = [codec.dump(event, 1.5) for event in demo("Zoë's avond", Random(1))]
FILE = archive.write(EVENTS)


def problem(content):
    with pytest.raises(RefusalError) as caught:
        archive.read(content)
    return caught.value.reason, caught.value.details


@pytest.mark.parametrize(
    "saved",
    [
        FILE,
        b"\xef\xbb\xbf" + FILE.replace(b"\n", b"\r\n"),
        FILE.decode().encode("utf-16"),
        json.dumps(json.loads(FILE), indent=2, ensure_ascii=False).encode(),
        gzip.compress(FILE),
    ],
    ids=["plain", "notepad", "utf-16", "reformatted", "compressed"],
)
def test_a_file_gives_back_every_event(saved):
    assert archive.read(saved)[0] == EVENTS


def test_a_file_holds_no_keys_and_cannot_bring_one():
    keys = [
        StoredEvent("lock", 2, {"token": "secret"}),
        StoredEvent("link", 2, {"player": 1, "key": "secret"}),
    ]
    assert archive.write(EVENTS + keys) == FILE
    smuggled = FILE.replace(b"\n]}", b',\n{"kind":"lock","at":1,"data":{"token":"x"}}]}')
    assert problem(smuggled)[0] == "file-damaged"


def test_a_file_too_large_to_open_again_is_compressed(monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_FILE", len(FILE) - 1)
    assert gzip.decompress(archive.write(EVENTS)) == FILE


def test_what_is_wrong_with_a_file_is_named():
    assert problem(b"Naam\nJan")[0] == problem(b"[" * 100_000)[0] == "file-foreign"
    assert problem(FILE.replace(b'"version": 2', b'"version": 3'))[0] == "file-newer"
    assert problem(FILE.replace(b'"rounds":4', b'"rounds":400')) == ("file-damaged", {"line": 2})
    assert problem(FILE[:-40]) == ("file-damaged", {"line": len(EVENTS) + 1})
    assert problem(gzip.compress(b" " * (25 * 2**20 + 1), 1))[0] == "file-unpacked"


@given(st.data())
def test_an_edited_file_is_refused_or_works(data):
    document = json.loads(FILE)
    event = data.draw(st.sampled_from(document["events"]))
    holder = data.draw(st.sampled_from([event, event["data"] or event]))
    scalars = st.none() | st.integers(-2, 60) | st.floats() | st.text(max_size=3)
    holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(scalars | st.lists(scalars))
    try:
        events, state = archive.read(json.dumps(document).encode())
    except RefusalError:
        return
    assert len(standings(state)) == len(state.players)
    assert LogTab(Stream("", "", 0, state), Asked(), events).lines


@on_sqlite
@pytest.mark.anyio
async def test_a_copy_is_written_when_a_round_is_complete_and_opens_elsewhere(log):
    server = Tournaments(Tables(log))
    stream = await server.open(commands.opening({"name": "Club/avond: één"}, "ABCDE"))
    token = stream.state.token
    await server.draw(stream.id, token, publish=True)
    result = {"number": 1, "table": 1, "home": [4, 1, 2, 3]}
    stream = await server.command(stream.id, commands.change, token, "decide", result)
    copy = server.copies.folder / f"club-avond-een-{stream.code}-1.keezen"
    opened = await server.open_file(copy.read_bytes())
    assert standings(opened.state) == standings(stream.state)
    assert (opened.id, opened.state.token) != (stream.id, token)


@on_sqlite
@pytest.mark.anyio
async def test_a_copy_that_fails_stops_nothing_and_is_reported(log):
    server = Tournaments(Tables(log))
    server.copies.folder.write_text("a file in the folder's way")
    stream = await server.open(commands.opening({"name": "T"}, "ABCD"))
    assert (await server.draw(stream.id, stream.state.token, publish=True)).state.current
    assert stream.id in server.copies.failures


def test_files_of_the_first_format_still_open():
    _, alone = archive.read(Path(__file__).with_name("version-1.keezen").read_bytes())
    _, of_pairs = archive.read(Path(__file__).with_name("version-1-pairs.keezen").read_bytes())
    assert [line.points for line in standings(of_pairs)] == [26, 26, 26, 12, 8]
    points = {line.player: line.points for line in standings(alone)}
    assert points == {2: 27.5, 3: 15, 8: 37.5, 9: 5, 1: 5, 7: 10, 5: 0, 4: 15, 6: 25}


def packed(line, count):
    head = FILE.partition(b"\n]}")[0]
    return gzip.compress(head + (b"," + line) * count + b"]}", 1)


@pytest.mark.parametrize(
    ("line", "count", "why"),
    [
        (b"{}", 400_000, "file-events"),
        (b"[]", 400_001, "file-events"),
        (b"1", 200_000, "file-events"),
        (b"1," * 99_999 + b"{}", 17, "file-events"),
        (b'{"kind":"discard","at":1,"data":{}}', MOST_EVENTS, "file-events"),
        (b'{"kind":"rename","at":1,"data":{"player":1,"name":"A"}}', 800_000, "file-unpacked"),
    ],
    ids=["objects", "lists", "numbers", "rows of numbers", "events", "renames"],
)
def test_a_file_past_a_bound_is_refused_before_it_is_parsed(monkeypatch, line, count, why):
    monkeypatch.setattr(json, "loads", pytest.fail)
    assert problem(packed(line, count))[0] == why


def test_one_huge_event_is_refused_before_it_is_validated():
    line = json.dumps({"kind": "add", "at": 1, "data": {"names": [*[1] * 99_999, {}] * 2}}).encode()
    with pytest.raises(RefusalError, match="many-values"):
        codec.parse(PlayersAdded, json.loads(line)["data"])
    assert problem(packed(line, 1)) == ("file-damaged", {"line": len(EVENTS) + 2})


def test_the_reader_knows_every_kind_of_event_by_itself():
    code = "from keezen.service.tournament.archive import *; print(*sorted(TournamentEvent.kinds))"
    known = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert known == sorted(archive.TournamentEvent.kinds)


@pytest.mark.parametrize("mishap", [(), (Published(), TakenBack(2))])
def test_a_file_keeps_the_mixed_plan_after_a_cancelled_draft(mishap):
    random, names = Random(1), [f"P{number}" for number in range(28)]
    events = [*commands.opening({"name": "T", "rounds": 9}, names)]
    for method, ending in (("mixed", [Published()]), ("mixed", [*mishap, draft.Discarded()])):
        events += [draft.draw(after(Tournament(), *events), method, random), *ending]
    _, opened = archive.read(archive.write([codec.dump(event, 0) for event in events]))
    for _ in range(8):
        opened = after(opened, draft.draw(opened, "mixed", random), Published())
    tables = (table for seating in opened.history for table in seating.tables)
    assert len({two for table in tables for two in combinations(sorted(table), 2)}) == 28 * 27 // 2
