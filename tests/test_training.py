import re
import runpy
from pathlib import Path

import numpy as np
import pytest

TRAINING = Path(__file__).parents[1] / "training"


@pytest.mark.slow
def test_training_learns_and_an_interrupted_run_ends_in_the_same_weights(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.syspath_prepend(TRAINING)
    train = runpy.run_path(str(TRAINING / "train.py"))["train"].callback
    train(6400, tmp_path / "whole.npy")
    first, *_, last = map(float, re.findall(r"([\d.]+)% against", capsys.readouterr().out))
    assert last > first + 20

    def power_cut(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setitem(train.__globals__, "wins_against_greedy", power_cut)
        with pytest.raises(KeyboardInterrupt):
            train(6400, tmp_path / "halves.npy")
    train(6400, tmp_path / "halves.npy")
    assert "1,600 games" not in capsys.readouterr().out
    assert np.array_equal(np.load(tmp_path / "whole.npy"), np.load(tmp_path / "halves.npy"))
