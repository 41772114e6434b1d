"""Whatever a reader is given, it reads it or refuses it in words, in both languages."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keezen import Move, Position, Record, RecordError
from keezen.i18n.texts import LANGUAGES, texts_in
from keezen.names import tidy
from keezen.refusal import RefusalError
from keezen.service.replay.replays import Replay
from keezen.service.streams import Stream
from keezen.service.tournament import archive, commands
from keezen.service.tournament.views.log import LogTab
from keezen.service.views import Asked
from keezen.sheets import export
from keezen.sheets.lists import read_list, read_pairs
from keezen.tournament.standings import standings
from keezen.tournament.state import TournamentEvent
from keezen.web.replay.frames import replay_shape
from tests.sheets.list_files import workbook, zipped

TESTS = Path(__file__).parent
RECORD = (TESTS / "rules" / "version-1-record.txt").read_text(encoding="utf-8")
SHORT_RECORD = "\n".join([*RECORD.splitlines()[:22], "bell"])
FILES = [path.read_text(encoding="utf-8") for path in sorted(TESTS.glob("service/*.keezen"))]
LISTS = [
    "Voornaam;Tussenvoegsel;Achternaam;Betaald\nJan;de;Vries;ja\nZoë;;Bakker;nee\nTotaal;;;2\n",
    '1. Jan de Vries (06-12345678)\n2) Ans en Piet\n- "Hart, Maarten \'t" <m@example.org>\n',
    "Team,Speler 1,Speler 2\nDe Doorzetters,Jan,Ans\nTeam 2,Piet,Klaas\n",
    "De Doorzetters: Jan en Ans\nPiet & Klaas de Boer\n\nTeam 3\nEls\nWim\n",
    "sep=\t\nNr\tNaam\tTeam\n1\tJan\tA\n2\tAns\tA\n3\tEls\tB\n",
]
with zipfile.ZipFile(
    io.BytesIO(workbook(Leden=[["Naam", "Nr"], ["Jan", 1], ["Ans", 2.5]]))
) as book:
    BOOK = {name: book.read(name).decode() for name in book.namelist()}

AWKWARD = [*"\0\r\n\t\x1c\x85\u2028\ufeff\u200d\u0301\ud800²٣ßİ\"'\\{}(),;:&/-=#*", "9" * 5000]
SCALARS = st.sampled_from(
    [None, True, -1, 0, 1, 2, 3, 4, 5, 2**70, 1e308, "", "real", "Jan", "\ud800"]
)
KINDS = st.sampled_from(sorted(TournamentEvent.kinds))
VALUES = st.recursive(SCALARS | st.floats() | st.text(max_size=3), st.lists, max_leaves=6)


@st.composite
def mangled(draw, samples, pieces=r"\w+|\W"):
    """A sample in which some pieces are replaced, by others of its own or by awkward ones."""
    parts = re.findall(pieces, draw(st.sampled_from(samples)))
    own = sorted({part for sample in samples for part in re.findall(pieces, sample)})
    filler = st.sampled_from(own) | st.sampled_from(AWKWARD) | st.text(max_size=2)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(parts)))
        parts[at : at + draw(st.integers(0, 3))] = draw(st.lists(filler, max_size=3))
    return "".join(parts)


@st.composite
def saved(draw, texts):
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]))
    content = draw(texts).encode(encoding, "surrogatepass")
    return content[: len(content) - draw(st.integers(0, 1))]


@st.composite
def mangled_workbooks(draw):
    name = draw(st.sampled_from([name for name in sorted(BOOK) if "theme" not in name]))
    return zipped(BOOK | {name: draw(mangled([BOOK[name]])).encode(errors="replace")})


@st.composite
def edited_tournaments(draw):
    """Well-formed, but with events that are moved, doubled, of another kind or with odd values."""
    document = json.loads(draw(st.sampled_from(FILES)))
    events = document["events"]
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(events) - 1))
        event = json.loads(json.dumps(draw(st.just(events[at]) | st.sampled_from(events))))
        holder = event
        key = draw(st.sampled_from(["data"] * 4 + ["kind", "at", "by", None]))
        while key is not None and holder[key] and isinstance(holder[key], dict | list):
            holder = holder[key]
            key = draw(
                st.sampled_from(list(holder if type(holder) is dict else range(len(holder))))
            )
        if key is not None:
            holder[key] = draw(KINDS if key == "kind" else st.integers(0, 9) | VALUES)
        events[at : at + draw(st.sampled_from([0, 1, len(events)]))] = [event]
    return json.dumps(document).encode()


def assert_clear(key, details):
    for language in LANGUAGES:
        assert 10 < len(texts_in(language)(key, **details).encode()) < 1000


@given(mangled(["h4,12,0,w/20,w,w,w/w,w,w,w/63,h1,w,w"]))
def test_positions(text):
    try:
        position = Position.parse(text)
    except ValueError as error:
        words = str(error)
    else:
        words = "it reads back" * (Position.parse(str(position)) == position)
    assert 10 < len(words.encode()) < 1000


@given(mangled(["7:12-15,60-h1", "J:12x20", "K:w-0", "4:12-8", "9:dead", "fold"]))
def test_moves(text):
    position = Position.parse("h4,60,12,w/20,w,w,w/w,w,w,w/63,h1,w,w")
    try:
        move = Move.parse(text)
        position.after(0, move)
    except ValueError as error:
        words = str(error)
    else:
        words = "it reads back" * (Move.parse(str(move)) == move)
    assert 10 < len(words.encode()) < 1000


RECORDS = mangled([SHORT_RECORD]) | mangled([SHORT_RECORD], r".*\n?")


@given(RECORDS | saved(RECORDS))
def test_records(content):
    try:
        record = Record.parse(content)
    except RecordError as error:
        assert_clear(f"record.{error.problem}", error.details | {"why": "against the rules"})
        return
    assert Record.parse(str(record).encode()) == record
    assert replay_shape(Replay(record, (None,) * 4, None, {}))


@pytest.mark.usefixtures("office_in_process")
@pytest.mark.parametrize("read", [read_list, read_pairs])
@given(content=saved(mangled(LISTS) | mangled(LISTS, r".*\n?")) | mangled_workbooks())
def test_player_and_pair_lists(read, content):
    try:
        found = read(content)
    except RefusalError as refusal:
        assert_clear(f"refused.{refusal.reason}", refusal.details)
        return
    for reading in found.readings:
        assert reading.names
        assert all(name == tidy(name) and 0 < len(name) <= 80 for name in reading.names)


@given(edited_tournaments() | saved(mangled(FILES[:1])))
def test_tournament_files(content):
    try:
        events, tournament = archive.read(content)
    except RefusalError as refusal:
        assert_clear(f"refused.{refusal.reason}", refusal.details)
        return
    assert len(standings(tournament)) == len(tournament.players)
    assert all(event.kind == "place" for event in commands.moving_house(tournament))
    log = LogTab(Stream("", "", 0, tournament), Asked(), events)
    assert all(texts_in("nl")(phrase).encode() for line in log.lines for phrase in line.what)
    for rows in (export.standings_rows, export.seating_rows):
        assert export.as_csv(rows(tournament, texts_in("nl")))
    assert len(archive.read(archive.write(events))[0]) == len(events)
