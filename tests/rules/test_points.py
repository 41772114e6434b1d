import pytest

from keezen import Result, Scoring


def test_pawns_first_home_and_the_win_add_up():
    assert Scoring().points(Result((4, 2, 4, 3), first=2)) == (30, 10, 40, 15)


def test_first_home_counts_at_the_bell_and_for_the_losing_team():
    assert Scoring().points(Result((4, 2, 1, 0), first=0)) == (30, 10, 5, 0)
    assert Scoring().points(Result((4, 4, 1, 4), first=0)) == (30, 30, 5, 30)


def test_every_value_can_be_changed():
    scoring = Scoring(per_pawn=2, first_home=0, win=10, joker=20, pawns="team")
    assert scoring.points(Result((4, 3, 4, 3), first=0)) == (26, 12, 26, 12)
    assert (scoring.joker, Scoring().joker) == (20, 25)


@pytest.mark.parametrize(
    "wrong", [{"win": -1}, {"per_pawn": "5"}, {"joker": float("nan")}, {"pawns": "all"}]
)
def test_a_senseless_value_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        Scoring(**wrong)
