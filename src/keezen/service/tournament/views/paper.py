"""What the organiser prints. The caller checks who is asking."""

from keezen.service.streams import Stream
from keezen.service.tournament.access import table_key
from keezen.service.tournament.views import parts
from keezen.service.tournament.views.parts import PageView
from keezen.service.views import Asked
from keezen.tournament.settings import SCORING, SETTINGS
from keezen.tournament.state import Tournament
from keezen.tournament.table_cards import TABLES_A_PACK, card_of

# For the tables that latecomers fill.
_SPARE_TABLES = 2


class TableCards(PageView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        coming = len(stream.state.players) - len(stream.state.without_place)
        count = coming // stream.state.format.per_table + _SPARE_TABLES
        self.tables = [(card_of(n), table_key(stream.state, n)) for n in range(1, count + 1)]


class SeatingSheet(PageView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        if rounds := stream.state.rounds[: asked.round or None]:
            self.round, self.seating = len(rounds), parts.seating_by_name(stream.state, rounds[-1])
            self.several_packs = len(rounds[-1].reports) > TABLES_A_PACK


class ScoreForms(PageView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        tournament, counts = stream.state, stream.state.counts_asked()
        if rounds := tournament.rounds[: asked.round or None]:
            self.round = len(rounds)
            self.forms = [
                (
                    card_of(n),
                    table_key(tournament, n),
                    parts.blank_counts(tournament, seats, counts),
                )
                for n, seats in rounds[-1].in_use.items()
                if n not in rounds[-1].online
            ]


class RulesSheet(PageView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        settings = stream.state.settings
        self.minutes, self.method, self.pawns = settings.minutes, settings.draw, settings.pawns
        values = ((SETTINGS[name], getattr(settings, name)) for name in SCORING)
        self.points = [(one.label, value) for one, value in values if value and not one.choices]


class Poster(PageView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        self.minutes = stream.state.settings.minutes
