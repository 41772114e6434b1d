"""The computer that the server runs on: how it is reached, and what its owner has asked of it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from keezen.phrase import Phrase
from keezen.refusal import RefusalError
from keezen.web.computer.addresses import Address, current_addresses, is_loopback, origin
from keezen.web.computer.phones_seen import PhonesSeen
from keezen.web.computer.preferences import read_preferences, write_preferences

EVERYWHERE = ("0.0.0.0", "::")
LOOKS_AT_ADDRESSES_EVERY = 3.0


@dataclass(frozen=True)
class Stop:
    pass


@dataclass(frozen=True)
class LetPhonesIn:
    wanted: bool


@dataclass(frozen=True)
class Restore:
    file: Path


Order: TypeAlias = Stop | LetPhonesIn | Restore
"""What needs the application to end first. `keezen serve` carries it out, and starts it anew."""


class ThisComputer:
    """It outlives the application, and so must hold nothing that belongs to an event loop.

    `set_by` says why the owner cannot choose where the server listens. `lan_flag` is what
    `--lan` or `--no-lan` has said. `news` is how the last order went, by the part of the page.
    """

    def __init__(
        self,
        data_folder: Path | None = None,
        set_by: Literal["host", "proxy"] | None = None,
        lan_flag: bool | None = None,
        open_tables_forbidden: bool = False,
    ) -> None:
        self.data_folder, self.set_by, self.lan_flag = data_folder, set_by, lan_flag
        self.open_tables_forbidden = open_tables_forbidden
        self._file = data_folder / "this-computer.json" if data_folder else None
        self.preferences = read_preferences(self._file)
        self.host, self.port = "127.0.0.1", 0
        self.addresses: list[Address] = []
        self.phones = PhonesSeen()
        self.log_file: Path | None = None
        self.log_lines: Sequence[str] = ()
        self.order: Order | None = None
        self.news: dict[Literal["phones", "restored", "backup-problem"], Phrase] = {}

    def listens_on(self, host: str, port: int) -> None:
        if host != self.host:
            self.phones.forget()
        self.host, self.port = host, port
        if host in EVERYWHERE:
            self.addresses = current_addresses()
        else:
            self.addresses = [] if is_loopback(host) else [Address(host, "", "network")]

    async def follow_addresses(self) -> None:
        """A laptop is often started first, and joins the hall's Wi-Fi later."""
        while self.host in EVERYWHERE:
            await asyncio.sleep(LOOKS_AT_ADDRESSES_EVERY)
            before, self.addresses = self.address, await asyncio.to_thread(current_addresses)
            if self.address != before:
                self.phones.forget()

    @property
    def lets_phones_in(self) -> bool:
        return not is_loopback(self.host)

    @property
    def lists_tables(self) -> bool:
        return self.preferences.open_tables and not self.open_tables_forbidden

    @property
    def address(self) -> Address | None:
        """The one in links and QR codes."""
        chosen = self.preferences
        same_ip = [one for one in self.addresses if one.ip == chosen.ip]
        same_adapter = [one for one in self.addresses if one.adapter == chosen.adapter]
        return next(iter(same_ip + same_adapter + self.addresses), None)

    @property
    def lan_origin(self) -> str | None:
        """Where other devices reach this server, if they can."""
        return origin(address.ip, self.port) if (address := self.address) else None

    @property
    def own_origin(self) -> str:
        return origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)

    def choose_address(self, ip: str) -> None:
        address = next((one for one in self.addresses if one.ip == ip), None)
        if address is None:
            raise RefusalError("stale", "address-gone")
        is_other = address != self.address
        self.prefer(ip=address.ip, adapter=address.adapter)
        if is_other:
            self.phones.forget()

    def prefer(self, **changes: object) -> None:
        changed = self.preferences.model_copy(update=changes)
        if self._file:
            write_preferences(self._file, changed)
        self.preferences = changed

    def give(self, order: Order) -> None:
        if self.order not in (None, order):
            raise RefusalError("stale", "computer-busy")
        self.order = order
