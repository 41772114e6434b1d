"""Runs the reader of office files, and ends it if it takes too much.

calamine sets memory aside for every cell between a sheet's corners, and aborts when there is
none. A few bytes in any of its formats can ask for that, so no check beforehand would do.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

from keezen.sheets.grid import Grid, ListError, Row, overfull

MOST_MEMORY = 200 * 2**20
MOST_SECONDS = 20
_LOOK_EVERY = 0.02
_UNCAUGHT_EXCEPTION = 1


def read_office_file(content: bytes) -> tuple[list[Grid], str]:
    """Its sheets or tables, and the text that stands outside those."""
    answer = json.loads(_output_for(content))
    if "refusal" in answer:
        raise ListError(answer["refusal"], **answer["details"])
    grids = [
        Grid([Row(line, dict(cells), left_out) for line, cells, left_out in rows], *rest)
        for rows, *rest in answer["grids"]
    ]
    return grids, answer["text"]


def _output_for(content: bytes) -> bytes:
    command, pipe = [sys.executable, "-P", "-m", "keezen.sheets.office"], subprocess.PIPE
    deadline = time.monotonic() + MOST_SECONDS
    with tempfile.TemporaryFile() as file:
        file.write(content)
        file.seek(0)
        # What the libraries complain of quotes the file, which has no place in a server's log.
        with subprocess.Popen(command, stdin=file, stdout=pipe, stderr=subprocess.DEVNULL) as child:
            while time.monotonic() < deadline and _memory_of(child.pid) < MOST_MEMORY:
                with suppress(subprocess.TimeoutExpired):
                    output, _ = child.communicate(timeout=_LOOK_EVERY)
                    if child.returncode == 0:
                        return output
                    if child.returncode == _UNCAUGHT_EXCEPTION:
                        raise RuntimeError("python -m keezen.sheets.office does not run")
                    break
            child.kill()
    raise overfull()


def _memory_of(process_id: int) -> int:
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(process_id)
        # On Windows, a virtual environment's python.exe only starts the real one.
        return sum(one.memory_info().rss for one in (process, *process.children()))
    return 0
