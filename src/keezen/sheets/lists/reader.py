"""From the bytes of a list to its readings."""

from keezen.names import tidy
from keezen.sheets.lists.outcome import ListError, PlayerList, Reading


def read_list(data: bytes) -> PlayerList:
    names = tuple(filter(None, map(tidy, data.decode("utf-8-sig", "replace").splitlines())))
    if not names:
        raise ListError("list-empty")
    return PlayerList((Reading("A", names, ()),), ambiguous=False)
