"""Reviews the record on standard input, and reports in lines of JSON.

Its arguments are the numbers of turns that are not to be named as mistakes, counted from 1.
"""

import argparse
import json
import os
import signal
import sys
from contextlib import suppress
from dataclasses import asdict

from keezen.rules.record import LARGEST_RECORD, Record, RecordError

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def main() -> int:
    # Ctrl+C at the server's terminal reaches this process too, and must leave no traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    parser = argparse.ArgumentParser("python -m keezen.coach", description=__doc__)
    parser.add_argument("turn", type=int, nargs="*")
    excused = {number - 1 for number in parser.parse_args().turn}
    _give_way()
    try:
        record = Record.parse(sys.stdin.buffer.read(LARGEST_RECORD + 1))
    except RecordError as error:
        _say(error=str(error))
        return 1

    # Loading Numba is work too, so it waits until the priority is down.
    try:
        from numba.core.errors import NumbaError

        from keezen.coach.review import review
    except (ImportError, OSError) as error:  # An OSError is a library that does not load.
        _say(unavailable=str(error))
        return 1
    try:
        _say(review=asdict(review(record, lambda done: _say(progress=round(done, 3)), excused)))
    except NumbaError as error:
        _say(unavailable=str(error))
        return 1
    return 0


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


def _say(**news: object) -> None:
    try:
        print(json.dumps(news), flush=True)
    except OSError:
        # Nobody listens any more. An ordinary exit would flush again, and complain.
        os._exit(1)


if __name__ == "__main__":
    sys.exit(main())
