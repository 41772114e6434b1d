from keezen import Result
from tests.rules.setups import HOME, board, game_at, refusal_in


def test_the_game_stops_at_once_when_a_team_is_home():
    game = game_at(board("h4", HOME, "", "h4,h3,h2,46"), "2", "2 3", turn=1, first=1)
    game.play("2:46-h1")
    assert (game.is_over, game.turn, game.legal_moves()) == (True, None, [])
    assert (game.result, game.result.winner) == (Result((1, 4, 0, 4), 1), "black")
    game.ring_bell()
    assert game.result.winner == "black"


def test_a_seven_that_brings_both_partners_home_makes_its_player_first():
    game = game_at(board("h4,h3,h2,61", "", "h4,h3,h2,28"), "7")
    game.play("7:61-h1,28-h1")
    assert (game.result.first, game.result.winner) == (0, "red")


def test_the_bell_ends_the_game_without_a_winner():
    game = game_at(board("h4,h3,h2,62", "h4,h3,h2,14"), "2 K", "2")
    game.play("2:62-h1")
    game.play("2:14-h1")
    assert game.result is None
    game.ring_bell()
    assert (game.result, game.result.winner) == (Result((4, 4, 0, 0), 0), None)
    assert refusal_in(game, "K:w-32").rule == refusal_in(game, "fold").rule == "end"
