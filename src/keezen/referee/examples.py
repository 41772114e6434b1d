"""The examples of each rule. They say what is tried; the engine says what comes of it.

An example's caption is the text `example.<rule>.<name>`.
"""

from dataclasses import dataclass
from typing import TypeAlias

from keezen.referee.setups import set_up
from keezen.rules.board import SEATS
from keezen.rules.cards import Rank
from keezen.rules.move import Move
from keezen.rules.scoring import Result
from keezen.rules.state import State


@dataclass(frozen=True)
class Script:
    """Moves played in turn, written as for `set_up`. Without `hands`, Hearts plays them all."""

    pawns: str
    notation: str
    hands: str = ""
    dealer: int = SEATS[-1]
    after_bell: bool = False

    @property
    def moves(self) -> list[Move]:
        return [Move.parse(text) for text in self.notation.split()]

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


Example: TypeAlias = Script | Deal | Draw | Result

# The cards at a glance, each with the rule that explains it. The nine stands for all plain numbers.
CARD_RULES = {
    Rank.ACE: "enter",
    Rank.KING: "enter",
    Rank.QUEEN: "walk",
    Rank.JACK: "jack",
    Rank.SEVEN: "seven",
    Rank.FOUR: "four",
    Rank.NINE: "walk",
}

_LAST_PAWN = "h4 h3 h2 61/h4 40/h4 h3 h2 h1/h4 h3 20"

EXAMPLES: dict[str, dict[str, Example]] = {
    "board": {
        "starts": Script("", "K:w-0 K:w-16 K:w-32 K:w-48", hands="K/K/K/K"),
        "home": Script("60", "5:60-h2"),
    },
    "deal": {"first": Deal(1), "second": Deal(2), "third": Deal(3), "fourth": Deal(4)},
    "turn": {
        "round": Script("2/18/35/52", "5:18-23 3:35-38 6:2-8", hands="6/5/3", dealer=0),
        "forced": Script("13 8/16", "5:8-13"),
    },
    "enter": {"king": Script("", "K:w-0"), "king-walks": Script("3", "K:3-4")},
    "walk": {
        "six": Script("2", "6:2-8"),
        "queen": Script("1", "Q:1-13"),
        "ace": Script("3", "A:3-4"),
    },
    "four": {
        "back": Script("9", "4:9-5"),
        "short-cut": Script("0", "4:0-60"),
        "into-home": Script("1", "4:1-h2"),
        "out-of-home": Script("h4", "4:h4-63"),
    },
    "seven": {
        "split": Script("8 1", "7:8-11,1-5"),
        "hits": Script("9 3/11 5", "7:9-11,3-8"),
        "partner": Script("h4 h3 h2 62//2", "7:62-h1,2-7"),
        "short": Script("2", "7:2-7"),
    },
    "jack": {
        "swap": Script("3/11", "J:3x11"),
        "own-start": Script("0/9", "J:0x9"),
        "their-start": Script("10/16", "J:10x16"),
    },
    "hit": {
        "opponent": Script("7/12", "5:7-12"),
        "partner": Script("2//8", "6:2-8"),
        "entering": Script("/0", "A:w-0"),
        "passing": Script("7/10", "5:7-12"),
    },
    "start-square": {
        "forward": Script("12/16", "6:12-18"),
        "backward": Script("19/16", "4:19-15"),
        "occupied": Script("0", "K:w-0"),
        "foreign": Script("11///16", "5:11-16"),
    },
    "home-order": {
        "blocked": Script("h2 62", "5:62-h4"),
        "move-up": Script("h4 61", "3:61-h1 2:h1-h3"),
    },
    "no-extra-lap": {"too-far": Script("61", "9:61-h4"), "fits": Script("61", "6:61-h4")},
    "partner": {
        "helps": Script("h4 h3 h2 h1//3", "5:3-8"),
        "too-early": Script("h4 h3 h2 60//3", "5:3-8"),
    },
    "fold": {
        "waiting": Script("", "fold", hands="3 7 9 Q/2"),
        "blocked": Script("14/16", "fold", hands="5 9/2"),
    },
    "thrown-is-thrown": {
        "card": Script("14/16", "9:dead", hands="9 K/2"),
        "hand": Script("", "fold", hands="5 9 K/2"),
    },
    "end": {
        "win": Script(_LAST_PAWN, "3:61-h1"),
        "bell": Script(_LAST_PAWN, "3:61-h1", after_bell=True),
    },
    "points": {"win": Result((4, 2, 4, 1), first=2), "bell": Result((4, 3, 1, 2), first=0)},
    "draw": {"twelve": Draw(12)},
    "joker": {"first": Draw(10), "second": Draw(10, round=2)},
    "substitute": {"points": Result((4, 2, 4, 1), first=2)},
}
