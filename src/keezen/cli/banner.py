"""What a server says in its terminal: where it is, and how phones reach it."""

import sys
import threading
from io import StringIO

import click
import segno

from keezen.i18n.texts import Texts
from keezen.web.computer.addresses import origin
from keezen.web.computer.this_computer import ThisComputer


def print_banner(
    t: Texts,
    computer: ThisComputer,
    database: str,
    owners_page: str,
    domain: str | None,
    cap: int | None,
) -> None:
    if not sys.stdout:
        return
    click.secho(t("terminal.running", address=computer.own_origin), bold=True)
    click.echo(t("terminal.data", path=database))
    if cap:
        click.echo(t("terminal.cap", megabytes=cap / 1e6))
    if sys.stdout.isatty():  # A token has no place in a log.
        click.echo(t("terminal.owner", address=owners_page))
    if domain:
        click.echo(t("terminal.domain", domain=domain))
    if computer.lan_origin or not domain:
        _tell_phones(t, computer)
    click.echo(t("terminal.stop"))


def print_change(t: Texts, computer: ThisComputer) -> None:
    """On a thread, because by now people are waiting and the console may be blocked."""
    if sys.stdout and sys.stdout.isatty():
        threading.Thread(target=_tell_phones, args=(t, computer), daemon=True).start()


def _tell_phones(t: Texts, computer: ThisComputer) -> None:
    if not (link := computer.lan_origin):
        click.echo(t("terminal.no-network" if computer.lets_phones_in else "terminal.private"))
        return
    click.secho(t("terminal.phones", address=link), bold=True)
    _print_qr(link)
    others = [origin(one.ip, computer.port) for one in computer.addresses]
    if others := [other for other in others if other != link]:
        click.echo(t("terminal.other-addresses", addresses="  ".join(others)))


def _print_qr(link: str) -> None:
    """Its blocks are the light squares, so it cannot go by the terminal's own colours."""
    from rich.console import Console

    segno.make(link, micro=False).terminal(blocks := StringIO(), compact=True, border=2)
    console = Console(no_color=False)
    for line in blocks.getvalue().splitlines():
        console.out(line, style="#ffffff on #000000", highlight=False)
