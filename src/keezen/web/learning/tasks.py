"""The lesson's tasks, all for Hearts. The words of each are under `task.<id>` in the locales."""

from typing import NamedTuple


class Task(NamedTuple):
    """Written as for `set_up`. Any move that leaves the same pawns as `solution` is right too."""

    id: str
    rule: str
    pawns: str
    hand: str
    solution: str


TASKS = (
    Task("king", "enter", "", "5 9 K", "K:w-0"),
    Task("walk", "walk", "0", "3 5 9", "5:0-5"),
    Task("ace", "enter", "5", "A 8", "A:w-0"),
    Task("hit", "hit", "5 0/11", "2 6", "6:5-11"),
    Task("queen", "walk", "11 0//5", "10 Q", "Q:0-12"),
    Task("start", "start-square", "12/16/38", "3 6 9", "3:12-15"),
    Task("four", "four", "15 0/16/38", "4 8", "4:0-60"),
    Task("home", "no-extra-lap", "61/22/38", "2 6 Q", "6:61-h4"),
    Task("jack", "jack", "h4 15/16/38/58", "5 J", "J:15x58"),
    Task("seven", "seven", "h4 62 6/16/38/9", "7", "7:62-h3,6-9"),
    Task("fold", "fold", "h4 h3 14/16/38", "3 8 Q", "fold"),
    Task("partner", "partner", "h4 h3 h2 h1/h4 22/h4 h3 h2 27/h4 h3 44", "2 5 9", "5:27-h1"),
)
