"""What the screen in the hall shows, which follows the evening by itself."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from keezen.service.streams import Stream
from keezen.service.tournament.online import Boards
from keezen.service.tournament.views import parts
from keezen.service.tournament.views.parts import BoardView, PageView, StandingsView
from keezen.service.views import View
from keezen.tournament.state import Tournament
from keezen.tournament.table_cards import TABLES_A_PACK, card_of

T = TypeVar("T")

_MOST_ROWS, _MOST_BOARDS = 9, 6


class Slides(View):
    """A list in columns, on as few and as evenly filled slides as legibility allows."""

    def __init__(self, items: Sequence[object], columns: int = 2) -> None:
        self.columns, self.rows = columns, _evenly(ceil(len(items) / columns), _MOST_ROWS)
        self.slides = _batches(items, self.rows * columns)


class BeamerView(PageView):
    def __init__(self, stream: Stream[Tournament], boards: Boards) -> None:
        super().__init__(stream)
        tournament, round_, draft = stream.state, stream.state.current, stream.state.draft
        self.awaited = parts.awaited(tournament)
        if tournament.closed:
            self.scene, self.prizes = "prizes", StandingsView(tournament, ())
        elif round_ and round_.missing and self.clock_runs:
            self.scene = "boards" if boards else "clock"
            self.boards = [BoardView(tournament, boards, table) for table in boards]
            self.batches = _batches(self.boards, _evenly(len(boards), _MOST_BOARDS))
        elif draft and draft.method == "real":
            self.scene, self.several_packs = "real-draw", len(draft.tables) > TABLES_A_PACK
            self.tables = [card_of(n) for n, _ in enumerate(draft.tables[:TABLES_A_PACK], 1)]
            self.entered, self.seats = len(draft.places), len(draft.seats)
        elif round_ is None:
            self.scene, self.list = "welcome", Slides(list(tournament.labels.values()))
        elif round_.is_untouched:
            seating = parts.seating_by_name(tournament, round_)
            self.scene, self.any_online = "seating", bool(round_.online)
            self.list = Slides(seating, 3 if len(seating) > 2 * _MOST_ROWS else 2)
        elif self.secret:
            self.scene = "secret"
        else:
            self.scene, self.list = "standings", Slides(StandingsView(tournament).lines)


def _evenly(count: int, most: int) -> int:
    return ceil(count / ceil(count / most)) if count else 1


def _batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
