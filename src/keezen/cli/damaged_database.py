"""Getting past a damaged database without a terminal, to the page that restores a backup."""

import sys
from pathlib import Path

from keezen.cli import home, no_console
from keezen.i18n.texts import Texts
from keezen.store import backups
from keezen.store.errors import DatabaseUnusableError
from keezen.store.log import EventLog


def open_or_start_anew(flag: str | None, t: Texts) -> tuple[EventLog, str, bool]:
    """As `home.open_log`, and whether a damaged file was set aside with its owner's consent."""
    database = home.chosen_database(flag, t)
    if sys.stderr is not None or not isinstance(database, Path):
        return *home.open_log(flag, t), False
    with home.explained(str(database), t):
        try:
            return EventLog(database), str(database), False
        except DatabaseUnusableError as error:
            question = t("terminal.start-anew", path=database)
            if error.problem != "damaged" or not no_console.ask_in_a_box(question):
                raise
        backups.set_aside(database)
        return EventLog(database), str(database), True
