"""What each stored event does to a table. Stored events are a released format: only add to it."""

from dataclasses import replace
from typing import Any

from keezen.clock import Clock
from keezen.rules.cards import CARDS
from keezen.rules.judge import judge
from keezen.rules.move import Move
from keezen.rules.scoring import Scoring
from keezen.rules.state import Hands, State
from keezen.service.table.state import (
    Action,
    Direction,
    Fixture,
    Person,
    Rematch,
    Settings,
    Table,
)
from keezen.store.log import Event

_RECENT_ACTIONS = 12


def apply(table: Table, event: Event) -> Table:
    data, now = event.data, event.at
    match event.kind:
        case "opened":
            return replace(table, settings=Settings(**{**data, "bots": tuple(data["bots"])}))
        case "seated":
            person = Person(**data)
            people = {other.key: other for other in (*table.people, person)}
            return replace(table, people=tuple(people.values()))
        case "left":
            return replace(table, people=tuple(p for p in table.people if p.key != data["key"]))
        case "started":
            minutes = table.settings.minutes
            clock = Clock(None if minutes is None else now + 60 * minutes)
            return replace(table, started=True, clock=clock, version=table.version + 1)
        case "dealt":
            game = table.game.dealt(hands_in(data))
            fresh = not game.pile
            action = Action(_next_number(table), "deal", game.dealer, game.position, shuffled=fresh)
            return replace(table, game=game, waiting_since=now, recent=_with(table, action))
        case "thrown":
            return _thrown(table, event)
        case "played":
            return _played(table, event)
        case "bell":
            game, clock = table.game.stopped(), table.clock.paused(now)
            return replace(table, game=game, clock=clock, version=table.version + 1)
        case "paused":
            return replace(table, clock=table.clock.paused(now))
        case "resumed":
            return replace(table, clock=table.clock.resumed(now), waiting_since=now)
        case "clock-removed":
            settings = replace(table.settings, minutes=None)
            return replace(table, clock=Clock(None, table.clock.paused_at), settings=settings)
        case "paced":
            return replace(table, settings=replace(table.settings, pace=data["pace"]))
        case "bots-chosen":
            return replace(table, settings=replace(table.settings, bots=tuple(data["bots"])))
        case "returned":
            since = now if table.game.turn == data["seat"] else table.waiting_since
            return replace(table, people=_marked(table, data["seat"], False), waiting_since=since)
        case "rematched":
            return replace(table, rematch=Rematch(**data))
        case "hosted":
            return replace(table, fixture=Fixture(**data))
        case "directed":
            return _directed(table, event)
        case "went":
            return replace(table, people=_marked(table, data["seat"], True))
        case "handed-in":
            return replace(table, handed_in=True)
        case "reviewed":
            return table
    raise ValueError(f"a table has no event called {event.kind!r}")


def hands_in(dealt: dict[str, Any]) -> Hands:
    return tuple(tuple(CARDS[name] for name in hand) for hand in dealt["hands"])


def _directed(table: Table, event: Event) -> Table:
    data = event.data
    typed: dict[str, Any] = {
        "names": tuple(data["names"]),
        "keys": tuple(data["keys"]),
        "clock": data["clock"] and Clock(**data["clock"]),
        "scoring": Scoring(**data["scoring"]),
    }
    direction = Direction(**(data | typed))
    people = []
    for seat, (name, key) in enumerate(zip(direction.names, direction.keys, strict=True)):
        # No token hashes to the stand-in key of a seat whose player has no link yet.
        held = key or f"seat {seat}"
        known = table.person_at(seat) if table.started else table.person_with(held)
        people.append(Person(held, name, seat, away=known.away if known else True))
    awaited = table.person_at(table.game.turn)
    afresh = table.clock.is_paused or (awaited is not None and awaited.key not in direction.keys)
    clock = table.clock if table.game.result else direction.clock or Clock()
    return replace(
        table,
        direction=direction,
        people=tuple(people),
        clock=clock,
        settings=replace(table.settings, patience=direction.patience),
        waiting_since=event.at if afresh else table.waiting_since,
    )


def _thrown(table: Table, event: Event) -> Table:
    card = CARDS[event.data["card"]]
    game = table.game.threw(card)
    action = Action(_next_number(table), "throw", event.data["seat"], game.position, (card,))
    return _acted(table, game, action, event.at)


def _played(table: Table, event: Event) -> Table:
    seat, move, before = event.data["seat"], Move.parse(event.data["move"]), table.game
    cards = tuple(CARDS[name] for name in event.data["cards"])
    game = before.played(move, cards[0])
    motions = judge(before.position.pawns, seat, move).motions
    stand_in = event.data["stand_in"]
    action = Action(_next_number(table), move.kind, seat, game.position, cards, motions, stand_in)
    if stand_in:
        stood_in = tuple(turns + (s == seat) for s, turns in enumerate(table.stood_in))
        table = replace(table, stood_in=stood_in)
    return _acted(table, game, action, event.at)


def _acted(table: Table, game: State, action: Action, now: float) -> Table:
    last = list(table.last_by_seat)
    last[action.seat] = action
    return replace(
        table,
        game=game,
        version=table.version + 1,
        clock=table.clock.paused(now) if game.result else table.clock,
        people=_marked(table, action.seat, action.stand_in),
        waiting_since=now,
        recent=_with(table, action),
        last_by_seat=tuple(last),
    )


def _marked(table: Table, seat: int, away: bool) -> tuple[Person, ...]:
    return tuple(
        replace(p, away=away) if (p.seat, p.away) == (seat, not away) else p for p in table.people
    )


def _next_number(table: Table) -> int:
    return table.recent[-1].number + 1 if table.recent else 1


def _with(table: Table, action: Action) -> tuple[Action, ...]:
    return (*table.recent, action)[-_RECENT_ACTIONS:]
