"""Reviews the record on standard input, and reports in lines of JSON.

Its arguments are the numbers of turns that are not to be named as mistakes, counted from 1.
"""

import argparse
import json
import sys
from dataclasses import asdict

from keezen.coach.child_process import give_way, say
from keezen.rules.record import LARGEST_RECORD, Record, RecordError

_NICENESS = 10


def main() -> int:
    give_way(_NICENESS)
    parser = argparse.ArgumentParser("python -m keezen.coach", description=__doc__)
    parser.add_argument("turn", type=int, nargs="*")
    excused = {number - 1 for number in parser.parse_args().turn}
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


def _say(**news: object) -> None:
    say(json.dumps(news))


if __name__ == "__main__":
    sys.exit(main())
