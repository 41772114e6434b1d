"""A countdown kept as a deadline, so that it needs no ticking and survives a restart."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Clock:
    """With no `ends_at` it never runs out, but it can still be paused."""

    ends_at: float | None = None
    paused_at: float | None = None

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    @property
    def due(self) -> float | None:
        return None if self.is_paused else self.ends_at

    def remaining(self, now: float) -> float | None:
        if self.ends_at is None:
            return None
        return max(0.0, self.ends_at - (now if self.paused_at is None else self.paused_at))

    def paused(self, now: float) -> "Clock":
        return self if self.is_paused else Clock(self.ends_at, now)

    def resumed(self, now: float) -> "Clock":
        remaining = self.remaining(now)
        return Clock(None if remaining is None else now + remaining)

    def extended(self, now: float, seconds: float) -> "Clock":
        left = (self.remaining(now) or 0) + seconds
        return Clock(now + left, now if self.is_paused else None)
