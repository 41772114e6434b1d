"""What one player's own choices in a game gave away. `docs/my-keezen.md` has the method."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from keezen.bots import weights
from keezen.bots.compiled.network import new_mind
from keezen.coach.decision import Decision
from keezen.coach.reasons import explain
from keezen.coach.review import REDEALS_TO_MEASURE, SMALLEST_COST, Doubt, Mistake, confirmed
from keezen.rules.record import Record, Turn


@dataclass(frozen=True)
class Choices:
    """`lost` sums the costs of `count` real choices, and `squares` sums their squares.

    `reasons` counts the costly ones by the coach's reason, and `mistakes` has the costliest.
    """

    count: int
    lost: float
    squares: float
    reasons: dict[str, int]
    mistakes: tuple[Mistake, ...]


def weigh(record: Record, turns: Iterable[int], *, confirm: bool = True) -> Choices:
    """`turns` index the record's turns. Without `confirm` no mistakes are named."""
    mind, doubts = new_mind(weights.load()), []
    real = [index for index in turns if is_real_choice(record.turns[index])]
    for index in real:
        turn = record.turns[index]
        decision = Decision(mind, turn.before.view(turn.seat), turn.move)
        if better := decision.challenger():
            # A cost below zero stays in. Without it, the noise of measuring would count as a loss.
            cost = decision.loss(better, REDEALS_TO_MEASURE).cost
            doubts.append(Doubt(cost, index, decision, better))
    reasons = Counter(
        explain(decision.view, decision.played, better).key
        for cost, _, decision, better in doubts
        if cost >= SMALLEST_COST
    )
    return Choices(
        count=len(real),
        lost=round(sum(doubt.cost for doubt in doubts), 5),
        squares=round(sum(doubt.cost**2 for doubt in doubts), 7),
        reasons=dict(reasons),
        mistakes=confirmed(doubts) if confirm else (),
    )


def is_real_choice(turn: Turn) -> bool:
    """Whether another move would have left another board or another hand."""
    view = turn.before.view(turn.seat)
    moves = (turn.move, *view.legal_moves)
    return len({(move.rank, view.position.after(turn.seat, move)) for move in moves}) > 1
