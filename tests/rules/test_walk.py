import pytest

from tests.rules.setups import board, moves, refusal


@pytest.mark.parametrize(
    ("rank", "steps"), [("A", 1), ("Q", 12), *((str(n), n) for n in (2, 3, 5, 6, 8, 9, 10))]
)
def test_a_card_walks_its_number(rank, steps):
    assert moves(board("h4,h3,h2,20"), 0, rank) == [f"{rank}:20-{20 + steps}"]


@pytest.mark.parametrize("move", ["5:12-16", "5:12-7", "5:12-12", "5:12-h1", "5:12-w", "5:13-18"])
def test_any_other_distance_or_a_missing_pawn_is_refused(move):
    assert refusal(board("12"), 0, move).rule == "walk"


def test_an_opponents_pawn_is_not_yours_to_walk():
    assert (
        str(refusal(board("", "20"), 0, "5:20-25")) == "There is no hearts pawn there (square 20)."
    )
