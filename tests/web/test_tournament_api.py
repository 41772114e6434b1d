from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.evenings import Evening


def test_an_evening_from_a_script(server):
    evening = Evening(server, 9, rounds=2, draw="mixed", scoring={"per_pawn": 1})
    drawn = evening.draw()
    assert drawn.status_code == 201
    tables, (joker,) = drawn.json()["tables"], drawn.json()["jokers"]
    assert [(table["number"], table["rank"]) for table in tables] == [(1, "K"), (2, "A")]
    assert evening.result(1, 1, [4, 0, 4, 3], first=2).json()["points"] == [14, 0, 24, 3]
    top = evening.standings().json()[:2]
    assert [(line["place"], line["player"], line["points"]) for line in top] == [
        (1, joker, 25),
        (2, tables[0]["seats"][2], 24),
    ]
    assert (top[0]["name"], top[0]["provisional"]) == (f"Speler {joker}", True)
    assert evening.draw().json()["number"] == 2
    assert evening.draw().status_code == 409


def test_a_draft_counts_for_nothing_until_it_is_published(server):
    evening = Evening(server)
    draft = evening.draw(draft=True).json()
    assert evening.result(1, 1, [0, 0, 0, 0]).status_code == 404
    assert {line["points"] for line in evening.standings().json()} == {0}
    assert evening.draw(draft=False).json() == draft


def test_of_entries_made_at_once_one_counts_and_the_others_are_told(server):
    evening = Evening(server)
    evening.draw()
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda n: evening.result(1, 1, [n, 0, 0, 0], version=0), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"players": ["A"] * 2001}, 422, "2000"),
        ({"players": ["x" * 81]}, 422, "80"),
        ({"players": ["A", " "]}, 422, "name"),
        ({"players": ["x" * 80] * 70_000}, 413, "5 MB"),
        ({"rounds": 51}, 422, "50"),
        ({"minutes": 0}, 422, "Minutes"),
        ({"scoring": {"win": -1}}, 422, "A win"),
        ({"scoring": {"bonus": 1}}, 422, "bonus"),
        ({"draw": "swiss"}, 422, "mixed"),
    ],
)
def test_a_bad_setup_names_its_cause(server, body, status, cause):
    answer = server.http.post("/api/tournaments", json={"name": "T", **body})
    assert answer.status_code == status
    assert cause in answer.json()["message"]


def test_refusals_in_play_have_their_status_and_reason(server):
    assert "at least 4" in Evening(server, 3).draw().json()["message"]
    evening = Evening(server)
    evening.draw()
    assert evening.result(1, 1, [4, 4, 4, 4], first=0).status_code == 422
    assert (
        evening.result(1, 3, [0] * 4).status_code
        == evening.result(0, 1, [0] * 4).status_code
        == 404
    )
    assert server.http.get(f"/api/tables/{evening.id}").status_code == 404


def test_the_largest_field_is_drawn_and_shown(server):
    evening = Evening(server, [f"{n:é>80}" for n in range(2000)], rounds=50)
    assert evening.draw().json()["tables"][-1]["pack"] == 39
    assert evening.html("page=beamer").count("<li>") == 2000
