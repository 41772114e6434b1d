"""This user's data folder, language and remembered answers."""

import locale
import os
import sys
from contextlib import suppress
from pathlib import Path

import click
import platformdirs

from keezen.store.database import DatabaseUnusableError, database_path
from keezen.store.log import EventLog
from keezen.web.texts import DEFAULT_LANGUAGE, Texts, texts_in


def data_folder() -> Path:
    return platformdirs.user_data_path("keezen", appauthor=False)


def terminal_texts() -> Texts:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return texts_in("en" if setting.lower().startswith("en") else DEFAULT_LANGUAGE)


def open_log(database: str | None, t: Texts) -> tuple[EventLog, Path]:
    path = data_folder() / "keezen.sqlite"
    try:
        path = database_path(database) if database else path
        return EventLog(path), path
    except DatabaseUnusableError as error:
        message = t(f"terminal.database.{error.problem}", path=path, detail=error.detail)
        raise click.ClickException(message) from None


def note_address(database: Path, address: str) -> None:
    """So that `keezen tournaments` prints links with the port that is really in use."""
    with suppress(OSError):
        Path(f"{database}.address").write_text(address, encoding="utf-8")


def noted_address(database: Path) -> str | None:
    with suppress(OSError, UnicodeError):
        return Path(f"{database}.address").read_text(encoding="utf-8").strip()
    return None


def wants_lan(t: Texts) -> bool:
    """Asks on a first start in a terminal, and remembers. A script gets no question."""
    memory = data_folder() / "lan"
    answer = memory.read_bytes().strip() if memory.is_file() else None
    if answer in (b"yes", b"no"):
        return answer == b"yes"
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    click.echo(t("terminal.question"))
    while (choice := click.prompt(t("terminal.choose"), "1", show_default=False).strip()) not in (
        "1",
        "2",
    ):
        continue
    try:
        memory.parent.mkdir(parents=True, exist_ok=True)
        memory.write_bytes(b"yes\n" if choice == "2" else b"no\n")
        click.echo(t("terminal.remembered", path=memory))
    except OSError as error:
        click.echo(t("terminal.not-remembered", detail=error))
    return choice == "2"
