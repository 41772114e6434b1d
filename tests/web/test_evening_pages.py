"""What a tournament's pages say when the evening is large, unfinished or over."""

import json
import re
from html import unescape

import pytest
from fastapi.testclient import TestClient
from websockets.sync.client import connect

from keezen.store.errors import StoreError
from tests.evenings import Evening
from tests.servers import bearer


def drawn(server, players, **body):
    evening = Evening(server, players, **body)
    evening.draw().raise_for_status()
    return evening


def desk(evening, query):
    return unescape(evening.html(f"page=organise&{query}", evening.token))


def beamers_phase(evening):
    path = f"/page/tournaments/{evening.id}/socket?page=beamer"
    with connect(f"ws://127.0.0.1:{evening.server.port}{path}", proxy=None) as socket:
        socket.send("")
        return json.loads(socket.recv(30))["phase"]


@pytest.mark.parametrize(
    ("players", "rounds", "warning"),
    [
        (4, 1, "ontbreekt nog de uitslag van tafel 1."),
        (12, 2, "ontbreken nog de uitslagen van tafel 1, 2 en 3. Ronde 2 is nog niet gespeeld."),
        (52, 4, "ontbreken nog 13 uitslagen. Er zijn nog 3 rondes te spelen."),
    ],
)
def test_the_prize_giving_first_says_what_is_unfinished(server, players, rounds, warning):
    evening = drawn(server, players)
    evening.ask("set-up", rounds=rounds).raise_for_status()
    assert f'data-confirm="Van ronde 1 {warning} De prijsuitreiking' in desk(
        evening, "view=standings"
    )


def test_the_podium_takes_the_place_of_clock_and_seat_until_it_is_hidden_again(server):
    evening = drawn(server, 8)
    evening.ask("start", number=1)
    evening.result(1, 1, [3, 2, 1, 1])
    for closed in (True, False):
        evening.ask("close", on=closed).raise_for_status()
        phone = evening.html("page=player&me=1")
        assert ("podium" in phone, "als eerste" in phone) == (closed, not closed)
        assert ("data-clock" in phone + desk(evening, "view=round")) != closed
        assert beamers_phase(evening) == ("waiting" if closed else "running")


def test_online_games_under_way_keep_their_clock_during_the_prize_giving(server):
    evening = drawn(server, 4)
    evening.ask("set-up", venue="online").raise_for_status()
    evening.ask("start", number=1).raise_for_status()
    evening.ask("close", on=True).raise_for_status()
    assert "Luid de bel" in desk(evening, "view=round")


def test_the_prizes_follow_a_correction_and_keep_shared_names_apart(server):
    evening = drawn(server, 8)
    evening.result(1, 1, [3, 3, 2, 2])
    evening.ask("close", on=True)
    for home, commas in (([1, 0, 0, 0], 2), ([1, 1, 0, 0], 1)):
        evening.result(1, 2, home).raise_for_status()
        assert evening.html("page=beamer").partition("Poedelprijs")[2].count(",</span>") == commas


def test_every_line_on_the_beamer_has_room_for_points_to_come(server):
    evening = drawn(server, 8)
    evening.result(1, 1, [3, 2, 1, 1])
    marks = re.findall(r'class="awaited">(.*?)<', evening.html("page=beamer"))
    assert marks == [""] * 4 + ["+ ?"] * 4


@pytest.mark.parametrize(("players", "packs"), [(52, set()), (56, {"1", "2"})])
def test_prints_name_the_pack_if_there_are_several_and_repeat_their_title(server, players, packs):
    evening = drawn(server, players)
    seating = desk(evening, "print=seating")
    assert set(re.findall(r"<small>pak (\d+)", seating)) == packs
    assert ("uit hetzelfde pak" in seating) == bool(packs)
    assert "<thead><tr><td><h1>Test · Ronde 1" in seating
    assert "<thead><tr><td><h1>Test · Stand na ronde 1" in desk(evening, "print=standings")


def test_long_standings_lead_on_from_their_last_line(server):
    html = Evening(server, 130).html("page=player&view=standings")
    assert "101–130" in html.partition("</table>")[2]


def test_names_that_are_listed_twice_are_named_as_text(server):
    evening = Evening(server)
    answer = server.http.post(
        f"/page/tournaments/{evening.id}/preview",
        content="Kees Bos\nPiet van 't Hof\n" * 2,
        headers=bearer(evening.token),
    )
    assert "Dubbel op de lijst: Kees Bos en Piet van &#39;t Hof." in answer.json()["dialog"]


def test_only_a_refusal_that_may_pass_offers_trying_again(app, monkeypatch):
    def fail(*_):
        raise StoreError("connection refused")

    http = TestClient(app, "http://localhost", headers={"Accept": "text/html"})
    for path, heading in (
        ("/e/typo", "Toernooi niet gevonden"),
        ("/c/typo", "Club niet gevonden"),
        ("/typo", "Dat lukt niet"),
    ):
        page = http.get(path).text
        assert (f"<h1>{heading}" in page, 'id="retry"' in page) == (True, False)
    monkeypatch.setattr(app.state.site.tournaments.ledger, "read", fail)
    page = http.get("/e/any").text
    assert re.search(r"<p>De database geeft geen antwoord\..*nog eens\.</p>", page)
    assert 'id="retry"' in page
