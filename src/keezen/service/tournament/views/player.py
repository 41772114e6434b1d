"""What a phone shows. Anyone may look a name up; only a linked phone acts, or sees a result.

A link proves little, since a table's QR code gives one. So while the standings are secret, no
phone gets a total, a place or a confirmed result.
"""

from functools import lru_cache

from keezen.rules.board import left_of, partner_of
from keezen.service.streams import Stream
from keezen.service.tournament import access
from keezen.service.tournament.online import Boards, fixture_of, table_id
from keezen.service.tournament.views import parts
from keezen.service.tournament.views.parts import BoardView, PageView, ResultView, StandingsView
from keezen.service.tournament.views.prizes import PrizesView
from keezen.service.views import Asked, Portion, View, portion
from keezen.tournament.results import may_answer
from keezen.tournament.rounds import Place, Round
from keezen.tournament.standings import Standing, as_played, standings
from keezen.tournament.state import Tournament
from keezen.tournament.table_cards import card_of
from keezen.tournament.tally import BY_TEAM
from keezen.tournament.venues import being_played, stranded
from keezen.tournament.waiting_list import free_places, waiting_list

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
        self.draw_round = _round_at_hand(tournament)
        self.draw = (self.draw_round, self.round, round_.first_version if round_ else 0)
        self.online_game = None
        if round_ and self.seat and linked and not self.over:
            table = self.seat.table.number
            if table in round_.opened and table in being_played(round_):
                self.online_game = table_id(fixture_of(stream.id, round_, table))


class PhoneStandings(PhoneView):
    def __init__(self, stream: Stream[Tournament], token: str | None, asked: Asked) -> None:
        super().__init__(stream, token, asked)
        self.standings = None
        self.prizes = PrizesView(stream.state) if self.closed else None
        if not (self.secret or (self.prizes and self.prizes.next)):
            played = as_played(stream.state)
            self.is_behind = len(played.rounds) < self.round and not self.final
            some = portion(standings(played), _LINES_A_PORTION, asked.part)
            self.portion: Portion[Standing] = Portion((), some.number, some.spans)
            # Whoever is not in this portion still sees their own line, at the top.
            own = [line for line in _own_line(played, self.me) if line not in some.items]
            self.standings = StandingsView(played, [*own, *some.items])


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
        expected = set(access.expected_at(tournament, _scanned(tournament, asked)))
        self.table = asked.table if expected else None
        listed = expected or tournament.players.keys() - tournament.without_place
        self.names = [parts.name_of(tournament, n) for n in tournament.labels if n in listed]
        self.waiting = [parts.name_of(tournament, number) for number in waiting_list(tournament)]
        self.free_places = free_places(tournament) if self.occasion.maximum else None


class MyEvening(PhoneView):
    def __init__(self, stream: Stream[Tournament], token: str | None, asked: Asked) -> None:
        super().__init__(stream, token, asked)
        assert self.me
        tournament, me, round_ = stream.state, self.me.number, stream.state.current
        draft, self.scanned = tournament.draft, _scanned(tournament, asked)
        self.real_card = _real_card(tournament, me)
        self.is_unplaced = bool(round_ and me in round_.unplaced)
        self.lacks_partner_link = (
            self.linked
            and self.venue != "wood"
            and not all(tournament.players[me].keys[: tournament.format.members])
        )
        self.shows_clock = bool(round_ and round_.missing and self.phase != "rung")
        self.joker = tournament.settings.joker if round_ and me in round_.seating.jokers else None
        self.company = None
        if round_ and self.seat and me not in round_.gone:
            self.company = Company(tournament, round_, me)
        self.is_elsewhere = (
            not draft and self.seat and self.scanned not in (0, self.seat.table.number)
        )
        self.prizes = PrizesView(tournament) if self.over else None
        self.status = tournament.status(tournament.players[me])
        self.in_line = waiting_list(tournament).index(me) + 1 if self.status == "waiting" else None
        self.may_cancel = self.linked and not round_
        self.games = [
            MyGame(tournament, one, me, self.linked)
            for one in reversed(tournament.rounds)
            if me in one.places
            and _is_worth_showing(one, me, one is round_, self.linked, self.over)
        ]
        # A place under the podium would give the prize-giving away.
        is_shown = round_ and not self.secret and (not self.prizes or self.prizes.is_complete)
        self.line = next(iter(_own_line(tournament, self.me)), None) if is_shown else None
        played = as_played(tournament)
        is_ranked = self.line and any(one.has_result or not one.missing for one in played.rounds)
        self.ranked = next(iter(_own_line(played, self.me)), None) if is_ranked else None
        self.is_taken_back = tournament.awaits_redraw
        self.field_size = len(tournament.players) - len(tournament.have_not_come)
        self.provisional = tournament.is_provisional
        self.replays = {
            one.number: (table_id(fixture_of(stream.id, one, sat.table)), sat.seat)
            for one in tournament.rounds
            if self.line and (sat := one.places.get(me)) and sat.table in one.opened
            if one.report(sat.table).stood_in
        }


