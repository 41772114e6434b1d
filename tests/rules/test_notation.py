import contextlib
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keezen import Move, Position
from tests.rules.setups import HOME, board, refusal

REST = "/w,w,w,w/w,w,w,w/w,w,w,w"


def test_a_position_is_read_in_any_order_and_written_furthest_first():
    position = Position.parse(" w, 0,H4,12/20,w,3,w/w,w,w,w/w,w,w,w\n")
    assert str(position) == "h4,12,0,w/3,20,w,w/w,w,w,w/w,w,w,w"
    assert {position: 1}[Position.parse(str(position))] == 1
    with pytest.raises(AttributeError):
        position.pawns = ()


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("", "4 seats"),
        ("w,w,w" + REST, r"seat 0 \(hearts\) needs 4 squares"),
        ("w,64,w,w" + REST, "seat 0 .*pawn 2: '64' is not a square"),
        ("w,w,w,h5" + REST, "pawn 4: 'h5'"),
        ("w,w,-1,w" + REST, "pawn 3: '-1'"),
        ("h1,h1,w,w" + REST, "square h1 already holds"),
        ("5,w,w,w/w,w,w,w/5,w,w,w/w,w,w,w", "seat 2 .* square 5 already holds a pawn of seat 0"),
        ("/".join([HOME] * 4), "all four seats are home"),
        ("w" * 10_000, "at most 200 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_position_says_where(text, where):
    with pytest.raises(ValueError, match=where):
        Position.parse(text)


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("", "no ':'"),
        ("11:1-12", "'11' is not a rank"),
        ("5:12", "part 1: '12' is not two squares"),
        ("7:1-3,4-99", "part 2: '99' is not a square"),
        ("J:1x2x3", "not two squares joined by 'x'"),
    ],
)
def test_a_bad_move_says_where(text, where):
    with pytest.raises(ValueError, match=where):
        Move.parse(text)


def test_case_and_spaces_in_a_move_do_not_matter():
    assert str(Move.parse(" q : 60 - H3 ")) == "Q:60-h3"


@given(st.text("AJK0147:-,xhw/dea ", max_size=16))
def test_any_text_is_a_move_that_round_trips_or_a_value_error(text):
    with contextlib.suppress(ValueError):
        move = Move.parse(text)
        assert Move.parse(str(move)) == move
        board("h4,14,1,0", "17").after(0, move)


def test_a_refusal_survives_the_trip_to_another_process():
    error = refusal(board("14", "16"), 0, "5:14-19")
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.rule, str(copy)) == (error.rule, str(error))
