"""A move that takes the shortcut gets the same answer as one that goes through FastAPI."""

import pytest
from fastapi.testclient import TestClient

from keezen.store.log import EventLog
from keezen.web.app import create_app

# Only the plain type takes the shortcut.
TYPES = ("application/json", "application/json; charset=utf-8")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with TestClient(create_app(EventLog(tmp_path_factory.mktemp("shortcut") / "db"))) as client:
        yield client


@pytest.mark.parametrize("path", ["/api/tables/{}/moves", "/page/tables/{}/move"])
@pytest.mark.parametrize(
    ("seat", "body", "status"),
    [
        (1, '{"move": "fold", "version": 1}', 200),
        (1, '{"move": "fold", "version": 0}', 409),
        (1, '{"move": "K:9-12", "version": 1}', 422),
        (1, '{"move": "\\ud83d", "version": 1}', 422),
        (1, '{"move": "fold", "version": "1"}', 422),
        (1, '{"move": "fold", "version": 1, "verison": 1}', 422),
        (1, '{"move": "fold"', 422),
        (1, "", 422),
        (1, " " * 70_000, 413),
        (None, '{"move": "fold", "version": 1}', 401),
    ],
    ids=lambda value: str(value)[:40],
)
def test_both_ways_answer_alike(client, path, seat, body, status):
    answers = []
    for kind in TYPES:
        table = client.post("/api/tables", json={"seats": ["human"] * 4, "match": True}).json()
        token = {"Authorization": f"Bearer {table['tokens'][seat]}"} if seat else {}
        headers = {"Content-Type": kind} | token
        answer = client.post(path.format(table["id"]), content=body, headers=headers)
        said = answer.json() or {}
        # The tables have cards of their own, and so have their own reasons to refuse a King.
        same = {name: said.get(name) for name in ("error", "version", "turn", "hand_sizes")}
        answers.append((answer.status_code, sorted(said), same, sorted(answer.headers)))
    assert answers[0] == answers[1]
    assert answers[0][0] == status
