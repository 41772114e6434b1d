from random import Random

import pytest

from keezen import Game, make_bot
from keezen.i18n.texts import texts_in
from keezen.referee.dispute import dispute_over
from keezen.referee.judging import verdict_on
from keezen.rules.cards import Rank


def test_the_allowed_lines_are_the_engines_moves_and_every_other_has_a_stop_and_a_rule():
    game, bot, random = Game(seed=3), make_bot("greedy", seed=3), Random(3)
    while not game.is_over:
        view = game.view(game.turn)
        position, ranks = view.position, [Rank.SEVEN, *random.sample(list(Rank), 3)]
        t = texts_in(random.choice(["nl", "en"]))
        for card in verdict_on(dispute_over(position.pawns, view.seat, ranks)).cards:
            lines = [line for group in card.groups for line in group.lines]
            reached = {position.after(view.seat, line.move) for line in lines if line.move}
            moves = position.moves(view.seat, card.rank)
            assert reached == {position.after(view.seat, move) for move in moves}
            assert all(line.stop and line.notes for line in lines if not line.move)
            assert len({t(line.words) for line in lines}) == len(lines)
        game.play(bot.choose(view))


@pytest.mark.parametrize("seat", range(4))
def test_the_champion_is_shown_this_hand_and_nothing_that_was_not_entered(seat):
    view = dispute_over([[5], [], [], []], seat, [Rank.SEVEN, Rank.SEVEN, Rank.ACE]).view()
    assert [card.rank for card in view.hand] == ["7", "7", "A"]
    assert (view.turn, view.dealer, view.hand_sizes) == (seat, (seat - 1) % 4, (3, 3, 3, 3))
    assert (len(set(view.hand)), view.pile, view.plays) == (3, (), ())
