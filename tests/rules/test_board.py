import pytest

from keezen import Game, Position
from keezen.rules.board import partner_of, team_of
from tests.rules.setups import board, moves


def test_red_suits_play_black_suits_and_partners_sit_opposite():
    assert [team_of(seat) for seat in range(4)] == ["red", "black", "red", "black"]
    assert [partner_of(seat) for seat in range(4)] == [2, 3, 0, 1]


def test_a_game_begins_with_sixteen_waiting_pawns():
    assert str(Game().position) == "w,w,w,w/w,w,w,w/w,w,w,w/w,w,w,w"


@pytest.mark.parametrize(
    ("seat", "start", "last"), [(0, 0, 63), (1, 16, 15), (2, 32, 31), (3, 48, 47)]
)
def test_home_branches_off_the_square_before_the_start(seat, start, last):
    assert moves(Position(), seat, "K") == [f"K:w-{start}"]
    assert moves(board(*[""] * seat, str(last)), seat, "2") == [f"2:{last}-h2"]


@pytest.mark.parametrize("seat", [-1, 4, "0", None, True])
def test_there_are_only_four_seats(seat):
    with pytest.raises(ValueError, match="a seat is 0, 1, 2 or 3"):
        Position().moves(seat, "K")
