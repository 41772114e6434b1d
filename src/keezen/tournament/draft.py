"""A draw on its way to being a round: swapped, filled in with real cards, published."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.draw import require_drawable
from keezen.tournament.seating import TABLE, Seating
from keezen.tournament.state import Attendance, Draft, Method, Player, Report, Round, Tournament
from keezen.tournament.venues import being_played, online_among


def propose(
    tournament: Tournament, number: int, method: Method, plan: list[list[int]]
) -> Tournament:
    """Each round of `plan` lists its players seat by seat, jokers last. Real cards have none."""
    require_drawable(tournament, number)
    if method == "real" and tournament.settings.pairs:
        raise RefusalError("malformed", "pairs-draw-no-cards")
    field = sorted(tournament.present)
    if any(sorted(order) != field for order in plan) or (method == "real") == bool(plan):
        raise RefusalError("stale", "field-changed")
    per_table, venues = tournament.settings.per_table, tournament.draft and tournament.draft.venues
    seats = tuple(plan[0][: len(field) - len(field) % per_table]) if plan else ()
    ahead = tuple(map(Seating.in_order, plan[1:]))
    draft = Draft(method, seats, tournament.present, ahead, per_table, venues or {})
    settings = replace(tournament.settings, draw=method)
    return refitted(_with(replace(tournament, settings=settings, closed=False), draft))


def refitted(tournament: Tournament) -> Tournament:
    """When the field changes, real cards that were entered stay where they can."""
    draft = tournament.draft
    if draft is None or draft.method != "real":
        return tournament
    field = tournament.present
    return _with(tournament, replace(draft, seats=draft.seats_for(field), drawn_for=field))


def enter_card(
    tournament: Tournament, player: int | None, table: int, seat: int, by: int | None
) -> Tournament:
    """No player clears the card. Only the organiser takes a card from somebody."""
    draft = _draft(tournament)
    if draft.method != "real":
        raise RefusalError("stale", "no-draft")
    if not (1 <= table <= len(draft.tables) and 0 <= seat < TABLE):
        raise RefusalError("not-found", "no-such-card")
    if player is not None and player not in draft.drawn_for:
        raise RefusalError("stale", "not-present", name=tournament.player(player).name)
    index = (table - 1) * TABLE + seat
    holder = draft.seats[index]
    if by is not None and holder is not None and holder != by:
        raise RefusalError("stale", "card-taken", name=tournament.labels[holder])
    seats = [None if other == player else other for other in draft.seats]
    seats[index] = player
    return _with(tournament, replace(draft, seats=tuple(seats)))


def swap(tournament: Tournament, one: int, other: int) -> Tournament:
    draft = _draft(tournament)
    if not {one, other} <= draft.drawn_for:
        raise RefusalError("stale", "field-changed")
    exchange: dict[int | None, int] = {one: other, other: one}
    seats = tuple(exchange.get(player, player) for player in draft.seats)
    return _with(tournament, replace(draft, seats=seats))


def discard(tournament: Tournament) -> Tournament:
    return _with(tournament, None)


def is_ready(tournament: Tournament) -> bool:
    draft = tournament.draft
    return draft is not None and draft.drawn_for == tournament.present and None not in draft.seats


def publish(tournament: Tournament, version: int | None = None) -> Tournament:
    """`version` is the count of `drafts` that the organiser saw."""
    draft, number = _draft(tournament), len(tournament.rounds) + 1
    require_drawable(tournament, number)
    if version not in (None, tournament.drafts):
        raise RefusalError("stale", "draft-changed")
    if not is_ready(tournament):
        raise RefusalError("stale", "cards-missing" if None in draft.seats else "field-changed")
    last = tournament.current
    if last and last.phase in ("running", "paused") and being_played(last):
        raise RefusalError("stale", "still-playing", table=being_played(last)[0])
    seating = Seating.in_order([*filter(None, draft.seats), *draft.unseated], draft.per_table)
    skipped = frozenset(n for n, p in tournament.players.items() if p.attendance == "skipping")
    online = online_among(tournament, seating.tables, draft.venues)
    new = Round(number, seating, (Report(),) * len(seating.tables), skipped, online=online)
    players = _marked(tournament, skipped, "present")
    published = replace(
        tournament, rounds=(*tournament.rounds, new), players=players, ahead=draft.ahead
    )
    return _with(replace(published, closed=False), None)


def withdraw(tournament: Tournament, number: int) -> Tournament:
    """Back to a draft, for the latecomer who walks in just after the draw."""
    round_ = tournament.round(number)
    if round_ is not tournament.current or not round_.is_untouched:
        raise RefusalError("too-late", "round-begun")
    settings, (tables, jokers) = tournament.settings, round_.seating
    seats = tuple(player for table in tables for player in table[: settings.per_table])
    chosen = round_.online ^ online_among(tournament, tables, {})
    venues = {table: table in round_.online for table in chosen}
    field = frozenset(seats + jokers)
    draft = Draft(settings.draw, seats, field, tournament.ahead, settings.per_table, venues)
    players = _marked(tournament, round_.skipped & tournament.present, "skipping")
    earlier = replace(tournament, rounds=tournament.rounds[:-1], players=players, closed=False)
    return refitted(_with(earlier, draft))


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
