"""What a player may ask for during a game, decided into facts."""

from random import SystemRandom

from keezen.refusal import RefusalError
from keezen.rules.cards import Card
from keezen.rules.move import FOLD, Move
from keezen.rules.refusals import IllegalMove
from keezen.rules.state import State
from keezen.service.streams import Fact
from keezen.service.table.state import Person, Table


def move(
    table: Table, person: Person, version: int, text: str, card: Card | None = None
) -> list[Fact]:
    _require_turn(table, person, version)
    try:
        chosen = Move.parse(text)
    except ValueError as error:
        raise RefusalError("malformed", "notation", detail=str(error)) from None
    facts = turn_taken(table.game, chosen, card)
    if not table.settings.match and chosen.kind == "dead":
        raise IllegalMove("thrown-is-thrown.no-slips")
    if not table.settings.match and chosen == FOLD and FOLD not in table.game.legal_moves:
        raise IllegalMove("fold.can-play")
    return facts


def throw(table: Table, person: Person, version: int, card: Card) -> list[Fact]:
    _require_turn(table, person, version)
    if not table.settings.match:
        raise RefusalError("malformed", "not-a-match")
    if forced := table.game.forced_by(card):
        return turn_taken(table.game, forced, card)
    return [("thrown", {"seat": person.seat, "card": str(card)})]


def ask_for_hint(table: Table, person: Person) -> list[Fact]:
    if table.settings.match:
        raise RefusalError("forbidden", "no-hints")
    _require_turn(table, person, table.version)
    return []


def come_back(table: Table, person: Person) -> list[Fact]:
    awaited = table.game.result is None and (person.away or table.game.turn == person.seat)
    return [("returned", {"seat": person.seat})] if awaited else []


def set_pace(table: Table, _person: Person, pace: float) -> list[Fact]:
    return [] if pace == table.settings.pace or table.fixture else [("paced", {"pace": pace})]


def set_bots(table: Table, _person: Person, bot: str) -> list[Fact]:
    if table.started or table.fixture:
        _require_alone(table)
    return [("bots-chosen", {"bots": [bot] * len(table.settings.bots)})]


def set_paused(table: Table, _person: Person, paused: bool) -> list[Fact]:
    _require_alone(table)
    return [] if paused == table.clock.is_paused else [("paused" if paused else "resumed", {})]


def remove_clock(table: Table, _person: Person) -> list[Fact]:
    _require_alone(table)
    return [("clock-removed", {})]


def turn_taken(
    game: State, chosen: Move, card: Card | None = None, *, stand_in: bool = False
) -> list[Fact]:
    """The one door for people and bots: the move, and the deal that may follow it."""
    after = game.played(chosen, card)
    assert game.turn is not None
    cards = game.hands[game.turn] if chosen.rank is None else (game.card_of(chosen.rank, card),)
    names = [str(card) for card in cards]
    played = {"seat": game.turn, "move": str(chosen), "cards": names, "stand_in": stand_in}
    return [("played", played), *([deal(after)] if after.needs_deal else [])]


def deal(game: State) -> Fact:
    hands = game.next_hands(SystemRandom())
    return "dealt", {"hands": [[str(card) for card in hand] for hand in hands]}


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
