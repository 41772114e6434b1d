"""Players can do only what is theirs to do."""

import pytest

from keezen.service.tournament.access import PLAYER_MAY
from keezen.tournament.state import TournamentEvent
from tests.evenings import Evening
from tests.servers import bearer

REQUESTS = {
    "settings": {"settings": {}, "scoring": {}},
    "add-list": {"names": ["X"]},
    "add-one": {"name": "X"},
    "draw": {"number": 2},
    "link-anew": {"player": 1},
    "link-all": {},
    "patch": {},
    "substitute": {"number": 1, "into": 1},
    "preview": {},
    "download/keezen": {},
    "download/xlsx": {},
}


@pytest.fixture
def evening(server):
    evening = Evening(server)
    evening.tables = [table["seats"] for table in evening.draw().json()["tables"]]
    return evening


def test_only_the_organiser_organises(evening):
    strangers = {None: 401, evening.phone(1): 403, Evening(evening.server).token: 403}
    commands = {
        **{kind: {} for kind in TournamentEvent.kinds if kind not in PLAYER_MAY},
        **REQUESTS,
        "next-edition": {},
        "edit-article": {"text": "Nieuw"},
        "add-helper": {"name": "Nieuw", "job": "door"},
    }
    for token, status in strangers.items():
        answers = {name: evening.ask(name, token, **body) for name, body in commands.items()}
        assert {name: a.status_code for name, a in answers.items()} == dict.fromkeys(
            commands, status
        )
        assert evening.result(1, 1, [0] * 4, token).status_code == status
        assert evening.call("POST", f"{evening.api}/rounds", {}, token).status_code == status


def test_a_player_cannot_act_in_anothers_name(evening):
    (me, opponent, *_), phone = evening.tables[0], evening.phone(evening.tables[0][0])
    claim = {"number": 1, "version": 0, "home": [4, 0, 0, 0]}
    assert evening.ask("claim", phone, table=2, **claim).status_code == 403
    assert evening.ask("claim", phone, table=1, **claim).status_code == 200
    answer = {"number": 1, "table": 1, "version": 1}
    assert evening.ask("confirm", phone, **answer).status_code == 403
    assert evening.ask("confirm", phone, by=opponent, **answer).status_code == 403
    assert evening.ask("unlink", phone).status_code == 409
    evening.ask("draw", number=2, method="real")
    assert evening.ask("enter-card", phone, player=opponent, table=1, seat=0).status_code == 403
    assert evening.ask("enter-card", phone, player=me, table=1, seat=0).status_code == 200


def test_a_tables_code_links_only_those_who_sit_there_and_each_once(evening):
    def link(player, key):
        return evening.ask("link-at-table", None, table=1, player=player, key=key).status_code

    here, elsewhere, key = evening.tables[0][0], evening.tables[1][0], evening.table_key(1)
    assert link(here, "") == link(here, evening.table_key(2)) == link(elsewhere, key) == 403
    assert (link(here, key), link(here, key)) == (200, 403)


def test_a_new_link_ends_the_old_one(evening):
    old, new = evening.phone(1), evening.phone(1)
    assert (evening.ask("unlink", old).status_code, evening.ask("unlink", new).status_code) == (
        403,
        200,
    )


def test_signing_up_needs_to_be_open_and_warns_of_a_namesake(evening):
    assert evening.ask("sign-up", None, name="Nieuw").status_code == 403
    evening.ask("open-sign-up", on=True)
    assert evening.ask("sign-up", None, name="speler 1").json()["error"] == "namesake"
    token = evening.ask("sign-up", None, name="speler 1", namesake=True).json()["token"]
    assert "speler 1 (10)" in evening.html("page=player", token)


def test_no_key_and_no_hidden_points_reach_the_hall(evening):
    evening.result(1, 1, [1, 2, 3, 0])
    evening.ask("set-up", per_pawn=111)
    evening.ask("hide-standings", on=True)
    player, key = evening.tables[0][2], evening.table_key(1)
    other = evening.phone(evening.tables[1][0])
    views = ["player", f"player&me={player}", "player&view=standings", "player&table=1", "beamer"]
    for view in (*views, "organise&view=standings", "organise&print=tables"):
        for token in (None, other):
            html = evening.html(f"page={view}", token)
            assert not any(secret in html for secret in (evening.token, key, ">333", "333 p"))
    own = evening.phone(player)
    assert "333" not in evening.html("page=player", own).replace(evening.id, "")
    assert (evening.standings().status_code, evening.standings(evening.token).status_code) == (
        403,
        200,
    )
    evening.ask("close", on=True)
    assert evening.standings().status_code == 200
    assert "333 punten" in evening.html("page=player", own)


def test_being_on_this_computer_gives_nobody_the_organisers_links(evening):
    for headers in ({}, bearer(evening.token)):
        assert evening.server.http.post("/page/tournaments/all", headers=headers).json() == []


def test_a_failed_import_changes_nothing(evening):
    assert evening.ask("add-list", names=["Goed", "x" * 81]).status_code == 422
    path, headers = f"/page/tournaments/{evening.id}/preview", bearer(evening.token)
    for content, status in ((b"%PDF-1.7", 422), (b"x" * (5 * 2**20 + 1), 413)):
        assert (
            evening.server.http.post(path, content=content, headers=headers).status_code == status
        )
    assert len(evening.standings().json()) == 9
