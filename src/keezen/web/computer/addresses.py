"""This computer's network addresses, and which of them phones are likeliest to reach."""

import ipaddress
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import urlsplit

import ifaddr

Kind: TypeAlias = Literal["wifi", "network", "virtual"]

_VIRTUAL = re.compile(
    r"docker|podman|^br-|^bridge|^lxc|^lxd|^cni|veth|virbr|vbox|vmnet|vmware|^vnic|parallels"
    r"|virtual|virtuele|hyper-v|wsl|loopback|bluetooth"
    r"|tun|\btap|vpn|^wg|^zt|^ppp|wireguard|tailscale|zerotier|hamachi|nordlynx"
    r"|anyconnect|fortinet",
    re.I,
)
_WIFI = re.compile(r"wi-?fi|wireless|wlan|draadloos|802\.11|^wl|^en0$", re.I)
# VirtualBox's own network, and the range that Tailscale uses, under whichever name.
_NEVER_A_HALL = [ipaddress.ip_network(one) for one in ("192.168.56.0/24", "100.64.0.0/10")]
_LIKELIEST_FIRST: tuple[Kind, ...] = ("wifi", "network", "virtual")


class Address(NamedTuple):
    ip: str
    adapter: str
    kind: Kind


def current_addresses() -> list[Address]:
    try:
        return lan_addresses(ifaddr.get_adapters())
    except OSError:
        return []


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[Address]:
    """Those of IPv4, the likeliest to be the hall's first."""
    found: dict[str, Address] = {}
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                    # On Windows the first name is the hardware's, and the second is the user's.
                    kind = _kind(ip.ip, adapter.nice_name, ip.nice_name)
                    found.setdefault(ip.ip, Address(ip.ip, ip.nice_name, kind))
    return sorted(found.values(), key=_unlikeliness)


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def _kind(ip: str, *names: str) -> Kind:
    in_virtual_range = any(ipaddress.ip_address(ip) in network for network in _NEVER_A_HALL)
    if any(map(_VIRTUAL.search, names)):
        return "virtual"
    if any(map(_WIFI.search, names)):
        return "wifi"
    return "virtual" if in_virtual_range else "network"


def _unlikeliness(address: Address) -> tuple[int, bool, bool, str]:
    # A computer that has a network's first address has usually made that network itself.
    ip = address.ip
    return _LIKELIEST_FIRST.index(address.kind), ip.endswith(".1"), ip[:8] != "192.168.", ip


_PRIVATE_NAMES = (".local", ".localhost", ".lan", ".home", ".internal", ".home.arpa", ".fritz.box")


def reaches_home(origin: str) -> bool:
    """Whether a link that begins like this can work outside the hall's network."""
    host = urlsplit(origin).hostname or ""
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_PRIVATE_NAMES)
