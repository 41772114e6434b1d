import pytest

from tests.evenings import Evening


@pytest.mark.parametrize("language", ["nl", "en"])
def test_every_kind_of_change_is_told_in_the_log(server, language):
    evening = Evening(server)
    seats = evening.draw().json()["tables"][0]["seats"]
    one = {"number": 1}
    phones = [evening.phone(player) for player in seats[:2]]
    steps = [
        ("withdraw", one),
        ("publish", {}),
        ("start", one),
        ("pause", one),
        ("add-time", {**one, "minutes": 1}),
        ("ring", one),
        ("announce", {"text": "<b>{x}"}),
        ("open-sign-up", {"on": True}),
        ("hide-standings", {"on": True}),
        ("close", {"on": True}),
        ("set-up", {"tie_breaks": True}),
        ("score", {"win": 7.5}),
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
    evening.ask("claim", phones[0], version=0, home=[4, 0, 0, 0], **game)
    evening.ask("dispute", phones[1], version=1, **game)
    evening.ask("confirm", phones[1], version=2, **game)
    evening.result(1, 1, [3, 0, 0, 0])
    evening.ask("clear", version=4, **game)
    log = evening.html(f"page=organise&view=log&lang={language}", evening.token)
    assert log.count("<tr>") == 1 + 5 + len(phones) + len(steps) + 5
    assert "♥3 ♦0 ♠0 ♣0 – was: ♥4* ♦0 ♠0 ♣0" in log
    assert "<b>{x}" not in log
