"""The parts that several of a tournament's pages show."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from keezen.rules.board import PAWNS_EACH, SEATS, partner_of
from keezen.service.streams import Stream
from keezen.service.tournament.online import Boards
from keezen.service.views import View
from keezen.tournament.formats import FORMATS, FormatName
from keezen.tournament.rounds import Round
from keezen.tournament.standings import Standing, scores_in, standings
from keezen.tournament.state import Tournament
from keezen.tournament.table_cards import TableCard, card_of
from keezen.tournament.tally import BY_TEAM
from keezen.tournament.venues import is_over


class Name(NamedTuple):
    """`members` names a pair's two players, unless the label does so already."""

    number: int
    label: str
    members: str = ""


class Seat(NamedTuple):
    """Where an entrant sits. A pair holds two of the table's cards."""

    table: TableCard
    suits: tuple[int, ...]
    online: bool


class Placed(NamedTuple):
    """A line of the seating. Whoever has no seat has a joker. Only a pair shows its `number`."""

    label: str
    seat: Seat | None
    partner: str = ""
    number: int | None = None


class Awaited(NamedTuple):
    """The tables of one round whose result is `missing`, or does not say who was `first`, or
    came without the names of the `seats`.
    """

    number: int
    tables: list[int]
    fact: Literal["missing", "first", "seats"]


class Occasion(NamedTuple):
    """What an announcement of the tournament says. Each may be empty."""

    date: str
    time: str
    place: str
    fee: float
    maximum: int
    contact: str


class Count(NamedTuple):
    """One number of a result: the pawns home, out of `most`, of a seat or of a team."""

    position: int
    suits: tuple[int, ...]
    name: str
    most: int
    home: int | None = None
    was_first: bool = False
    points: float | None = None


class PageView(View):
    """What anybody may know. `final` is the number of the round that is the final, if any."""

    def __init__(self, stream: Stream[Tournament]) -> None:
        tournament, round_ = stream.state, stream.state.current
        self.id, self.code = stream.id, stream.code
        self.title, self.format = tournament.settings.name, tournament.settings.format
        self.round, self.rounds = len(tournament.rounds), tournament.settings.rounds
        self.final = tournament.final.number if tournament.final else None
        self.occasion = Occasion(*(getattr(tournament.settings, n) for n in Occasion._fields))
        self.phase = phase_of(round_)
        self.closed, self.over = tournament.closed, is_over(tournament)
        self.clock_runs = self.phase in ("running", "paused") and not self.over
        self.announcement = tournament.announcement
        self.has_break = tournament.break_ends_at is not None
        self.sign_up = tournament.takes_sign_ups
        self.venue = tournament.settings.venue
        self.member_fields = tournament.format.members_listed
        self.secret = tournament.standings_are_secret


class StandingsView(View):
    """Whoever makes this has checked that the reader may see the standings."""

    def __init__(self, tournament: Tournament, lines: Sequence[Standing] | None = None) -> None:
        lines = standings(tournament) if lines is None else lines
        self.lines = [(name_of(tournament, line.player), line) for line in lines]
        self.rounds, self.has_final = len(tournament.scored_rounds), tournament.final is not None
        self.tie_breaks = tournament.settings.tie_breaks
        self.awaited = awaited(tournament)
        self.has_adjustments, self.missed = bool(tournament.adjustments), tournament.settings.missed


class ResultView(View):
    """One table's game. With `hide`, a confirmed result is left out."""

    def __init__(self, tournament: Tournament, round_: Round, table: int, hide: bool) -> None:
        seats, report = round_.seating.tables[table - 1], round_.report(table)
        claim, shown = report.claim, None if hide and report.result else report.entered
        self.table, self.version = card_of(table), report.version
        self.about = {"number": round_.number, "table": table}
        self.state = "in" if report.result else "open"
        self.claimed_by = self.disputed_by = None
        if claim:
            self.state = "disputed" if claim.disputed_by else "claimed"
            self.claimed_by = name_of(tournament, claim.player)
            self.disputed_by = name_of(tournament, claim.disputed_by) if claim.disputed_by else None
        self.counts = blank_counts(tournament, seats, tournament.counts_asked(report.entered))
        self.is_shown, step = shown is not None, len(self.counts)
        scores = scores_in(round_, tournament.settings)
        for index, count in enumerate(self.counts if shown else ()):
            assert shown
            seat = count.position
            has_points = report.result and seat < tournament.format.per_table and seats[seat]
            self.counts[index] = count._replace(
                home=sum(shown.home[seat::step]),
                was_first=step == len(SEATS) and shown.first == seat,
                points=scores[seats[seat]].points if has_points else None,
            )
        is_absent = report.absent is not None and shown
        self.absent = name_of(tournament, seats[report.absent or 0]) if is_absent else None
        self.gone = [name_of(tournament, n) for n in dict.fromkeys(seats) if n in round_.gone]
        stood_in = enumerate(report.stood_in or ())
        self.stood_in = [(tournament.seat_name(seats, s), turns) for s, turns in stood_in if turns]


