import pytest

from tests.rules.setups import board, moves, refusal


def test_a_four_backs_over_its_own_start_and_then_walks_home():
    position = board("2").after(0, "4:2-62")
    assert position.after(0, "5:62-h4") == board("h4")


@pytest.mark.parametrize(
    ("pawn", "move"),
    [("9", "4:9-13"), ("2", "4:2-h2"), ("60", "4:60-h1"), ("h1", "4:h1-60"), ("h4", "4:h4-63")],
)
def test_a_four_never_goes_forward_nor_into_or_out_of_home(pawn, move):
    assert refusal(board(pawn), 0, move).rule == "four"


@pytest.mark.parametrize(
    ("pawn", "move", "reason"),
    [("2", "4:2-h2", "into-home"), ("0", "4:0-h3", "into-home"), ("60", "4:60-h1", "distance")],
)
def test_backing_into_home_has_a_reason_of_its_own(pawn, move, reason):
    assert refusal(board(pawn), 0, move).reason == f"four.{reason}"


def test_a_four_cannot_back_over_a_pawn_on_its_own_start():
    assert moves(board("18", "16"), 0, "4") == []
