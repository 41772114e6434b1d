"""Stopping in good order when the terminal's window is closed, as at Ctrl+C."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    _CLOSE, _LOG_OFF, _SHUT_DOWN = 2, 5, 6
    # Windows ends the process when the handler returns, or else after five seconds.
    _TIME_TO_STOP = 4.5

    @contextmanager
    def on_window_closed(stop: Callable[[], None]) -> Iterator[None]:
        stopped = threading.Event()

        def handle(event: int) -> bool:
            if event not in (_CLOSE, _LOG_OFF, _SHUT_DOWN):
                return False
            stop()
            stopped.wait(_TIME_TO_STOP)
            return True

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            stopped.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)

else:

    @contextmanager
    def on_window_closed(stop: Callable[[], None]) -> Iterator[None]:
        usual = signal.getsignal(signal.SIGHUP)
        # Under nohup the signal is ignored, and must stay so.
        if usual != signal.SIG_DFL or threading.current_thread() is not threading.main_thread():
            yield
            return
        signal.signal(signal.SIGHUP, lambda *_: stop())
        try:
            yield
        finally:
            signal.signal(signal.SIGHUP, usual)
