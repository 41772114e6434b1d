"""Token buckets, in bounded memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

MOST_KEYS = 20_000


class Rate(NamedTuple):
    """So many at once, after which there is room for `a_minute` more each minute."""

    burst: float
    a_minute: float


class Buckets:
    """One bucket a key, kept as the time at which it is full again. A full one is not kept."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._burst = rate.burst
        self._seconds_each = 60 / rate.a_minute
        self._now = now
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._full_at)

    def wait(self, key: Hashable, cost: float = 1) -> float:
        """The seconds until there is room for this."""
        if key not in self._full_at:
            return 0
        lack = self._full_at[key] - self._now() - (self._burst - cost) * self._seconds_each
        return max(0, round(lack, 3))

    def spend(self, key: Hashable, cost: float = 1) -> None:
        """What there was no room for is a debt."""
        now, full_at = self._now(), self._full_at
        full_at[key] = max(full_at.pop(key, now), now) + cost * self._seconds_each
        while len(full_at) > MOST_KEYS or next(iter(full_at.values()), now) < now:
            full_at.popitem(last=False)
