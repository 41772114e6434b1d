"""The organiser's round tab: the draw, the clock and the results."""

from typing import NamedTuple

from keezen.phrase import Phrase
from keezen.rules.board import SEATS
from keezen.service.streams import Stream
from keezen.service.tournament.mishaps import break_stops_the_clock
from keezen.service.tournament.online import Boards
from keezen.service.tournament.views import parts
from keezen.service.tournament.views.dialogs import is_still_expected
from keezen.service.tournament.views.draft import DraftView, holders
from keezen.service.tournament.views.organiser import (
    DeskView,
    Secrecy,
    boards_lacking,
    unplayed_jokers,
)
from keezen.service.tournament.views.parts import Name, PageView, ResultView, name_of
from keezen.service.views import Asked, View
from keezen.tournament import venues
from keezen.tournament.dropping import may_drop, may_restore
from keezen.tournament.results import first_among
from keezen.tournament.rounds import Round
from keezen.tournament.seating import UNKNOWN
from keezen.tournament.settings import SETTINGS
from keezen.tournament.state import Tournament
from keezen.tournament.substitutes import dropouts, undoable
from keezen.tournament.tally import BY_TEAM, TEAMS


class OnlineSeat(NamedTuple):
    """`link` is what it takes to ask for a new one."""

    suit: int
    name: str
    link: dict[str, int]
    status: str
    linked: bool
    remote: bool


class Change(NamedTuple):
    """A substitution. `is_listed` says that whoever went out is still drawn for later rounds."""

    out: Name
    into: Name | None
    promised: bool
    no_show: bool
    may_undo: bool
    is_listed: bool


class RoundTab(DeskView):
    def __init__(self, stream: Stream[Tournament], asked: Asked, boards: Boards) -> None:
        super().__init__(stream)
        tournament, current = stream.state, stream.state.current
        chosen = tournament.round(asked.round) if 0 < asked.round <= self.round else None
        shown = chosen or (None if tournament.draft else current)
        self.awaited, self.secrecy = parts.awaited(tournament), Secrecy(tournament)
        self.open_by_round = _open_by_round(tournament)
        self.has_draft = tournament.draft is not None
        self.method, self.methods = tournament.settings.draw, tournament.format.methods
        self.draft = (
            DraftView(tournament, tournament.draft) if tournament.draft and not chosen else None
        )
        self.results = ResultsView(tournament, shown, boards) if shown else None
        self.clock = ClockView(tournament, shown, boards) if shown and shown is current else None
        self.offers_next = not self.draft and shown is current
        self.still_playing = bool(venues.still_playing(tournament))
        self.unplayed, self.shows_seating = unplayed_jokers(tournament), tournament.shows_seating
        self.break_stops_clock = break_stops_the_clock(tournament)
        self.boards_lacking = boards_lacking(tournament)
        self.beamer_size = SETTINGS["beamer_size"], tournament.settings.beamer_size


class ResultsDesk(PageView):
    """For a helper, who enters results and nothing else. The caller checks who is asking."""

    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        tournament, self.open_by_round = stream.state, _open_by_round(stream.state)
        shown = tournament.rounds[: asked.round or None]
        self.results = ResultsView(tournament, shown[-1], {}) if shown else None
        for tile in self.results.tables if self.results else ():
            tile.may_drop = tile.may_leave_out = tile.may_go_online = False


def _open_by_round(tournament: Tournament) -> list[int]:
    return [len(one.missing + tournament.unanswered(one)) for one in tournament.rounds]


