"""Reading streams that may have been deleted since they were listed."""

from collections.abc import Iterable
from typing import TypeVar

from keezen.refusal import RefusalError
from keezen.service.ledger import Ledger
from keezen.service.streams import Stream

S = TypeVar("S")


async def read_existing(ledger: Ledger[S], ids: Iterable[str]) -> list[Stream[S]]:
    found = []
    for stream_id in ids:
        try:
            found.append(await ledger.read(stream_id))
        except RefusalError as refusal:
            if refusal.code != "not-found":
                raise
    return found
