import pytest

from keezen.i18n.texts import texts_in
from keezen.referee.examples import EXAMPLES
from keezen.referee.setups import set_up
from keezen.referee.tasks import TASKS


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)
def test_a_task_has_one_right_outcome_that_a_practice_table_offers(task):
    legal = set(task.view.legal_moves)
    assert len(legal & set(task.right_moves)) == 1
    assert task.rule in EXAMPLES
    for part in ("title", "text", "hint", "praise", "more"):
        assert texts_in("en")(f"task.{task.id}.{part}")


def test_a_seven_is_right_in_either_order():
    [seven] = (task for task in TASKS if task.id == "seven")
    assert set(map(str, seven.right_moves)) == {"7:62-h3,6-9", "7:6-9,62-h3"}


def test_the_last_task_wins_the_game():
    state = set_up(TASKS[-1].pawns, TASKS[-1].hand)
    [move] = (move for move in state.legal_moves if str(move) == TASKS[-1].solution)
    assert state.played(move).result.winner == "red"
