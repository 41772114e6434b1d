import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_whatever_a_killed_server_acknowledged_is_stored_once(kind):
    command = [sys.executable, "-m", "tests.faults.fault_run", "--kills", "5", "--only", kind]
    run = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, timeout=300, check=False)
    figures = json.loads(run.stdout)
    assert (figures["lost"], figures["doubled"], run.returncode) == (0, 0, 0)
    assert min(figures["moves"], figures["results"]) > 0
