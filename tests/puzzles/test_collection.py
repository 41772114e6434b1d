"""What is promised of the shipped puzzles, checked with the rules engine and not with the coach."""

import json
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta

import pytest

from keezen import Position
from keezen.bots.baselines import lead
from keezen.i18n.texts import LANGUAGES, texts_in
from keezen.puzzles.collection import LEVELS, THEMES, of_day, shipped
from keezen.rules.board import HOME, SEATS, TRACK, WAITING, on_track, progress, start_of, team_of
from keezen.rules.cards import Rank
from keezen.rules.choices import choices, ways
from keezen.rules.judge import judge
from keezen.web.puzzles import wording

PUZZLES = list(shipped().values())


def test_two_years_pass_before_a_puzzle_comes_back():
    days = (date(2027, 1, 1) + timedelta(days=days) for days in range(731))
    assert len({of_day(day).problem for day in days}) == 731


def test_every_theme_has_every_level_and_none_has_over_a_third():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert len(themes) >= 6
    assert 3 * max(themes.values()) <= len(PUZZLES)
    assert {(one.theme, one.level) for one in PUZZLES} == {(a, b) for a in THEMES for b in LEVELS}


def test_every_move_has_a_cost_one_is_clearly_best_and_greedy_mostly_misses_it():
    greedy_might = 0
    for puzzle in PUZZLES:
        position, seat = puzzle.problem.position, puzzle.problem.seat
        moves = [answer.move for answer in puzzle.answers]
        assert Counter(moves) == Counter(puzzle.problem.view().legal_moves)
        best, *others = (position.after(seat, move) for move in moves)
        assert len(set(others)) >= 2
        assert best not in others
        assert min(answer.cost for answer in puzzle.answers[1:]) >= 0.03
        greedy_might += lead(best, seat) >= max(lead(other, seat) for other in others)
    assert greedy_might <= 0.4 * len(PUZZLES)


def test_any_way_of_writing_a_seven_gets_the_answer_of_that_move():
    rewritten = 0
    for puzzle in (one for one in PUZZLES if one.theme == "seven" and one.level == 3):
        position, seat = puzzle.problem.position, puzzle.problem.seat
        for move, pawns in ways(choices(position.pawns, seat, Rank.SEVEN)):
            is_best = pawns == position.after(seat, puzzle.best).pawns
            assert puzzle.answer_to(move).is_right == is_best
            rewritten += is_best and move != puzzle.best
    assert rewritten > 5


def motions(position, seat, *ranks):
    moves = (move for rank in ranks for move in position.moves(seat, rank))
    return [motion for move in moves for motion in judge(position.pawns, seat, move).motions]


def is_true(puzzle):
    (key, colour, square, steps, rank), seat = puzzle.point, puzzle.problem.seat
    before = puzzle.problem.position
    after, kept = before.after(seat, puzzle.best), list(puzzle.problem.hand)
    kept.remove(puzzle.best.rank)
    if key == "playable":
        runner_up, then = puzzle.answers[1].move, list(puzzle.problem.hand)
        then.remove(runner_up.rank)
        stuck = not motions(before.after(seat, runner_up), seat, *then)
        return stuck and bool(motions(after, seat, *kept))
    made = judge(before.pawns, seat, puzzle.best).motions
    now = next(
        (path[-1] for _, owner, path in made if (owner, path[0]) == (colour, square)), square
    )
    assert square in before.pawns[colour]
    assert now in after.pawns[colour]
    assert (team_of(colour) == team_of(seat)) == (key not in ("hit", "hit-card", "swap-back"))
    gain = progress(colour, now) - progress(colour, square)

    def then(by, *ranks):
        return {
            p[-1] for _, owner, p in motions(after, by, *ranks) if (owner, p[0]) == (colour, now)
        }

    def comes_up(colours):
        behind = (other for one in colours for other in after.pawns[one] if on_track(other))
        return square == start_of(colour) and any((square - one) % TRACK <= 12 for one in behind)

    opponents = [other for other in SEATS if team_of(other) != team_of(seat)]
    return {
        "four-back": lambda: puzzle.best.rank == "4" and steps == HOME - progress(colour, now) <= 4,
        "four-next": lambda: (
            "4" in kept and any(progress(colour, s) >= 60 for s in then(seat, "4"))
        ),
        "swap-forward": lambda: puzzle.best.kind == "swap" and gain == steps,
        "swap-back": lambda: puzzle.best.kind == "swap" and gain == -steps,
        "hit": lambda: now == WAITING != square,
        "home": lambda: square < HOME <= now,
        "home-deep": lambda: now > max(square, HOME),
        "home-card": lambda: rank in kept and now < HOME <= max(then(seat, rank)),
        "hit-card": lambda: rank in kept and WAITING in then(seat, rank),
        "block": lambda: now == square and comes_up(opponents),
        "make-way": lambda: now != square and comes_up([(colour + 2) % 4]),
        "safe": lambda: not any(WAITING in then(other, *Rank) for other in opponents),
    }[key]()


def test_every_reason_is_true_of_its_position():
    assert [puzzle.id for puzzle in PUZZLES if not is_true(puzzle)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_is_a_whole_sentence(language):
    t = texts_in(language)
    points = {wording.point(puzzle, t) for puzzle in PUZZLES}
    flaws = {wording.flaw(answer, t) for puzzle in PUZZLES for answer in puzzle.answers[1:]}
    for sentence in points | flaws:
        assert sentence.endswith(".")
        assert not any(odd in sentence for odd in ("None", "  ", " .", t("reason.played-out")))


def test_the_command_prints_them_without_numba():
    script = "import sys; sys.modules['numba'] = None; from keezen.cli.commands import main; main()"
    command = [sys.executable, "-c", script, "puzzles", "--json"]
    rows = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert len({row["id"] for row in rows}) == len(rows) >= 730
    assert list(rows[0]) == ["id", "position", "seat", "hand", "best", "theme"]
    for row in rows[::50]:
        position = Position.parse(row["position"])
        moves = (move for rank in row["hand"] for move in position.moves(row["seat"], rank))
        assert row["best"] in map(str, moves)
