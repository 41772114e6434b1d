"""The puzzles that come with Keezen: their file, and the puzzle of each day."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from keezen.puzzles.puzzle import Answer, Point, Problem, Puzzle
from keezen.rules.cards import Rank
from keezen.rules.move import Move
from keezen.rules.position import Position

FILE = Path(__file__).with_name("puzzles.jsonl")
THEMES = ("four", "seven", "jack", "order", "block", "partner", "hit", "safety", "home")
LEVELS = range(1, 6)


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, in the order of the days."""
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return {puzzle.id: puzzle for puzzle in (from_json(json.loads(line)) for line in lines)}


def of_day(day: date) -> Puzzle:
    puzzles = list(shipped().values())
    return puzzles[day.toordinal() % len(puzzles)]


def public_json(puzzle: Puzzle) -> dict[str, Any]:
    """What `keezen puzzles --json` promises."""
    return {
        "id": puzzle.id,
        "position": str(puzzle.problem.position),
        "seat": puzzle.problem.seat,
        "hand": list(puzzle.problem.hand),
        "best": str(puzzle.best),
        "theme": puzzle.theme,
    }


def to_json(puzzle: Puzzle) -> dict[str, Any]:
    answers = [(str(move), *rest) for move, *rest in puzzle.answers]
    return public_json(puzzle) | {"level": puzzle.level, "point": puzzle.point, "answers": answers}


def from_json(data: dict[str, Any]) -> Puzzle:
    hand = tuple(map(Rank, data["hand"]))
    problem = Problem(Position.parse(data["position"]), data["seat"], hand)
    answers = tuple(Answer(Move.parse(move), *rest) for move, *rest in data["answers"])
    return Puzzle(problem, answers, Point(*data["point"]), data["theme"], data["id"], data["level"])
