"""How much one address, token or stream may ask of this server. docs/security.md has the table."""

import asyncio
import ipaddress
import logging
import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection
from starlette.types import Scope

from keezen.refusal import RefusalError
from keezen.web.protection.buckets import Buckets, Rate

RATES = {
    "tables": Rate(1500, 600),
    "bot-work": Rate(2000, 120),
    "events": Rate(1000, 30),
    "profiles": Rate(1500, 120),
    "taken-in": Rate(5000, 600),
    "guesses": Rate(1000, 30),
    "megabytes": Rate(200, 30),
    "heavy": Rate(5000, 600),
    "advice": Rate(2000, 3000),
    "other": Rate(10_000, 12_000),
    "hints": Rate(60, 30),
    "draws": Rate(300, 6),
    "claims": Rate(120, 6),
    "cards": Rate(2500, 30),
    "organising": Rate(30_000, 300),
    "table-changes": Rate(300, 30),
    "open-seats": Rate(500, 60),
    "knocking": Rate(10, 2),
    "offers": Rate(20, 6),
    "reactions": Rate(10, 6),
    "arriving": Rate(1000, 30),
    "joining": Rate(5000, 60),
}
AT_ONCE = {"sockets": 8000, "all-sockets": 20_000, "waiting": 1000}

# Heavy work runs in threads, but still shares the interpreter with every table.
HEAVY_AT_ONCE = 2

_TRY_AGAIN = 5
# With less patience than this, stand-ins play a game as fast as bots do.
_LEAST_PATIENCE = 3

_logger = logging.getLogger(__name__)


class Limits:
    """Each check raises a refusal that says how long to wait. Use it on the event loop only."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._buckets = {name: Buckets(rate, now) for name, rate in RATES.items()}
        self._under_way: Counter[tuple[str, str]] = Counter()
        self.workers: dict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(HEAVY_AT_ONCE)
        )
        self.turns: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._logged = Buckets(Rate(1, 1), now)

    def check(self, name: str, key: str, cost: float = 1) -> None:
        if seconds := self._buckets[name].wait(key, cost):
            raise self._met(name, key, math.ceil(seconds))

    def spend(self, name: str, key: str, cost: float = 1) -> None:
        self._buckets[name].spend(key, cost)

    def take(self, name: str, key: str, cost: float = 1) -> None:
        self.check(name, key, cost)
        self.spend(name, key, cost)

    @contextmanager
    def place(self, name: str, key: str) -> Iterator[None]:
        if self._under_way[name, key] >= AT_ONCE[name]:
            raise self._met(name, key, _TRY_AGAIN)
        self._under_way[name, key] += 1
        try:
            yield
        finally:
            self._under_way[name, key] -= 1
            if not self._under_way[name, key]:
                del self._under_way[name, key]

    def _met(self, name: str, key: str, seconds: int) -> RefusalError:
        if not self._logged.wait((name, key)):
            self._logged.spend((name, key))
            _logger.info("The limit on %s is met by %s", name, key)
        reason = "too-many-codes" if name == "guesses" else "too-fast"
        return RefusalError("too-fast", reason, seconds=seconds)


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


def address_of(scope: Scope) -> str:
    """One connection to the internet has a single IPv4 address, or a whole /64 of IPv6."""
    try:
        address = ipaddress.ip_address((scope.get("client") or [""])[0][:64])
    except ValueError:
        return "an unknown address"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def charge_for_bots(request: HTTPConnection, seats: Sequence[str], patience: float | None) -> None:
    """Bots beside a person work at that person's speed; by themselves, at the server's."""
    people = seats.count("human")
    if people == 0 or (people > 1 and patience is not None and patience < _LEAST_PATIENCE):
        cost = 20 if "champion" in seats else 4
    else:
        cost = int(people < len(seats))
    if cost:
        limits_of(request).take("bot-work", address_of(request.scope), cost)
