"""Carrying out what the owner has asked on the page "This computer", between two runs."""

import logging
import socket
import time
from contextlib import suppress
from pathlib import Path

import click

from keezen.cli import home
from keezen.cli.network import EVERYWHERE, LOOPBACK, listen
from keezen.i18n.texts import Texts
from keezen.phrase import Phrase
from keezen.store import backups
from keezen.store.errors import DatabaseUnusableError
from keezen.web.computer.this_computer import LetPhonesIn, Restore, ThisComputer

# The system may take a moment to let go of a port, and a virus scanner to let go of a file.
PATIENCE = 3.0

_logger = logging.getLogger(__name__)


def carry_out(
    t: Texts, order: LetPhonesIn | Restore, computer: ThisComputer, database: Path | None
) -> socket.socket:
    """Gives the next run's listener. It is on the same port, so that open pages find it back."""
    computer.news = {}
    try:
        if isinstance(order, LetPhonesIn):
            return _let_phones_in(order.wanted, computer)
        # This comes first, so that requests wait meanwhile.
        listener = _listen_again(computer.host, computer.port)
    except OSError as error:
        message = t("terminal.cannot-listen", host=computer.host, detail=error)
        raise click.ClickException(message) from None
    if database:
        _restore(order.file, database, computer)
    return listener


def _let_phones_in(wanted: bool, computer: ThisComputer) -> socket.socket:
    host = EVERYWHERE if wanted else LOOPBACK
    try:
        listener = _listen_again(host, computer.port)
    except OSError as error:
        _logger.warning("Cannot listen on %s: %s", host, error.strerror)
        computer.news["phones"] = Phrase("computer.not-switched", detail=error.strerror)
        return _listen_again(computer.host, computer.port)
    computer.listens_on(host, computer.port)
    _logger.info("Now listening on %s", host)
    try:
        home.remember_lan(wanted)
    except OSError as error:
        computer.news["phones"] = Phrase("refused.not-remembered", detail=error.strerror)
    return listener


def _listen_again(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError):
            return listen(host, port)
        time.sleep(0.1)
    return listen(host, port)


def _restore(file: Path, database: Path, computer: ThisComputer) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            backups.restore(file, database, lambda _done, _total: None)
        except DatabaseUnusableError as error:
            if error.problem == "in-use" and time.monotonic() < deadline:
                time.sleep(0.1)
                continue
            _logger.warning("A backup was not restored: %s", error.problem)
            key = "computer.not-restored" + "-in-use" * (error.problem == "in-use")
            computer.news["backup-problem"] = Phrase(key, detail=error.detail)
        else:
            _logger.info("Restored a backup")
            computer.news["restored"] = Phrase("computer.restored")
        return
