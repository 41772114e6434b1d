"""A replay holds each move against whoever made it."""

import json
import re

import pytest

from keezen import Record
from keezen.i18n.texts import texts_in
from keezen.service.keys import key_of
from keezen.service.table.company_events import Left, Seated
from keezen.service.table.state import Person
from tests.changing_seats import review_naming, seated, stage_changing_seats
from tests.staging import token_of
from tests.web.test_replays import review_of

ANJA = {0: [seated(0, "Anja")]}


def movers(server, game):
    """For each turn: its seat, who held that seat earlier, and whether a stand-in moved."""
    data = re.search(r'id="replay-data">(.*?)</script>', server.http.get(f"/r/{game}").text)[1]
    deeds = [frame["next"] for frame in json.loads(data)["frames"][:-1]]
    return [(one["seat"], one.get("earlier"), one.get("standIn", False)) for one in deeds]


def opened(server, text):
    return server.http.post("/page/replays/open", content=text).json()["go"].removeprefix("/r/")


@pytest.mark.parametrize("by", ["human", None], ids=["today", "database 2"])
def test_each_turn_has_its_own_mover_also_in_a_downloaded_record(server, by):
    substitute = [Left(key_of(token_of(1))), Seated(Person("another key", "Zoë", 1))]
    changes = {
        0: [seated(0, "Ajna"), seated(1, "Bért")],
        8: [seated(0, "Anja"), seated(2, "Cor"), *substitute],
    }
    table, seats = stage_changing_seats(server.database, 24, changes, range(12, 16), by=by)
    earlier = {1: {"name": "Bért", "bot": None}, 2: {"name": "", "bot": "greedy"}}
    expected = [
        (seat, earlier.get(seat) if turn < 8 else None, seat != 3 and 12 <= turn < 16)
        for turn, seat in enumerate(seats)
    ]
    assert any(stand_in for _, _, stand_in in expected)
    assert movers(server, table) == expected
    text = server.http.get(f"/api/tables/{table}/record").text
    assert Record.parse(text).names == ("Anja", "Zoë", "Cor", "greedy (bot)")
    again = opened(server, text.replace("\n", "\r\n").encode("utf-16"))
    assert movers(server, again) == expected
    assert server.http.get(f"/api/tables/{again}/record").text == text


def test_a_comment_that_does_not_fit_is_skipped(server):
    table, _ = stage_changing_seats(server.database, 4, ANJA)
    text = server.http.get(f"/api/tables/{table}/record").text
    odd = f"# stand-in at turns 0 5 999: Anja\n# stand-in at turns {'9' * 5000}:\n# stand-in\n"
    assert server.http.get(f"/api/tables/{opened(server, text + odd)}/record").text == text


def test_a_stored_review_is_kept_if_it_blames_nobody_wrongly(server):
    table, _ = stage_changing_seats(server.database, 24, ANJA, range(12, 24), review_naming([3]))
    (only,) = review_of(server, table)
    assert [one["turn"] for seat in only["review"]["mistakes"] for one in seat] == [3]


@pytest.mark.slow
def test_a_stored_review_that_blames_a_stand_ins_move_is_made_anew_once(server):
    stood_in = range(40)
    table, _ = stage_changing_seats(server.database, 40, ANJA, stood_in, review_naming(stood_in))
    *working, done = review_of(server, table)
    assert working
    assert done["review"]["mistakes"][0] == []
    assert review_of(server, table) == [done]


@pytest.mark.parametrize("language", ["nl", "en"])
def test_no_reason_addresses_the_reader(language):
    reasons = texts_in(language).section("reason").values()
    assert [one for one in reasons if re.search(r"(?i)\b(je|jij|jouw?|your?)\b", one)] == []
