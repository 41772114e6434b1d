import pytest

from tests.rules.setups import HOME, board, game_at, ranks, refusal


@pytest.mark.parametrize("move", ["5:40-45", "4:40-36", "K:w-32", "J:40x20", "7:5-8,40-44"])
def test_the_partners_pawns_are_off_limits_before_four_are_home(move):
    assert refusal(board("h4,h3,h2,5", "20", "40"), 0, move).rule == "partner"


def test_the_player_who_acts_is_not_confused_with_the_colour_played():
    game = game_at(board(HOME, "20", "40"), "5 6", "2", "5 9", first=0)
    game.play("5:40-45")
    assert game.position == board(HOME, "20", "45")
    assert (ranks(game.hand(0)), ranks(game.hand(2)), game.turn) == ("6", "5 9", 1)
