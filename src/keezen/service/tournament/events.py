"""Each kind of event is one function of `keezen.tournament`, as `service.changes` describes."""

from collections.abc import Awaitable, Callable

from keezen.service.changes import Changes
from keezen.service.streams import Fact, Stream, Subject
from keezen.tournament import draft, players, results, settings, timing, venues
from keezen.tournament.state import Tournament

CHANGES: dict[str, Callable[..., Tournament]] = {
    "lock": settings.lock,
    "set-up": settings.set_up,
    "score": settings.score,
    "open-sign-up": settings.open_sign_up,
    "announce": settings.announce,
    "hide-standings": settings.hide_standings,
    "close": settings.close,
    "add": players.add,
    "rename": players.rename,
    "attend": players.attend,
    "play-remotely": players.play_remotely,
    "link": players.link,
    "remove": players.remove,
    "propose": draft.propose,
    "enter-card": draft.enter_card,
    "swap": draft.swap,
    "discard": draft.discard,
    "publish": draft.publish,
    "withdraw": draft.withdraw,
    "place": venues.place,
    "relay": venues.relay,
    "start": timing.start,
    "pause": timing.pause,
    "add-time": timing.add_time,
    "ring": timing.ring,
    "time-up": timing.ring,
    "decide": results.decide,
    "forfeit": results.forfeit,
    "hand-in": results.hand_in,
    "clear": results.clear,
    "claim": results.claim,
    "confirm": results.confirm,
    "dispute": results.dispute,
}
SECRET = frozenset({"lock", "link", "relay"})
"""What holds for this server only, and stays out of a file."""

_changes = Changes(CHANGES)
apply, checked_fact = _changes.apply, _changes.checked_fact


class Keeper(Subject[Tournament]):
    """By itself the server rings the bell, and tells online tables of the clock."""

    kind = "tournament"
    blank = Tournament()
    apply = staticmethod(apply)

    def __init__(self, relay: Callable[[Stream[Tournament]], Awaitable[list[Fact]]]) -> None:
        self._relay = relay

    async def consider(self, stream: Stream[Tournament]) -> list[Fact]:
        current = stream.state.current
        return await self._relay(stream) if current and venues.awaits_relay(current) else []

    def due(self, state: Tournament) -> float | None:
        return 0 if state.current and venues.awaits_relay(state.current) else _bell_at(state)

    def is_behind(self, state: Tournament, now: float) -> bool:
        bell_at = _bell_at(state)
        return bell_at is not None and bell_at <= now

    def overdue(self, state: Tournament, now: float) -> list[Fact]:
        return [("time-up", {"number": len(state.rounds)})]


def _bell_at(state: Tournament) -> float | None:
    return state.current.clock.due if state.current and state.current.clock else None
