"""A first lesson: one small task a card. `static/js/lesson/types.js` has the page's shapes."""

from functools import cache

from fastapi import Request, Response

from keezen.i18n.texts import Texts
from keezen.referee.tasks import LEARNER, TASKS, Task
from keezen.rules.move import FOLD
from keezen.web.protection.costs import limited_router
from keezen.web.rendering.shapes import Json, card_shape, move_shape, offers_for
from keezen.web.rendering.templates import render
from keezen.web.routing.context import texts_for

router = limited_router(include_in_schema=False)


@router.get("/learn")
def lesson(request: Request) -> Response:
    return render(request, "lesson.html", tasks=tasks_in(texts_for(request)))


@cache
def tasks_in(t: Texts) -> list[Json]:
    return [_task_shape(task, t) for task in TASKS]


def _task_shape(task: Task, t: Texts) -> Json:
    view, right = task.view, task.right_moves
    return {
        "id": task.id,
        "rule": task.rule,
        "pawns": view.position.pawns,
        "hand": [card_shape(card) for card in view.hand],
        "offers": offers_for(view.position.pawns, LEARNER, [card.rank for card in view.hand], t),
        "mustFold": view.legal_moves == (FOLD,),
        "solution": move_shape(view, right[0]),
        "right": {str(move): move_shape(view, move) for move in right},
        "after": task.goal,
    }
