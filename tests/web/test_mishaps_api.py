"""A script runs an evening on which things go wrong."""

import pytest

from tests.evenings import Evening


@pytest.fixture
def evening(server):
    return Evening(server)


def totals(evening):
    return {line["player"]: line["points"] for line in evening.standings().json()}


def patch(evening, player, **changes):
    return evening.call("PATCH", f"{evening.api}/players/{player}", changes)


def post(evening, path, **body):
    return evening.call("POST", f"{evening.api}/{path}", body)


def test_a_player_is_added_and_changed_field_by_field(evening):
    added = post(evening, "players", name="Laat")
    assert (added.status_code, added.json()["id"]) == (201, 10)
    patch(evening, 10, table=2, apart_from=[1])
    assert patch(evening, 10, name="Later", present=False).json() == {
        "id": 10,
        "name": "Later",
        "present": False,
        "table": 2,
        "apart_from": [1],
    }
    assert patch(evening, 10, table=None).json()["table"] is None
    assert patch(evening, 10, name="Nieuw", apart_from=[99]).status_code == 404
    assert patch(evening, 10).json()["name"] == "Later"


def test_a_draft_is_filled_in_and_says_which_wish_it_cannot_meet(evening):
    patch(evening, 1, table=5)
    drawn = evening.draw(draft=True).json()
    gone = next(player for player in drawn["tables"][0]["seats"] if player != 1)
    patch(evening, gone, present=False)
    filled = evening.draw(draft=True, keep=True).json()
    assert filled["tables"][1] == drawn["tables"][1]
    assert set(filled["tables"][0]["seats"]) ^ set(drawn["tables"][0]["seats"]) == {
        gone,
        *drawn["jokers"],
    }
    assert filled["unmet"] == [{"player": 1, "table": 5, "other": None}]
    assert evening.draw().json()["tables"] == filled["tables"]
    assert evening.draw(draft=True, keep=True).status_code == 409


def test_the_clock_a_substitute_and_an_adjustment(evening):
    drawn = evening.draw().json()
    seats, [joker] = drawn["tables"][0]["seats"], drawn["jokers"]
    actions = ("start", "reset", "start", "pause", "ring")
    phases = [post(evening, "rounds/1/clock", action=one).json()["phase"] for one in actions]
    assert phases == ["running", "waiting", "running", "paused", "rung"]
    change = {"out": seats[0], "in": joker}
    changed = post(evening, "rounds/1/substitutions", **change).json()
    assert (changed["tables"][0]["seats"], changed["jokers"]) == ([joker, *seats[1:]], [])
    assert post(evening, "rounds/1/substitutions", **change).status_code == 409
    evening.result(1, 1, [1, 2, 0, 0])
    post(evening, "adjustments", player=seats[1], points=-3, reason="Te laat").raise_for_status()
    assert [totals(evening)[player] for player in (seats[0], joker, seats[1])] == [0, 25, 7]
    for where in ("page=player&view=standings", "page=organise&view=log"):
        assert "Te laat" in evening.html(where, evening.token)
    assert "Te laat (-3)" in evening.ask("download/standings-csv").text


def test_a_result_typed_before_the_round_was_redrawn_is_a_conflict(evening):
    evening.draw()
    post(evening, "rounds/1/clock", action="start")
    assert evening.call("DELETE", f"{evening.api}/rounds/1").status_code == 204
    assert set(totals(evening).values()) == {0}
    evening.draw(draft=True)
    version = evening.draw().json()["version"]
    assert evening.result(1, 1, [1, 2, 0, 0], version=0).status_code == 409
    assert evening.result(1, 1, [1, 2, 0, 0], version=version).status_code == 200


def test_boards_limit_the_tables(server):
    drawn = Evening(server, 13, boards=2).draw().json()
    assert (len(drawn["tables"]), len(drawn["jokers"])) == (2, 5)
    assert len(Evening(server, 13, boards=None).draw().json()["tables"]) == 3
    assert server.http.post("/api/tournaments", json={"name": "T", "boards": 0}).status_code == 422


def test_somebody_who_leaves_a_game_is_offered_a_substitute_at_once(evening):
    drawn = evening.draw().json()
    seated, [joker] = drawn["tables"][0]["seats"], drawn["jokers"]
    for player in (seated[0], joker):
        assert "dialog" in evening.ask("attend", player=player, attendance="left").json()
    evening.result(1, 1, [1, 2, 0, 0])
    assert evening.ask("attend", player=seated[1], attendance="left").json() == {}
