import pytest

from keezen import Game, Result, make_bot
from keezen.events import after
from keezen.tournament import results
from tests.tournament.evenings import evening, reason, refused, seated

HOME = (4, 1, 2, 0)


@pytest.fixture
def claimed():
    return after(seated(evening(8)), results.Claimed(1, 1, 0, by=1, home=HOME))


def checked(home, first):
    result = report(after(seated(evening(4)), results.ResultEntered(1, 1, home, first))).result
    return Result(result.home, result.first)


def report(tournament):
    return tournament.current.reports[0]


def test_who_was_first_is_filled_in_when_only_one_can_be():
    assert checked([1, 4, 2, 0], None) == Result((1, 4, 2, 0), 1)
    assert checked([1, 3, 2, 0], None).first is None


@pytest.mark.parametrize(
    ("home", "first", "why"),
    [
        ([4, 4, 4, 4], 0, "two-winners"),
        ([5, 0, 0, 0], None, "pawns-home"),
        ([-1, 0, 0, 0], None, "pawns-home"),
        ([1, 2, 3], None, "pawns-home"),
        ([4, 0, 4, 0], None, "first-unknown"),
        ([4, 3, 0, 0], 1, "first-not-home"),
        ([3, 3, 3, 3], 0, "first-not-home"),
        ([4, 0, 0, 0], -4, "first-not-home"),
    ],
)
def test_an_impossible_result_is_refused_with_its_reason(home, first, why):
    assert reason(checked, home, first) == why


@pytest.mark.parametrize("seed", range(5))
def test_what_a_real_game_ends_in_is_accepted(seed):
    game, bot = Game(seed), make_bot("greedy", seed)
    while not game.is_over:
        game.play(bot.choose(game.view(game.turn)))
    assert checked(game.result.home, game.result.first) == game.result


def test_a_claim_counts_once_the_other_team_confirms(claimed):
    assert report(claimed).result is None
    assert report(after(claimed, results.Confirmed(1, 1, 1, by=4))).result[:2] == (HOME, 0)


@pytest.mark.parametrize(("by", "why"), [(1, "own-claim"), (3, "own-claim"), (6, "not-your-table")])
@pytest.mark.parametrize("answer", [results.Confirmed, results.Disputed])
def test_nobody_else_confirms_or_disputes(claimed, answer, by, why):
    assert refused(claimed, answer(1, 1, 1, by=by)) == why


def test_after_a_dispute_the_roles_can_turn(claimed):
    disputed = after(claimed, results.Disputed(1, 1, 1, by=2))
    assert (report(disputed).result, report(disputed).claim.disputed_by) == (None, 2)
    again = after(disputed, results.Claimed(1, 1, 2, by=2, home=(4, 2, 2, 0)))
    assert report(after(again, results.Confirmed(1, 1, 3, by=1))).result.home == (4, 2, 2, 0)


def test_nothing_is_overwritten_or_confirmed_unseen(claimed):
    assert refused(claimed, results.Claimed(1, 1, 0, by=2, home=HOME)) == "result-changed"
    assert refused(claimed, results.ResultEntered(1, 1, HOME, version=0)) == "result-changed"
    changed = after(claimed, results.Claimed(1, 1, 1, by=1, home=(4, 0, 3, 0)))
    assert refused(changed, results.Confirmed(1, 1, 1, by=2)) == "result-changed"


def test_players_cannot_touch_a_result_that_counts(claimed):
    decided = after(claimed, results.ResultEntered(1, 1, (0, 0, 0, 0)))
    assert refused(decided, results.Claimed(1, 1, 2, by=1, home=HOME)) == "result-final"
