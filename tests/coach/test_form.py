import pytest

from keezen import Game, make_bot
from keezen.coach.choices import Choices, is_real_choice
from keezen.coach.form import KINDS, commonest_kind, form_of
from keezen.i18n.texts import texts_in
from keezen.rules.move import FOLD


def choices(*costs):
    return Choices(len(costs), sum(costs), sum(cost**2 for cost in costs), {}, ())


@pytest.mark.parametrize(("cost", "value"), [(-0.001, 100), (0, 100), (0.01, 50), (0.02, 25)])
def test_each_point_that_a_choice_gives_away_halves_the_form(cost, value):
    assert form_of([choices(*[cost] * 30)]).value == pytest.approx(value)


def test_more_choices_make_the_form_surer_and_no_better():
    game = choices(0.1, 0.05, *[0] * 28)
    one, five = form_of([game]), form_of([game] * 5)
    assert one.low < five.low < five.value < five.high < one.high
    assert five.value == pytest.approx(one.value)


def test_a_few_choices_give_no_form_and_a_faultless_game_no_certainty():
    assert form_of([choices(*[0] * 19)]) is None
    assert form_of([choices(*[0] * 50)]).low < 80


def test_the_commonest_kind_adds_up_its_reasons_over_games():
    games = [{"missed-hit": 2, "played-out": 9, "put-in-reach": 1}, {"left-in-reach": 2}]
    assert commonest_kind(games) == ("danger", 3)
    assert commonest_kind([{"played-out": 9}]) is None


def test_every_reason_has_one_kind_and_every_kind_its_words():
    t = texts_in("nl")
    reasons = [key.removeprefix("reason.") for key in t.section("reason")]
    assert sorted(["played-out", *(key for keys in KINDS.values() for key in keys)]) == sorted(
        reasons
    )
    assert {f"profile.{part}.{kind}" for part in ("kind", "advice") for kind in KINDS} <= {*t.all}


def test_a_forced_move_is_no_choice_but_a_needless_fold_is():
    game, bot = Game(1), make_bot("random", 1)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    options = [(turn, turn.before.view(turn.seat).legal_moves) for turn in game.record().turns]
    forced = [turn for turn, moves in options if len(moves) == 1]
    assert not any(map(is_real_choice, forced))
    assert is_real_choice(next(turn for turn, moves in options if len({m.rank for m in moves}) > 1))
    walked = next(turn for turn in forced if turn.move.kind == "walk")
    assert is_real_choice(walked._replace(move=FOLD))
