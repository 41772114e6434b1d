import asyncio
import errno

import pytest

from keezen.cli.accepting import Acceptor
from keezen.cli.network import listen


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hallo")
        transport.close()


@pytest.mark.anyio
@pytest.mark.parametrize("winerror", [64, 59, 10057])
async def test_the_listener_outlives_errors_in_accepting(monkeypatch, caplog, winerror):
    loop, reset_on_windows = asyncio.get_running_loop(), OSError(errno.EINVAL, "name is gone")
    reset_on_windows.winerror = winerror
    errors = [reset_on_windows, ConnectionAbortedError(), OSError(errno.EMFILE, "too many")]
    accept = loop.sock_accept

    async def failing_at_first(listener):
        if errors:
            raise errors.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", failing_at_first)
    with listen("127.0.0.1", 0) as listener:
        acceptor = Acceptor(listener, Greeter)
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        assert await asyncio.wait_for(reader.read(), 30) == b"hallo"
        writer.close()
        loop.call_exception_handler({"message": "never retrieved", "exception": reset_on_windows})
        acceptor.close()
        await acceptor.wait_closed()
    assert caplog.messages == ["A connection could not be accepted: too many"]
