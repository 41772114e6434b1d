import pytest

from keezen.i18n.texts import texts_in
from keezen.web.learning.examples import EXAMPLES
from keezen.web.learning.lesson import tasks_in
from keezen.web.learning.setups import set_up
from keezen.web.learning.tasks import TASKS

SHAPES = {shape["id"]: shape for shape in tasks_in(texts_in("en"))}


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)
def test_a_task_has_one_right_outcome_that_a_practice_table_offers(task):
    legal = set(map(str, set_up(task.pawns, task.hand).legal_moves))
    assert len(legal & set(SHAPES[task.id]["right"])) == 1
    assert task.rule in EXAMPLES
    for part in ("title", "text", "hint", "praise", "more"):
        assert texts_in("en")(f"task.{task.id}.{part}")


def test_a_seven_is_right_in_either_order():
    assert set(SHAPES["seven"]["right"]) == {"7:62-h3,6-9", "7:6-9,62-h3"}


def test_the_last_task_wins_the_game():
    state = set_up(TASKS[-1].pawns, TASKS[-1].hand)
    [move] = (move for move in state.legal_moves if str(move) == TASKS[-1].solution)
    assert state.played(move).result.winner == "red"
