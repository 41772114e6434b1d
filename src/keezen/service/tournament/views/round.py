"""The organiser's round tab: the draw, the clock and the results."""

from typing import NamedTuple

from keezen.rules.board import SEATS
from keezen.service.streams import Stream
from keezen.service.tournament.online import Boards
from keezen.service.tournament.views import parts
from keezen.service.tournament.views.organiser import Secrecy
from keezen.service.tournament.views.parts import PageView, ResultView, Seat, name_of
from keezen.service.views import Asked, View
from keezen.tournament import venues
from keezen.tournament.draft import is_ready
from keezen.tournament.results import first_among
from keezen.tournament.seating import jokers_had
from keezen.tournament.state import Draft, Round, Tournament
from keezen.tournament.table_cards import TABLES_A_PACK, card_of
from keezen.tournament.tally import BY_TEAM, TEAMS


class OnlineSeat(NamedTuple):
    """`link` is what it takes to ask for a new one."""

    suit: int
    name: str
    link: dict[str, int]
    status: str
    linked: bool
    remote: bool


class RoundTab(PageView):
    def __init__(self, stream: Stream[Tournament], asked: Asked, boards: Boards) -> None:
        super().__init__(stream)
        tournament, current = stream.state, stream.state.current
        chosen = tournament.round(asked.round) if 0 < asked.round <= self.round else None
        shown = chosen or (None if tournament.draft else current)
        self.awaited, self.secrecy = parts.awaited(tournament), Secrecy(tournament)
        self.open_by_round = [len(r.missing + tournament.unanswered(r)) for r in tournament.rounds]
        self.has_draft, self.present = tournament.draft is not None, len(tournament.present)
        self.method, self.methods = tournament.settings.draw, tournament.format.methods
        self.draft = (
            DraftView(tournament, tournament.draft) if tournament.draft and not chosen else None
        )
        self.results = ResultsView(tournament, shown, boards) if shown else None
        self.clock = ClockView(shown, boards) if shown and shown is current else None
        self.offers_next = not self.draft and shown is current
        self.still_playing = bool(venues.still_playing(tournament))


class ClockView(View):
    def __init__(self, round_: Round, boards: Boards) -> None:
        self.may_withdraw, self.is_awaited = round_.is_untouched, bool(round_.missing)
        # An online game that the bell has ended cannot go on.
        self.may_add_time = not round_.rung or len(round_.online) < len(round_.reports)
        self.online_seats = len(round_.online) * len(SEATS)
        self.online_here = sum(board.away.count(False) for board in boards.values())


class DraftView(View):
    def __init__(self, tournament: Tournament, draft: Draft) -> None:
        self.version, self.is_ready = tournament.drafts, is_ready(tournament)
        self.is_real, self.is_outdated = (
            draft.method == "real",
            draft.drawn_for != tournament.present,
        )
        online, format = (
            venues.online_among(tournament, draft.tables, draft.venues),
            tournament.format,
        )
        self.tables = [
            [
                (
                    Seat(card_of(table), format.seats_of(seat), table in online),
                    name_of(tournament, seats[seat] or 0) if seats[seat] else None,
                )
                for seat in BY_TEAM
                if seat < format.per_table
            ]
            for table, seats in enumerate(draft.tables, 1)
        ]
        self.entered, self.seats = len(draft.places), len(draft.seats)
        had = jokers_had([round_.seating for round_ in tournament.rounds])
        self.jokers = [(name_of(tournament, number), had[number] > 0) for number in draft.unseated]
        drawing = (n for n in tournament.labels if self.is_real and n in draft.drawn_for)
        self.drawing = [(name_of(tournament, n), draft.places.get(n)) for n in drawing]
        self.whole_packs = len(self.tables) // TABLES_A_PACK * (len(self.tables) > TABLES_A_PACK)
        loose = len(self.tables) - self.whole_packs * TABLES_A_PACK
        self.loose_ranks = [card_of(table) for table in range(1, loose + 1)]
        self.joker_cards = len(draft.drawn_for) - len(draft.seats)


class ResultsView(View):
    def __init__(self, tournament: Tournament, round_: Round, boards: Boards) -> None:
        self.number, self.all_online = round_.number, len(round_.online) == len(round_.reports)
        self.awaited = [one for one in parts.awaited(tournament) if one.number == round_.number]
        self.candidates = parts.first_candidates(tournament.settings.format)
        playing = venues.being_played(round_) if round_ is tournament.current else []
        self.tables = [
            TableTile(tournament, round_, table, boards if table in playing else None)
            for table in range(1, len(round_.reports) + 1)
        ]
        self.counts_asked = max(len(tile.counts) for tile in self.tables)
        self.jokers = [tournament.labels[number] for number in round_.seating.jokers]
        self.joker_points = tournament.settings.joker


class TableTile(ResultView):
    """With `boards`, its game is being played online. Several in `first_among` make a question."""

    def __init__(
        self, tournament: Tournament, round_: Round, table: int, boards: Boards | None
    ) -> None:
        super().__init__(tournament, round_, table, hide=False)
        seats, result = round_.seating.tables[table - 1], round_.report(table).result
        may_forfeit = tournament.format.has_forfeits and not self.is_shown
        self.may_be_absent = {seat: tournament.labels[seats[seat]] for seat in TEAMS if may_forfeit}
        self.may_leave_out = self.absent is not None and self.absent.number in tournament.present
        is_waiting = round_ is tournament.current and round_.clock is None
        self.may_go_online = (
            is_waiting and not self.is_shown and tournament.settings.venue != "wood"
        )
        among = (
            first_among(tournament, round_.report(table)) if tournament.settings.first_home else ()
        )
        self.first_among = {s: None if s is None else tournament.labels[seats[s]] for s in among}
        self.first_named = result.may_be_first if result else ()
        board = boards.get(table) if boards else None
        self.game, self.has_begun = board.id if board else None, round_.clock is not None
        self.online: list[OnlineSeat] = []
        for seat in () if boards is None else BY_TEAM:
            player, member = tournament.players[seats[seat]], tournament.member_at(seat)
            linked, link = bool(player.keys[member]), {"player": player.number, "member": member}
            status = "bot-plays" if self.has_begun else "not-here" if linked else "no-link"
            status = "here" if board and not board.away[seat] else status
            name = tournament.seat_name(seats, seat)
            self.online.append(OnlineSeat(seat, name, link, status, linked, player.remote))
