"""A port to listen on, and the addresses at which phones can reach it."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable

import ifaddr

USUAL_PORT = 8764
_PORTS_TO_TRY = 20
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vbox|virtualbox|vmnet|vmware|hyper-v|wsl|tun|vpn", re.I
)


def listen(host: str, port: int | None) -> socket.socket:
    """Only when no port is named does a busy one lead to another."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY):
            try:
                return _bind(host, candidate, family)
            except OSError as error:
                if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                    raise
    return _bind(host, port or 0, family)


def _bind(host: str, port: int, family: socket.AddressFamily) -> socket.socket:
    # asyncio turns off Nagle's algorithm only for sockets that name TCP as their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows this option would let two servers share a port.
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # A client that has stopped reading would otherwise keep its buffers for ever.
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
        listener.bind((host, port))
        listener.listen(1024)
    except OSError:
        listener.close()
        raise
    return listener


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the Wi-Fi first."""
    ranked = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    virtual = bool(_VIRTUAL.search(adapter.nice_name))
                    ranked.append((virtual, not ip.ip.startswith("192.168."), ip.ip))
    return [address for *_, address in sorted(ranked)]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
