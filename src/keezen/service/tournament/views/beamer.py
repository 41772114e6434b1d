"""What the screen in the hall shows, which follows the evening by itself."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from keezen.rules.board import SEATS
from keezen.service.streams import Stream
from keezen.service.tournament.online import Boards
from keezen.service.tournament.views import parts
from keezen.service.tournament.views.parts import BoardView, PageView, StandingsView
from keezen.service.tournament.views.prizes import PrizesView
from keezen.service.views import View
from keezen.tournament.standings import as_played
from keezen.tournament.state import Tournament
from keezen.tournament.table_cards import TABLES_A_PACK, card_of

T = TypeVar("T")

_MOST_BOARDS = 6
# For each size of text: the most rows on a slide, and how many columns more than usual.
_SIZES = {"small": (13, 1), "normal": (9, 0), "large": (6, -1)}


class Slides(View):
    """A list in columns, on as few and as evenly filled slides as legibility allows."""

    def __init__(self, items: Sequence[object], size: str, columns: int = 2) -> None:
        most_rows, more = _SIZES[size]
        self.columns = columns + more
        self.rows = _evenly(ceil(len(items) / self.columns), most_rows)
        self.slides = _batches(items, self.rows * self.columns)


class BeamerView(PageView):
    def __init__(self, stream: Stream[Tournament], boards: Boards) -> None:
        super().__init__(stream)
        tournament, round_, draft = stream.state, stream.state.current, stream.state.draft
        self.awaited, size = parts.awaited(tournament), tournament.settings.beamer_size
        self.numbered = tournament.format.members > 1
        is_playing = round_ and round_.missing and self.clock_runs
        is_drawing = draft and draft.method == "real" and not is_playing
        is_seating = round_ and round_.clock is None and not round_.has_result and not is_drawing
        if round_ and (tournament.shows_seating or (is_seating and not tournament.closed)):
            if round_.unnamed:
                self._show_cards(round_.number, len(round_.reports), len(round_.places))
            else:
                seating = parts.seating_by_name(tournament, round_)
                self.scene, self.any_online = "seating", bool(round_.online)
                self.list = Slides(seating, size, 3 if len(seating) > 18 else 2)
        elif tournament.closed:
            self.scene, self.prizes = "prizes", PrizesView(tournament)
        elif is_playing:
            self.scene = "boards" if boards else "clock"
            self.boards = [BoardView(tournament, boards, table) for table in boards]
            self.batches = _batches(self.boards, _evenly(len(boards), _MOST_BOARDS))
        elif draft and is_drawing:
            self._show_cards(tournament.next_round, len(draft.tables), len(draft.places))
        elif round_ is None:
            coming = (n for n in tournament.labels if n not in tournament.without_place)
            names = [parts.name_of(tournament, number) for number in coming]
            self.scene, self.list = "welcome", Slides(names, size)
        elif self.secret or self.final or not (played := as_played(tournament)).rounds:
            is_decided = self.final and not self.awaited
            self.scene = "secret" if self.secret else "prizes-next" if is_decided else "awaiting"
        else:
            self.scene, self.list = "standings", Slides(StandingsView(played).lines, size)

    def _show_cards(self, number: int, tables: int, entered: int) -> None:
        """For each pack, the table of each rank."""
        self.scene, self.drawing, self.entered = "real-draw", number, entered
        self.packs = _batches([card_of(table) for table in range(1, tables + 1)], TABLES_A_PACK)
        self.seats = tables * len(SEATS)


def _evenly(count: int, most: int) -> int:
    return ceil(count / ceil(count / most)) if count else 1


def _batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
