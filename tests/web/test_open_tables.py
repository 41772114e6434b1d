"""The switch for open tables, and what their list gives away."""

import json

import pytest
from click.testing import CliRunner

from keezen.cli.commands import main
from keezen.web.computer.this_computer import ThisComputer
from tests.in_process import client, socket
from tests.servers import bearer

pytestmark = pytest.mark.anyio

OPENING = {"name": "Anja", "pace": 0, "open_to_all": True}
SWITCH = "/page/computer/open-tables"


async def listed(app):
    async with socket(app, "/page/open-tables/socket") as line:
        await line.hear()
        line.say({"type": "websocket.receive", "text": ""})
        return json.loads((await line.hear())["text"])


async def test_the_list_gives_no_way_in_but_joining(app):
    http = client(app)
    table = (await http.post("/page/tables", json=OPENING)).json()["id"]
    [shown] = await listed(app)
    assert shown.keys() == {"ticket", "host", "freeSeats", "match", "minutes", "startsIn"}
    assert (await http.get(f"/t/{shown['ticket']}")).status_code == 404
    for name, answer in (("anja", "Anja"), (" ", "naam"), ("Bert", table)):
        joining = {"ticket": shown["ticket"], "name": name}
        assert answer in (await http.post("/page/open-tables/join", json=joining)).text


async def test_the_owner_turns_the_list_off_and_on(app):
    http, owner = client(app), bearer(app.state.site.owner_token)
    table = (await http.post("/page/tables", json=OPENING)).json()
    opening, host = f"/page/tables/{table['id']}/open-to-all", bearer(table["token"])
    await http.post(SWITCH, json={"wanted": False}, headers=owner)
    assert "staat hier uit" in (await http.post(opening, headers=host)).text
    assert "staat hier uit" in (await http.post("/page/tables", json=OPENING)).text
    assert "open-tables" not in (await http.get("/")).text
    assert "open-to-all" not in (await http.get("/new")).text
    await http.post(SWITCH, json={"wanted": True}, headers=owner)
    assert await listed(app) == []
    await http.post(opening, headers=host)
    assert len(await listed(app)) == 1


async def test_the_flag_outweighs_the_switch(app):
    http, site = client(app), app.state.site
    await http.post("/page/tables", json=OPENING)
    site.computer.open_tables_forbidden = True
    refused = await http.post(SWITCH, json={"wanted": True}, headers=bearer(site.owner_token))
    assert "--no-open-tables" in refused.text
    assert await listed(app) == []


def test_the_switch_is_remembered(tmp_path):
    ThisComputer(tmp_path).prefer(open_tables=False)
    assert not ThisComputer(tmp_path).lists_tables


@pytest.mark.parametrize(
    ("flags", "variable", "is_off"),
    [(["--no-open-tables"], "", True), ([], "1", True), ([], "", False)],
)
def test_the_flag_or_its_variable_reaches_the_server(monkeypatch, flags, variable, is_off):
    given = {}
    monkeypatch.setattr("keezen.cli.serve.run", given.update)
    CliRunner().invoke(main, ["serve", *flags], env={"KEEZEN_NO_OPEN_TABLES": variable})
    assert given["no_open_tables"] is is_off
