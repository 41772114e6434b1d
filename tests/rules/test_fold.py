from tests.rules.setups import board, game_at, ranks, refusal_in


def test_with_no_playable_card_the_only_move_is_to_fold_the_whole_hand():
    game = game_at(board(), "2 9 J", "K")
    assert list(map(str, game.legal_moves())) == ["fold"]
    assert refusal_in(game, "9:dead").rule == "fold"
    game.play("fold")
    assert (game.hand(0), ranks(game.view(None).pile)) == ((), "2 9 J")


def test_the_turn_does_not_go_astray_after_a_fold():
    game = game_at(board("", "20", "", "50"), "2 9", "2 3", "5", "2 3")
    turns = []
    while game.deal_number == 1:
        turns.append(game.turn)
        game.play(game.legal_moves()[0])
    assert turns == [0, 1, 2, 3, 1, 3]
