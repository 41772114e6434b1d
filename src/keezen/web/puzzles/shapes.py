"""Puzzles as pages take them; see `static/js/puzzles/types.js`.

Until an attempt is over, nothing in here tells the best move, the theme or the coach's reasons.
"""

from keezen.coach.outlook import Outlook, Pawn
from keezen.i18n.texts import Texts
from keezen.puzzles.collection import LEVELS
from keezen.puzzles.practice import puzzles_of
from keezen.puzzles.progress import DAILY, MISTAKES, PRACTICE
from keezen.puzzles.puzzle import Answer, Problem, Puzzle
from keezen.rules.board import WAITING, colour_played
from keezen.service.puzzles import Sitting
from keezen.web.puzzles import wording
from keezen.web.rendering.shapes import Json, card_shape, move_shape, offers_for


def overview_shape(daily: Sitting, t: Texts) -> Json:
    progress, standing = daily.progress, {}
    for series in PRACTICE:
        verdicts = [progress.attempt_at(puzzle.id).verdict for puzzle in puzzles_of(series)]
        solved = t("puzzle.solved-of", solved=verdicts.count("solved"), count=len(verdicts))
        standing[series] = f"{_level(daily, series, t)} · {solved}"
    status = f"{t('puzzle.status.' + (daily.attempt.verdict or 'new'))} {wording.streak(daily, t)}"
    shown = _problem_shape(daily.task.puzzle.problem) | {"status": status.strip()}
    return {"daily": shown, "standing": standing}


def puzzle_shape(sitting: Sitting, link: str, t: Texts) -> Json:
    task, attempt = sitting.task, sitting.attempt
    problem, latest = task.puzzle.problem, attempt.found or "".join(attempt.misses[-1:])
    tried = _answers(task.puzzle, [latest] if latest and attempt.verdict != "shown" else [])
    ends_streak = task.series == DAILY and sitting.progress.streak(sitting.today) > 0
    ask = "puzzle.ask-again" if task.source else "puzzle.ask"
    return _problem_shape(problem) | {
        "task": task.name,
        "colour": colour_played(problem.position.pawns, problem.seat),
        "offers": offers_for(problem.position.pawns, problem.seat, problem.hand, t),
        "question": t(ask, suit=wording.suit(problem.seat, t)),
        "note": _note(sitting, t),
        "verdict": wording.verdict(sitting, t),
        "tried": _judged(problem, tried[0], "yours", wording.cost(tried[0], t)) if tried else None,
        "giveUp": t("puzzle.give-up-streak" if ends_streak else "puzzle.give-up"),
        "solution": _solution(sitting, link, t) if attempt.is_over else None,
    }


def _problem_shape(problem: Problem) -> Json:
    hand = [card_shape(card) for card in problem.view().hand]
    return {"pawns": problem.position.pawns, "seat": problem.seat, "hand": hand}


def _solution(sitting: Sitting, link: str, t: Texts) -> Json:
    task, attempt, puzzle = sitting.task, sitting.attempt, sitting.task.puzzle
    whose = dict.fromkeys(attempt.misses, "yours")
    if puzzle.played:
        whose[str(puzzle.played)] = "in-game"
    is_daily = task.series == DAILY
    streak = f"{wording.streak(sitting, t)} {t('puzzle.tomorrow')}".strip()
    return {
        "best": _judged(puzzle.problem, puzzle.answers[0], "best", wording.point(puzzle, t)),
        "about": _pawn_in_point(puzzle),
        "worse": [
            _judged(puzzle.problem, answer, whose[str(answer.move)], wording.flaw(answer, t))
            for answer in _answers(puzzle, list(whose))
        ],
        "isSolved": attempt.verdict == "solved",
        "streak": streak if is_daily else "",
        "share": wording.line_to_share(sitting, link, t) if is_daily else "",
        "link": _onward(sitting, t),
        "hasNext": not is_daily,
    }


def _answers(puzzle: Puzzle, moves: list[str]) -> list[Answer]:
    """A later release may set another puzzle on a day, and then a stored move may fit nothing."""
    answers = {str(answer.move): answer for answer in puzzle.answers}
    return [answers[move] for move in moves if move in answers]


def _judged(problem: Problem, answer: Answer, whose: str, comment: str) -> Json:
    after = problem.position.after(problem.seat, answer.move).pawns
    deed = move_shape(problem.view(), answer.move)
    return {"whose": whose, "deed": deed, "after": after, "comment": comment}


def _pawn_in_point(puzzle: Puzzle) -> Json | None:
    """Where it stands after the best move, or where it was hit."""
    point = puzzle.point
    if point is None or point.colour is None or point.square is None:
        return None
    square = Outlook(puzzle.problem.view(), puzzle.best).squares[Pawn(point.colour, point.square)]
    return {"colour": point.colour, "square": point.square if square == WAITING else square}


def _note(sitting: Sitting, t: Texts) -> str:
    series = sitting.task.series
    if series == DAILY:
        return t.day(sitting.task.name)
    return "" if series == MISTAKES else _level(sitting, series, t)


def _level(sitting: Sitting, series: str, t: Texts) -> str:
    return t("puzzle.level", level=sitting.progress.level(series), levels=len(LEVELS))


def _onward(sitting: Sitting, t: Texts) -> Json | None:
    series, _, puzzle, source = sitting.task
    if source:
        href = f"/r/{source.table}?seat={source.seat}&turn={source.turn}"
        return {"label": t("puzzle.game"), "href": href}
    if series == puzzle.theme:
        return None
    label = t("puzzle.practise", theme=t(f"puzzle.series.{puzzle.theme}"))
    return {"label": label, "href": f"/puzzles/{puzzle.theme}"}
