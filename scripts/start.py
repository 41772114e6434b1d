"""What `./start` and `start.cmd` run: install if need be, then become `keezen serve`."""

import os
import signal
import subprocess
import sys

from environment import PYTHON, prepare

prepare()
command = [str(PYTHON), "-m", "keezen", "serve", *sys.argv[1:]]
if os.name == "nt":
    # Windows has no true exec: the console would take this process's end for the server's.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
