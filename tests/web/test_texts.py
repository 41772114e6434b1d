from string import Formatter

import pytest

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
