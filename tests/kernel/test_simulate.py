from collections import Counter

import pytest

from keezen import simulate
from keezen.kernel import table


def test_a_seed_repeats_exactly_with_any_number_of_threads():
    assert simulate(1001, seed=1) == simulate(1001, seed=1, threads=3) != simulate(1001, seed=2)


def test_random_games_last_as_long_as_by_the_rules_and_favour_neither_team():
    played = simulate(20_000, seed=3)
    assert played.turns / played.games == pytest.approx(383, abs=3)
    assert played.red_wins / played.games == pytest.approx(0.5, abs=0.015)


def test_every_rank_is_as_likely_in_every_hand():
    scratch, counts = table.new_scratch(), Counter()
    for key in range(3000):
        for side, hand in enumerate(table.dealt(table.new_table(), key, scratch).hands):
            counts.update({(side, rank): hand >> 4 * rank & 15 for rank in range(13)})
    assert all(count == pytest.approx(3000 * 5 / 13, rel=0.1) for count in counts.values())


@pytest.mark.parametrize("arguments", [{"games": -1}, {"games": 1.5}, {"threads": 0}])
def test_bad_arguments_are_named(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        simulate(**arguments)
