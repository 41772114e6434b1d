"""A finished game, turn by turn, and the text that it is kept as."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from keezen.decoding import text_of
from keezen.rules.board import SEATS, SUITS
from keezen.rules.cards import CARDS, Card
from keezen.rules.move import Move
from keezen.rules.position import Position
from keezen.rules.refusals import IllegalMove
from keezen.rules.scoring import Result
from keezen.rules.state import DEAL_SIZES, State, deal_in_pack

LARGEST_RECORD = 1024 * 1024
LONGEST_NAME = 100
_VERSION = 1
_CARDS = {name.lower(): card for name, card in CARDS.items()}
_DEPENDS_ON_THE_HAND = ("turn.not-in-hand", "fold.must-fold")

PROBLEMS = {
    "large": "a record has at most 1 MB",
    "foreign": "this is not a game record, which begins with 'Keezen record 1'",
    "newer": "this record is from a newer release of Keezen",
    "unknown": "a line begins with player, deal, a suit, bell or result",
    "player": "name a player like 'player hearts Anja', in at most 100 characters",
    "hands": "this deal needs four hands of {size} cards, written like 'Ah 10s' and split by '/'",
    "card": "{card} is not a card, or cannot be dealt or played here",
    "early-deal": "there are still cards to play",
    "no-deal": "the cards must be dealt first",
    "turn": "{suit} is on turn",
    "notation": "write a turn like 'hearts 5s 5:12-17' or 'hearts fold'",
    "illegal": "{why}",
    "result": "the game gives '{result}'",
    "unfinished": "the game has not ended; add 'bell' if time ran out",
}


class RecordError(ValueError):
    """`line` counts from 1. `rule` is the id of the rule that a move breaks, if that is why.

    If `line` contradicts an earlier deal, either may be wrong, and `deal_line` names that deal.
    """

    def __init__(
        self,
        problem: str,
        line: int = 1,
        illegal: IllegalMove | None = None,
        deal_line: int | None = None,
        **details: object,
    ) -> None:
        suspect = f" (or the deal on line {deal_line} is wrong)" if deal_line else ""
        fault = PROBLEMS[problem].format(why=illegal, **details)
        super().__init__(f"line {line}{suspect}: {fault}")
        self.problem = problem
        self.line = line
        self.deal_line = deal_line
        self.illegal = illegal
        self.details = details
        self.rule = illegal.rule if illegal else None


class Turn(NamedTuple):
    """One card played or one hand folded, with all hands open before and after it."""

    before: State
    move: Move
    after: State

    @property
    def seat(self) -> int:
        assert self.before.turn is not None
        return self.before.turn

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.after.pile[len(self.before.pile) :]


@dataclass(frozen=True)
class Record:
    """Made by `Record.parse` or by `Game.record`. `str()` gives the text."""

    names: tuple[str, ...]
    turns: tuple[Turn, ...]
    end: State

    @classmethod
    def parse(cls, text: str | bytes) -> "Record":
        return _Reader().read(decoded(text))

    @property
    def result(self) -> Result:
        assert self.end.result
        return self.end.result

    @property
    def moves(self) -> list[Move]:
        return [turn.move for turn in self.turns]

    @property
    def positions(self) -> list[Position]:
        """The board before each move, and the one that the game ended on."""
        return [*(turn.before.position for turn in self.turns), self.end.position]

    def __str__(self) -> str:
        return "\n".join(self._lines()) + "\n"

    def _lines(self) -> Iterator[str]:
        yield f"Keezen record {_VERSION}"
        yield from (f"player {SUITS[s]} {name}" for s, name in enumerate(self.names) if name)
        for turn in self.turns:
            if not turn.before.plays:
                yield _deal_line(turn.before)
            card = f" {turn.cards[0]}" if turn.move.rank else ""
            yield f"{SUITS[turn.seat]}{card} {turn.move}"
        if not self.end.plays and any(self.end.hands):
            yield _deal_line(self.end)
        if self.result.winner is None:
            yield "bell"
        yield f"\nresult {_result_text(self.result)}"


def _deal_line(state: State) -> str:
    return "\ndeal " + " / ".join(" ".join(map(str, hand)) for hand in state.hands)


def _result_text(result: Result) -> str:
    return " ".join(
        f"{home}{'*' * (seat == result.first)}" for seat, home in enumerate(result.home)
    )


def decoded(text: str | bytes) -> str:
    content = text[: LARGEST_RECORD + 1]
    if (
        len(content.encode(errors="replace") if isinstance(content, str) else content)
        > LARGEST_RECORD
    ):
        raise RecordError("large")
    if isinstance(text, str):
        return text
    with suppress(UnicodeDecodeError):
        if (read := text_of(text)) is not None:
            return read
    raise RecordError("foreign")


def stored_record(text: str) -> Record:
    """For a text that `str()` once gave. Its moves were judged then, and are not judged again."""
    return _Reader(judging=False).read(text)


class _Reader:
    def __init__(self, judging: bool = True) -> None:
        self._judging = judging
        self._names = [""] * len(SEATS)
        self._turns: list[Turn] = []
        self._state = State()
        self._line = 1
        self._last_deal: int | None = None
        self._dealt_on: dict[Card, int] = {}

    def read(self, text: str) -> Record:
        numbered = enumerate(re.split("\r\n|\r|\n", text.replace("\ufeff", "")), 1)
        lines = ((number, line.split()) for number, line in numbered)
        filled = ((number, words) for number, words in lines if words and words[0][0] != "#")
        self._line, heading = next(filled, (1, []))
        self._heading(" ".join(heading).lower())
        for self._line, (keyword, *words) in filled:
            try:
                self._take(keyword.lower(), words)
            except IllegalMove as illegal:
                deal = self._last_deal if illegal.reason in _DEPENDS_ON_THE_HAND else None
                raise RecordError("illegal", self._line, illegal, deal) from None
        if self._state.result is None:
            raise self._fault("unfinished")
        return Record(tuple(self._names), tuple(self._turns), self._state)

    def _heading(self, text: str) -> None:
        found = re.fullmatch("keezen record ([1-9][0-9]{0,5})", text)
        if not found or int(found[1]) > _VERSION:
            raise self._fault("newer" if found else "foreign")

    def _take(self, keyword: str, words: list[str]) -> None:
        if keyword == "player":
            self._player(words)
        elif keyword == "result":
            self._result(" ".join(words))
        elif keyword not in ("deal", "bell", *SUITS) or (keyword == "bell" and words):
            raise self._fault("unknown")
        elif self._state.result:
            raise IllegalMove("end.over")
        elif keyword == "deal":
            self._deal(" ".join(words))
        elif keyword == "bell":
            self._state = self._state.stopped()
        else:
            self._turn(SUITS.index(keyword), words)

    def _player(self, words: list[str]) -> None:
        name = "".join(filter(_can_be_shown, " ".join(words[1:])[: LONGEST_NAME + 1])).strip()
        if not words or words[0].lower() not in SUITS or len(name) > LONGEST_NAME:
            raise self._fault("player")
        self._names[SUITS.index(words[0].lower())] = " ".join(name.split())

    def _deal(self, text: str) -> None:
        if not self._state.needs_deal:
            raise self._fault("early-deal")
        size = DEAL_SIZES[deal_in_pack(self._state.deal_number + 1)]
        written = [hand.split() for hand in text.split("/")]
        if [len(hand) for hand in written] != [size] * len(SEATS):
            raise self._fault("hands", size=size)
        dealt = self._state.dealt(tuple(tuple(map(self._card, hand)) for hand in written))
        seen = set(dealt.pile)
        for card in (card for hand in dealt.hands for card in hand):
            if card in seen:
                earlier = self._dealt_on[card] if card in dealt.pile else None
                raise self._fault("card", earlier, card=str(card))
            seen.add(card)
            self._dealt_on[card] = self._line
        self._state, self._last_deal = dealt, self._line

    def _turn(self, seat: int, words: list[str]) -> None:
        before = self._state
        if before.turn is None:
            raise self._fault("no-deal")
        if self._judging and seat != before.turn:
            raise self._fault("turn", suit=SUITS[before.turn])
        names_card = bool(words) and words[0].lower() in _CARDS
        try:
            move = Move.parse("".join(words[names_card:]))
        except ValueError:
            raise self._fault("notation") from None
        card = self._card(words[0]) if names_card else None
        if card and card.rank is not move.rank:
            raise self._fault("card", card=str(card))
        if card and card not in before.hands[seat]:
            raise self._fault("card", self._last_deal, card=str(card))
        if self._judging:
            self._state = before.played(move, card)
        else:
            before = replace(before, turn=seat)
            self._state = before.after_turn(seat, move, (card,) if card else before.hands[seat])
        self._turns.append(Turn(before, move, self._state))

    def _result(self, text: str) -> None:
        if self._state.result is None:
            raise self._fault("unfinished")
        if text != _result_text(self._state.result):
            raise self._fault("result", result=_result_text(self._state.result))

    def _card(self, name: str) -> Card:
        if name.lower() not in _CARDS:
            raise self._fault("card", card=ascii(name[:10]))
        return _CARDS[name.lower()]

    def _fault(self, problem: str, deal_line: int | None = None, **details: object) -> RecordError:
        return RecordError(problem, self._line, None, deal_line, **details)


def _can_be_shown(character: str) -> bool:
    """Joiners hold emoji and some scripts together."""
    return character.isprintable() or character in "\u200c\u200d"
