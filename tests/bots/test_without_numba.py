import sys

import pytest

from keezen.bots.arena import BotError, play_all


def test_the_arena_names_numba_when_a_strong_bot_cannot_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "keezen.bots.champion", None)
    with pytest.raises(BotError, match="'champion' needs Numba"):
        list(play_all(["champion", "greedy"], 2, seed=1, processes=1))
    assert len(list(play_all(["random", "greedy"], 2, seed=1, processes=1))) == 2
