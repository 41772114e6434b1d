from dataclasses import replace
from random import Random

import pytest

from keezen import Game, Move, Record, make_bot
from keezen.coach.review import SMALLEST_COST, review
from keezen.rules.move import FOLD
from tests.coach.positions import played_by
from tests.staging import dead_cards, with_other_hidden_cards


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_review_adds_up(seed):
    record, heard = played_by("greedy", seed), []
    found = review(record, heard.append)
    assert (heard[0], heard[-1], heard) == (0, 1, sorted(heard))
    assert len(found.chances) == len(record.turns) + 1
    assert all(0 <= chance <= 1 for chance in found.chances)
    assert found.chances[0] == pytest.approx(0.5, abs=0.05)
    assert found.chances[-1] == (record.result.winner == "red")
    assert found.cards + found.play == pytest.approx(found.chances[-1] - found.chances[0])
    assert found.play == pytest.approx(sum(found.lost[1::2]) - sum(found.lost[::2]))
    assert any(found.mistakes)
    for seat, mistakes in enumerate(found.mistakes):
        costs = [mistake.cost for mistake in mistakes]
        assert costs == sorted(costs, reverse=True)[:3]
        assert sum(costs) <= found.lost[seat] + 1e-9
        for mistake in mistakes:
            turn = record.turns[mistake.turn]
            assert (turn.seat, mistake.cost >= SMALLEST_COST) == (seat, True)
            assert Move.parse(mistake.better) in set(turn.before.legal_moves) - {turn.move}


def test_a_record_gets_the_same_review_when_it_is_read_again():
    record = played_by("random", seed=4, turns=60)
    assert review(Record.parse(str(record))) == review(record)


@pytest.mark.slow
def test_the_hidden_hands_change_no_verdict_and_no_chance():
    record, random = played_by("random", seed=5, turns=100), Random(1)
    turns = tuple(
        turn._replace(before=with_other_hidden_cards(turn.before, turn.seat, random))
        for turn in record.turns
    )
    assert turns != record.turns
    found = review(record)
    assert any(found.mistakes)
    assert review(replace(record, turns=turns)) == found


@pytest.mark.parametrize("turns", [0, 1, 30])
def test_the_bell_ends_the_chances_level(turns):
    found = review(played_by("greedy", seed=1, turns=turns))
    assert (len(found.chances), found.chances[-1]) == (turns + 1, 0.5)
    assert found.cards + found.play == pytest.approx(0.5 - found.chances[0])


@pytest.mark.parametrize("slip", ["fold", "dead"])
def test_a_player_who_keeps_slipping_is_told_so_and_loses_the_most(slip):
    game, bot = Game(seed=2), make_bot("club", seed=2)
    while game.deal_number < 7:
        move = bot.choose(game.view(game.turn))
        if game.turn == 1 and slip == "fold":
            move = FOLD
        elif game.turn == 1 and move != FOLD and (dead := dead_cards(game._state)):
            move = Move("dead", dead[0].rank)
        game.play(move)
    game.ring_bell()
    found = review(game.record())
    assert {mistake.reason for mistake in found.mistakes[1]} == {slip}
    assert found.lost[1] == max(found.lost)


def test_the_champion_is_left_alone_where_random_play_is_not():
    strong, weak = (review(played_by(bot, seed=6, turns=80)) for bot in ("champion", "random"))
    assert not any(strong.mistakes)
    assert sum(map(len, weak.mistakes)) >= 4
    assert sum(weak.lost) > 5 * sum(strong.lost)


def test_an_excused_turn_is_no_mistake_but_counts_for_the_team():
    record = played_by("random", seed=4, turns=60)
    found = review(record)
    named = {mistake.turn for of_seat in found.mistakes for mistake in of_seat}
    again = review(record, excused=named)
    assert named
    assert named.isdisjoint(mistake.turn for of_seat in again.mistakes for mistake in of_seat)
    assert again.play == pytest.approx(found.play, abs=0.1)
