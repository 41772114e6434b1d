import pytest

from keezen import Move
from keezen.coach.outlook import Outlook
from keezen.coach.reasons import explain
from keezen.i18n.texts import texts_in
from keezen.rules.board import WAITING
from tests.coach.positions import hearts_on_turn, played_by

# The reason, the board, the hand, the played move, the better move, and the pawn that it is about.
CASES = """
missed-win      h4,h3,h2,h1/w/h4,h3,h2,30/w  2,4    4:30-26  2:30-h1  -
fold            5/w/w/w             2,3    fold     2:5-7    -
dead            5/w/w/w             2,J    J:dead   2:5-7    -
own-hit         7,5/w/w/w           2,3    2:5-7    3:5-8    0:7
partner-hit     5/w/7/w             2,3    2:5-7    3:5-8    2:7
missed-home     62,5/w/w/w          5      5:5-10   5:62-h4  0:62
missed-entry    5/w/w/w             K,2    2:5-7    K:w-0    0:-1
missed-hit      5/8/w/w             2,3    2:5-7    3:5-8    1:8
missed-four     2/w/w/w             4,9    9:2-11   4:2-62   0:2
missed-swap     5/w/w/60            J,2    2:5-7    J:5x60   0:5
missed-setback  20/12/w/w           J,2    2:20-22  J:20x12  1:12
swapped-back    60/w/w/5            J,2    J:60x5   2:60-62  0:60
walked-back     5/w/w/w             4,10   4:5-1    10:5-15  0:5
opponent-helped 14/w/w/50           J,2    J:14x50  2:14-16  3:50
home-blocked    h1,5/w/w/w          3      3:5-8    3:h1-h4  0:64
home-early      62,5/w/w/w          2      2:62-h1  2:5-7    0:62
home-card       62,5/w/w/w          5,9    5:5-10   9:5-14   0:62
hit-card        30,5/w/w/10         5,9    5:30-35  9:30-39  3:10
left-in-reach   40,5/30/w/w         9      9:5-14   9:40-49  0:40
put-in-reach    20,5/22/w/w         9      9:20-29  9:5-14   0:20
on-their-start  40,8/w/w/w          8      8:40-48  8:8-16   0:40
block-lifted    20,0/w/w/60         9      9:0-9    9:20-29  0:0
start-left      20,0/w/w/w          9      9:0-9    9:20-29  0:0
partner-blocked 20,0/w/60/w         9      9:20-29  9:0-9    0:0
entry-blocked   20,0/w/w/w          9,K,2  9:20-29  9:0-9    0:0
hand-stuck      h4,h3,50,5/16/w/w   8,Q    8:50-58  8:5-13   -
ace-spent       5/w/w/w             A,2    A:5-6    2:5-7    -
four-spent      9/w/w/w             4,2    4:9-5    2:9-11   -
seven-spent     5/w/w/w             7,2    7:5-12   2:5-7    -
jack-spent      5/w/8/w             J,2    J:5x8    2:5-7    -
played-out      5/w/w/w             2,3    2:5-7    3:5-8    -
"""
ROWS = [line.split() for line in CASES.strip().splitlines()]


def reason_for(board, hand, played, better, seen=""):
    seats = (",".join([*seat.split(","), "w", "w", "w"][:4]) for seat in board.split("/"))
    view = hearts_on_turn("/".join(seats), hand.replace(",", " "), seen)
    return explain(view, Move.parse(played), Move.parse(better))


@pytest.mark.parametrize("row", ROWS, ids=[row[0] for row in ROWS])
def test_a_reason_names_what_sets_the_two_moves_apart(row):
    key, *situation, pawn = row
    about = (None, None) if pawn == "-" else map(int, pawn.split(":"))
    assert reason_for(*situation) == (key, *about)


def test_every_reason_has_a_text_that_names_a_suit_only_if_there_is_a_pawn():
    texts = texts_in("nl").section("reason")
    assert set(texts) == {f"reason.{row[0]}" for row in ROWS}
    assert not any("{suit}" in texts[f"reason.{row[0]}"] for row in ROWS if row[-1] == "-")


def test_a_pawn_is_not_within_reach_of_cards_that_are_all_gone():
    situation = ("20,5/22/w/w", "9", "9:20-29", "9:5-14")
    assert reason_for(*situation, seen="7").key == "played-out"


def test_a_pawn_is_not_within_reach_from_behind_a_guarded_start():
    moves = ("9", "9:5-14", "9:40-49")
    assert reason_for("40,5/30/31/w", *moves).key == "left-in-reach"
    assert reason_for("40,5/30/32/w", *moves).key == "played-out"


def test_every_pawn_is_followed_to_where_the_engine_leaves_it():
    for turn in played_by("random", seed=3).turns:
        view = turn.before.view(turn.seat)
        for move in view.legal_moves:
            outlook = Outlook(view, move)
            followed = [(pawn.colour, square) for pawn, square in outlook.squares.items()]
            left = [(c, s) for c, squares in enumerate(outlook.position.pawns) for s in squares]
            assert sorted(one for one in followed if one[1] != WAITING) == sorted(
                one for one in left if one[1] != WAITING
            )
