import pytest

from tests.rules.setups import HOME, board, game_at, moves, refusal, refusal_in


def test_each_result_is_listed_once_and_either_order_is_taken():
    position = board("30,20")
    assert len(moves(position, 0, "7")) == 8
    assert position.after(0, "7:20-23,30-34") == position.after(0, "7:30-34,20-23")


def test_a_result_that_needs_no_split_is_listed_without_one():
    assert "7:5-12" in moves(board("8,5"), 0, "7")


@pytest.mark.parametrize(
    "move",
    [
        "7:20-26",
        "7:20-23,30-33",
        "7:20-23,30-35",
        "7:20-27,30-30",
        "7:20-20,30-37",
        "7:20-28,30-29",
        "7:20-23,23-27",
        "7:20-22,30-32,40-43",
        "7:20-23,31-35",
    ],
)
def test_all_seven_steps_go_forward_on_at_most_two_different_pawns(move):
    assert refusal(board("40,30,20"), 0, move).rule == "seven"


def test_the_second_part_is_judged_on_the_board_that_the_first_left():
    position = board("h1,62")
    assert position.after(0, "7:h1-h4,62-h3") == board("h4,h3")
    assert refusal(position, 0, "7:62-h3,h1-h4").rule == "home-order"


def test_the_rest_goes_to_the_partner_even_on_a_home_square_of_the_same_name():
    position = board("h4,h3,h2,60", "", "h1")
    assert position.after(0, "7:60-h1,h1-h4") == board(HOME, "", "h4")


def test_no_other_card_is_split():
    assert refusal(board("30,20"), 0, "8:20-23,30-35").rule == "seven"


def test_no_split_without_a_seven_in_hand():
    assert refusal_in(game_at(board("30,20"), "3 4"), "7:20-23,30-34").rule == "turn"
