from contextlib import closing

import pytest

from keezen import Position, Result, Scoring
from keezen.store.log import EventLog
from tests.servers import bearer, eventually
from tests.staging import dead_cards, my_turn_with, stage, token_of


def open_table(server, seats=("human",) * 4, **body):
    answer = server.http.post("/api/tables", json={"seats": seats, **body})
    assert answer.status_code == 201
    return f"/api/tables/{answer.json()['id']}", answer.json()["tokens"]


def view(server, path, token=None):
    return server.http.get(path, headers=bearer(token) if token else {}).json()


def send(server, path, token, move, version):
    body = {"move": move, "version": version}
    return server.http.post(f"{path}/moves", json=body, headers=bearer(token) if token else {})


def refusal(answer):
    assert answer.json()["message"]
    return answer.status_code, answer.json()["error"], answer.json().get("rule")


def staged(server, until, **settings):
    table, game = stage(server.database, until, ("A", "B", "C", "D"), **settings)
    path = f"/api/tables/{table}"
    return path, game, view(server, path)["version"]


def can_slip(game):
    return game.turn == 0 and 0 < len(dead_cards(game)) < len(game.hands[0])


def test_a_new_table_deals_at_once(server):
    path, tokens = open_table(server, ["greedy", "human", "random", "human"])
    assert [token is None for token in tokens] == [True, False, True, False]
    mine, spectator = view(server, path, tokens[1]), view(server, path)
    assert (mine["turn"], len(mine["hand"]), mine["result"]) == (1, 5, None)
    assert mine["position"] == str(Position())
    assert spectator["hand"] == spectator["legal_moves"] == []


@pytest.mark.parametrize("seats", [["greedy"] * 4, ["club", "champion", "random", "plain30"]])
def test_bots_play_a_whole_game_by_themselves(server, seats):
    path, _ = open_table(server, seats, minutes=None)
    result = eventually(lambda: view(server, path)["result"], 120)
    assert result["winner"] in ("red", "black")
    assert tuple(result["points"]) == Scoring().points(
        Result(tuple(result["home"]), result["first"])
    )


def test_stale_repeated_unauthorised_and_illegal_moves_change_nothing(server):
    path, game, version = staged(server, my_turn_with("5"))
    move, me = str(game.legal_moves[0]), token_of(0)
    assert refusal(send(server, path, None, move, version)) == (401, "unauthorized", None)
    assert refusal(send(server, path, "guess", move, version)) == (403, "forbidden", None)
    assert refusal(send(server, path, token_of(1), move, version)) == (422, "illegal", "turn")
    assert refusal(send(server, path, token_of(1), move, version - 1)) == (409, "stale", None)
    assert refusal(send(server, path, me, "5:12-", version)) == (422, "malformed", None)
    assert refusal(send(server, path, me, "5:w-0", version)) == (422, "illegal", "enter")
    assert view(server, path)["version"] == version
    assert send(server, path, me, move, version).json()["version"] == version + 1
    assert refusal(send(server, path, me, move, version)) == (409, "stale", None)


def test_a_seven_cannot_be_split_without_a_seven_in_hand(server):
    def splits(game):
        return [move for move in game.position.moves(0, "7") if "," in str(move)]

    path, game, version = staged(
        server, lambda g: g.turn == 0 and splits(g) and all(c.rank != "7" for c in g.hands[0])
    )
    answer = send(server, path, token_of(0), str(splits(game)[0]), version)
    assert refusal(answer) == (422, "illegal", "turn")


def test_a_practice_table_refuses_both_slips(server):
    path, game, version = staged(server, can_slip)
    dead = f"{dead_cards(game)[0].rank}:dead"
    assert refusal(send(server, path, token_of(0), dead, version))[2] == "thrown-is-thrown"
    assert refusal(send(server, path, token_of(0), "fold", version))[2] == "fold"


@pytest.mark.parametrize("fold", [False, True])
def test_a_match_table_makes_you_pay_for_a_slip(server, fold):
    path, game, version = staged(server, lambda g: can_slip(g) and g.hands[1], match=True)
    slip = "fold" if fold else f"{dead_cards(game)[0].rank}:dead"
    after = send(server, path, token_of(0), slip, version).json()
    assert (after["turn"], after["position"]) == (1, str(game.position))
    assert len(after["hand"]) == (0 if fold else len(game.hands[0]) - 1)


def test_the_bell_rings_by_itself_and_ends_all_play(server):
    path, tokens = open_table(server, minutes=0.002)
    assert eventually(lambda: view(server, path)["result"])["winner"] is None
    answer = send(server, path, tokens[1], "fold", view(server, path)["version"])
    assert refusal(answer) == (409, "too-late", "end")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"seats": ["human"]}', "seats"),
        ('{"seats": ["human", "human", "human", "clever"]}', "clever"),
        ('{"seats": ["human", "human", "human", "human"], "minutes": 0}', "minutes"),
        ('{"seats": ["human", "human", "human", "human"], "minutes": NaN}', "minutes"),
        ('{"seats": ["human", "human", "human", "human"], "minuts": 5}', "minuts"),
        ('{"seats": ["human", "human", "human", "\\ud800"]}', "ud800|unicode"),
        ("{", "JSON"),
        ("[" * 20_000, "too many values"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_malformed_request_names_its_fault(server, body, cause):
    headers = {"Content-Type": "application/json"}
    answer = server.http.post("/api/tables", content=body, headers=headers)
    assert refusal(answer) == (422, "malformed", None)
    assert any(word in answer.json()["message"] for word in cause.split("|"))


def test_unknown_and_oversized_requests_are_refused_in_the_same_form(server):
    assert refusal(server.http.get("/api/tables/nothing"))[0] == 404
    assert refusal(server.http.get("/api/nothing"))[0] == 404
    assert refusal(server.http.post("/api/tables", content=b" " * 70_000))[0] == 413


def test_the_description_holds_the_public_routes_only(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    assert "/api/tables/{table_id}/moves" in paths
    assert [path for path in paths if not path.startswith("/api/")] == ["/healthz"]


def test_after_a_kill_moves_bots_and_clocks_go_on(own_server):
    server = own_server
    people, tokens = open_table(server)
    bots, _ = open_table(server, ["greedy"] * 4, pace=0.05)
    before = view(server, people, tokens[1])
    before = send(server, people, tokens[1], before["legal_moves"][0], before["version"]).json()
    server.kill()
    server.start()
    after = view(server, people, tokens[1])
    assert 0 < after.pop("seconds_left") < before.pop("seconds_left")
    assert after == before
    # Read from the database: asking the server would itself wake the table.
    with closing(EventLog(server.database)) as log:
        stored = len(log.read(bots.rpartition("/")[2]))
        assert eventually(lambda: log.read(bots.rpartition("/")[2], after=stored + 3))
