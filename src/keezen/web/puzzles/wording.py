"""What a solver reads: why a move is best, what another costs, and how the attempt stands."""

from keezen.i18n.texts import Texts
from keezen.puzzles.puzzle import Answer, Point, Puzzle
from keezen.rules.board import SUITS, partner_of, progress
from keezen.service.puzzles import Sitting

_MISS, _SOLVED, _SHOWN = "❌", "✅", "👀"


def suit(colour: int | None, t: Texts) -> str:
    return "" if colour is None else t(f"suit.{SUITS[colour]}").lower()


def point(puzzle: Puzzle, t: Texts) -> str:
    """Only a puzzle from one's own game may have none."""
    key, colour, square, steps, rank = puzzle.point or Point("none")
    if key == "hit" and colour is not None and square is not None:
        steps = progress(colour, square)
    seat = puzzle.problem.seat
    whose = "own" if colour == seat else "partner" if colour == partner_of(seat) else "other"
    return t(
        f"puzzle.point.{key}",
        pawn=t(f"puzzle.pawn.{whose}", suit=suit(colour, t)),
        steps=t("puzzle.steps.one" if steps == 1 else "puzzle.steps.more", steps=steps),
        card=t.all.get(f"card.name.{rank}", rank),
    )


def cost(answer: Answer, t: Texts) -> str:
    return t("puzzle.cost", cost=round(100 * answer.cost))


def flaw(answer: Answer, t: Texts) -> str:
    reason = t(f"reason.{answer.flaw}", suit=suit(answer.colour, t)) if answer.flaw else ""
    return f"{cost(answer, t)} {reason}".strip()


def verdict(sitting: Sitting, t: Texts) -> str:
    attempt, puzzle = sitting.attempt, sitting.task.puzzle
    match attempt.verdict:
        case "missed" if attempt.misses[-1] == str(puzzle.played):
            return t("puzzle.same-again")
        case "solved" if attempt.found != str(puzzle.best):
            return t("puzzle.as-good")
        case "solved" if attempt.misses:
            return t("puzzle.solved-later")
    return t(f"puzzle.{attempt.verdict}") if attempt.verdict else ""


def streak(sitting: Sitting, t: Texts) -> str:
    days = sitting.progress.streak(sitting.today)
    return t("puzzle.streak-1" if days == 1 else "puzzle.streak", days=days) if days else ""


def line_to_share(sitting: Sitting, link: str, t: Texts) -> str:
    attempt = sitting.attempt
    marks = _MISS * len(attempt.misses) + (_SOLVED if attempt.verdict == "solved" else _SHOWN)
    line = t("puzzle.share-line", day=t.day(sitting.task.name), marks=marks)
    return " ".join(filter(None, (line, streak(sitting, t), link)))
