"""What a player does with a turn, and how that is written."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from keezen.rules.board import Square
from keezen.rules.cards import Rank
from keezen.rules.notation import checked_text, read_rank, read_square, write_square

_FORMS = "5:12-17, 7:12-15,60-h1, J:12x40, 9:dead or fold"


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """Made by `Move.parse` or listed by the engine. `rank` is None for a fold."""

    kind: Literal["walk", "swap", "dead", "fold"]
    rank: Rank | None = None
    parts: tuple[tuple[Square, Square], ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Move":
        return cls._read(checked_text(text, "move"))

    @classmethod
    @lru_cache(maxsize=4096)
    def _read(cls, text: str) -> "Move":
        if text.lower() == "fold":
            return FOLD
        rank_text, colon, body = text.partition(":")
        if not colon:
            raise ValueError(f"move {text!r} has no ':' after its rank; write it like {_FORMS}")
        try:
            rank = read_rank(rank_text)
        except ValueError as error:
            raise ValueError(f"move {text!r}: {error}") from None
        body = body.strip().lower()
        if body == "dead":
            return cls("dead", rank)
        if "x" in body and "-" not in body:
            return cls("swap", rank, (_read_pair(body, "x", f"move {text!r}"),))
        parts = tuple(
            _read_pair(part, "-", f"move {text!r}, part {number}")
            for number, part in enumerate(body.split(","), start=1)
        )
        return cls("walk", rank, parts)

    def __str__(self) -> str:
        if self.kind == "fold":
            return "fold"
        if self.kind == "dead":
            return f"{self.rank}:dead"
        link = "x" if self.kind == "swap" else "-"
        parts = [f"{write_square(one)}{link}{write_square(other)}" for one, other in self.parts]
        return f"{self.rank}:{','.join(parts)}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


FOLD = Move("fold")


def as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else Move.parse(move)


def _read_pair(text: str, link: str, where: str) -> tuple[Square, Square]:
    names = text.split(link)
    if len(names) != 2:
        raise ValueError(f"{where}: {text!r} is not two squares joined by {link!r}")
    return read_square(names[0], where), read_square(names[1], where)
