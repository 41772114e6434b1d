import json

import pytest
from websockets.sync.client import connect

from keezen import Game, Record
from keezen.service.replay.reviews import MOST_TURNS
from keezen.service.table.bot_runner import BotRunner
from tests.servers import bearer, eventually
from tests.staging import my_turn_with, stage, token_of


def review_of(server, game):
    address = f"ws://127.0.0.1:{server.port}/page/replays/{game}/socket"
    with connect(address, proxy=None) as socket:
        socket.send("")
        heard = [json.loads(socket.recv(30))]
        while not (heard[-1]["review"] or heard[-1]["failed"]):
            heard.append(json.loads(socket.recv(30)))
    return heard


def test_nothing_hidden_is_available_before_the_end(server):
    table, _ = stage(server.database, my_turn_with("A"))
    for path in (f"/r/{table}", f"/api/tables/{table}/record"):
        for headers in ({}, bearer(token_of(0))):
            assert server.http.get(path, headers=headers).status_code == 409
    with pytest.raises(Exception, match="4404"):
        review_of(server, table)


def test_a_finished_table_gives_a_record_that_opens_as_a_replay_of_its_own(server):
    table, game = stage(server.database, lambda game: game.result, names=("<b>Zoë</script>",))
    text = server.http.get(f"/api/tables/{table}/record").text
    record = Record.parse(text)
    assert (record.result, record.names[:2]) == (game.result, ("<b>Zoë</script>", "greedy (bot)"))
    page = server.http.post("/page/replays/open", content=text.encode("utf-16")).json()["go"]
    assert "<b>Zoë" not in server.http.get(page).text
    assert server.http.get(f"/api/tables/{page[3:]}/record").text == text


def test_a_card_that_was_thrown_at_the_bell_is_no_turn(server):
    table, game = stage(server.database, my_turn_with("A"), match=True, minutes=0.05)
    ace = next(card for card in game.hands[0] if card.rank == "A")
    version = server.http.get(f"/api/tables/{table}").json()["version"]
    body = {"card": str(ace), "version": version}
    server.http.post(f"/page/tables/{table}/throw", json=body, headers=bearer(token_of(0)))
    eventually(lambda: server.http.get(f"/api/tables/{table}").json()["result"])
    record = Record.parse(server.http.get(f"/api/tables/{table}/record").text)
    assert record.end.hands == game.hands


def test_a_bad_file_is_refused_in_the_readers_language(server):
    answer = server.http.post("/page/replays/open", content=b"keezen record 1\n\nhearts fold")
    assert answer.json()["message"] == "Regel 3: Er moet eerst gedeeld worden."
    too_large = server.http.post("/page/replays/open", content=b" " * (2**20 + 1))
    assert (too_large.status_code, "1 MB" in too_large.text) == (413, True)


def test_a_review_shows_progress_and_is_kept(own_server):
    table, _ = stage(own_server.database, lambda game: game.deal_number == 4, minutes=0.0001)
    *working, done = review_of(own_server, table)
    assert working
    assert done["review"]["chances"]
    own_server.kill()
    own_server.start()
    assert review_of(own_server, table) == [done]


def test_an_endless_game_has_a_replay_but_does_not_hold_up_the_coach(server):
    game = Game(seed=1)
    for _ in range(MOST_TURNS + 1):
        game.play("fold")
    game.ring_bell()
    page = server.http.post("/page/replays/open", content=str(game.record())).json()["go"]
    assert server.http.get(page).is_success
    assert review_of(server, page.removeprefix("/r/"))[0]["failed"] == "too-long"


def test_only_a_practice_table_gives_a_hint_and_only_to_the_player_on_turn(server):
    def hint(table, token):
        return server.http.post(f"/page/tables/{table}/hint", headers=token and bearer(token))

    practice, game = stage(server.database, my_turn_with("A"), names=("A", "B"))
    match, _ = stage(server.database, my_turn_with("A"), match=True)
    assert hint(match, token_of(0)).status_code == 403
    assert (hint(practice, None).status_code, hint(practice, token_of(1)).status_code) == (401, 422)
    given = eventually(lambda: hint(practice, token_of(0)).json().get("cards"), 240)
    assert given[0]["id"] in map(str, game.hands[0])


@pytest.mark.anyio
async def test_the_only_legal_move_is_advised_without_the_champion(monkeypatch):
    thinker, game = BotRunner(), Game(seed=1)
    while len(moves := game.legal_moves()) > 1:
        game.play(moves[0])
    monkeypatch.setattr(thinker, "get_ready", pytest.fail)
    assert await thinker.advise(game.view(game.turn)) == moves[0]
