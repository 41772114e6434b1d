"""A tournament's settings. The form, the API, the checks and the log follow from `Settings`."""

import re
from calendar import monthrange
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias, get_args

from keezen.names import checked_name
from keezen.phrase import Phrase
from keezen.refusal import RefusalError
from keezen.rules.scoring import Scoring
from keezen.tournament.formats import FormatName
from keezen.tournament.formats.protocol import Method
from keezen.tournament.limits import (
    HIGHEST_FEE,
    LONGEST_NAME,
    MOST_MINUTES,
    MOST_PLAYERS,
    MOST_POINTS,
    MOST_ROUNDS,
)

Value: TypeAlias = bool | int | float | str
Venue: TypeAlias = Literal["wood", "online", "mixed"]
# This layer may not import `keezen.bots.Level`, so a test holds the two equal.
Bot: TypeAlias = Literal["greedy", "casual", "regular", "club", "champion"]

SCORING = tuple(field.name for field in fields(Scoring))


@dataclass(frozen=True)
class Setting:
    """Its label is the text `setting.<name>`, and that of a choice `setting.<name>-<choice>`.

    `part` is where the form shows it, and `when` hides it there unless that choice is made.
    `public` puts it in the API, where it has to stay. `choice_texts` points to other labels.
    A number or a text needs a `most`. If it is `optional`, it may be left empty, which a
    number stores as 0. A text with a `shape` is a date, as 2027-01-09, or a time, as 19:30.
    """

    part: Literal["name", "length", "format", "venue", "scoring", "hall", "sign-up"] | None
    least: float = 0
    most: float = 0
    above_zero: bool = False
    optional: bool = False
    public: bool = False
    when: Literal["online", "individual", "fixed"] | None = None
    source: Literal["official", "assumed"] | None = None
    shape: Literal["date", "time"] | None = None
    choice_texts: str = ""
    name: str = ""
    type: Any = None
    default: Any = None

    @property
    def label(self) -> Phrase:
        return Phrase(f"setting.{self.name}")

    @property
    def choices(self) -> dict[Value, Phrase]:
        start = self.choice_texts or f"setting.{self.name}-"
        return {choice: Phrase(start + choice) for choice in get_args(self.type)}

    @property
    def is_whole(self) -> bool:
        return self.type is int

    def check(self, value: Any) -> None:
        types = (int, float) if self.type is float else (self.type,)
        if type(value) not in types and value not in list(self.choices):
            raise RefusalError("malformed", "setting-value", label=self.label)
        if self.optional and not (value and str(value).strip()):
            return
        if self.shape:
            if not _SHAPES[self.shape](value):
                raise RefusalError("malformed", f"setting-{self.shape}", label=self.label)
        elif self.type is str:
            checked_name(value, int(self.most))
        elif self.type in (int, float) and not (
            self.least <= value <= self.most and (value or not self.above_zero)
        ):
            reason = "setting-above-zero" if self.above_zero else "setting-range"
            raise RefusalError(
                "malformed", reason, label=self.label, least=self.least, most=self.most
            )


def is_date(text: str) -> bool:
    """A year that was typed as 27 is a slip."""
    found = re.fullmatch("((?:19|20|21)[0-9]{2})-(0[1-9]|1[0-2])-([0-9]{2})", text)
    return found is not None and 1 <= int(found[3]) <= monthrange(int(found[1]), int(found[2]))[1]


def _is_time(text: str) -> bool:
    return bool(re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", text))


_SHAPES = {"date": is_date, "time": _is_time}
_USUAL = Scoring()
_Official = Annotated[float, Setting("scoring", most=MOST_POINTS, public=True, source="official")]
_Assumed = Annotated[float, Setting("scoring", most=MOST_POINTS, public=True, source="assumed")]


@dataclass(frozen=True)
class Settings:
    """The names are stored, and so a released format."""

    name: Annotated[str, Setting("name", most=LONGEST_NAME, public=True)] = ""
    rounds: Annotated[int, Setting("length", least=1, most=MOST_ROUNDS, public=True)] = 4
    minutes: Annotated[float, Setting("length", 0, MOST_MINUTES, above_zero=True, public=True)] = 45
    draw: Annotated[Method, Setting(None, public=True, choice_texts="draw.")] = "cards"
    format: Annotated[FormatName, Setting("format", public=True)] = "individual"
    venue: Annotated[Venue, Setting("venue")] = "wood"
    patience: Annotated[float, Setting("venue", least=5, most=3600, when="online")] = 60
    stand_in: Annotated[Bot, Setting("venue", when="online", choice_texts="level.")] = "greedy"
    first_home: _Official = _USUAL.first_home
    joker: _Official = _USUAL.joker
    per_pawn: _Assumed = _USUAL.per_pawn
    win: _Assumed = _USUAL.win
    pawns: Annotated[Literal["own", "team"], Setting("scoring", public=True, when="individual")] = (
        _USUAL.pawns
    )
    tie_breaks: Annotated[bool, Setting("scoring")] = False
    boards: Annotated[int, Setting("hall", 1, MOST_PLAYERS // 2, optional=True, public=True)] = 0
    missed: Annotated[Literal["zero", "fixed", "average"], Setting("hall")] = "zero"
    missed_points: Annotated[float, Setting("hall", most=MOST_POINTS, when="fixed")] = 15
    beamer_size: Annotated[Literal["small", "normal", "large"], Setting(None)] = "normal"
    date: Annotated[str, Setting("sign-up", most=10, optional=True, shape="date")] = ""
    time: Annotated[str, Setting("sign-up", most=5, optional=True, shape="time")] = ""
    place: Annotated[str, Setting("sign-up", most=LONGEST_NAME, optional=True)] = ""
    fee: Annotated[float, Setting("sign-up", most=HIGHEST_FEE, optional=True)] = 0
    maximum: Annotated[int, Setting("sign-up", 1, MOST_PLAYERS, optional=True)] = 0
    contact: Annotated[str, Setting("sign-up", most=LONGEST_NAME, optional=True)] = ""
    check_in: Annotated[bool, Setting("sign-up")] = False

    @cached_property
    def scoring(self) -> Scoring:
        return Scoring(**{name: getattr(self, name) for name in SCORING})


SETTINGS: dict[str, Setting] = {
    field.name: replace(setting, name=field.name, type=type_, default=field.default)
    for field in fields(Settings)
    for type_, setting in [get_args(field.type)]
}

# A pair that sits out gets what it would get against a pair that stays away.
CHAMPIONSHIP = {"format": "pairs", "rounds": 5, "minutes": 50}
CHAMPIONSHIP |= {"per_pawn": 2, "first_home": 0, "win": 10, "joker": 26}
