from datetime import date, timedelta

from keezen.puzzles.collection import of_day
from keezen.puzzles.practice import next_puzzle, puzzles_of
from keezen.puzzles.progress import DAILY, Attempt, Progress

TODAY = date(2027, 3, 1)


def after_days(**verdicts):
    """By how many days ago: `d0` is today."""
    progress = Progress()
    for ago, verdict in verdicts.items():
        day = TODAY - timedelta(days=int(ago[1:]))
        progress = progress.after(DAILY, day.isoformat(), "5:0-5", verdict)
    return progress


def practise(progress, verdict):
    puzzle = next_puzzle("jack", progress, TODAY, "player")
    return puzzle, progress.after("jack", puzzle.id, str(puzzle.best), verdict)


def test_a_streak_lasts_until_a_day_is_skipped_or_given_up():
    assert after_days(d4="solved", d2="solved", d1="solved").streak(TODAY) == 2
    assert after_days(d1="solved", d0="missed").streak(TODAY) == 1
    assert after_days(d1="solved", d0="solved").streak(TODAY) == 2
    assert after_days(d1="solved", d0="shown").streak(TODAY) == 0
    assert after_days(d2="solved", d1="missed").streak(TODAY) == 0


def test_a_day_that_was_given_up_cannot_be_solved_afterwards():
    progress = after_days(d0="shown")
    assert progress.after(DAILY, TODAY.isoformat(), "5:0-5", "solved") == progress


def test_the_same_miss_counts_once():
    attempt = Attempt().after("a", "missed").after("b", "missed").after("a", "missed")
    assert attempt.misses == ("b", "a")


def test_the_level_follows_the_first_try_at_each_puzzle():
    progress, levels = Progress(), []
    for verdict in [*["solved"] * 10, "missed", "solved", "shown", "solved"]:
        puzzle, progress = practise(progress, verdict)
        levels.append(puzzle.level)
    assert levels == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 4, 3]
    assert progress.level("block") == 1


def test_practice_spares_todays_puzzle_and_repeats_only_when_all_are_done():
    theme, progress, seen = of_day(TODAY).theme, Progress(), []
    for _ in puzzles_of(theme):
        seen.append(next_puzzle(theme, progress, TODAY, "player").id)
        progress = progress.after(theme, seen[-1], None, "shown")
    different = len(set(seen))
    assert of_day(TODAY).id not in seen
    assert different >= len(seen) - 3
    assert seen[different] == seen[0]


def test_two_devices_join_into_one_streak():
    phone, laptop = after_days(d2="solved", d0="solved"), after_days(d1="solved", d0="missed")
    assert laptop.joined(phone).streak(TODAY) == phone.joined(laptop).streak(TODAY) == 3
