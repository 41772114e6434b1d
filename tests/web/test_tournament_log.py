import json
from contextlib import closing

import pytest

from keezen.i18n.texts import texts_in
from keezen.service.streams import Stream
from keezen.service.tournament.views.log import LogTab
from keezen.service.views import Asked
from keezen.store.log import EventLog, StoredEvent
from keezen.tournament.settings import SETTINGS
from keezen.tournament.state import Tournament
from tests.databases import append
from tests.evenings import Evening
from tests.released.examples import EXAMPLES, stored
from tests.servers import bearer


@pytest.mark.parametrize("language", ["nl", "en"])
def test_every_kind_of_change_is_told_in_the_log(server, language):
    evening = Evening(server)
    seats = evening.draw().json()["tables"][0]["seats"]
    one = {"number": 1}
    phones = [evening.phone(player) for player in seats[:2]]
    steps = [
        ("take-back", one),
        ("publish", {}),
        ("start", one),
        ("pause", one),
        ("add-time", {**one, "minutes": 1}),
        ("ring", one),
        ("announce", {"text": "<b>{x}"}),
        ("open-sign-up", {"on": True}),
        ("hide-standings", {"on": True}),
        ("reset", one),
        ("call-break", {"minutes": 5}),
        ("show-seating", {"on": True}),
        ("adjust", {"player": 1, "points": -5, "reason": "<b>{x}"}),
        ("remove-adjustment", {"adjustment": 1}),
        ("substitute", {**one, "out": seats[3], "into": 0}),
        ("undo-substitution", {**one, "out": seats[3]}),
        ("drop-table", {**one, "table": 2}),
        ("restore-table", {**one, "table": 2}),
        ("wishes", {"player": 1, "table": 2}),
        ("wishes", {"player": 1, "table": 2, "apart": [2]}),
        ("close", {"on": True}),
        ("set-up", {"tie_breaks": True}),
        ("set-up", {"win": 7.5}),
        ("add-one", {"name": "Weg"}),
        ("rename", {"player": 10, "name": "Weg 2"}),
        ("attend", {"player": 10, "attendance": "left"}),
        ("remove", {"player": 10}),
        ("draw", {"number": 2}),
        ("swap", {"one": 1, "other": 2}),
        ("draw", {"number": 2, "method": "real"}),
        ("enter-card", {"player": 1, "table": 1, "seat": 0}),
        ("discard", {}),
    ]
    for command, body in steps:
        assert evening.ask(command, **body).status_code == 200, command
    game = {**one, "table": 1}
    evening.ask("claim", phones[0], version=1, home=[4, 0, 0, 0], **game)
    evening.ask("dispute", phones[1], version=2, **game)
    evening.ask("confirm", phones[1], version=3, **game)
    evening.result(1, 1, [3, 0, 0, 0])
    evening.ask("clear", version=5, **game)
    log = evening.html(f"page=organise&view=log&lang={language}", evening.token)
    assert log.count("<tr>") == 1 + 4 + len(phones) + len(steps) + 5
    assert "♥3 ♦0 ♠0 ♣0 (was: ♥4* ♦0 ♠0 ♣0)" in log
    assert "<b>{x}" not in log


def test_half_an_emoji_is_not_stored_and_one_that_was_stored_does_no_harm(server):
    evening, half = Evening(server), "Koffie \ud83d"
    headers = bearer(evening.token) | {"Content-Type": "application/json"}
    path = f"/page/tournaments/{evening.id}/announce"
    server.http.post(path, content=json.dumps({"text": half}), headers=headers).raise_for_status()
    with closing(EventLog(server.database)) as log:
        events = log.read(evening.id)
        append(log, evening.id, len(events), [StoredEvent("announce", 1, {"text": half})])
    assert events[-1].data == {"text": "Koffie"}
    assert evening.html("page=organise&view=log", evening.token).count("‘Koffie’") == 2
    assert ">Koffie<" in evening.html("page=beamer")


@pytest.mark.parametrize("language", ["nl", "en"])
def test_every_frozen_event_and_every_setting_has_words(language):
    t = texts_in(language)
    for name in (name for name in EXAMPLES if name.startswith("tournament")):
        events = [stored(line) for line in EXAMPLES[name]]
        lines = LogTab(Stream("", "", 0, Tournament()), Asked(), events).lines
        assert all(t(phrase).encode() for line in lines for phrase in (line.who, *line.what))
    for setting in SETTINGS.values():
        assert all(map(t, (setting.label, *setting.choices.values())))
