"""Payments and notes stay with the organiser and the door, and a helper's link can be ended."""

import re

import pytest

from keezen.web.computer.addresses import reaches_home
from tests.evenings import Evening
from tests.servers import bearer
from tests.web.test_deleting import files_with

NOTE = "Geheimpje"
PUBLIC = ("page=beamer", "page=player", "page=player&me=1", "page=player&view=standings")


def helper(evening, job):
    dialog = evening.ask("add-helper", name="Ria", job=job).json()["dialog"]
    return re.search(r"#token=(\w+)", dialog)[1]


def test_no_public_page_or_file_changes_with_a_payment_or_a_note(own_server):
    evening = Evening(own_server, 4)
    evening.ask("set-up", fee=5).raise_for_status()
    evening.draw().raise_for_status()
    evening.result(1, 1, [3, 2, 1, 0])
    evening.ask("close", on=True).raise_for_status()
    results = helper(evening, "results")

    def public():
        files = [evening.ask(f"download/{what}").text for what in ("html", "standings-csv")]
        pages = [evening.html(query) for query in PUBLIC]
        desks = [evening.html(f"page={page}&print=door", results) for page in ("results", "door")]
        return files, pages, desks, own_server.http.get(f"{evening.api}/standings").text

    before = public()
    evening.ask("pay", player=1, on=True).raise_for_status()
    evening.ask("note", player=1, text=NOTE).raise_for_status()
    assert public() == before
    assert NOTE in evening.html("page=door", helper(evening, "door"))

    evening.ask("rename", player=2, name="Anders").raise_for_status()
    assert ".keezen" in files_with(own_server, NOTE)
    evening.ask("delete").raise_for_status()
    assert files_with(own_server, NOTE) == set()


def test_a_helper_is_named_in_the_log_and_an_ended_link_stays_ended(server):
    evening = Evening(server, 4)
    token, path = helper(evening, "door"), f"/page/tournaments/{evening.id}/pay"
    body = {"player": 1, "on": True, "helper": "Iemand anders"}
    assert server.http.post(path, json=body, headers=bearer(token)).is_success
    log = evening.html("page=organise&view=log", evening.token)
    assert ("Ria (helper)" in log, "Iemand anders" in log) == (True, False)
    evening.ask("remove-helper", number=1).raise_for_status()
    assert helper(evening, "door") != token
    assert server.http.post(path, json=body, headers=bearer(token)).status_code == 403


@pytest.mark.parametrize(
    "host", ["localhost", "192.168.1.20", "100.64.0.7", "[fe80::1]", "laptop", "laptop.local"]
)
def test_a_poster_has_no_qr_code_for_an_address_in_the_hall(host):
    assert not reaches_home(f"http://{host}:8000")
    assert reaches_home("https://keezen.example")


def test_the_preview_warns_of_a_remark_in_a_name_and_of_a_cancellation_that_it_leaves(server):
    evening = Evening(server, ["Ans Bakker", "Zoë Jansen"])
    listed = "naam;betaald;opmerking\nAns Bakker;€ 5,00;\nZoë Jansen;;afgemeld\n"
    listed += "Bep Smits (slecht ter been);;"
    path = f"/page/tournaments/{evening.id}/preview"
    shown = server.http.post(path, content=listed, headers=bearer(evening.token)).json()["dialog"]
    assert "Nog wel op jouw lijst: Zoë Jansen." in shown
    assert shown.count("iedereen ziet deze naam") == 1
    assert 'data-note="€ 5,00"' in shown
