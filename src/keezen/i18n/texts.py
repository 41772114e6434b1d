"""Everything that players read, in each language. Texts live in `locales/<language>/*.toml`."""

import tomllib
from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from keezen.phrase import Phrase
from keezen.rules.board import SUITS
from keezen.rules.refusals import REASONS, IllegalMove

LANGUAGES = ("nl", "en")
DEFAULT_LANGUAGE = "nl"


class Texts:
    """Call it with a dotted key and the values for the text's `{placeholders}`.

    With a `variant` such as "pairs", the text `pairs.<key>` takes the place of `<key>`.
    """

    def __init__(self, language: str, variant: str = "") -> None:
        self.language = language
        # The engine's own sentences are the English for an illegal move.
        self.all = {f"illegal.{key}": text for key, text in REASONS.items() if language == "en"}
        self._folder = Path(__file__).with_name("locales") / language
        for file in sorted(self._folder.glob("*.toml")):
            self.all.update(_flatten(tomllib.loads(file.read_text(encoding="utf-8"))))
        others = _by_section(self.all).get(variant, {})
        self.all |= {key.partition(".")[2]: text for key, text in others.items()}
        self._sections = _by_section(self.all)

    def __call__(self, key: str | Phrase, /, **values: object) -> str:
        if isinstance(key, Phrase):
            return self(key.key, **key.values | values)
        return self.all[key].format(**{name: self._said(one) for name, one in values.items()})

    def section(self, *names: str) -> dict[str, str]:
        return {key: text for name in names for key, text in self._sections.get(name, {}).items()}

    def document(self, name: str) -> Markup:
        from markdown_it import MarkdownIt

        source = (self._folder / f"{name}.md").read_text(encoding="utf-8")
        return Markup(MarkdownIt("js-default").render(source))

    def number(self, value: float) -> str:
        return self._decimal(value).replace("-", "−")

    def signed(self, value: float) -> str:
        return "+" * (value > 0) + self.number(value)

    def money(self, euros: float) -> str:
        amount = f"{euros:.2f}"
        return self("units.euros", amount=self._with_comma(amount))

    def day(self, iso: str) -> str:
        day = date.fromisoformat(iso)
        weekday = self("units.weekdays").split()[day.weekday()]
        month = self("units.months").split()[day.month - 1]
        return f"{weekday} {day.day} {month} {day.year}"

    def why(self, illegal: IllegalMove) -> str:
        suit = None if illegal.colour is None else self(f"suit.{SUITS[illegal.colour]}").lower()
        return self(f"illegal.{illegal.reason}", suit=suit, steps=illegal.steps)

    def _decimal(self, value: float) -> str:
        """With a hyphen for a minus, which any terminal can print."""
        return self._with_comma(f"{value:f}".rstrip("0").rstrip("."))

    def _with_comma(self, number: str) -> str:
        return number.replace(".", ",") if self.language == "nl" else number

    def _said(self, value: object) -> object:
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, date):
            return self.day(value.isoformat())
        return self._decimal(value) if isinstance(value, float) else value


@cache
def texts_in(language: str, variant: str = "") -> Texts:
    return Texts(language, variant)


def preferred_language(accept_language: str) -> str | None:
    """The language of ours that an Accept-Language header ranks highest."""
    weights: dict[str, float] = {}
    for wish in accept_language.lower().replace(" ", "").split(","):
        tag, _, weight = wish.partition(";q=")
        try:
            weights.setdefault(tag.partition("-")[0], float(weight or 1))
        except ValueError:
            continue
    known = [language for language in weights if language in LANGUAGES and weights[language] > 0]
    return max(known, key=weights.__getitem__, default=None)


def _by_section(texts: dict[str, str]) -> dict[str, dict[str, str]]:
    sections: dict[str, dict[str, str]] = {}
    for key, text in texts.items():
        sections.setdefault(key.partition(".")[0], {})[key] = text
    return sections


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
