"""The page "This computer", as far as it goes without ending the application."""

import gzip
from contextlib import closing

import click
import pytest
from ifaddr import IP, Adapter

from keezen.store.log import EventLog
from keezen.web.app import create_app
from keezen.web.computer import backup_upload
from keezen.web.computer.addresses import Address, lan_addresses
from keezen.web.computer.preferences import Wifi
from keezen.web.computer.this_computer import Restore, Stop, ThisComputer
from tests.databases import damage, on_postgres, released, sql
from tests.in_process import client
from tests.servers import bearer

pytestmark = pytest.mark.anyio


def owner_of(app):
    http = client(app, headers=bearer(app.state.site.owner_token) | {"Accept-Language": "en"})
    return lambda command, **sent: http.post(f"/page/computer/{command}", **sent)


@pytest.mark.parametrize(
    ("hardware", "name", "ip"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (Default Switch)", "192.168.0.17"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "LAN-verbinding* 2", "192.168.137.1"),
        ("TAP-Windows Adapter V9", "Ethernet 2", "192.168.9.6"),
        ("Unheard-of", "Ethernet 3", "192.168.56.2"),
        ("Unheard-of", "Ethernet 4", "192.168.77.1"),
        ("bridge100", "bridge100", "192.168.64.2"),
        ("tailscale0", "tailscale0", "100.101.1.2"),
    ],
)
def test_a_virtual_adapter_does_not_win(hardware, name, ip):
    real = Adapter("b", "Realtek PCIe GbE Family Controller", [IP("10.1.2.3", 8, "Ethernet")])
    found = lan_addresses([Adapter("a", hardware, [IP(ip, 24, name)]), real])
    assert [one.ip for one in found] == ["10.1.2.3", ip]


def test_a_chosen_network_is_remembered_and_followed_to_its_next_address(tmp_path):
    wifi, cable = Address("10.0.0.5", "Wi-Fi", "wifi"), Address("10.9.0.5", "Kabel", "network")
    before = ThisComputer(tmp_path)
    before.addresses = [wifi, cable]
    before.choose_address(cable.ip)
    computer = ThisComputer(tmp_path)
    computer.addresses = [wifi, cable._replace(ip="10.9.0.6")]
    assert computer.address.ip == "10.9.0.6"
    computer.addresses = [wifi]
    assert computer.address == wifi
    (tmp_path / "this-computer.json").write_bytes(b'{"wifi": \xff')
    assert ThisComputer(tmp_path).preferences.wifi is None


def test_a_wifi_code_escapes_what_would_end_a_field():
    assert (
        Wifi(name="Zaal;1", password='a:b\\c"def').code == r"WIFI:T:WPA;S:Zaal\;1;P:a\:b\\c\"def;;"
    )
    assert Wifi(name="Zaal", password="").code == "WIFI:T:nopass;S:Zaal;;"


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('{"name": " ", "password": ""}', "network's name"),
        ('{"name": "Zaal", "password": "kort"}', "8 to 64"),
        (r'{"name": "Zaal\ud800", "password": ""}', "invisible"),
    ],
)
async def test_a_wifi_that_cannot_exist_is_refused(app, body, said):
    answer = await owner_of(app)("wifi", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, said in answer.json()["message"]) == (422, True)


