"""A whole game that shuffles and deals by itself."""

from random import Random, SystemRandom

from keezen.rules.board import SEATS, checked_seat
from keezen.rules.cards import Card
from keezen.rules.move import Move, as_move
from keezen.rules.position import Position
from keezen.rules.record import Record, Turn
from keezen.rules.scoring import Result
from keezen.rules.state import State
from keezen.rules.view import View


class Game:
    """Without a seed, the cards come from the system's secure source."""

    def __init__(self, seed: int | None = None) -> None:
        # None stands for the system's source, which cannot be copied or pickled.
        self._seeded = None if seed is None else Random(seed)
        self._turns: tuple[Turn, ...] = ()
        self._advance(State())

    @property
    def position(self) -> Position:
        return self._state.position

    @property
    def turn(self) -> int | None:
        """The seat that plays next, or None once the game is over."""
        return self._state.turn

    @property
    def dealer(self) -> int:
        return self._state.dealer

    @property
    def deal_number(self) -> int:
        return self._state.deal_number

    @property
    def is_over(self) -> bool:
        return self._state.result is not None

    @property
    def result(self) -> Result | None:
        return self._state.result

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self._state.hands[checked_seat(seat)]

    def view(self, seat: int | None) -> View:
        """What this seat may know; None gives a spectator's view."""
        return self._state.view(None if seat is None else checked_seat(seat))

    def legal_moves(self) -> list[Move]:
        """The moves of every rank in hand, or else only fold. Never a slip."""
        return list(self._state.legal_moves)

    def play(self, move: Move | str) -> None:
        """Play for the seat on turn. The two slips are taken and paid for, not refused."""
        chosen = as_move(move)
        turn = Turn(self._state, chosen, self._state.played(chosen))
        self._turns += (turn,)
        self._advance(turn.after)

    def ring_bell(self) -> None:
        self._advance(self._state.stopped())

    def record(self) -> Record:
        """It shows all hands, so there is none before the end."""
        if not self.is_over:
            raise ValueError("there is no record yet: the game is not over")
        return Record(("",) * len(SEATS), self._turns, self._state)

    def _advance(self, state: State) -> None:
        if state.needs_deal:
            state = state.dealt(state.next_hands(self._seeded or SystemRandom()))
        self._state = state
