"""Noting that another device has got through, which is the only proof that the network works."""

from starlette.types import ASGIApp, Receive, Scope, Send

_MOST_COUNTED = 5000


class PhonesSeen:
    def __init__(self) -> None:
        self._addresses: set[str] = set()

    def __len__(self) -> int:
        return len(self._addresses)

    def note(self, address: str) -> None:
        if len(self._addresses) < _MOST_COUNTED:
            self._addresses.add(address)

    def forget(self) -> None:
        """What got through on another network proves nothing about this one."""
        self._addresses.clear()


class NotePhones:
    def __init__(self, app: ASGIApp, seen: PhonesSeen) -> None:
        self._app, self._seen = app, seen

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client, server = scope.get("client"), scope.get("server")
        # A browser on this computer comes from the very address that it asks for.
        if client and server and client[0] != server[0]:
            self._seen.note(client[0])
        await self._app(scope, receive, send)
