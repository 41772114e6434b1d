"""Why installing failed, in Dutch and English, from what pip has said."""

import os
import platform
import re
import shutil

_DISK_FULL = re.compile(r"No space left|Errno 28|WinError 112|quota exceeded", re.IGNORECASE)
_NOT_ALLOWED = re.compile(r"Permission denied|WinError (5|32)\]|Read-only file system")
# Pip finds no version of anything without a connection either, so this is looked for first.
_OFFLINE = re.compile(r"Retrying \(|Connect\w*Error|ProxyError|SSLError|timed out|Could not fetch")
_NO_WHEEL = re.compile(r"(?:No matching distribution found for|requested \(constraint\)) ([\w.-]+)")


def without_wheel(complaint: str) -> str | None:
    """The package that has no wheel for this machine and this Python, if that is the cause."""
    found = _NO_WHEEL.search(complaint)
    return found[1].lower() if found and not _OFFLINE.search(complaint) else None


def explanation(complaint: str) -> str:
    if _DISK_FULL.search(complaint):
        return (
            "Het installeren is mislukt, want de schijf is vol. Maak 1 GB vrij.\n"
            "Installing failed because the disk is full. Free up 1 GB."
        )
    if _NOT_ALLOWED.search(complaint):
        return (
            "Keezen mag in deze map niet schrijven, of staat nog aan. Stop het, of verplaats de "
            "map.\nKeezen may not write in this folder, or is still running. Stop it, or move the "
            "folder."
        )
    if _OFFLINE.search(complaint):
        return (
            "Het downloaden is mislukt. Voor het installeren is internet nodig.\n"
            "Downloading failed. Installing needs the internet."
        )
    if package := without_wheel(complaint):
        python = f"Python {platform.python_version()} ({platform.system()}, {platform.machine()})"
        # Left to themselves, ./start and start.cmd would take the same Python again.
        command = "py -3.13 scripts\\start.py" if os.name == "nt" else "python3.13 scripts/start.py"
        return (
            f"Het onderdeel {package} is er niet voor {python}. "
            f"Installeer een 64-bits Python 3.13 en typ in deze map één keer: {command}\n"
            f"The package {package} is not available for {python}. "
            f"Install a 64-bit Python 3.13, and type this once in this folder: {command}"
        )
    return (
        "Het installeren is mislukt. De oorzaak staat hierboven.\n"
        "Installing failed. The cause is above."
    )


def no_environment() -> str:
    if shutil.which("apt"):
        return (
            "Python kon geen omgeving maken. Probeer: sudo apt install python3-venv\n"
            "Python could not make an environment. Try: sudo apt install python3-venv"
        )
    return (
        "Python kon geen omgeving maken. Zet deze map op een plek waar je mag schrijven, of "
        "installeer Python opnieuw.\nPython could not make an environment. Move this folder to a "
        "place where you may write, or install Python again."
    )
