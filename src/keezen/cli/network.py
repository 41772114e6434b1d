"""A port to listen on."""

import errno
import socket
import sys

USUAL_PORT = 8764
LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_PORTS_TO_TRY = 20


def listen(host: str, port: int | None) -> socket.socket:
    """Only when no port is named does a busy one lead to another."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY):
            try:
                return _bind(host, candidate, family)
            except OSError as error:
                if not (is_busy(error) or error.errno == errno.EACCES):
                    raise
    return _bind(host, port or 0, family)


def _bind(host: str, port: int, family: socket.AddressFamily) -> socket.socket:
    # Windows and macOS let one program have a port on loopback and another have it everywhere.
    if port and sys.platform != "linux" and host in (LOOPBACK, EVERYWHERE):
        with _new_socket(family) as trial:
            trial.bind((EVERYWHERE if host == LOOPBACK else LOOPBACK, port))
    listener = _new_socket(family)
    try:
        # A client that has stopped reading would otherwise keep its buffers for ever.
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
        listener.bind((host, port))
        listener.listen(1024)
    except OSError:
        listener.close()
        raise
    return listener


def _new_socket(family: socket.AddressFamily) -> socket.socket:
    # asyncio turns off Nagle's algorithm only for sockets that name TCP as their protocol.
    made = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    # Windows has the first option. There, the second would let two servers share a port.
    option = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
    made.setsockopt(socket.SOL_SOCKET, option, 1)
    return made


def is_busy(error: Exception) -> bool:
    """Windows denies access to a port that another program has for itself."""
    denied = sys.platform == "win32" and isinstance(error, PermissionError)
    return denied or getattr(error, "errno", 0) == errno.EADDRINUSE
