"""What the owner has chosen on this computer. It is no part of the database, or of a backup."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError
from segno.helpers import make_wifi_data

from keezen.refusal import RefusalError

# The limits of the Wi-Fi standard.
_LONGEST_NAME = 32
_PASSWORD_LENGTHS = range(8, 65)


class Wifi(BaseModel, frozen=True):
    name: str
    password: str

    def check(self) -> None:
        """Nothing is trimmed, since a space may belong to either."""
        problem: Literal["characters", "name", "password"]
        if any(char < " " or "\ud800" <= char <= "\udfff" for char in self.name + self.password):
            problem = "characters"
        elif not self.name.strip() or len(self.name.encode()) > _LONGEST_NAME:
            problem = "name"
        elif self.password and len(self.password) not in _PASSWORD_LENGTHS:
            problem = "password"
        else:
            return
        raise RefusalError("malformed", f"wifi-{problem}")

    @property
    def code(self) -> str:
        """What a phone's camera takes as an offer to join."""
        security = "WPA" if self.password else "nopass"
        return make_wifi_data(self.name, self.password or None, security)


class Preferences(BaseModel, frozen=True):
    """`adapter` finds the chosen network back when it has given the computer another address."""

    ip: str | None = None
    adapter: str | None = None
    wifi: Wifi | None = None
    open_tables: bool = True


def read_preferences(file: Path | None) -> Preferences:
    with suppress(OSError, ValidationError, RefusalError):
        found = Preferences.model_validate_json(file.read_bytes() if file else b"{}")
        if found.wifi:
            found.wifi.check()
        return found
    return Preferences()


def write_preferences(file: Path, preferences: Preferences) -> None:
    unfinished = file.with_suffix(".part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished.touch(0o600)  # It holds a password.
        unfinished.write_text(preferences.model_dump_json(indent=2), encoding="utf-8")
        unfinished.replace(file)
    except OSError as error:
        raise RefusalError("unavailable", "not-remembered", detail=error.strerror) from None
