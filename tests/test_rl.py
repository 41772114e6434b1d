import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from keezen.rl import env


@pytest.mark.filterwarnings("ignore:Observation")
def test_pettingzoos_own_api_test_passes(capsys):
    api_test(env(), num_cycles=1000)
    assert "Passed API test" in capsys.readouterr().out


def test_pettingzoos_own_seed_test_passes_and_seeds_differ():
    seed_test(env)
    one, other = env(), env()
    one.reset(seed=1)
    other.reset(seed=2)
    assert not np.array_equal(one.last()[0]["observation"], other.last()[0]["observation"])


@pytest.mark.parametrize("seed", range(15))
def test_each_legal_move_has_an_action_of_its_own_and_partners_share_the_reward(seed):
    table, random, rewards = env(), np.random.default_rng(seed), {}
    table.reset(seed=seed)
    for agent in table.agent_iter():
        observed, rewards[agent], over, _, info = table.last()
        actions = np.flatnonzero(observed["action_mask"])
        legal = [str(move) for move in table.unwrapped._game.legal_moves()]
        assert sorted(info["moves"][action] for action in actions) == sorted(legal)
        table.step(None if over else random.choice(actions))
    assert [rewards[f"player_{seat}"] for seat in range(4)] in ([1, -1, 1, -1], [-1, 1, -1, 1])


def test_a_masked_action_is_refused():
    table = env()
    table.reset(seed=1)
    with pytest.raises(ValueError, match="masked"):
        table.step(100)
