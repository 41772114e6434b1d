"""Who plays with whom. All that differs between the formats is behind `protocol.Format`."""

from typing import Literal, TypeAlias

from keezen.tournament.formats.individual import Individual
from keezen.tournament.formats.pairs import Pairs
from keezen.tournament.formats.protocol import Format

FormatName: TypeAlias = Literal["individual", "pairs"]

FORMATS: dict[FormatName, Format] = {"individual": Individual(), "pairs": Pairs()}
