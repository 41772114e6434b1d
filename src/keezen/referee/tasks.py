"""The lesson's tasks, all for Hearts. The words of each are under `task.<id>` in the locales."""

from typing import NamedTuple

from keezen.referee.setups import set_up
from keezen.rules.board import Pawns
from keezen.rules.choices import choices, ways
from keezen.rules.move import Move
from keezen.rules.view import View

LEARNER = 0


class Task(NamedTuple):
    """Written as for `set_up`. Any move that leaves the same pawns as `solution` is right too."""

    id: str
    rule: str
    pawns: str
    hand: str
    solution: str

    @property
    def view(self) -> View:
        return set_up(self.pawns, self.hand).view(LEARNER)

    @property
    def goal(self) -> Pawns:
        return self.view.position.after(LEARNER, self.solution).pawns

    @property
    def right_moves(self) -> list[Move]:
        """The solution comes first."""
        view, goal = self.view, self.goal
        trees = (choices(view.position.pawns, LEARNER, card.rank) for card in view.hand)
        others = (move for tree in trees for move, after in ways(tree) if after == goal)
        return [Move.parse(self.solution), *others]


TASKS = (
    Task("king", "enter", "", "5 9 K", "K:w-0"),
    Task("walk", "walk", "0", "3 5 9", "5:0-5"),
    Task("ace", "enter", "5", "A 8", "A:w-0"),
    Task("blocked", "start-square", "5 0", "3 K", "3:0-3"),
    Task("hit", "hit", "5 0/11", "2 6", "6:5-11"),
    Task("queen", "walk", "11 0//5", "10 Q", "Q:0-12"),
    Task("start", "start-square", "12/16/38", "3 6 9", "3:12-15"),
    Task("four", "four", "15 0/16/38", "4 8", "4:0-60"),
    Task("home", "no-extra-lap", "61/22/38", "2 6 Q", "6:61-h4"),
    Task("four-at-home", "four", "h4 19 8/22/38", "4", "4:19-15"),
    Task("jack", "jack", "h4 15/16/38/58", "5 J", "J:15x58"),
    Task("seven", "seven", "h4 62 6/16/38/9", "7", "7:62-h3,6-9"),
    Task("fold", "fold", "h4 h3 14/16/38", "3 8 Q", "fold"),
    Task("partner", "partner", "h4 h3 h2 h1/h4 22/h4 h3 h2 27/h4 h3 44", "2 5 9", "5:27-h1"),
)
