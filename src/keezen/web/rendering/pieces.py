"""Pieces of a long page, drawn once for as long as they stay the same."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

_MOST_CHARACTERS = 8_000_000


class Pieces:
    """In a template: `{% call piece("name", t, …) %}`, with all that the piece depends on."""

    def __init__(self) -> None:
        self._drawn: OrderedDict[Hashable, str] = OrderedDict()
        self._characters = 0
        self._lock = Lock()

    def __call__(self, *basis: Hashable, caller: Callable[[], str]) -> str:
        with self._lock:
            if (html := self._drawn.get(basis)) is not None:
                self._drawn.move_to_end(basis)
                return html
        html = caller()
        with self._lock:
            self._characters += len(html) - len(self._drawn.get(basis, ""))
            self._drawn[basis] = html
            while self._characters > _MOST_CHARACTERS:
                self._characters -= len(self._drawn.popitem(last=False)[1])
        return html