class ClockView(View):
    """`losses` is what goes if the round is taken back, which its `dropouts` then skip."""

    def __init__(self, tournament: Tournament, round_: Round, boards: Boards) -> None:
        self.is_untouched, self.is_awaited = round_.is_untouched, bool(round_.missing)
        self.has_run, results = (
            round_.clock is not None,
            sum(bool(r.entered) for r in round_.reports),
        )
        losses = {
            "clock": self.has_run,
            "games": self.has_run and round_.online,
            "result" if results == 1 else "results": results,
            "jokers": round_.seating.jokers and not self.is_untouched,
            "draft": tournament.draft,
        }
        self.losses = [
            Phrase(f"take-back.{key}", count=results, number=tournament.next_round)
            for key in losses
            if losses[key]
        ]
        self.has_substitutes = any(one.into for one in round_.substitutions)
        skipping = dropouts(round_) & tournament.present
        self.dropouts = [label for n, label in tournament.labels.items() if n in skipping]
        self.short_tables = [
            table
            for table in round_.missing
            if table not in round_.online and _is_short(tournament, round_, table)
        ]
        # An online game that the bell has ended cannot go on.
        self.may_add_time = not round_.rung or len(round_.online) < len(round_.in_use)
        self.online_seats = len(round_.online) * len(SEATS)
        self.online_here = sum(board.away.count(False) for board in boards.values())


class ResultsView(View):
    def __init__(self, tournament: Tournament, round_: Round, boards: Boards) -> None:
        self.number, self.all_online = round_.number, len(round_.online) == len(round_.in_use)
        self.awaited = [one for one in parts.awaited(tournament) if one.number == round_.number]
        self.candidates = parts.first_candidates(tournament.settings.format)
        playing = venues.being_played(round_) if round_ is tournament.current else []
        self.tables = [
            TableTile(tournament, round_, table, boards if table in playing else None)
            for table in round_.in_use
        ]
        self.dropped = {n: may_restore(tournament, round_, n) for n in sorted(round_.dropped)}
        self.names_follow = bool(round_.unnamed)
        self.counts_asked = max(len(tile.counts) for tile in self.tables)
        self.jokers = [tournament.labels[number] for number in round_.seating.jokers]
        self.joker_points = tournament.settings.joker
        self.unplaced = [label for n, label in tournament.labels.items() if n in round_.unplaced]
        self.is_real = round_.method == "real"
        self.holders = holders(tournament, tournament.labels if self.is_real else (), round_.places)
        self.have_left = [
            (name_of(tournament, n), round_.places[n].table if n in round_.places else None)
            for n in sorted(tournament.have_left)
            if round_ is tournament.current
            if is_still_expected(round_, n) and not tournament.closed
        ]
        may_undo = undoable(round_)
        self.substitutions = [
            Change(
                name_of(tournament, one.out),
                name_of(tournament, one.into) if one.into else None,
                one.promised and one.into in round_.promised,
                one.no_show,
                may_undo.get(one.out) is one,
                one.out in tournament.present,
            )
            for one in round_.substitutions
        ]


class TableTile(ResultView):
    """With `boards`, its game is being played online. Several in `first_among` make a question."""

    def __init__(
        self, tournament: Tournament, round_: Round, table: int, boards: Boards | None
    ) -> None:
        super().__init__(tournament, round_, table, hide=False)
        seats, result = round_.seating.tables[table - 1], round_.report(table).result
        may_forfeit = tournament.format.has_forfeits and not self.is_shown
        self.may_be_absent = {seat: tournament.labels[seats[seat]] for seat in TEAMS if may_forfeit}
        self.may_drop = _is_short(tournament, round_, table) and may_drop(tournament, round_, table)
        self.may_leave_out = self.absent is not None and self.absent.number in tournament.present
        self.seats = {seat: tournament.seat_name(seats, seat) for seat in BY_TEAM}
        is_open = round_ is tournament.current and result is None
        at_home = venues.stranded(tournament, seats, table in round_.online) if is_open else []
        self.stranded = [tournament.labels[number] for number in at_home]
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


def _is_short(tournament: Tournament, round_: Round, table: int) -> bool:
    """Whether somebody is away who sits at this table, or may have drawn one of its cards."""
    seats, away = round_.in_use[table], tournament.have_left | round_.gone
    if UNKNOWN in seats and (away & round_.unplaced or round_.gone - round_.places.keys()):
        return True
    return not away.isdisjoint(seats)