async def test_what_is_no_whole_backup_is_refused_and_leaves_nothing(app, tmp_path, monkeypatch):
    ask, folder = owner_of(app), tmp_path / "elsewhere"
    folder.mkdir()
    whole = (await ask("backup")).content
    (newer, _), (damaged, _) = released(3, folder), released(2, folder)
    sql(newer, "UPDATE alembic_version SET version_num = '99'")
    sql(foreign := folder / "other.sqlite", "CREATE TABLE recipes (name)")
    damage(damaged)
    before = set(tmp_path.iterdir())
    for content, said in (
        (b"", "not a Keezen backup"),
        (gzip.compress(b"{}"), "not a Keezen backup"),
        (foreign.read_bytes(), "not a Keezen backup"),
        (whole[: len(whole) // 2], "damaged or incomplete"),
        (damaged.read_bytes(), "damaged or incomplete"),
        (newer.read_bytes(), "newer release"),
    ):
        assert said in (await ask("upload", content=content)).json()["message"]
    monkeypatch.setattr(backup_upload, "LARGEST_BACKUP", len(whole) - 1)
    assert (await ask("upload", content=whole)).status_code == 413
    outside = await ask("take-replaced", json={"name": f"elsewhere/{newer.name}"})
    assert (outside.status_code, set(tmp_path.iterdir())) == (409, before)


async def test_only_the_backup_that_was_asked_about_is_restored(app, tmp_path):
    ask, site = owner_of(app), app.state.site
    old = released(1, tmp_path)[0].read_bytes()
    first, second = [{"ticket": (await ask("upload", content=old)).json()["ticket"]} for _ in "12"]
    assert ((await ask("restore", json=first)).status_code, site.computer.order) == (409, None)
    await ask("discard", json=first)
    assert (await ask("restore", json=second)).status_code == 200
    assert (await ask("upload", content=old)).status_code == 409
    assert (await ask("stop")).status_code == 409
    assert site.computer.order == Restore(site.upload.file)


async def test_the_question_names_what_a_restore_would_cost(app):
    ask, http = owner_of(app), client(app)
    await http.post("/api/tournaments", json={"name": "Voorjaar"})
    backup = (await ask("backup")).content
    calm = (await ask("upload", content=backup)).json()["dialog"]
    assert ("1 (Voorjaar)" in calm, "disappear" in calm, "A round" in calm) == (True, False, False)

    made = (await http.post("/api/tournaments", json={"name": "<i>", "players": [*"ABCD"]})).json()
    rounds, http.headers = f"/api/tournaments/{made['id']}/rounds", bearer(made["token"])
    await http.post(rounds, json={})
    await http.post(f"{rounds}/1/clock", json={"action": "start"})
    question = (await ask("upload", content=backup)).json()["dialog"]
    assert "will disappear: &lt;i&gt;</p>" in question
    assert "A round is being played" in question


async def test_only_other_devices_count_as_phones_and_only_on_this_network(tmp_path):
    computer = ThisComputer(tmp_path)
    computer.listens_on("0.0.0.0", 8764)
    computer.addresses = [Address("10.0.0.5", "Wi-Fi", "wifi"), Address("10.9.0.5", "", "network")]
    with closing(EventLog(tmp_path / "keezen.sqlite")) as log:
        app = create_app(log, computer)
        for visitor, count in (("10.0.0.5", 0), ("10.0.0.7", 1), ("10.0.0.7", 1), ("10.0.0.8", 2)):
            await client(app, visitor).get("http://10.0.0.5:8764/healthz")
            assert len(computer.phones) == count
    computer.choose_address("10.9.0.5")
    assert len(computer.phones) == 0


async def test_the_data_folder_is_opened_but_not_on_a_hosted_server(app, tmp_path, monkeypatch):
    ask, computer, opened = owner_of(app), app.state.site.computer, []
    monkeypatch.setattr(click, "launch", opened.append)
    computer.data_folder = tmp_path
    assert (await ask("open-folder")).status_code == 200
    computer.set_by = "proxy"
    assert "cannot be opened from here" in (await ask("open-folder")).json()["message"]
    assert opened == [str(tmp_path)]


@pytest.mark.parametrize(("set_by", "said"), [("host", "--host"), ("proxy", "behind a proxy")])
async def test_flags_that_settle_who_gets_in_are_named(tmp_path, set_by, said):
    computer = ThisComputer(tmp_path, set_by)
    with closing(EventLog(tmp_path / "keezen.sqlite")) as log:
        ask = owner_of(create_app(log, computer))
        assert said in (await ask("view")).json()["html"]
        assert (await ask("phones", json={"wanted": True})).status_code == 422
        assert [(await ask("stop")).status_code for _ in "12"] == [200, 200]
    assert computer.order == Stop()


@on_postgres
async def test_postgresql_gives_a_backup_and_takes_none_back(log, cluster):
    ask = owner_of(create_app(log))
    backup, page = (await ask("backup")).content, (await ask("view")).json()["html"]
    assert backup.startswith(b"SQLite format 3")
    assert ("With PostgreSQL" in page, cluster.password in page) == (True, False)
    assert "With PostgreSQL" in (await ask("upload", content=backup)).json()["message"]
