"""A whole game's review. `docs/coach.md` has the method."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import NamedTuple

from keezen.bots import weights
from keezen.bots.compiled.network import new_mind
from keezen.coach.chances import red_chance
from keezen.coach.decision import Decision
from keezen.coach.reasons import explain
from keezen.rules.board import SEATS, Square, team_of
from keezen.rules.move import Move
from keezen.rules.record import Record

MOST_MISTAKES = 3
SMALLEST_COST = 0.02
STANDARD_ERRORS = 3
REDEALS_TO_MEASURE = 128
REDEALS_TO_CONFIRM = 1024

_MOST_SUSPECTS = 5
_SUSPECT_COST = 0.015
_FIRST_PASS = 0.8
_RED_AT_END = {"red": 1.0, "black": 0.0, None: 0.5}


@dataclass(frozen=True)
class Mistake:
    """`turn` indexes the record's turns. `colour` and `square` name the pawn that `reason` is
    about, where it stood before the move."""

    turn: int
    better: str
    cost: float
    reason: str
    colour: int | None
    square: Square | None


@dataclass(frozen=True)
class Review:
    """`chances`, `cards` and `play` are from red's side; `mistakes` and `lost` are by seat."""

    chances: tuple[float, ...]
    mistakes: tuple[tuple[Mistake, ...], ...]
    cards: float
    play: float
    lost: tuple[float, ...]


class Doubt(NamedTuple):
    cost: float
    turn: int
    decision: Decision
    better: Move


def review(
    record: Record,
    progress: Callable[[float], None] = lambda _done: None,
    excused: Container[int] = (),
) -> Review:
    """The `excused` turns count for their team's play, but are nobody's mistakes."""
    mind, chances = new_mind(weights.load()), []
    doubts: list[list[Doubt]] = [[] for _ in SEATS]
    for index, turn in enumerate(record.turns):
        progress(_FIRST_PASS * index / len(record.turns))
        chances.append(round(red_chance(mind, turn.before.view(None)), 4))
        decision = Decision(mind, turn.before.view(turn.seat), turn.move)
        if better := decision.challenger():
            cost = decision.loss(better, REDEALS_TO_MEASURE).cost
            doubts[turn.seat].append(Doubt(cost, index, decision, better))
    chances.append(_RED_AT_END[record.result.winner])

    mistakes, lost = [], []
    for seat in SEATS:
        progress(_FIRST_PASS + (1 - _FIRST_PASS) * seat / len(SEATS))
        mistakes.append(confirmed([doubt for doubt in doubts[seat] if doubt.turn not in excused]))
        # Noise can leave the sum of rough costs below the few that were measured closely.
        named = sum((mistake.cost for mistake in mistakes[seat]), 0.0)
        lost.append(round(max(named, sum(doubt.cost for doubt in doubts[seat])), 4))
    progress(1)
    play = sum(-lost[seat] if team_of(seat) == "red" else lost[seat] for seat in SEATS)
    cards = chances[-1] - chances[0] - play
    return Review(tuple(chances), tuple(mistakes), cards, play, tuple(lost))


def confirmed(doubts: list[Doubt]) -> tuple[Mistake, ...]:
    """The largest of many rough costs are partly luck, so they are measured again."""
    suspects = sorted((doubt for doubt in doubts if doubt.cost >= _SUSPECT_COST), reverse=True)
    mistakes = []
    for _, turn, decision, better in suspects[:_MOST_SUSPECTS]:
        cost, error = decision.loss(better, REDEALS_TO_CONFIRM)
        if cost >= max(SMALLEST_COST, STANDARD_ERRORS * error):
            reason = explain(decision.view, decision.played, better)
            mistakes.append(Mistake(turn, str(better), round(cost, 4), *reason))
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES])
