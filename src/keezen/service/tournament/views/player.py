"""What a phone shows. Anyone may look a name up; only a linked phone acts, or sees a result.

A link proves little, since a table's QR code gives one. So while the standings are secret, no
phone gets a total, a place or a confirmed result.
"""

from keezen.rules.board import left_of, partner_of
from keezen.service.streams import Stream
from keezen.service.table.state import Fixture
from keezen.service.tournament import access
from keezen.service.tournament.online import Boards, table_id
from keezen.service.tournament.views import parts
from keezen.service.tournament.views.parts import BoardView, PageView, ResultView, StandingsView
from keezen.service.views import Asked, Portion, View, portion
from keezen.tournament.results import may_answer
from keezen.tournament.standings import Standing, standings
from keezen.tournament.state import Draft, Round, Tournament
from keezen.tournament.table_cards import card_of
from keezen.tournament.tally import BY_TEAM
from keezen.tournament.venues import being_played

_LINES_A_PORTION = 100
_BOARDS_A_PORTION = 24


class PhoneView(PageView):
    """Each subclass is one thing that a phone can show, within this frame."""

    def __init__(self, stream: Stream[Tournament], token: str | None, asked: Asked) -> None:
        super().__init__(stream)
        tournament, round_ = stream.state, stream.state.current
        linked = access.player_with(tournament, token)
        me = linked or tournament.players.get(asked.me)
        self.me = parts.name_of(tournament, me.number) if me else None
        self.linked, self.link_ended = linked is not None, bool(token) and linked is None
        self.seat = parts.seat_of(tournament, round_, me.number) if me and round_ else None
        self.online_game = None
        if round_ and self.seat and linked and not self.over:
            table = self.seat.table.number
            if table in round_.opened and table in being_played(round_):
                self.online_game = table_id(Fixture(stream.id, round_.number, table))


class PhoneStandings(PhoneView):
    def __init__(self, stream: Stream[Tournament], token: str | None, asked: Asked) -> None:
        super().__init__(stream, token, asked)
        self.standings = None
        if not self.secret:
            some = portion(standings(stream.state), _LINES_A_PORTION, asked.part)
            self.portion: Portion[Standing] = Portion((), some.number, some.spans)
            # Whoever is not in this portion still sees their own line, at the top.
            own = [line for line in _own_line(stream.state, self.me) if line not in some.items]
            self.standings = StandingsView(stream.state, [*own, *some.items])


class PhoneBoards(PhoneView):
    def __init__(
        self, stream: Stream[Tournament], token: str | None, asked: Asked, boards: Boards
    ) -> None:
        super().__init__(stream, token, asked)
        self.portion = portion(list(boards), _BOARDS_A_PORTION, asked.part)
        self.boards = [BoardView(stream.state, boards, table) for table in self.portion.items]


class WhoAreYou(PhoneView):
    """After a table's QR code, the `names` are of those who may link there."""

    def __init__(self, stream: Stream[Tournament], token: str | None, asked: Asked) -> None:
        super().__init__(stream, token, asked)
        tournament = stream.state
        expected = set(access.expected_at(tournament, asked.table))
        self.table = asked.table if expected else None
        listed = (number for number in tournament.labels if not expected or number in expected)
        self.names = [parts.name_of(tournament, number) for number in listed]


class MyEvening(PhoneView):
    def __init__(self, stream: Stream[Tournament], token: str | None, asked: Asked) -> None:
        super().__init__(stream, token, asked)
        assert self.me
        tournament, me, round_ = stream.state, self.me.number, stream.state.current
        draft, self.scanned = tournament.draft, asked.table
        is_drawing = draft and draft.method == "real" and me in draft.drawn_for
        self.real_card = RealCard(draft, me) if draft and is_drawing else None
        self.shows_clock = bool(round_ and round_.missing and self.phase != "rung")
        self.joker = tournament.settings.joker if round_ and me in round_.seating.jokers else None
        self.company = Company(tournament, round_, me) if round_ and self.seat else None
        self.is_elsewhere = (
            not draft and self.seat and asked.table not in (0, self.seat.table.number)
        )
        self.prizes = StandingsView(tournament, ()) if self.over else None
        self.games = [
            MyGame(tournament, one, me, self.linked)
            for one in reversed(tournament.rounds)
            if me in one.places
            and _is_worth_showing(one, me, one is round_, self.linked, self.over)
        ]
        self.line = None if self.secret or not round_ else _own_line(tournament, self.me)[0]
        self.field_size, self.provisional = len(tournament.players), tournament.is_provisional
        self.replays = {
            one.number: (table_id(Fixture(stream.id, one.number, sat.table)), sat.seat)
            for one in tournament.rounds
            if self.line and (sat := one.places.get(me)) and sat.table in one.opened
            if one.report(sat.table).stood_in
        }


class RealCard(View):
    def __init__(self, draft: Draft, me: int) -> None:
        place = draft.places.get(me)
        self.drawn = place and (card_of(place.table), place.seat)
        self.tables = [card_of(table) for table in range(1, len(draft.tables) + 1)]
        self.suits, self.has_jokers = BY_TEAM, len(draft.drawn_for) > len(draft.seats)


class Company(View):
    """The others at my table. A pair has no `partner`, and one name to its left and right."""

    def __init__(self, tournament: Tournament, round_: Round, me: int) -> None:
        table, seat = round_.places[me]
        names = [tournament.labels[number] for number in round_.seating.tables[table - 1]]
        self.left, self.right = names[left_of(seat)], names[partner_of(left_of(seat))]
        self.partner = None if tournament.format.members > 1 else names[partner_of(seat)]
        self.dealer = names[0] if seat else None
        self.has_claim = round_.report(table).claim is not None


class MyGame(View):
    def __init__(self, tournament: Tournament, round_: Round, me: int, linked: bool) -> None:
        table = round_.places[me].table
        claim = round_.report(table).claim
        self.number = round_.number
        self.is_online = round_ is tournament.current and table in being_played(round_)
        self.result = None
        if linked and not self.is_online:
            self.result = ResultView(tournament, round_, table, tournament.standings_are_secret)
            self.may_answer = bool(claim and may_answer(tournament, round_.number, claim, me))
            seats = round_.seating.tables[table - 1]
            self.form = parts.blank_counts(tournament, seats, tournament.counts_asked())
            self.candidates = parts.first_candidates(tournament.settings.format)


def phone_view(
    stream: Stream[Tournament], token: str | None, asked: Asked, boards: Boards
) -> PhoneView:
    tournament = stream.state
    if asked.view == "standings":
        return PhoneStandings(stream, token, asked)
    if asked.view == "boards":
        return PhoneBoards(stream, token, asked, boards)
    if access.player_with(tournament, token):
        return MyEvening(stream, token, asked)
    if token and tournament.settings.venue == "online" and not tournament.sign_up:
        return PhoneView(stream, token, asked)  # Picking a name would not bring the seat back.
    if asked.me in tournament.players and not access.expected_at(tournament, asked.table):
        return MyEvening(stream, token, asked)
    return WhoAreYou(stream, token, asked)


def _own_line(tournament: Tournament, me: parts.Name | None) -> list[Standing]:
    return [line for line in standings(tournament) if line.player == me.number] if me else []


def _is_worth_showing(round_: Round, me: int, is_current: bool, linked: bool, over: bool) -> bool:
    """Of earlier rounds, and at the prize-giving, only a result that the players still owe."""
    table = round_.places[me].table
    is_open = round_.report(table).result is None
    if over:
        return is_open and table not in being_played(round_) and (linked or is_current)
    return (linked or is_open) if is_current else (linked and is_open)
