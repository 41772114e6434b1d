"""What a player may ask for during a game, decided into events."""

from random import SystemRandom

from keezen.refusal import RefusalError
from keezen.rules.cards import Card
from keezen.rules.move import FOLD, Move
from keezen.rules.refusals import IllegalMove
from keezen.rules.state import State
from keezen.service.table import events
from keezen.service.table.company_events import Reacted
from keezen.service.table.events import TableEvent
from keezen.service.table.state import Person, Settings, Table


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
    return [*_clock_running(table), *taken]


def throw(table: Table, person: Person, version: int, card: Card) -> list[TableEvent]:
    _require_turn(table, person, version)
    if not table.settings.match:
        raise RefusalError("malformed", "not-a-match")
    if forced := table.game.forced_by(card):
        return [*_clock_running(table), *turn_taken(table.game, forced, card)]
    return [*_clock_running(table), events.Thrown(person.seat, str(card))]


def ask_for_hint(table: Table, person: Person) -> list[TableEvent]:
    if table.settings.match:
        raise RefusalError("forbidden", "no-hints")
    _require_turn(table, person, table.version)
    return []


def come_back(table: Table, person: Person) -> list[TableEvent]:
    """On their own turn this gives a player the thinking time anew, but only once."""
    extends = None if table.extended else table.game.turn
    awaited = (one for one in table.people_with(person.key) if one.away or one.seat == extends)
    return [] if table.game.result else [events.Returned(one.seat) for one in awaited]


def set_pace(table: Table, _person: Person, pace: float) -> list[TableEvent]:
    return [] if pace == table.settings.pace or table.fixture else [events.Paced(pace)]


def set_bots(table: Table, _person: Person, bot: str) -> list[TableEvent]:
    if table.started or table.fixture:
        require_private_game(table)
        if not table.is_on_one_device:
            raise RefusalError("forbidden", "not-alone")
    return [events.BotsChosen((bot,) * len(table.settings.bots))]


def set_paused(table: Table, person: Person, paused: bool) -> list[TableEvent]:
    require_private_game(table)
    if paused == table.is_paused:
        return []
    return [events.Paused(person.seat) if paused else events.Resumed()]


def remove_clock(table: Table, _person: Person) -> list[TableEvent]:
    require_private_game(table)
    return [] if table.settings.minutes is None else [events.ClockRemoved()]


def set_stand_in(table: Table, _person: Person, wanted: bool) -> list[TableEvent]:
    require_private_game(table)
    if wanted == (table.settings.patience is not None):
        return []
    return [events.PatienceSet(Settings().patience if wanted else None)]


def react(table: Table, person: Person, seat: int, reaction: str) -> list[TableEvent]:
    """Not in a tournament, where partners could agree on what a reaction means."""
    if table.fixture:
        raise RefusalError("forbidden", "hosted")
    is_own = any(one.seat == seat for one in table.people_with(person.key))
    return [Reacted(seat if is_own else person.seat, reaction)]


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


def require_private_game(table: Table) -> None:
    if table.fixture:
        raise RefusalError("forbidden", "hosted")
    _require_running(table)


def _require_running(table: Table) -> None:
    if table.game.result:
        raise IllegalMove("end.over")
    if not table.started:
        raise RefusalError("stale", "not-started")


def _require_turn(table: Table, person: Person, version: int) -> None:
    _require_running(table)
    if version != table.version:
        raise RefusalError("stale", "stale", sent=version, current=table.version)
    if table.is_paused:
        raise RefusalError("stale", "paused")
    if table.game.turn != person.seat:
        raise IllegalMove("turn.not-yours")


def _clock_running(table: Table) -> list[TableEvent]:
    """A script may move at a table that every page has left."""
    return [] if table.deserted_at is None else [events.Resumed()]
