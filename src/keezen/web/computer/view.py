"""What the page "This computer" shows to the owner."""

from contextlib import suppress

from keezen.service.views import View
from keezen.store import backups
from keezen.store.database import shown
from keezen.store.errors import StoreError
from keezen.web.routing.context import Site

_REPLACED_SHOWN = 5


class ComputerView(View):
    """Making it blocks. It must still be made when the database fails, for the sake of the log."""

    def __init__(self, site: Site, version: str) -> None:
        computer, log = site.computer, site.log
        self.version = version
        self.is_busy = computer.order is not None
        self.news = dict(computer.news)

        self.lets_phones_in = computer.lets_phones_in
        self.set_by, self.host = computer.set_by, computer.host
        self.flag_overrides = computer.lan_flag not in (None, computer.lets_phones_in)
        self.addresses, self.address = computer.addresses, computer.address
        self.lan_origin = computer.lan_origin
        self.phones_seen = len(computer.phones)
        self.wifi = computer.preferences.wifi
        self.lists_tables = computer.lists_tables
        self.open_tables_forbidden = computer.open_tables_forbidden

        self.database, self.is_file = shown(log.database), log.path is not None
        self.is_full = log.cap.is_reached
        self.megabytes = log.cap.size and (round(log.cap.used / 1e6, 2), log.cap.size / 1e6)
        self.data_folder = computer.data_folder
        replaced = backups.replaced_files(log.path).items()
        self.replaced = [(file.name, at) for file, at in replaced][:_REPLACED_SHOWN]
        self.log_file = computer.log_file
        self.log_lines = list(computer.log_lines)[::-1]
        self.round_runs = round_runs(site)


def round_runs(site: Site) -> bool:
    with suppress(StoreError):
        return bool(site.log.pending(site.tournaments.ledger.type.kind))
    return False
