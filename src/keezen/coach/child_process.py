"""What the processes of the coach share: they give way to the server, and report to it."""

import os
import signal
import sys
from contextlib import suppress

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def give_way(niceness: int) -> None:
    # Ctrl+C at the server's terminal reaches this process too, and must leave no traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(niceness)


def say(line: str) -> None:
    try:
        print(line, flush=True)
    except OSError:
        # Nobody listens any more. An ordinary exit would flush again, and complain.
        os._exit(1)
