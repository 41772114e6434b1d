from keezen import Game
from tests.rules.setups import board, game_at, ranks, refusal_in


def test_the_seat_left_of_the_dealer_leads():
    game = Game(seed=1)
    for leader in (1, 2, 3, 0, 1):
        assert game.turn == leader
        for _ in range(4):
            game.play("fold")


def test_play_goes_clockwise_past_seats_with_no_cards():
    game = game_at(board("5", "", "", "50"), "2 3", "", "", "2 3")
    game.play("2:5-7")
    assert game.turn == 3
    game.play("2:50-52")
    assert game.turn == 0


def test_the_last_player_with_cards_plays_on_alone_until_the_next_deal():
    game = game_at(board("5"), "2 3")
    game.play("2:5-7")
    assert (game.turn, game.deal_number) == (0, 1)
    game.play("3:7-10")
    assert (game.turn, game.deal_number) == (2, 2)


def test_a_played_card_lies_face_up():
    game = game_at(board("5"), "2 2 3")
    game.play("2:5-7")
    assert (ranks(game.view(1).pile), ranks(game.hand(0))) == ("2", "2 3")


def test_a_card_must_be_in_hand():
    assert refusal_in(game_at(board("5"), "2"), "3:5-8").rule == "turn"


def test_a_card_that_can_be_walked_must_be_even_onto_the_partner():
    game = game_at(board("5", "", "8"), "3 J")
    assert refusal_in(game, "3:dead").rule == "turn"
