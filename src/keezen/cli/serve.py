"""`keezen serve`: take a port, open the database, say where, and run until told to stop."""

import logging
import os
import socket
import threading
import webbrowser
from contextlib import ExitStack, closing
from pathlib import Path

import click

from keezen.cli import home
from keezen.cli.banner import print_banner, print_change
from keezen.cli.damaged_database import open_or_start_anew
from keezen.cli.logs import logging_to
from keezen.cli.network import EVERYWHERE, LOOPBACK, is_busy, listen
from keezen.cli.orders import carry_out
from keezen.cli.running import run_app
from keezen.cli.single_instance import AlreadyRunningError, note_owners_link, only_server_of
from keezen.cli.sizes import bytes_in
from keezen.cli.staying_awake import awake_during_rounds
from keezen.cli.window_closing import on_window_closed
from keezen.i18n.texts import Texts
from keezen.phrase import Phrase
from keezen.service.keys import new_token
from keezen.store.checkpoints import checkpointing
from keezen.store.log import EventLog
from keezen.web.app import VERSION, create_app
from keezen.web.computer.this_computer import LetPhonesIn, Stop, ThisComputer
from keezen.web.protection.origins import LOCAL_PROXY, Reach, is_proxy_list, name_in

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
    no_open_tables: bool = False,
    max_storage: str | None = None,
) -> None:
    t = home.terminal_texts()
    if domain and not name_in(domain.encode(errors="replace")):
        raise click.ClickException(t("terminal.bad-domain", domain=domain))
    if proxy and not is_proxy_list(proxy):
        raise click.ClickException(t("terminal.bad-proxy", proxy=proxy))
    cap = bytes_in(max_storage) if max_storage else None
    if max_storage and cap is None:
        raise click.ClickException(t("terminal.bad-size", size=max_storage))
    with ExitStack() as held:
        if isinstance(file := home.chosen_database(database, t), Path):
            try:
                held.enter_context(only_server_of(file))
            except AlreadyRunningError as running:
                return _open_running(t, file, running.link, browser)
        computer = ThisComputer(
            home.data_folder(),
            "host" if host else "proxy" if domain or proxy else None,
            lan,
            open_tables_forbidden=no_open_tables,
        )
        if not host:
            host = EVERYWHERE if (home.wants_lan(t) if lan is None else lan) else LOOPBACK
        listener = held.enter_context(_listen_or_explain(t, host, port))
        log, path, is_anew = open_or_start_anew(database, t)
        computer.listens_on(host, int(listener.getsockname()[1]))

        token = new_token()
        owners_page = f"{computer.own_origin}/#token={token}"
        home.note_address(log, computer.own_origin)
        if log.path:
            note_owners_link(log.path, owners_page)
        print_banner(t, computer, path, owners_page, domain, cap)
        if is_anew:
            computer.news["backup-problem"] = Phrase("computer.started-anew")
            owners_page = f"{computer.own_origin}/computer#token={token}"
        if browser:
            # The port already listens, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(owners_page,), daemon=True).start()

        closed = threading.Event()
        held.enter_context(on_window_closed(closed.set))
        log_file = (log.path.parent if log.path else home.data_folder()) / "keezen.log"
        computer.log_file, computer.log_lines = held.enter_context(logging_to(log_file))
        _logger.info("Keezen %s started on %s, port %d", VERSION, host, computer.port)
        proxy = proxy or os.environ.get(_UVICORNS_PROXY, LOCAL_PROXY)
        while True:
            reach = Reach(not computer.lets_phones_in, domain, proxy)
            goes_on = _serve(log, listener, computer, token, reach, closed, cap)
            if not goes_on or (order := computer.order) is None or isinstance(order, Stop):
                break
            listener = held.enter_context(carry_out(t, order, computer, log.path))
            if isinstance(order, LetPhonesIn):
                print_change(t, computer)
            log, _ = home.open_log(database, t)
            computer.order = None
        _logger.info("Stopped")
    return None


def _serve(
    log: EventLog,
    listener: socket.socket,
    computer: ThisComputer,
    token: str,
    reach: Reach,
    closed: threading.Event,
    cap: int | None,
) -> bool:
    """Closes the log and the listener. True if it was the owner's order that ended it."""
    with closing(log), listener, checkpointing(log), awake_during_rounds(log):
        is_asked = run_app(
            create_app(log, computer, token, reach, max_storage=cap),
            listener,
            lambda: closed.is_set() or computer.order is not None,
            log_config=None,
            access_log=False,
            # The application reads the X-Forwarded headers itself: uvicorn leaves out the host.
            proxy_headers=False,
        )
    return is_asked and not closed.is_set()


def _listen_or_explain(t: Texts, host: str, port: int | None) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        problem = "port-busy" if is_busy(error) else "cannot-listen"
        message = t(f"terminal.{problem}", host=host, port=port, detail=error)
        raise click.ClickException(message) from None


def _open_running(t: Texts, database: Path, link: str | None, browser: bool) -> None:
    if link is None:
        raise click.ClickException(t("terminal.stuck", path=database))
    click.echo(t("terminal.already", address=link.partition("/#")[0]))
    if browser:
        webbrowser.open(link)
