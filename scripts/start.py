"""What `./start` and `start.cmd` run: install if need be, then become `keezen serve`."""

import os
import signal
import subprocess
import sys

from environment import PYTHON, ROOT, compile_bots, prepare

HELP = """\
Installeert Keezen als dat nodig is, en start het.
Installs Keezen if need be, and starts it.

  --lan, --no-lan         laat telefoons toe, of niet / let phones in, or not
  --port N                gebruik deze poort / use this port
  --host ADDRESS          luister op dit adres / listen on this address
  --database PATH_OR_URL  bewaar alles hier / store everything here
  --no-browser            open geen browser / do not open a browser
  --no-open-tables        toon geen open tafels / list no open tables
  --domain NAME           antwoord ook op deze naam / answer to this name too
  --proxy ADDRESS         vertrouw deze proxy / trust this proxy
  --max-storage SIZE      begrens de opslag, bv. 2GB / cap the storage, e.g. 2GB

Meer / more: docs/interfaces.md"""


def main() -> None:
    if {"-h", "--help", "/?"}.intersection(sys.argv[1:]):
        print(HELP)
        return
    prepare()
    # This holds in an environment that `./check` has made editable too, without its .pth file.
    os.environ["PYTHONPATH"] = str(ROOT / "src")
    # Numba's cache goes by the path of the sources, so this needs the server's PYTHONPATH.
    compile_bots()
    command = [str(PYTHON), "-m", "keezen", "serve", *sys.argv[1:]]
    if os.name == "nt":
        # Windows has no true exec: the console would take this process's end for the server's.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
