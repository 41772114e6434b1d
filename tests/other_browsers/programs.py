"""Running a browser, its driver or its screen for as long as a test needs it."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import pytest


@contextmanager
def running(command, home, **variables):
    """The program and all that it starts keep their files in `home`, and end together."""
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed; ./check installs it only as root on Debian")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    with (
        (home / f"{command[0]}.log").open("w") as log,
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=log, start_new_session=True
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
