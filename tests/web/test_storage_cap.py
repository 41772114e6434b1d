from random import Random

import pytest

from keezen.store.storage_cap import StorageCap
from keezen.web.app import create_app
from tests.databases import on_sqlite
from tests.in_process import client
from tests.servers import bearer

pytestmark = pytest.mark.anyio

TABLE = {"seats": ["human"] * 4}
EVENING = {"name": "Avond", "players": [Random(seed).randbytes(12).hex() for seed in range(200)]}
NEW_THINGS = {
    "/api/tables": TABLE,
    "/api/tournaments": EVENING,
    "/page/clubs/new": {
        "club": "De Pion",
        "name": "Winter",
        "counting": "sum",
        "best": 5,
        "minimum": 0,
    },
    "/page/profile/new": {},
}


async def test_a_server_fills_up_and_deleting_makes_room(log):
    async with client(create_app(log, owner_token="owner", max_storage=200_000)) as http:
        made = []
        while (answer := await http.post("/api/tournaments", json=EVENING)).is_success:
            made.append(answer.json())
            assert len(made) < 100
        assert made
        for path, body in NEW_THINGS.items():
            answer = await http.post(path, json=body, headers={"X-Owner": "a guess"})
            assert (answer.status_code, answer.json()["error"]) == (507, "full")
        owners = (await http.post("/page/computer/view", headers=bearer("owner"))).json()["html"]
        assert 'id="storage-full"' in owners
        assert "van 0,2 MB in gebruik" in owners
        for one in made:
            gone = await http.delete(f"/api/tournaments/{one['id']}", headers=bearer(one["token"]))
            gone.raise_for_status()
        assert (await http.post("/api/tables", json=TABLE)).status_code == 201


@on_sqlite
async def test_the_copies_of_tournaments_count_too(log):
    (copies := log.path.with_name("copies")).mkdir()
    (copies / "avond-ABCDEF-1.keezen").write_bytes(bytes(200_000))
    async with client(create_app(log, max_storage=200_000)) as http:
        assert (await http.post("/api/tables", json=TABLE)).status_code == 507


@on_sqlite
async def test_the_owner_passes_the_cap_and_everybody_may_leave_at_the_ceiling(log):
    app, used = create_app(log, owner_token="owner"), [100]
    log.cap = StorageCap(100, lambda: used[0])
    async with client(app, headers={"X-Owner": "owner"}) as http:
        _, evening, club, profile = [
            (await http.post(path, json=body)).raise_for_status().json()
            for path, body in NEW_THINGS.items()
        ]
        club_id, club_key = club["go"].split("/")[2], bearer(club["go"].partition("token=")[2])
        of_club, first = f"/page/clubs/{club_id}", {"evening": 1, "name": "Een", "members": []}
        (
            await http.post(f"{of_club}/open-evening", json=first, headers=club_key)
        ).raise_for_status()

        used[0] = 111
        log.cap.measure()
        path, key = f"tournaments/{evening['id']}", bearer(evening["token"])
        refused = await http.post(f"/api/{path}/players", json={"name": "Anja"}, headers=key)
        assert "completely full" in refused.json()["message"]
        for where, body, headers in (
            (f"/page/{path}/download/standings-csv", {}, key),
            (f"{of_club}/remove-evening", {"evening": 1}, club_key),
            (f"{of_club}/delete", {"evenings": True}, club_key),
            ("/page/profile/download", {}, bearer(profile["token"])),
            ("/page/profile/delete", {}, bearer(profile["token"])),
        ):
            (await http.post(where, json=body, headers=headers)).raise_for_status()
        (await http.delete(f"/api/{path}", headers=key)).raise_for_status()
    assert [log.count(kind) for kind in ("tournament", "club", "profile")] == [0, 0, 0]
