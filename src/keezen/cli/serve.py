"""`keezen serve`: open the database, take a port, say where, and run."""

import errno
import sys
import threading
import webbrowser

import click
import ifaddr
import segno

from keezen.cli.home import note_address, open_log, terminal_texts, wants_lan
from keezen.cli.network import lan_addresses, listen, origin
from keezen.cli.running import run_app
from keezen.service.keys import new_token
from keezen.web.app import create_app
from keezen.web.context import is_loopback
from keezen.web.texts import Texts

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")


def run(
    *, port: int | None, lan: bool | None, host: str | None, database: str | None, browser: bool
) -> None:
    t = terminal_texts()
    if not host:
        host = _EVERYWHERE[0] if (wants_lan(t) if lan is None else lan) else _LOOPBACK
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        problem = "port-busy" if getattr(error, "errno", 0) == errno.EADDRINUSE else "cannot-listen"
        message = t(f"terminal.{problem}", host=host, port=port, detail=error)
        raise click.ClickException(message) from None
    log, path = open_log(database, t)

    port = int(listener.getsockname()[1])
    if host in _EVERYWHERE:
        here = origin(_LOOPBACK if host == _EVERYWHERE[0] else "::1", port)
        shared = [origin(address, port) for address in lan_addresses(ifaddr.get_adapters())]
    else:
        here = origin(host, port)
        shared = [] if is_loopback(host) else [here]

    owner_token = new_token()
    owners_page = f"{here}/#token={owner_token}"
    note_address(log, here)
    app = create_app(log, shared[0] if shared else None, owner_token)
    click.secho(t("terminal.running", address=here), bold=True)
    click.echo(t("terminal.data", path=path))
    if sys.stdout.isatty():  # A token has no place in a log.
        click.echo(t("terminal.owner", address=owners_page))
    _tell_phones(t, shared, private=is_loopback(host))
    click.echo(t("terminal.stop"))
    if browser:
        # The port already listens, so the browser's request waits for the server.
        threading.Thread(target=webbrowser.open, args=(owners_page,), daemon=True).start()
    run_app(app, listener)


def _tell_phones(t: Texts, addresses: list[str], *, private: bool) -> None:
    if not addresses:
        click.echo(t("terminal.private" if private else "terminal.no-network"))
        return
    click.secho(t("terminal.phones", address=addresses[0]), bold=True)
    segno.make(addresses[0], micro=False).terminal(compact=True, border=2)
    if addresses[1:]:
        click.echo(t("terminal.other-addresses", addresses="  ".join(addresses[1:])))
