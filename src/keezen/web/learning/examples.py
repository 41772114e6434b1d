"""The examples of each rule. They say what is tried; the engine says what comes of it.

An example's caption is the text `example.<rule>.<name>`.
"""

from dataclasses import dataclass
from typing import TypeAlias

from keezen.rules.board import SEATS
from keezen.rules.move import Move
from keezen.rules.scoring import Result
from keezen.rules.state import State
from keezen.web.learning.setups import set_up


@dataclass(frozen=True)
class Play:
    """Moves played in turn, written as for `set_up`. Without `hands`, Hearts plays them all."""

    pawns: str
    script: str
    hands: str = ""
    dealer: int = SEATS[-1]
    after_bell: bool = False

    @property
    def moves(self) -> list[Move]:
        return [Move.parse(text) for text in self.script.split()]

    @property
    def start(self) -> State:
        hands = self.hands or " ".join(str(move.rank) for move in self.moves)
        state = set_up(self.pawns, hands, self.dealer)
        return state.stopped() if self.after_bell else state


@dataclass(frozen=True)
class Deal:
    number: int


@dataclass(frozen=True)
class Draw:
    players: int
    round: int = 1


Example: TypeAlias = Play | Deal | Draw | Result

_LAST_PAWN = "h4 h3 h2 61/h4 40/h4 h3 h2 h1/h4 h3 20"

EXAMPLES: dict[str, dict[str, Example]] = {
    "board": {
        "starts": Play("", "K:w-0 K:w-16 K:w-32 K:w-48", hands="K/K/K/K"),
        "home": Play("60", "5:60-h2"),
    },
    "deal": {"first": Deal(1), "second": Deal(2), "third": Deal(3), "fourth": Deal(4)},
    "turn": {
        "round": Play("2/18/35/52", "5:18-23 3:35-38 6:2-8", hands="6/5/3", dealer=0),
        "forced": Play("13 8/16", "5:8-13"),
    },
    "enter": {"king": Play("", "K:w-0"), "king-walks": Play("3", "K:3-4")},
    "walk": {"six": Play("2", "6:2-8"), "queen": Play("1", "Q:1-13"), "ace": Play("3", "A:3-4")},
    "four": {
        "back": Play("9", "4:9-5"),
        "short-cut": Play("0", "4:0-60"),
        "into-home": Play("1", "4:1-h2"),
        "out-of-home": Play("h4", "4:h4-63"),
    },
    "seven": {
        "split": Play("8 1", "7:8-11,1-5"),
        "hits": Play("9 3/11 5", "7:9-11,3-8"),
        "partner": Play("h4 h3 h2 62//2", "7:62-h1,2-7"),
        "short": Play("2", "7:2-7"),
    },
    "jack": {
        "swap": Play("3/11", "J:3x11"),
        "own-start": Play("0/9", "J:0x9"),
        "their-start": Play("10/16", "J:10x16"),
    },
    "hit": {
        "opponent": Play("7/12", "5:7-12"),
        "partner": Play("2//8", "6:2-8"),
        "entering": Play("/0", "A:w-0"),
        "passing": Play("7/10", "5:7-12"),
    },
    "start-square": {
        "forward": Play("12/16", "6:12-18"),
        "backward": Play("19/16", "4:19-15"),
        "occupied": Play("0", "K:w-0"),
        "foreign": Play("11///16", "5:11-16"),
    },
    "home-order": {
        "blocked": Play("h2 62", "5:62-h4"),
        "move-up": Play("h4 61", "3:61-h1 2:h1-h3"),
    },
    "no-extra-lap": {"too-far": Play("61", "9:61-h4"), "fits": Play("61", "6:61-h4")},
    "partner": {
        "helps": Play("h4 h3 h2 h1//3", "5:3-8"),
        "too-early": Play("h4 h3 h2 60//3", "5:3-8"),
    },
    "fold": {
        "waiting": Play("", "fold", hands="3 7 9 Q/2"),
        "blocked": Play("14/16", "fold", hands="5 9/2"),
    },
    "thrown-is-thrown": {
        "card": Play("14/16", "9:dead", hands="9 K/2"),
        "hand": Play("", "fold", hands="5 9 K/2"),
    },
    "end": {
        "win": Play(_LAST_PAWN, "3:61-h1"),
        "bell": Play(_LAST_PAWN, "3:61-h1", after_bell=True),
    },
    "points": {"win": Result((4, 2, 4, 1), first=2), "bell": Result((4, 3, 1, 2), first=0)},
    "draw": {"twelve": Draw(12)},
    "joker": {"first": Draw(10), "second": Draw(10, round=2)},
}
