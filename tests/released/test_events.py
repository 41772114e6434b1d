"""Every kind of stored event, as a release has written it. Add examples, and change none."""

from contextlib import closing
from dataclasses import fields

import pytest
from sqlalchemy import insert

from keezen.service import codec
from keezen.service.club.clubs import Clubs
from keezen.service.replay.replays import Replays
from keezen.service.table.tables import Tables
from keezen.service.tournament import archive
from keezen.service.tournament.tournaments import Tournaments
from keezen.store import schema, sqlite
from keezen.store.database import for_writing, migrate
from keezen.store.log import EventLog
from keezen.tournament import players
from keezen.tournament.settings import SETTINGS
from tests.released.examples import EXAMPLES, TYPES, changes, states, stored, type_of
from tests.released.facts import facts_of

_WHO = ("by", "helper")
OF_FORMAT_2 = ["club-season", "record-opened", "table-friends", "table-online", "table-won"]
OF_FORMAT_2 += ["tournament-individual", "tournament-pairs"]


@pytest.mark.parametrize("name", [name for name in EXAMPLES if type_of(name).kind != "record"])
def test_each_event_gives_the_state_that_it_gave(name):
    for line, gives in changes(name):
        assert gives == line["gives"], line


@pytest.mark.parametrize("stream_type", TYPES.values())
def test_every_kind_and_every_field_has_an_example(stream_type):
    lines = [line for name in EXAMPLES if type_of(name) is stream_type for line in EXAMPLES[name]]
    assert {line["kind"] for line in lines} == stream_type.events.kinds.keys()
    for kind, event in stream_type.events.kinds.items():
        shown = {name for line in lines if line["kind"] == kind for name in line["data"]}
        assert {field.name for field in fields(event)} - {*_WHO, event.packed_in} <= shown, kind


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_stored_value_is_dropped(name):
    for line in EXAMPLES[name]:
        event = codec.load(type_of(name).events, stored(line))
        given = {key for key, value in line["data"].items() if value is not None}
        assert given <= codec.dump(event, 0).data.keys(), line
        assert given <= SETTINGS.keys() or line["kind"] not in ("set-up", "score")


def test_a_lower_limit_or_another_ruling_keeps_nothing_from_loading(monkeypatch):
    monkeypatch.setattr(players, "MOST_PLAYERS", 1)
    for stream_type in TYPES.values():
        for event in stream_type.events.kinds.values():
            monkeypatch.setattr(event, "decide", pytest.fail)
    monkeypatch.setattr("keezen.rules.position.Position.after", pytest.fail)
    monkeypatch.setattr("keezen.rules.position.Position.moves", pytest.fail)
    assert all(len(list(states(name))) == len(EXAMPLES[name]) for name in EXAMPLES)


@pytest.mark.parametrize("name", [name for name in EXAMPLES if name.startswith("tournament")])
def test_a_file_of_these_events_opens_with_the_same_standings(name):
    _, opened = archive.read(archive.write([stored(line) for line in EXAMPLES[name]]))
    *_, (_, state) = states(name)
    scores = [
        {key: fact for key, fact in facts_of("tournament", one).items() if key.startswith("score")}
        for one in (state, opened)
    ]
    assert scores[0] == scores[1] != {}


@pytest.mark.anyio
async def test_a_database_of_format_2_with_these_events_opens_whole(tmp_path):
    path, host = tmp_path / "old.sqlite", EXAMPLES["table-online"][1]["data"]["tournament"]
    ids = {name: host if name == "tournament-pairs" else name for name in OF_FORMAT_2}
    engine = for_writing(sqlite.engine_for(path))
    with engine.begin() as connection:
        migrate(connection, "2")
        for name, id_ in ids.items():
            lines = EXAMPLES[name]
            heading = {"id": id_, "kind": type_of(name).kind, "code": name, "created_at": 0}
            connection.execute(insert(schema.streams), heading | {"version": len(lines)})
            rows = [
                {"stream": id_, "version": n, **stored(one)._asdict()}
                for n, one in enumerate(lines, 1)
            ]
            connection.execute(insert(schema.events), rows)
    engine.dispose()

    with closing(EventLog(path)) as log:
        tables = Tables(log, lambda: 0)
        tournaments, replays = Tournaments(tables), Replays(log, tables.ledger)
        assert len(await tournaments.ledger.summaries()) == 2
        assert len(await Clubs(tournaments).ledger.summaries()) == 1
        assert (await tables.ledger.summaries(["table-won"])) == {"table-won": {"ended": True}}
        assert (await replays.read("table-won")).record.result.winner
        assert (await replays.read("record-opened")).review
        await tournaments.delete(host)
        assert ids.keys() - log.versions(ids).keys() == {"tournament-pairs", "table-online"}
