"""`keezen serve`: open the database, take a port, say where, and run."""

import logging
import os
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing
from io import StringIO
from pathlib import Path

import click
import ifaddr
import segno

from keezen.cli.home import (
    chosen_database,
    data_folder,
    note_address,
    open_log,
    terminal_texts,
    wants_lan,
)
from keezen.cli.logs import logging_to
from keezen.cli.network import is_busy, lan_addresses, listen, origin
from keezen.cli.running import run_app
from keezen.cli.single_instance import AlreadyRunningError, note_owners_link, only_server_of
from keezen.cli.staying_awake import awake_during_rounds
from keezen.cli.window_closing import on_window_closed
from keezen.i18n.texts import Texts
from keezen.service.keys import new_token
from keezen.store.checkpoints import checkpointing
from keezen.web.app import create_app
from keezen.web.protection.origins import LOCAL_PROXY, Reach, is_proxy_list, name_in
from keezen.web.routing.context import is_loopback

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")
_UVICORNS_PROXY = "FORWARDED_ALLOW_IPS"

_logger = logging.getLogger(__name__)


def run(
    *,
    port: int | None,
    lan: bool | None,
    host: str | None,
    database: str | None,
    browser: bool,
    domain: str | None = None,
    proxy: str | None = None,
) -> None:
    t = terminal_texts()
    if domain and not name_in(domain.encode(errors="replace")):
        raise click.ClickException(t("terminal.bad-domain", domain=domain))
    if proxy and not is_proxy_list(proxy):
        raise click.ClickException(t("terminal.bad-proxy", proxy=proxy))
    with ExitStack() as held:
        if isinstance(file := chosen_database(database, t), Path):
            try:
                held.enter_context(only_server_of(file))
            except AlreadyRunningError as running:
                if running.link is None:
                    raise click.ClickException(t("terminal.stuck", path=file)) from None
                click.secho(t("terminal.already", address=running.link.partition("/#")[0]))
                if browser:
                    webbrowser.open(running.link)
                return
        _serve(t, port, lan, host, database, browser, domain, proxy)


def _serve(
    t: Texts,
    port: int | None,
    lan: bool | None,
    host: str | None,
    database: str | None,
    browser: bool,
    domain: str | None,
    proxy: str | None,
) -> None:
    if not host:
        host = _EVERYWHERE[0] if (wants_lan(t) if lan is None else lan) else _LOOPBACK
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        problem = "port-busy" if is_busy(error) else "cannot-listen"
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
    if log.path:
        note_owners_link(log.path, owners_page)
    reach = Reach(is_loopback(host), domain, proxy or os.environ.get(_UVICORNS_PROXY, LOCAL_PROXY))
    app = create_app(log, shared[0] if shared else None, owner_token, reach)
    click.secho(t("terminal.running", address=here), bold=True)
    click.echo(t("terminal.data", path=path))
    if sys.stdout and sys.stdout.isatty():  # A token has no place in a log.
        click.echo(t("terminal.owner", address=owners_page))
    if domain:
        click.echo(t("terminal.domain", domain=domain))
    if shared or not domain:
        _tell_phones(t, shared, private=is_loopback(host))
    click.echo(t("terminal.stop"))
    if browser:
        # The port already listens, so the browser's request waits for the server.
        threading.Thread(target=webbrowser.open, args=(owners_page,), daemon=True).start()
    with logging_to((log.path.parent if log.path else data_folder()) / "keezen.log"):
        _logger.info("Keezen %s started on %s, port %d", app.version, host, port)
        # The application reads the X-Forwarded headers itself, since uvicorn leaves out the host.
        closed = threading.Event()
        with (
            on_window_closed(closed.set),
            closing(log),
            checkpointing(log),
            awake_during_rounds(log),
        ):
            run_app(
                app, listener, closed.is_set, log_config=None, access_log=False, proxy_headers=False
            )
        _logger.info("Stopped")


def _tell_phones(t: Texts, addresses: list[str], *, private: bool) -> None:
    if not addresses:
        click.echo(t("terminal.private" if private else "terminal.no-network"))
        return
    click.secho(t("terminal.phones", address=addresses[0]), bold=True)
    _print_qr(addresses[0])
    if addresses[1:]:
        click.echo(t("terminal.other-addresses", addresses="  ".join(addresses[1:])))


def _print_qr(link: str) -> None:
    """Its blocks are the light squares, so it cannot go by the terminal's own colours."""
    from rich.console import Console

    segno.make(link, micro=False).terminal(blocks := StringIO(), compact=True, border=2)
    console = Console(no_color=False)
    for line in blocks.getvalue().splitlines():
        console.out(line, style="#ffffff on #000000", highlight=False)
