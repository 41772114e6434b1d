"""All that was seen to happen at a table, and the story that it makes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keezen.rules.board import SEATS, Pawns, Team, progress, team_of
from keezen.service import codec
from keezen.service.table.events import TableEvent
from keezen.service.table.state import Action, Table
from keezen.store.log import StoredEvent

# In steps. A smaller lead changes hands with every card, and makes no story.
_REAL_LEAD = 16


class Hit(NamedTuple):
    """`turn` counts from 1, as a replay does. `steps` is how far the pawn had come."""

    turn: int
    seat: int
    victim: int
    steps: int


class Comeback(NamedTuple):
    """From this turn on, a team that had been so many steps `behind` stayed ahead."""

    turn: int
    behind: int


class Story(NamedTuple):
    """`leader` won, or was furthest at the bell. `hits` counts each seat's hits on opponents."""

    hits: list[int]
    hardest_hit: Hit | None
    leader: Team | None
    comeback: Comeback | None


def actions_in(events: Sequence[StoredEvent]) -> list[Action]:
    table, actions = Table(), list[Action]()
    for stored in events:
        table = codec.load(TableEvent, stored).apply(table, stored.at)
        if table.recent and table.recent[-1].number > len(actions):
            actions.append(table.recent[-1])
    return actions


def story_of(actions: Sequence[Action]) -> Story:
    turns = [action for action in actions if action.kind not in ("deal", "throw")]
    hits = list(_hits(turns))
    counts = [
        sum(hit.seat == seat and team_of(hit.victim) != team_of(seat) for hit in hits)
        for seat in SEATS
    ]
    hardest = max(hits, key=lambda hit: hit.steps, default=None)
    leads = [_lead_of_red(turn.position.pawns) for turn in turns]
    if not (leads and leads[-1]):
        return Story(counts, hardest, None, None)
    leader: Team = "red" if leads[-1] > 0 else "black"
    leads = [lead if leader == "red" else -lead for lead in leads]
    if -min(leads) < _REAL_LEAD:
        return Story(counts, hardest, leader, None)
    index = max(at for at, lead in enumerate(leads) if lead <= 0) + 1
    return Story(counts, hardest, leader, Comeback(index + 1, -min(leads)))


def _hits(turns: Sequence[Action]) -> Iterator[Hit]:
    for number, turn in enumerate(turns, 1):
        for motion in turn.motions:
            if motion.kind == "hit":
                steps = progress(motion.colour, motion.path[0])
                yield Hit(number, turn.seat, motion.colour, steps)


def _lead_of_red(pawns: Pawns) -> int:
    steps = [sum(progress(seat, square) for square in pawns[seat]) for seat in SEATS]
    return sum(steps[seat] if team_of(seat) == "red" else -steps[seat] for seat in SEATS)
