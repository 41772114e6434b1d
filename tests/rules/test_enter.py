import pytest

from tests.rules.setups import board, moves, refusal


@pytest.mark.parametrize("rank", "AK")
def test_an_ace_or_a_king_enters(rank):
    assert board().after(3, f"{rank}:w-48") == board("", "", "", "48")


def test_a_king_does_nothing_else():
    assert moves(board("9,7,5,3"), 0, "K") == []
    assert refusal(board("5"), 0, "K:5-18").rule == "enter"


@pytest.mark.parametrize("move", ["5:w-0", "5:w-4", "7:w-6", "4:w-60", "A:w-1", "K:w-16"])
def test_no_other_card_enters_and_no_other_square(move):
    assert refusal(board(), 0, move).rule == "enter"


def test_entering_needs_a_waiting_pawn():
    assert refusal(board("9,7,5,3"), 0, "A:w-0").reason == "enter.nobody-waiting"
