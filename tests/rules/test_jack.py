import pytest

from tests.rules.setups import board, moves, refusal


def test_a_jack_swaps_with_any_other_player():
    assert moves(board("5", "20", "40", "50"), 0, "J") == ["J:5x20", "J:5x40", "J:5x50"]


@pytest.mark.parametrize(
    "move",
    ["J:5x9", "J:20x5", "J:5x21", "J:h1x20", "J:5xh2", "J:wx20", "J:5x5", "J:5-16", "5:5x20"],
)
def test_a_swap_is_a_jack_own_pawn_first_and_both_on_the_track(move):
    assert refusal(board("h1,9,5", "h2,20"), 0, move).rule == "jack"
