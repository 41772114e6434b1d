"""A disk on which a write succeeds only if the reserve has made room for it."""

import time

import pytest

from keezen.store.errors import DiskFullError
from tests.in_process import client
from tests.servers import bearer


@pytest.mark.anyio
async def test_an_organiser_deletes_a_tournament_whose_bell_is_overdue(app, monkeypatch):
    site, http = app.state.site, client(app)
    made = (await http.post("/api/tournaments", json={"name": "Vol", "players": [*"ABCD"]})).json()
    path, http.headers = f"/api/tournaments/{made['id']}", bearer(made["token"])
    await http.post(f"{path}/rounds", json={})
    await http.post(f"{path}/rounds/1/clock", json={"action": "start"})
    site.log.reserve.fill()
    reserve, writing = site.log.reserve.file, site.log._writing
    full_at = reserve.stat().st_size

    def write():
        nonlocal full_at
        if (size := reserve.stat().st_size) and size == full_at:
            raise DiskFullError("database or disk is full")
        full_at = size
        return writing()

    monkeypatch.setattr(site.log, "_writing", write)
    assert (await http.post(f"{path}/players", json={"name": "E"})).status_code == 503
    monkeypatch.setattr(site.tournaments.ledger, "now", lambda: time.time() + 3600)
    assert (await http.delete(path)).status_code == 204
    assert site.log.find(made["id"]) is None
    assert reserve.stat().st_size > 0, "the next deletion needs some too"
