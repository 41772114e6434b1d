"""What a player may ask for during a game, decided into events."""

from random import SystemRandom

from keezen.refusal import RefusalError
from keezen.rules.cards import Card
from keezen.rules.move import FOLD, Move
from keezen.rules.refusals import IllegalMove
from keezen.rules.state import State
from keezen.service.table import events
from keezen.service.table.events import TableEvent
from keezen.service.table.state import Person, Table


def move(
    table: Table, person: Person, version: int, text: str, card: Card | None = None
) -> list[TableEvent]:
    _require_turn(table, person, version)
    try:
        chosen = Move.parse(text)
    except ValueError as error:
        raise RefusalError("malformed", "notation", detail=str(error)) from None
    taken = turn_taken(table.game, chosen, card)
    if not table.settings.match and chosen.kind == "dead":
        raise IllegalMove("thrown-is-thrown.no-slips")
    if not table.settings.match and chosen == FOLD and FOLD not in table.game.legal_moves:
        raise IllegalMove("fold.can-play")
    return taken


def throw(table: Table, person: Person, version: int, card: Card) -> list[TableEvent]:
    _require_turn(table, person, version)
    if not table.settings.match:
        raise RefusalError("malformed", "not-a-match")
    if forced := table.game.forced_by(card):
        return turn_taken(table.game, forced, card)
    return [events.Thrown(person.seat, str(card))]


def ask_for_hint(table: Table, person: Person) -> list[TableEvent]:
    if table.settings.match:
        raise RefusalError("forbidden", "no-hints")
    _require_turn(table, person, table.version)
    return []


def come_back(table: Table, person: Person) -> list[TableEvent]:
    awaited = table.game.result is None and (person.away or table.game.turn == person.seat)
    return [events.Returned(person.seat)] if awaited else []


def set_pace(table: Table, _person: Person, pace: float) -> list[TableEvent]:
    return [] if pace == table.settings.pace or table.fixture else [events.Paced(pace)]


def set_bots(table: Table, _person: Person, bot: str) -> list[TableEvent]:
    if table.started or table.fixture:
        _require_alone(table)
    return [events.BotsChosen((bot,) * len(table.settings.bots))]


def set_paused(table: Table, _person: Person, paused: bool) -> list[TableEvent]:
    _require_alone(table)
    if paused == table.clock.is_paused:
        return []
    return [events.Paused() if paused else events.Resumed()]


def remove_clock(table: Table, _person: Person) -> list[TableEvent]:
    _require_alone(table)
    return [events.ClockRemoved()]


def turn_taken(
    game: State, chosen: Move, card: Card | None = None, by: str = "human", stand_in: bool = False
) -> list[TableEvent]:
    """The one door for people and bots: the move, and the deal or the end that may follow it."""
    after = game.played(chosen, card)
    assert game.turn is not None
    cards = game.hands[game.turn] if chosen.rank is None else (game.card_of(chosen.rank, card),)
    played = events.Played(game.turn, str(chosen), tuple(map(str, cards)), stand_in, by)
    if after.result:
        return [played, events.Ended(after.result)]
    return [played, deal(after)] if after.needs_deal else [played]


def bell(game: State) -> list[TableEvent]:
    result = game.stopped().result
    assert result
    return [events.Bell(), events.Ended(result)]


def deal(game: State) -> TableEvent:
    return events.Dealt(tuple(tuple(map(str, hand)) for hand in game.next_hands(SystemRandom())))


def _require_running(table: Table) -> None:
    if table.game.result:
        raise IllegalMove("end.over")
    if not table.started:
        raise RefusalError("stale", "not-started")


def _require_turn(table: Table, person: Person, version: int) -> None:
    _require_running(table)
    if version != table.version:
        raise RefusalError("stale", "stale", sent=version, current=table.version)
    if table.clock.is_paused:
        raise RefusalError("stale", "paused")
    if table.game.turn != person.seat:
        raise IllegalMove("turn.not-yours")


def _require_alone(table: Table) -> None:
    _require_running(table)
    if len(table.people) > 1:
        raise RefusalError("forbidden", "not-alone")
