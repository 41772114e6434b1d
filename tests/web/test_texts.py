import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

from keezen.i18n import texts
from keezen.i18n.texts import preferred_language, texts_in


def placeholders(language):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in texts_in(language).all.items()
    }


def test_every_text_exists_in_both_languages_with_the_same_placeholders():
    assert placeholders("nl") == placeholders("en")


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("nl-BE,en;q=0.8", "nl"),
        ("en-US,en;q=0.9,nl;q=0.8", "en"),
        ("de, nl;q=0.3, EN;q=0.5", "en"),
        ("en;q=0,fr", None),
        ("en;q=x,,;", None),
    ],
)
def test_the_browsers_first_wish_that_we_speak_wins(header, language):
    assert preferred_language(header) == language


def test_pages_are_dutch_unless_asked_otherwise(server):
    assert "Speel tegen bots" in server.http.get("/").text
    assert "Play against bots" in server.http.get("/", headers={"Accept-Language": "en"}).text


@pytest.mark.parametrize("language", ["nl", "en"])
def test_no_text_is_defined_in_two_files(language):
    files = (Path(texts.__file__).with_name("locales") / language).glob("*.toml")
    tables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in files)
    keys = Counter(key for table in tables for key, _ in texts._flatten(table))
    assert [key for key, count in keys.items() if count > 1] == []
