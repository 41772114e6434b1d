import pytest

from keezen import IllegalMove, Move
from tests.rules.setups import board, game_at, ranks


def test_a_dead_card_costs_the_card_and_the_turn():
    game = game_at(board(), "9 K", "K")
    game.play("9:dead")
    assert (ranks(game.hand(0)), game.turn, game.position) == ("K", 1, board())


def test_a_needless_fold_costs_the_rest_of_the_deal():
    game = game_at(board(), "9 K", "K 2")
    game.play("fold")
    game.play("K:w-16")
    assert (game.hand(0), game.turn) == ((), 1)


def test_slips_are_never_listed():
    assert list(map(str, game_at(board(), "9 K").legal_moves())) == ["K:w-0"]


@pytest.mark.parametrize("instead", ["3:5-8", "fold"])
def test_a_thrown_card_cannot_be_taken_back(instead):
    state = game_at(board("5"), "2 3")._state
    state = state.threw(state.hands[0][0])
    assert list(map(str, state.legal_moves)) == ["2:5-7"]
    with pytest.raises(IllegalMove) as caught:
        state.played(Move.parse(instead))
    assert caught.value.rule == "thrown-is-thrown"
