"""This user's data folder, language and remembered answers."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click
import platformdirs

from keezen.i18n.texts import DEFAULT_LANGUAGE, Texts, texts_in
from keezen.store.database import Database, database_at, shown
from keezen.store.errors import DatabaseUnusableError, StoreError
from keezen.store.log import EventLog


def data_folder() -> Path:
    return platformdirs.user_data_path("keezen", appauthor=False)


def terminal_texts() -> Texts:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return texts_in("en" if setting.lower().startswith("en") else DEFAULT_LANGUAGE)


@contextmanager
def explained(name: str, t: Texts) -> Iterator[None]:
    """Turns what is wrong with the database of this name into a message."""
    try:
        yield
    except DatabaseUnusableError as error:
        key, path = f"terminal.database.{error.problem}", error.name or name
        raise click.ClickException(t(key, path=path, detail=error.detail)) from None
    except StoreError as error:
        message = t("terminal.database.cannot-open", path=name, detail=error)
        raise click.ClickException(message) from None


def chosen_database(flag: str | None, t: Texts) -> Database:
    with explained("", t):
        return database_at(flag) if flag else data_folder() / "keezen.sqlite"


def open_log(flag: str | None, t: Texts, *, must_exist: bool = False) -> tuple[EventLog, str]:
    """Gives the database's name too, fit to be shown."""
    database = chosen_database(flag, t)
    with explained(shown(database), t):
        if must_exist and isinstance(database, Path) and not database.exists():
            raise DatabaseUnusableError("missing")
        return EventLog(database), shown(database)


def note_address(log: EventLog, address: str) -> None:
    """So that `keezen tournaments` prints links with the address that is really in use."""
    with suppress(OSError):
        _address_file(log).parent.mkdir(parents=True, exist_ok=True)
        _address_file(log).write_text(address, encoding="utf-8")


def noted_address(log: EventLog) -> str | None:
    with suppress(OSError, UnicodeError):
        return _address_file(log).read_text(encoding="utf-8").strip()
    return None


def _address_file(log: EventLog) -> Path:
    return Path(f"{log.path or data_folder() / 'postgresql'}.address")


def wants_lan(t: Texts) -> bool:
    """Asks on a first start in a terminal, and remembers. A script gets no question."""
    memory = _lan_file()
    answer = memory.read_bytes().strip() if memory.is_file() else None
    if answer in (b"yes", b"no"):
        return answer == b"yes"
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        return False
    click.echo(t("terminal.question"))
    while (choice := click.prompt(t("terminal.choose"), "1", show_default=False).strip()) not in (
        "1",
        "2",
    ):
        continue
    try:
        remember_lan(choice == "2")
        click.echo(t("terminal.remembered"))
    except OSError as error:
        click.echo(t("terminal.not-remembered", detail=error))
    return choice == "2"


def remember_lan(wanted: bool) -> None:
    _lan_file().parent.mkdir(parents=True, exist_ok=True)
    _lan_file().write_bytes(b"yes\n" if wanted else b"no\n")


def _lan_file() -> Path:
    return data_folder() / "lan"
