"""A draw on its way to being a round: drawn, filled in, swapped or discarded."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

from keezen.refusal import RefusalError
from keezen.tournament.formats.protocol import Field, Method
from keezen.tournament.seating import Seating
from keezen.tournament.standings import standings
from keezen.tournament.state import Draft, Tournament, TournamentEvent


class Drawn(TournamentEvent, kind="propose"):
    """Each round of `plan` lists its entrants seat by seat, jokers last. Real cards have none.

    `tables` is given if the hall has fewer than the field fills. `keep` marks a draft that was
    filled in, which holds on to the plan for the later rounds.
    """

    number: int
    method: Method
    plan: tuple[tuple[int, ...], ...]
    tables: int | None = None
    keep: bool | None = None

    def decide(self, tournament: Tournament) -> None:
        require_drawable(tournament, self.number)
        if self.method not in tournament.format.methods:
            raise RefusalError("malformed", "pairs-draw-no-cards")
        field, is_real = sorted(tournament.present), self.method == "real"
        if any(sorted(order) != field for order in self.plan) or is_real == bool(self.plan):
            raise RefusalError("stale", "field-changed")
        if not 0 <= (self.tables or 0) * tournament.format.per_table <= len(field):
            raise RefusalError("stale", "field-changed")
        if self.keep:
            waiting_draft(tournament)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        format, old = tournament.format, tournament.draft
        seating, *later = (format.seating(order, self.tables) for order in self.plan or [()])
        ahead, venues = old.ahead if old and self.keep else tuple(later), old.venues if old else {}
        draft = Draft(
            self.method, seating.seated, tournament.present, ahead, format.per_table, venues
        )
        draft = replace(draft, did_its_best=tournament.wishes if self.plan else None)
        drawn_from = {**tournament.drawn_from}
        if not self.keep:
            drawn_from[self.number] = replace(tournament, drawn_from={}, draft=None)
        settings = replace(tournament.settings, draw=self.method)
        changed = replace(tournament, settings=settings, closed=False, drawn_from=drawn_from)
        return refitted(with_draft(changed, draft))


def draw(tournament: Tournament, method: Method, random: Random) -> Drawn:
    return _drawn(tournament, method, tournament.format.draw(_field(tournament), method, random))


def fill_in(tournament: Tournament, random: Random) -> Drawn:
    """The same draw with the same rules, which moves as few people as those allow."""
    field, draft = _field(tournament), waiting_draft(tournament)
    if draft.method == "real":
        raise RefusalError("stale", "no-draft")
    kept = draft.seating._replace(tables=draft.seating.tables[: field.tables])
    plan = tournament.format.draw(field._replace(kept=kept), draft.method, random)
    return replace(_drawn(tournament, draft.method, plan), keep=True)


def refitted(tournament: Tournament) -> Tournament:
    """When the field changes, real cards stay where they can, and come back when they can."""
    draft = tournament.draft
    if draft is None or draft.method != "real":
        return tournament
    field, size = tournament.present, tournament.table_count * draft.per_table
    held = {index: player for index, player in enumerate(draft.seats) if player}
    cards = {i: p for i, p in draft.set_aside.items() if p not in draft.places} | held
    seats = tuple(cards[index] if cards.get(index) in field else None for index in range(size))
    aside = {i: p for i, p in held.items() if i >= size or p not in field}
    refit = replace(draft, seats=seats, drawn_for=field, set_aside={**draft.set_aside, **aside})
    return with_draft(tournament, refit)


def resized(tournament: Tournament) -> Tournament:
    """After a change that may have altered the number of tables, but not the field."""
    draft = tournament.draft
    is_same = draft is None or len(draft.tables) == tournament.table_count
    return tournament if is_same else refitted(tournament)


class Swapped(TournamentEvent, kind="swap"):
    one: int
    other: int

    def decide(self, tournament: Tournament) -> None:
        if not {self.one, self.other} <= waiting_draft(tournament).drawn_for:
            raise RefusalError("stale", "field-changed")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        draft = waiting_draft(tournament)
        exchange: dict[int | None, int] = {self.one: self.other, self.other: self.one}
        seats = tuple(exchange.get(player, player) for player in draft.seats)
        return with_draft(tournament, replace(draft, seats=seats, did_its_best=None))


class Discarded(TournamentEvent, kind="discard"):
    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return with_draft(tournament, None)


def require_drawable(tournament: Tournament, number: int) -> None:
    if number != tournament.next_round:
        raise RefusalError("stale", "other-round")
    if number > tournament.settings.rounds:
        raise RefusalError("too-late", "all-drawn", rounds=tournament.settings.rounds)
    if len(tournament.present) < tournament.format.per_table:
        raise RefusalError("illegal", tournament.format.too_few, count=len(tournament.present))


def fits_the_field(tournament: Tournament) -> bool:
    draft = waiting_draft(tournament)
    return draft.drawn_for == tournament.present and len(draft.tables) == tournament.table_count


def is_ready(tournament: Tournament) -> bool:
    draft = tournament.draft
    return draft is not None and fits_the_field(tournament) and None not in draft.seats


def is_by_standing(tournament: Tournament) -> bool:
    method = waiting_draft(tournament).method
    return method in tournament.format.methods_by_standing and bool(tournament.rounds)


def standings_have_moved(tournament: Tournament) -> bool:
    """Whether the draft was paired by an order that no longer holds."""
    then = tournament.drawn_from.get(tournament.next_round)
    if then is None or not is_by_standing(tournament):
        return False
    field = then.present & tournament.present
    return _ranking(then, field) != _ranking(tournament, field)


def waiting_draft(tournament: Tournament) -> Draft:
    if tournament.draft is None:
        raise RefusalError("stale", "no-draft")
    return tournament.draft


def with_draft(tournament: Tournament, draft: Draft | None) -> Tournament:
    return replace(tournament, draft=draft, drafts=tournament.drafts + 1)


def _ranking(tournament: Tournament, field: frozenset[int]) -> list[set[int]]:
    lines = (line for line in standings(tournament) if line.player in field)
    return [{line.player for line in tied} for _, tied in groupby(lines, lambda line: line.place)]


def _field(tournament: Tournament) -> Field:
    require_drawable(tournament, tournament.next_round)
    return Field(
        entrants=sorted(tournament.present),
        tables=tournament.table_count,
        history=tournament.history,
        rounds_left=tournament.settings.rounds - len(tournament.rounds),
        places={line.player: line.place for line in standings(tournament)},
        ahead=tournament.ahead,
        wishes=tournament.wishes,
        kept=None,
    )


def _drawn(tournament: Tournament, method: Method, plan: Sequence[Seating]) -> Drawn:
    is_short = plan and len(plan[0].jokers) >= tournament.format.per_table
    orders = tuple(tuple(one.players) for one in plan)
    return Drawn(tournament.next_round, method, orders, len(plan[0].tables) if is_short else None)
