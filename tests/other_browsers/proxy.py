"""A SOCKS proxy that leads to the test's server under the name `HALL`, and nowhere else.

That name takes the secure context away, and nothing that a browser does by itself gets out.
"""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from tests.servers import HALL

_NO_PASSWORD, _BY_NAME = b"\5\0", 3
_GRANTED, _REFUSED = b"\5\0\0\1" + bytes(6), b"\5\2\0\1" + bytes(6)


@contextmanager
def proxy_to(port):
    """Gives the proxy's own port."""
    wanted = bytes([len(HALL)]) + HALL.encode() + port.to_bytes(2)

    class Passage(socketserver.BaseRequestHandler):
        def handle(self):
            browser = self.request
            with suppress(OSError):
                browser.recv(512)
                browser.sendall(_NO_PASSWORD)
                if browser.recv(512)[3:] != bytes([_BY_NAME]) + wanted:
                    browser.sendall(_REFUSED)
                    return
                with socket.create_connection(("127.0.0.1", port)) as server:
                    browser.sendall(_GRANTED)
                    threading.Thread(target=_pass_on, args=(server, browser), daemon=True).start()
                    _pass_on(browser, server)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Passage) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()


def _pass_on(source, sink):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
