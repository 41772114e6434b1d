"""Who made a move, where that was not the player who held the seat at the end.

A record names one player a seat. The others go into its comments, which every release skips.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from keezen.bots import BOTS
from keezen.names import tidy
from keezen.rules.record import LONGEST_NAME, Record

_COMMENT = re.compile(r"# (stand-in|earlier player) at turns((?: [0-9]{1,7})+):(.*)")


class Mover(NamedTuple):
    """`name` is as a record has it. With `stand_in`, a bot moved for that person."""

    name: str
    stand_in: bool = False


def name_of_bot(bot: str) -> str:
    return f"{bot} (bot)"


def bot_called(name: str) -> str | None:
    return next((bot for bot in BOTS if name_of_bot(bot) == name), None)


def as_comments(others: Mapping[int, Mover]) -> str:
    turns: dict[Mover, list[str]] = defaultdict(list)
    for index, mover in sorted(others.items()):
        turns[mover].append(str(index + 1))
    lines = (
        f"# {'stand-in' if stand_in else 'earlier player'} at turns {' '.join(numbers)}: {name}"
        for (name, stand_in), numbers in turns.items()
    )
    return "".join(f"{line.rstrip()}\n" for line in lines)


def from_comments(text: str, record: Record) -> dict[int, Mover]:
    """By index into the record's turns. A comment that does not fit is only a comment."""
    others: dict[int, Mover] = {}
    for line in text.splitlines():
        if found := _COMMENT.fullmatch(line.strip()):
            mover = Mover(tidy(found[3])[:LONGEST_NAME], found[1] == "stand-in")
            numbers = map(int, found[2].split())
            others |= {number - 1: mover for number in numbers if 0 < number <= len(record.turns)}
    return others
