import pytest

from tests.rules.setups import board, moves, refusal


@pytest.mark.parametrize(
    "move",
    ["2:14-16", "Q:14-26", "4:18-14", "7:14-21", "7:18-21,14-18", "J:14x16", "K:w-0", "A:w-0"],
)
def test_whatever_the_card_the_rule_is_start_square(move):
    assert refusal(board("18,14,0", "16"), 0, move).rule == "start-square"


def test_the_refusal_says_which_pawn_blocks():
    assert str(refusal(board("14", "16"), 0, "5:14-19")) == (
        "The spades pawn on its own start square cannot be passed or hit (square 16)."
    )


def test_a_pawn_is_protected_however_it_got_there():
    swapped = board("16,14", "30").after(0, "J:16x30")
    backed = board("14", "20").after(1, "4:20-16")
    assert moves(swapped, 0, "2") == ["2:30-32"]
    assert moves(backed, 0, "2") == []
