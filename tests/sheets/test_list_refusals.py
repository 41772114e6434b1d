import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keezen.names import tidy
from keezen.sheets.lists import ListError
from keezen.tournament.limits import LARGEST_FILE, LARGEST_UNPACKED
from tests.sheets.list_files import NAMES, names, read, refusal, rewritten, workbook, zipped

pytestmark = pytest.mark.usefixtures("office_in_process")

OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
BOOK = workbook(Blad=NAMES)
UNREADABLE = {
    "nothing": (b"", "list-empty"),
    "only a header": (b"Nr;Naam\n1;\n", "list-empty"),
    "no name column": (b"Nr;Woonplaats\n1;Twisk\n2;Urk", "list-empty"),
    "only slots": (b"1.\n2.\n", "list-empty"),
    "empty workbook": (workbook(Blad=[]), "list-empty"),
    "broken xls": (OFFICE, "list-damaged"),
    "doc": (OFFICE + "WordDocument".encode("utf-16-le"), "list-document"),
    "password": (OFFICE + "EncryptedPackage".encode("utf-16-le"), "list-password"),
    "odt": (zipped({"mimetype": "vnd.oasis.opendocument.text"}), "list-document"),
    "numbers": (zipped({"Index/Document.iwa": ""}), "list-other-sheet"),
    "broken docx": (zipped({"word/document.xml": ""}), "list-damaged"),
    "broken vcf": (b"BEGIN:VCARD\nFN:Jan\n", "list-damaged"),
    "all cancelled": (b"Naam;Status\nJan;afgemeld", "list-all-cancelled"),
    "pdf": (b"%PDF-1.7\n", "list-document"),
    "rtf": (rb"{\rtf1 Jan}", "list-document"),
    "html": (b"<!DOCTYPE html><p>Jan", "list-document"),
    "png": (b"\x89PNG\r\n", "list-image"),
    "jpeg": (b"\xff\xd8\xff\xe0", "list-image"),
    "zip": (zipped({"lijst.txt": "Jan"}), "list-not-a-list"),
    "noise": (random.Random(1).randbytes(2000), "list-not-a-list"),
    "cut workbook": (BOOK[:-200], "list-damaged"),
    "cut UTF-16": ("Jan\nPiet".encode("utf-16")[:-1], "list-damaged"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_what_is_no_list_is_refused_for_what_it_is(case):
    content, reason = UNREADABLE[case]
    refused = refusal(content)
    assert (refused.reason, refused.too_large) == (reason, False)


@pytest.mark.parametrize(("top", "between"), [("", "\n"), ("Naam;Nr\n", ";1\n"), ("", ", ")])
def test_two_thousand_players_is_the_most(top, between):
    listed = tuple(f"Speler {number}" for number in range(1, 2002))
    assert names(top + between.join(listed[:-1])) == listed[:-1]
    assert refusal(top + between.join(listed)).reason == "list-many-players"


def test_eighty_characters_is_the_longest():
    assert names("Jan\n" + "é" * 80) == ("Jan", "é" * 80)
    refused = refusal("Naam;Nr\n\nJan;1\n" + "é" * 81 + ";2")
    assert (refused.reason, refused.details["line"]) == ("list-long-name", 4)


def test_a_long_remark_is_no_long_name():
    assert names("Naam;Opmerking\nJan;" + "bla " * 500) == ("Jan",)


def test_the_byte_limits_are_marked_as_such():
    assert refusal(bytes(LARGEST_FILE + 1)).too_large
    assert refusal(zipped({"xl/workbook.xml": bytes(LARGEST_UNPACKED + 1)})).too_large


@pytest.mark.parametrize(
    ("unit", "reason"),
    [("x", "list-long-name"), ("Jan\n", "list-many-players"), ("Jan,", "list-many-players")],
)
def test_a_file_that_is_full_to_the_limit_is_refused(unit, reason):
    assert refusal(unit * (LARGEST_FILE // len(unit))).reason == reason


def test_a_list_is_never_read_in_part():
    assert refusal("Naam;Nr\nJan;1\n" + ";2\n" * 20_000 + "Piet;3").reason == "list-many-cells"
    crowded = rewritten(BOOK, b"</sheetData>", b"<row/>" * 2_000_000 + b"</sheetData>")
    assert refusal(crowded).reason == "list-many-cells"
    wide = rewritten(BOOK, b"</sheetData>", b"<row>" + b"<c/>" * 200_000 + b"</row></sheetData>")
    assert refusal(wide).reason == "list-many-cells"


PIECES = st.sampled_from(
    [
        *';,\t|"\n\n\n :-.\0\u200d',
        "Naam",
        "Voornaam",
        "tv",
        "Nr",
        "Jan",
        "de",
        "Vries",
        "1",
        "sep=",
        "Totaal",
        "Reserve",
        " en ",
        "Speler 1",
        "Speler 2",
        "✅",
        "a@b.nl",
        "Urk",
        "xyz",
        "Keezen",
    ]
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.binary() | st.lists(PIECES, max_size=40).map("".join))
def test_anything_gives_tidy_names_or_a_refusal(content):
    with contextlib.suppress(ListError):
        for reading in read(content).readings:
            assert reading.names
            assert all(name == tidy(name) and 0 < len(name) <= 80 for name in reading.names)


def test_a_workbook_with_a_flipped_byte_is_read_whole_or_refused():
    for position in random.Random(2).sample(range(4, len(BOOK)), 60):
        with contextlib.suppress(ListError):
            broken = BOOK[:position] + bytes([BOOK[position] ^ 255]) + BOOK[position + 1 :]
            assert names(broken) == NAMES
