import pytest

from tests.rules.setups import board, refusal


@pytest.mark.parametrize("move", ["8:62-6", "8:62-h1", "6:62-h4", "3:62-1", "7:62-5", "7:62-1,5-9"])
def test_a_pawn_neither_bounces_nor_goes_round_again(move):
    assert refusal(board("62,5"), 0, move).rule == "no-extra-lap"


def test_every_seat_turns_off_at_its_own_home():
    assert refusal(board("", "14"), 1, "6:14-20").rule == "no-extra-lap"
