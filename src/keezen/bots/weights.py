"""The trained network that ships with the package, as a plain array of half floats."""

from functools import cache
from pathlib import Path

import numpy as np

from keezen.bots.compiled.lanes import Floats
from keezen.bots.compiled.network import Network, network_of

SHIPPED = Path(__file__).with_name("weights.npy")


@cache
def load(path: Path = SHIPPED) -> Network:
    return network_of(np.load(path, allow_pickle=False).astype(np.float32))


def save(weights: Floats, path: Path) -> None:
    np.save(path, weights.astype(np.float16), allow_pickle=False)
