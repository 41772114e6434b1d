"""A first lesson: one small task a card. `static/js/lesson/types.js` has the page's shapes."""

from functools import cache

from fastapi import APIRouter, Request, Response

from keezen.i18n.texts import Texts
from keezen.rules.choices import choices, ways
from keezen.rules.move import FOLD, Move
from keezen.web.learning.setups import set_up
from keezen.web.learning.tasks import TASKS, Task
from keezen.web.rendering.shapes import Json, card_shape, move_shape, offers_for
from keezen.web.rendering.templates import render
from keezen.web.routing.context import texts_for

router = APIRouter(include_in_schema=False)

_LEARNER = 0


@router.get("/learn")
def lesson(request: Request) -> Response:
    return render(request, "lesson.html", tasks=tasks_in(texts_for(request)))


@cache
def tasks_in(t: Texts) -> list[Json]:
    return [_task_shape(task, t) for task in TASKS]


def _task_shape(task: Task, t: Texts) -> Json:
    state, solution = set_up(task.pawns, task.hand), Move.parse(task.solution)
    view, goal = state.view(_LEARNER), state.played(solution).position.pawns
    pawns, ranks = view.position.pawns, [card.rank for card in view.hand]
    right = [
        move
        for rank in ranks
        for move, after in ways(choices(pawns, _LEARNER, rank))
        if after == goal
    ]
    return {
        "id": task.id,
        "rule": task.rule,
        "pawns": pawns,
        "hand": [card_shape(card) for card in view.hand],
        "offers": offers_for(pawns, _LEARNER, ranks, t),
        "mustFold": view.legal_moves == (FOLD,),
        "solution": move_shape(view, solution),
        "right": {str(move): move_shape(view, move) for move in (solution, *right)},
        "after": goal,
    }