class RealCard(View):
    """`number` is that of the round, once that is published."""

    def __init__(
        self, number: int | None, tables: int, place: Place | None, has_jokers: bool
    ) -> None:
        self.number, self.drawn = number, place and (card_of(place.table), place.seat)
        self.tables = [card_of(table) for table in range(1, tables + 1)]
        self.suits, self.has_jokers = BY_TEAM, has_jokers


class Company(View):
    """The others at my table. A pair has no `partner`, and one name to its left and right."""

    def __init__(self, tournament: Tournament, round_: Round, me: int) -> None:
        table, seat = round_.places[me]
        names = [tournament.labels.get(n, "?") for n in round_.seating.tables[table - 1]]
        self.left, self.right = names[left_of(seat)], names[partner_of(left_of(seat))]
        self.partner = None if tournament.format.members > 1 else names[partner_of(seat)]
        self.dealer = names[0] if seat else None
        self.has_claim = round_.report(table).claim is not None
        self.went_to_wood = table in round_.opened - round_.online and table in round_.missing
        self.is_stranded = bool(stranded(tournament, [me], table in round_.online))
        absent = round_.report(table).absent
        self.absent = None if absent is None else names[absent]


class MyGame(View):
    def __init__(self, tournament: Tournament, round_: Round, me: int, linked: bool) -> None:
        table = round_.places[me].table
        claim = round_.report(table).claim
        self.number, self.is_owed = round_.number, round_ is not tournament.current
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
    if token and tournament.settings.venue == "online" and not tournament.takes_sign_ups:
        return PhoneView(stream, token, asked)  # Picking a name would not bring the seat back.
    at_table = access.expected_at(tournament, _scanned(tournament, asked))
    if asked.me in tournament.players and not at_table:
        return MyEvening(stream, token, asked)
    return WhoAreYou(stream, token, asked)


def _round_at_hand(tournament: Tournament) -> int:
    """The round for which people are now looking for their table."""
    is_drawing = tournament.draft and tournament.draft.method == "real"
    return tournament.next_round if is_drawing else max(1, len(tournament.rounds))


def _scanned(tournament: Tournament, asked: Asked) -> int:
    """The page notes in which round a table's QR code was scanned, and it holds for that one."""
    return asked.table if asked.round in (0, _round_at_hand(tournament)) else 0


def _real_card(tournament: Tournament, me: int) -> RealCard | None:
    draft, round_ = tournament.draft, tournament.current
    if draft and draft.method == "real" and me in draft.drawn_for:
        has_jokers = len(draft.drawn_for) > len(draft.seats)
        return RealCard(None, len(draft.tables), draft.places.get(me), has_jokers)
    if round_ and round_.unnamed and me in round_.players and not tournament.closed:
        place = round_.places.get(me)
        if not (place and round_.report(place.table).entered):
            has_jokers = len(round_.players) > len(BY_TEAM) * len(round_.in_use)
            return RealCard(round_.number, len(round_.reports), place, has_jokers)
    return None


def _own_line(tournament: Tournament, me: parts.Name | None) -> list[Standing]:
    line = _lines_by_player(tournament).get(me.number) if me else None
    return [line] if line else []


# Every phone in the hall looks up its own line after each change.
@lru_cache(maxsize=16)
def _lines_by_player(tournament: Tournament) -> dict[int, Standing]:
    return {line.player: line for line in standings(tournament)}


def _is_worth_showing(round_: Round, me: int, is_current: bool, linked: bool, over: bool) -> bool:
    """Of earlier rounds, and at the prize-giving, only a result that the players still owe."""
    table = round_.places[me].table
    is_open = round_.report(table).result is None
    if over:
        return is_open and table not in being_played(round_) and (linked or is_current)
    return (linked or is_open) if is_current else (linked and is_open)
