"""Runs the compiled bots where they hold nothing else up."""

import asyncio
import logging
import os
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from keezen.bots import BOTS, is_compiled, make_bot
from keezen.bots.warm_up import warm_up
from keezen.refusal import RefusalError
from keezen.rules.move import Move
from keezen.rules.view import View

T = TypeVar("T")

STAND_IN = "greedy"
# Loading from the cache takes less than this, and needs no notice.
_WORTH_WAITING = 6.0
_LONGEST_COMPILATION = 300

_logger = logging.getLogger(__name__)


class BotRunner:
    """Each bot has threads of its own, so that a quick one never queues behind a slow one."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        spare_cores = max(1, (os.cpu_count() or 1) - 1)
        self._pools = {name: ThreadPoolExecutor(spare_cores) for name in BOTS if is_compiled(name)}
        self._adviser = ThreadPoolExecutor(1)
        self._loader = ThreadPoolExecutor(1)
        self._loading: Future[bool] | None = None
        self._compiler: subprocess.Popen[bytes] | None = None
        self._waits_until = 0.0
        self._is_stopped = False
        self._now = now
        self.kept_waiting_until = 0.0

    def get_ready(self) -> Future[bool]:
        """Nothing is loaded until a table needs it: a tournament's laptop never does."""
        if self._loading is None:
            self._waits_until = time.monotonic() + _WORTH_WAITING
            # Compiling holds the GIL for a long time, so another process fills the cache.
            # Under pythonw.exe this is pythonw.exe too, so no console window opens.
            self._compiler = subprocess.Popen(
                [sys.executable, "-P", "-m", "keezen.bots.warm_up"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                # Ctrl+C must not reach it, or that would pass for bots that cannot be compiled.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            self._loading = self._loader.submit(self._load, self._compiler)
        return self._loading

    @property
    def is_ready(self) -> bool:
        return self._loading is not None and self._loading.done() and self._loading.result()

    @property
    def has_failed(self) -> bool:
        """This machine has no Numba, or one that cannot load or compile."""
        return self._loading is not None and self._loading.done() and not self._loading.result()

    @property
    def is_warming_up(self) -> bool:
        is_done = self._loading is not None and self._loading.done()
        return not is_done and time.monotonic() >= self._waits_until

    async def choose(self, name: str, view: View) -> tuple[str, Move]:
        """Waits for the bot, unless it cannot be loaded. Gives the bot that really chose, too."""
        await asyncio.wait([asyncio.wrap_future(self.get_ready())])
        if self._is_stopped and not self.is_ready:
            raise asyncio.CancelledError
        player = name if self.is_ready else STAND_IN
        return player, await asyncio.wrap_future(
            self._pools[name].submit(lambda: make_bot(player).choose(view))
        )

    async def advise(self, view: View) -> Move:
        """What the champion would play. A weaker bot's move is never passed off as that."""
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return await self.once_compiled(lambda: make_bot("champion", seed=0).choose(view))

    async def once_compiled(self, work: Callable[[], T]) -> T:
        """Refuses while the bots are being compiled, so that the page can say so and ask again."""
        loading = asyncio.wrap_future(self.get_ready())
        await asyncio.wait([loading], timeout=max(0, self._waits_until - time.monotonic()))
        if self.has_failed:
            raise RefusalError("unavailable", "no-champion")
        if not self.is_ready:
            raise RefusalError("stale", "warming-up")
        return await asyncio.wrap_future(self._adviser.submit(work))

    def stop(self) -> None:
        self._is_stopped = True
        if self._compiler:
            self._compiler.kill()

    def _load(self, compiler: "subprocess.Popen[bytes]") -> bool:
        try:
            complaint = compiler.communicate(timeout=_LONGEST_COMPILATION)[1].decode(
                errors="replace"
            )
            if compiler.returncode == 0:
                warm_up(BOTS)
                return True
        except Exception:
            compiler.kill()
            complaint = traceback.format_exc()
        finally:
            self.kept_waiting_until = self._now()
        if not self._is_stopped:
            _logger.error(
                "The strong bots cannot be compiled, so %s plays on:\n%s", STAND_IN, complaint
            )
        return False
