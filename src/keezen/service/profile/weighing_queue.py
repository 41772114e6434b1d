"""Has profiles' games weighed, one at a time. Profiles take turns, a game each."""

import asyncio
import json
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from pydantic import TypeAdapter

from keezen.refusal import RefusalError
from keezen.service.ledger import Ledger
from keezen.service.profile.events import GameWeighed
from keezen.service.profile.state import GameResult, Profile, Weighing
from keezen.service.replay.reviews import MOST_TURNS
from keezen.store.errors import StoreError

MOST_WAITING = 500
_NOTHING = Weighing(0, 0, 0, {}, ())
_WEIGHING = TypeAdapter(Weighing)

_logger = logging.getLogger(__name__)


class WeighingQueue:
    """It lives in memory. What a restart cuts short is asked for again by the profile's page."""

    def __init__(self, profiles: Ledger[Profile]) -> None:
        self._profiles = profiles
        self._worker = ThreadPoolExecutor(1)
        self._under_way: dict[str, asyncio.Task[None]] = {}
        self._failed: set[str] = set()
        self._weigher: subprocess.Popen[bytes] | None = None

    def waiting(self, profile: Profile) -> list[str]:
        """A game on which the weigher has failed is not tried again until the next start."""
        return [table for table in profile.to_weigh if table not in self._failed]

    def ask(self, profile_id: str, profile: Profile) -> None:
        has_room = len(self._under_way) < MOST_WAITING and not self._profiles.log.cap.is_at_ceiling
        if has_room and profile_id not in self._under_way and self.waiting(profile):
            self._under_way[profile_id] = asyncio.create_task(self._work_through(profile_id))

    def stop(self) -> None:
        for task in self._under_way.values():
            task.cancel()
        self._worker.shutdown(wait=False, cancel_futures=True)
        if self._weigher:
            self._weigher.kill()

    async def _work_through(self, profile_id: str) -> None:
        try:
            while waiting := self.waiting(profile := (await self._profiles.read(profile_id)).state):
                await self._weigh(profile_id, profile, waiting[0])
        except RefusalError:
            pass  # The profile was deleted meanwhile.
        except (OSError, StoreError) as error:
            _logger.warning("A game of profile %s is not weighed: %s", profile_id, error)
        finally:
            del self._under_way[profile_id]

    async def _weigh(self, profile_id: str, profile: Profile, table: str) -> None:
        game = profile.games[table]
        assert game.result
        work = self._worker.submit(self._ask_weigher, table, game.token.key, game.result)
        if weighing := await asyncio.wrap_future(work):
            await self._profiles.change(profile_id, lambda _: [GameWeighed(table, weighing)])
        else:
            _logger.warning("Game %s cannot be weighed", table)
            self._failed.add(table)

    def _ask_weigher(self, table: str, key: str, result: GameResult) -> Weighing | None:
        """The events go as they are stored, so that the server need not replay them."""
        events = self._profiles.log.read(table)
        if not events or result.own_turns > MOST_TURNS:
            return _NOTHING
        asked = {"table": table, "events": events, "key": key, "name": result.name}
        command = [sys.executable, "-P", "-m", "keezen.service.profile.weigher"]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe) as self._weigher:
            answer, _ = self._weigher.communicate(json.dumps(asked).encode())
        return None if self._weigher.returncode else _WEIGHING.validate_json(answer)
