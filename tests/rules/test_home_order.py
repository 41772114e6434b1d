import pytest

from tests.rules.setups import board, moves, refusal


@pytest.mark.parametrize("move", ["3:62-h2", "5:62-h4", "7:62-h2,5-9"])
def test_no_landing_on_or_passing_a_pawn_at_home(move):
    assert refusal(board("h2,62,5"), 0, move).rule == "home-order"


def test_a_pawn_may_stop_early_and_move_further_in_later():
    assert moves(board("62").after(0, "2:62-h1"), 0, "3") == ["3:h1-h4"]
