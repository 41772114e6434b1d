"""Which turns of a finished game were one person's own, and how the game ended for them."""

from collections.abc import Sequence
from itertools import count
from typing import Literal, NamedTuple

from keezen.names import folded
from keezen.rules.board import SEATS, team_of
from keezen.service import codec
from keezen.service.profile.state import GameResult, Sitter
from keezen.service.table.company_events import SeatMoved
from keezen.service.table.events import Bell, Directed, Hinted, Played, TableEvent
from keezen.service.table.state import Person, Table
from keezen.store.log import StoredEvent

WEAKEST_FIRST = ("random", "greedy", "casual", "plain30", "regular", "plain200", "club", "champion")


class _Stay(NamedTuple):
    """One person in one seat. Their key and the spelling of their name may change meanwhile."""

    number: int
    seat: int


class _Turn(NamedTuple):
    seat: int
    stay: _Stay | None
    bot: str | None
    unaided: bool


class OwnTurns(NamedTuple):
    """`turns` index the record's turns. `result` is None if the key never sat in the game."""

    turns: list[int]
    result: GameResult | None


def _called(name: str, names: dict[_Stay, str]) -> dict[_Stay, str]:
    """Where a namesake sat at the table, Anja will have become Anja B."""
    exact = {stay: one for stay, one in names.items() if folded(one) == folded(name)}
    longer = {s: one for s, one in names.items() if folded(one).startswith(f"{folded(name)} ")}
    return exact or (longer if len(set(longer.values())) == 1 else {})


def own_turns(events: Sequence[StoredEvent], key: str, name: str) -> OwnTurns:
    """For the holder of `key`. Among people who shared a device, `name` says which of them."""
    table, turns, names, ended_at = _walk(events, key)
    if not names:
        return OwnTurns([], None)
    if len(set(names.values())) > 1:
        names = _called(name, names)
    own = [index for index, turn in enumerate(turns) if turn.stay in names and turn.unaided]
    seats = tuple(sorted({stay.seat for stay in names}))
    against = [turn.bot for turn in turns if seats and team_of(turn.seat) != team_of(seats[0])]
    levels = [bot for bot in WEAKEST_FIRST if bot in against and None not in against]
    result = GameResult(
        ended_at=ended_at,
        name=next(iter(names.values()), ""),
        seats=seats,
        sitters=sitters_at(table),
        outcome=_outcome(table, seats[0]) if seats else None,
        level=levels[0] if levels else None,
        turns=sum(turn.seat in seats for turn in turns),
        own_turns=len(own),
        tournament=table.fixture.tournament if table.fixture else None,
    )
    return OwnTurns(own, result)


def _walk(
    events: Sequence[StoredEvent], key: str
) -> tuple[Table, list[_Turn], dict[_Stay, str], float]:
    """Gives the last state, every turn, the name of each stay that had the key, and the end."""
    table, turns, hinted, ended_at = Table(), list[_Turn](), False, events[-1].at
    stays, numbers, names = dict[int, _Stay](), count(), dict[_Stay, str]()
    for stored in events:
        event = codec.load(TableEvent, stored)
        if isinstance(event, Played):
            stay = stays.get(event.seat)
            bot = None if stay else table.settings.bots[event.seat]
            turns.append(_Turn(event.seat, stay, bot, not (event.stand_in or hinted)))
        if isinstance(event, Played | Bell):
            ended_at = stored.at
        hinted = isinstance(event, Hinted) or (hinted and not isinstance(event, Played))
        before, table = table, event.apply(table, stored.at)
        # Seats are changed freely in the lobby, and a tournament renames people after the end.
        for person in table.people if table.started else ():
            earlier = before.person_at(person.seat)
            if person.seat not in stays or not _is_same(earlier, person, event):
                stays[person.seat] = _Stay(next(numbers), person.seat)
            if person.key == key:
                names[stays[person.seat]] = person.name
    return table, turns, names, ended_at


def _is_same(earlier: Person | None, person: Person, event: TableEvent) -> bool:
    """A seat that moves to another phone, or a player who gets a new link, keeps its person."""
    if earlier is None:
        return False
    has_new_link = isinstance(event, Directed) and earlier.name == person.name
    return earlier.key == person.key or has_new_link or isinstance(event, SeatMoved)


def sitters_at(table: Table) -> tuple[Sitter, ...]:
    seats = zip(map(table.person_at, SEATS), table.settings.bots, strict=True)
    return tuple(Sitter(person.name) if person else Sitter("", bot) for person, bot in seats)


def _outcome(table: Table, seat: int) -> Literal["won", "lost", "drawn"]:
    winner = table.game.result.winner if table.game.result else None
    return "drawn" if winner is None else "won" if winner == team_of(seat) else "lost"
