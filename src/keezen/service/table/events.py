"""The events of a table's game and clock. A command has judged them before they get here."""

from dataclasses import replace
from typing import Any, ClassVar

from keezen.clock import Clock
from keezen.events import Event
from keezen.rules.cards import CARDS
from keezen.rules.move import Move
from keezen.rules.movement import as_written
from keezen.rules.position import Position
from keezen.rules.scoring import Result
from keezen.rules.state import State
from keezen.service.table.state import Action, Direction, Fixture, Person, Settings, Table

_RECENT_ACTIONS = 12


class TableEvent(Event[Table]):
    kinds: ClassVar = {}


class Opened(TableEvent, kind="opened"):
    packed_in = "settings"
    settings: Settings

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, settings=self.settings)


class Started(TableEvent, kind="started"):
    def apply(self, table: Table, at: float) -> Table:
        minutes = table.settings.minutes
        clock = Clock(None if minutes is None else at + 60 * minutes)
        return replace(table, started=True, listing=None, clock=clock, version=table.version + 1)


class Dealt(TableEvent, kind="dealt"):
    hands: tuple[tuple[str, ...], ...]

    def apply(self, table: Table, at: float) -> Table:
        game = table.game.dealt(tuple(tuple(CARDS[name] for name in hand) for hand in self.hands))
        action = Action(_next(table), "deal", game.dealer, game.position, shuffled=not game.pile)
        return replace(table, game=game, waiting_since=at, recent=_with(table, action))


class Thrown(TableEvent, kind="thrown"):
    seat: int
    card: str

    def apply(self, table: Table, at: float) -> Table:
        game = table.game.threw(card := CARDS[self.card])
        action = Action(_next(table), "throw", self.seat, game.position, (card,))
        return _acted(table, game, action, at)


class Played(TableEvent, kind="played"):
    """`by` is "human", or the bot that really chose the move. Database 2 did not store it."""

    seat: int
    move: str
    cards: tuple[str, ...]
    stand_in: bool
    by: str | None = None

    def apply(self, table: Table, at: float) -> Table:
        seat, move, cards = (
            self.seat,
            Move.parse(self.move),
            tuple(map(CARDS.__getitem__, self.cards)),
        )
        moved = as_written(table.game.position.pawns, seat, move)
        position = Position(moved.pawns)
        action = Action(
            _next(table), move.kind, seat, position, cards, moved.motions, self.stand_in
        )
        if self.stand_in:
            stood_in = tuple(turns + (s == seat) for s, turns in enumerate(table.stood_in))
            table = replace(table, stood_in=stood_in)
        elif seat not in table.turned_up:
            table = replace(table, turned_up=table.turned_up | {seat})
        return _acted(table, table.game.after_turn(seat, move, cards, position), action, at)


class Hinted(TableEvent, kind="hinted"):
    """The turn that is open was played with a hint. Only a profile reads it."""

    def apply(self, table: Table, at: float) -> Table:
        return table


class Bell(TableEvent, kind="bell"):
    def apply(self, table: Table, at: float) -> Table:
        game, clock = table.game.stopped(), table.clock.paused(at)
        return replace(table, game=game, clock=clock, version=table.version + 1)


class Ended(TableEvent, kind="ended"):
    """Follows the winning move or the bell. Database 2 did not store it."""

    packed_in = "result"
    result: Result

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, game=replace(table.game, turn=None, result=self.result))


class Paused(TableEvent, kind="paused"):
    """Without a `seat`, the game waits because nobody was playing."""

    seat: int | None = None

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, clock=table.clock.paused(at), paused_by=self.seat, deserted_at=None)


class Resumed(TableEvent, kind="resumed"):
    def apply(self, table: Table, at: float) -> Table:
        clock = table.clock.resumed(at)
        return replace(table, clock=clock, waiting_since=at, paused_by=None, deserted_at=None)


class Attended(TableEvent, kind="attended"):
    def apply(self, table: Table, at: float) -> Table:
        return replace(table, attended_at=at)


class Deserted(TableEvent, kind="deserted"):
    since: float

    def apply(self, table: Table, at: float) -> Table:
        clock = table.clock.paused(self.since)
        return replace(table, clock=clock, attended_at=None, deserted_at=self.since)


class PatienceSet(TableEvent, kind="patience-set"):
    patience: float | None

    def apply(self, table: Table, at: float) -> Table:
        settings = replace(table.settings, patience=self.patience)
        return replace(table, settings=settings, waiting_since=at)


class ClockRemoved(TableEvent, kind="clock-removed"):
    def apply(self, table: Table, at: float) -> Table:
        settings = replace(table.settings, minutes=None)
        return replace(table, clock=Clock(None, table.clock.paused_at), settings=settings)


class Paced(TableEvent, kind="paced"):
    pace: float

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, settings=replace(table.settings, pace=self.pace))


class BotsChosen(TableEvent, kind="bots-chosen"):
    bots: tuple[str, ...]

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, settings=replace(table.settings, bots=self.bots))


class Returned(TableEvent, kind="returned"):
    seat: int

    def apply(self, table: Table, at: float) -> Table:
        if table.game.turn == self.seat:
            table = replace(table, waiting_since=at, extended=True)
        people, turned_up = _marked(table, self.seat, False), table.turned_up | {self.seat}
        return replace(table, people=people, turned_up=turned_up)


class Went(TableEvent, kind="went"):
    seat: int

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, people=_marked(table, self.seat, True))


class Hosted(TableEvent, kind="hosted"):
    packed_in = "fixture"
    fixture: Fixture

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, fixture=self.fixture)


class Directed(TableEvent, kind="directed"):
    packed_in = "direction"
    direction: Direction

    def apply(self, table: Table, at: float) -> Table:
        direction, people = self.direction, []
        for seat, (name, key) in enumerate(zip(direction.names, direction.keys, strict=True)):
            # No token hashes to the stand-in key of a seat whose player has no link yet.
            held = key or f"seat {seat}"
            known = table.person_at(seat) if table.started else table.person_with(held)
            people.append(Person(held, name, seat, away=known.away if known else True))
        awaited = table.person_at(table.game.turn)
        afresh = table.clock.is_paused or (awaited and awaited.key not in direction.keys)
        return replace(
            table,
            direction=direction,
            people=tuple(people),
            clock=table.clock if table.game.result else direction.clock or Clock(),
            settings=replace(table.settings, patience=direction.patience),
            waiting_since=at if afresh else table.waiting_since,
            extended=table.extended and not afresh,
        )


class HandedIn(TableEvent, kind="handed-in"):
    def apply(self, table: Table, at: float) -> Table:
        return replace(table, handed_in=True)


class Reviewed(TableEvent, kind="reviewed"):
    """Only a replay reads it."""

    packed_in = "review"
    review: dict[str, Any]

    def apply(self, table: Table, at: float) -> Table:
        return table


def _acted(table: Table, game: State, action: Action, now: float) -> Table:
    return replace(
        table,
        game=game,
        version=table.version + 1,
        clock=table.clock.paused(now) if game.result else table.clock,
        people=_marked(table, action.seat, action.stand_in),
        waiting_since=now,
        recent=_with(table, action),
        extended=table.extended and action.kind == "throw",
    )


def _marked(table: Table, seat: int, away: bool) -> tuple[Person, ...]:
    return tuple(
        replace(p, away=away) if (p.seat, p.away) == (seat, not away) else p for p in table.people
    )


def _next(table: Table) -> int:
    return table.recent[-1].number + 1 if table.recent else 1


def _with(table: Table, action: Action) -> tuple[Action, ...]:
    return (*table.recent, action)[-_RECENT_ACTIONS:]
