"""Builds dist/Keezen-setup.exe and dist/Keezen-windows.zip, on Linux."""

import argparse
import shutil
import subprocess
import sys

from check import apt_install
from environment import PYTHON, ROOT, prepare

# Each program, with the Debian packages that bring it.
Programs = dict[str, tuple[str, ...]]
FOR_BUILDING: Programs = {"makensis": ("nsis",)}
FOR_TRYING: Programs = {"wine": ("wine", "wine64"), "ld": ("binutils",)}


def install(programs: Programs) -> None:
    for program, packages in programs.items():
        if not (shutil.which(program) or apt_install(*packages)):
            sys.exit(f"{program} is missing. On Debian: sudo apt install {' '.join(packages)}")


def main() -> None:
    parser = argparse.ArgumentParser("./package", description=__doc__)
    parser.add_argument("--try", action="store_true", dest="tries", help="also run them under Wine")
    tries = parser.parse_args().tries
    if sys.platform != "linux":
        sys.exit("The Windows download is built on Linux.")
    install(FOR_BUILDING | FOR_TRYING if tries else FOR_BUILDING)
    prepare("package", "--no-compile")
    for script in ("build_download.py", "try_download.py") if tries else ("build_download.py",):
        if failure := subprocess.call([PYTHON, ROOT / "packaging" / script]):
            sys.exit(failure)


if __name__ == "__main__":
    main()
