import json
import os
import signal
import sys
from dataclasses import asdict
from subprocess import PIPE, Popen

import pytest

from keezen.coach.review import review
from tests.coach.positions import played_by


def coach():
    return Popen([sys.executable, "-m", "keezen.coach"], stdin=PIPE, stdout=PIPE, stderr=PIPE)


def begin(process):
    process.stdin.write(str(played_by("greedy", seed=1)).encode())
    process.stdin.close()
    assert json.loads(process.stdout.readline()) == {"progress": 0}


def test_it_reports_progress_and_then_the_review():
    record = played_by("random", seed=1, turns=30)
    expected, process = json.loads(json.dumps(asdict(review(record)))), coach()
    out, errors = process.communicate(str(record).encode())
    *working, last = map(json.loads, out.splitlines())
    assert (process.returncode, errors, last) == (0, b"", {"review": expected})
    assert working[-1] == {"progress": 1}


def test_a_record_that_was_cut_off_is_refused_without_a_traceback():
    process = coach()
    out, errors = process.communicate(b"Keezen record 1\ndeal Ah")
    assert (process.returncode, errors) == (1, b"")
    assert json.loads(out)["error"].startswith("line 2: ")


def test_it_stops_quietly_when_nobody_listens():
    with coach() as process:
        begin(process)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither niceness nor signals")
def test_it_gives_way_to_other_work_and_to_ctrl_c():
    with coach() as process:
        begin(process)
        assert os.getpriority(os.PRIO_PROCESS, process.pid) >= min(19, os.nice(0) + 1)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", -signal.SIGINT)
