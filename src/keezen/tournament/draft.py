"""A draw on its way to being a round: drawn, swapped, filled in with real cards, published."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from keezen.refusal import RefusalError
from keezen.tournament.formats.protocol import Field, Method
from keezen.tournament.seating import TABLE, Seating
from keezen.tournament.standings import standings
from keezen.tournament.state import (
    Attendance,
    Draft,
    Player,
    Report,
    Round,
    Tournament,
    TournamentEvent,
)
from keezen.tournament.venues import online_among, still_playing


class Drawn(TournamentEvent, kind="propose"):
    """Each round of `plan` lists its entrants seat by seat, jokers last. Real cards have none."""

    number: int
    method: Method
    plan: tuple[tuple[int, ...], ...]

    def decide(self, tournament: Tournament) -> None:
        require_drawable(tournament, self.number)
        if self.method not in tournament.format.methods:
            raise RefusalError("malformed", "pairs-draw-no-cards")
        field, is_real = sorted(tournament.present), self.method == "real"
        if any(sorted(order) != field for order in self.plan) or is_real == bool(self.plan):
            raise RefusalError("stale", "field-changed")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        seating, *ahead = map(tournament.format.seating, self.plan or [()])
        venues = tournament.draft.venues if tournament.draft else {}
        per_table, field = tournament.format.per_table, tournament.present
        draft = Draft(self.method, seating.seated, field, tuple(ahead), per_table, venues)
        settings = replace(tournament.settings, draw=self.method)
        return refitted(_with(replace(tournament, settings=settings, closed=False), draft))


def draw(tournament: Tournament, method: Method, random: Random) -> Drawn:
    return _drawn(tournament, method, tournament.format.draw(_field(tournament), method, random))


def fill_in(tournament: Tournament, random: Random) -> Drawn:
    """The draft for a changed field, with as few people moved as can be."""
    field, draft = _field(tournament), _draft(tournament)
    if draft.method == "real":
        raise RefusalError("stale", "no-draft")
    seating = tournament.format.fill_in(field, draft.seats_for(tournament.present), random)
    return _drawn(tournament, tournament.settings.draw, [seating])


def refitted(tournament: Tournament) -> Tournament:
    """When the field changes, real cards that were entered stay where they can."""
    draft = tournament.draft
    if draft is None or draft.method != "real":
        return tournament
    field = tournament.present
    return _with(tournament, replace(draft, seats=draft.seats_for(field), drawn_for=field))


class CardEntered(TournamentEvent, kind="enter-card"):
    """No player clears the card. Only the organiser takes a card from somebody."""

    player: int | None
    table: int
    seat: int

    @property
    def index(self) -> int:
        return (self.table - 1) * TABLE + self.seat

    def decide(self, tournament: Tournament) -> None:
        draft = _draft(tournament)
        if draft.method != "real":
            raise RefusalError("stale", "no-draft")
        if not (0 <= self.seat < TABLE and 0 <= self.index < len(draft.seats)):
            raise RefusalError("not-found", "no-such-card")
        if self.player is not None and self.player not in draft.drawn_for:
            raise RefusalError("stale", "not-present", name=tournament.player(self.player).name)
        holder = draft.seats[self.index]
        if self.by is not None and holder is not None and holder != self.by:
            raise RefusalError("stale", "card-taken", name=tournament.labels[holder])

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        draft = _draft(tournament)
        seats = [None if other == self.player else other for other in draft.seats]
        seats[self.index] = self.player
        return _with(tournament, replace(draft, seats=tuple(seats)))


class Swapped(TournamentEvent, kind="swap"):
    one: int
    other: int

    def decide(self, tournament: Tournament) -> None:
        if not {self.one, self.other} <= _draft(tournament).drawn_for:
            raise RefusalError("stale", "field-changed")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        draft = _draft(tournament)
        exchange: dict[int | None, int] = {self.one: self.other, self.other: self.one}
        seats = tuple(exchange.get(player, player) for player in draft.seats)
        return _with(tournament, replace(draft, seats=seats))


class Discarded(TournamentEvent, kind="discard"):
    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return _with(tournament, None)


class Published(TournamentEvent, kind="publish"):
    """`version` is the count of `drafts` that the organiser saw."""

    version: int | None = None

    def decide(self, tournament: Tournament) -> None:
        seats = _draft(tournament).seats
        require_drawable(tournament, tournament.next_round)
        if self.version not in (None, tournament.drafts):
            raise RefusalError("stale", "draft-changed")
        if not is_ready(tournament):
            raise RefusalError("stale", "cards-missing" if None in seats else "field-changed")
        if playing := still_playing(tournament):
            raise RefusalError("stale", "still-playing", table=playing[0])

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        draft, listed = _draft(tournament), tournament.players.values()
        seating = tournament.format.seating([*filter(None, draft.seats), *draft.unseated])
        skipped = frozenset(one.number for one in listed if one.attendance == "skipping")
        online = online_among(tournament, seating.tables, draft.venues)
        reports = (Report(),) * len(seating.tables)
        rounds = (
            *tournament.rounds,
            Round(tournament.next_round, seating, reports, skipped, online),
        )
        players = _marked(tournament, skipped, "present")
        published = replace(tournament, rounds=rounds, players=players, ahead=draft.ahead)
        return _with(replace(published, closed=False), None)


class Withdrawn(TournamentEvent, kind="withdraw"):
    """Back to a draft, for the latecomer who walks in just after the draw."""

    number: int

    def decide(self, tournament: Tournament) -> None:
        round_ = tournament.round(self.number)
        if round_ is not tournament.current or not round_.is_untouched:
            raise RefusalError("too-late", "round-begun")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        *rounds, last = tournament.rounds
        chosen = last.online ^ online_among(tournament, last.seating.tables, {})
        venues = {table: table in last.online for table in chosen}
        method, per_table = tournament.settings.draw, tournament.format.per_table
        draft = Draft(
            method, last.seating.seated, last.players, tournament.ahead, per_table, venues
        )
        players = _marked(tournament, last.skipped & tournament.present, "skipping")
        earlier = replace(tournament, rounds=tuple(rounds), players=players, closed=False)
        return refitted(_with(earlier, draft))


def require_drawable(tournament: Tournament, number: int) -> None:
    if number != tournament.next_round:
        raise RefusalError("stale", "other-round")
    if number > tournament.settings.rounds:
        raise RefusalError("too-late", "all-drawn", rounds=tournament.settings.rounds)
    if len(tournament.present) < tournament.format.per_table:
        raise RefusalError("illegal", tournament.format.too_few, count=len(tournament.present))


def is_ready(tournament: Tournament) -> bool:
    draft = tournament.draft
    return draft is not None and draft.drawn_for == tournament.present and None not in draft.seats


def _field(tournament: Tournament) -> Field:
    require_drawable(tournament, tournament.next_round)
    history = [round_.seating for round_ in tournament.rounds]
    places = {line.player: line.place for line in standings(tournament)}
    left = tournament.settings.rounds - len(history)
    return Field(sorted(tournament.present), history, left, places, tournament.ahead)


def _drawn(tournament: Tournament, method: Method, plan: Sequence[Seating]) -> Drawn:
    return Drawn(tournament.next_round, method, tuple(tuple(one.players) for one in plan))


def _marked(
    tournament: Tournament, numbers: frozenset[int], attendance: Attendance
) -> dict[int, Player]:
    changed = {n: replace(tournament.players[n], attendance=attendance) for n in numbers}
    return {**tournament.players, **changed}


def _draft(tournament: Tournament) -> Draft:
    if tournament.draft is None:
        raise RefusalError("stale", "no-draft")
    return tournament.draft


def _with(tournament: Tournament, draft: Draft | None) -> Tournament:
    return replace(tournament, draft=draft, drafts=tournament.drafts + 1)
