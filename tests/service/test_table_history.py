"""Reading a game back, and the story that its ending tells."""

import pytest

from keezen.rules.movement import Motion
from keezen.rules.position import Position
from keezen.service.table.history import Comeback, Hit, Story, story_of
from keezen.service.table.state import Action
from tests.staging import stage


def turn(seat, hearts, spades, *motions):
    position = Position.parse(f"{hearts},w,w,w/{spades},w,w,w/w,w,w,w/w,w,w,w")
    return Action(0, "walk", seat, position, (), motions)


@pytest.mark.anyio
async def test_the_history_has_every_action_once_and_ends_with_the_recent_ones(tables, database):
    table, game = stage(database, lambda game: game.result)
    actions, view = await tables.history(table, None), await tables.view(table, None)
    assert [action.number for action in actions] == list(range(1, view.recent[-1].number + 1))
    assert actions[-1].position == game.position
    assert story_of(actions).leader == game.result.winner


def test_the_turning_point_is_where_the_last_lead_was_taken():
    hit = Motion("hit", 1, (46, -1))
    turns = [turn(0, 5, "w"), turn(1, 5, 46), turn(0, 40, 46), turn(0, 46, "w", hit)]
    assert story_of(turns) == Story([1, 0, 0, 0], Hit(4, 0, 1, 30), "red", Comeback(3, 25))


def test_a_lead_that_was_never_in_danger_has_no_turning_point():
    assert story_of([turn(1, "w", 20), turn(0, 30, 20)]) == Story([0] * 4, None, "red", None)
    assert story_of([]) == Story([0] * 4, None, None, None)


def test_hitting_your_own_team_is_told_but_not_counted():
    story = story_of([turn(2, "w", 20, Motion("hit", 0, (9, -1)))])
    assert (story.hits, story.hardest_hit) == ([0] * 4, Hit(1, 2, 0, 9))
