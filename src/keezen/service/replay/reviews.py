"""Has the coach review games, one at a time and in a process that yields to everything else."""

import asyncio
import json
import logging
import subprocess
import sys
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Literal

from keezen.refusal import RefusalError
from keezen.service.replay.replays import Replay, Replays
from keezen.store.errors import StoreError

MOST_WAITING = 500
# Several times the longest real game. A made-up record would keep everybody waiting for minutes.
MOST_TURNS = 2000
_GLANCE = 0.25

_logger = logging.getLogger(__name__)


@dataclass
class Work:
    """`progress` is None while other games come first."""

    progress: float | None = None
    review: dict[str, Any] | None = None
    failed: Literal[False, "failed", "too-long", "unavailable"] = False


class Reviews:
    def __init__(self, replays: Replays) -> None:
        self._replays = replays
        self._worker = ThreadPoolExecutor(1)
        self._under_way: dict[str, tuple[Work, asyncio.Task[None]]] = {}
        self._coach: subprocess.Popen[str] | None = None

    async def follow(self, game_id: str, replay: Replay) -> AsyncGenerator[Work, None]:
        """How far it is, until it is done. It goes on if the follower leaves."""
        if replay.review:
            work = Work(1, replay.review)
        elif len(replay.record.turns) > MOST_TURNS:
            work = Work(failed="too-long")
        elif game_id in self._under_way:
            work, _ = self._under_way[game_id]
        elif len(self._under_way) >= MOST_WAITING:
            work = Work(failed="failed")
        else:
            work = Work()
            task = asyncio.create_task(self._carry_out(game_id, replay, work))
            self._under_way[game_id] = work, task
        while not (work.review or work.failed):
            yield work
            await asyncio.sleep(_GLANCE)
        yield work

    def stop(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
        if self._coach:
            self._coach.kill()

    async def _carry_out(self, game_id: str, replay: Replay, work: Work) -> None:
        review = None
        try:
            review = await asyncio.wrap_future(self._worker.submit(self._ask_coach, replay, work))
            if review:
                await self._replays.keep(game_id, review)
        except (OSError, StoreError, RefusalError) as error:
            _logger.warning("The review of game %s is not kept: %s", game_id, error)
        finally:
            work.review = review
            if review is None:
                work.failed = work.failed or "failed"
            del self._under_way[game_id]

    def _ask_coach(self, replay: Replay, work: Work) -> dict[str, Any] | None:
        work.progress, said = 0, {}
        command, pipe = [sys.executable, "-P", "-X", "utf8", "-m", "keezen.coach"], subprocess.PIPE
        command += [f"{index + 1}" for index in replay.others]
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as self._coach:
            assert self._coach.stdin
            self._coach.stdin.write(str(replay.record))
            self._coach.stdin.close()
            for line in self._coach.stdout or ():
                said = json.loads(line)
                work.progress = said.get("progress", 1)
        if "unavailable" in said:
            _logger.error("The coach cannot work on this machine: %s", said["unavailable"])
            work.failed = "unavailable"
        return said.get("review")