class BoardView(View):
    """An online table, for a small board whose pawns come by themselves."""

    def __init__(self, tournament: Tournament, boards: Boards, table: int) -> None:
        seats, board = tournament.rounds[-1].seating.tables[table - 1], boards[table]
        self.table, self.id = table, board.id
        self.names = {seat: tournament.seat_name(seats, seat) for seat in BY_TEAM}
        result = tournament.rounds[-1].report(table).result
        is_hidden = board.secret or (result and tournament.standings_are_secret)
        self.ending = "secret" if is_hidden else result and (result.winner or "bell")


def phase_of(round_: Round | None) -> str:
    """Once all results are in, the clock no longer matters."""
    if round_ is None:
        return "waiting"
    return "done" if round_.has_result and not round_.missing else round_.phase


def name_of(tournament: Tournament, number: int) -> Name:
    """A draft may still hold somebody who has been removed."""
    if (player := tournament.players.get(number)) is None:
        return Name(number, "–")
    members = " & ".join(filter(None, player.members))
    return Name(number, tournament.labels[number], "" if members == player.name else members)


def name_in_print(tournament: Tournament, number: int) -> Name:
    """Without a namesake's number, which a reader would take for an age."""
    return name_of(tournament, number)._replace(label=tournament.players[number].name)


def seat_of(tournament: Tournament, round_: Round, number: int) -> Seat | None:
    if (place := round_.places.get(number)) is None:
        return None
    suits = tournament.format.seats_of(place.seat)
    return Seat(card_of(place.table), suits, place.table in round_.online)


def seating_by_name(tournament: Tournament, round_: Round) -> list[Placed]:
    lines, is_pair = [], tournament.format.members > 1
    for number, label in tournament.labels.items():
        if number in round_.players and not (number in round_.unplaced or number in round_.gone):
            partner = ""
            if (place := round_.places.get(number)) and not is_pair:
                seats = round_.seating.tables[place.table - 1]
                partner = tournament.seat_name(seats, partner_of(place.seat))
            seat = seat_of(tournament, round_, number)
            lines.append(Placed(label, seat, partner, number if is_pair else None))
    return lines


def awaited(tournament: Tournament) -> list[Awaited]:
    missing = [Awaited(one.number, one.missing, "missing") for one in tournament.rounds]
    first = [Awaited(one.number, tournament.unanswered(one), "first") for one in tournament.rounds]
    seats = [
        Awaited(one.number, sorted(set(one.unnamed) - set(one.missing)), "seats")
        for one in tournament.rounds
    ]
    return [one for one in seats + missing + first if one.tables]


def blank_counts(tournament: Tournament, seats: Sequence[int], how_many: int) -> list[Count]:
    counts = []
    for seat in (seat for seat in BY_TEAM if seat < how_many):
        suits = tuple(SEATS[seat::how_many])
        name = tournament.labels[seats[seat]] if suits[1:] else tournament.seat_name(seats, seat)
        counts.append(Count(seat, suits, name, PAWNS_EACH * len(suits)))
    return counts


@cache
def first_candidates(name: FormatName) -> dict[str, list[int]]:
    """For each four counts that leave open who was first, the seats that a form has to offer."""
    format, results = FORMATS[name], product(range(PAWNS_EACH + 1), repeat=len(SEATS))
    return {
        "".join(map(str, home)): seats for home in results if (seats := format.candidates(home))
    }
