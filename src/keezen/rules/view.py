"""What one seat may know."""

from dataclasses import dataclass

from keezen.rules.cards import Card
from keezen.rules.move import Move
from keezen.rules.position import Position
from keezen.rules.scoring import Result


@dataclass(frozen=True, slots=True)
class Play:
    """A turn that was taken, with the position, hand sizes and pile height before it."""

    seat: int
    move: Move
    position: Position
    hand_sizes: tuple[int, ...]
    pile_size: int


@dataclass(frozen=True, slots=True)
class View:
    """The only form in which a game reaches a bot, a page or a script.

    A spectator's view has no seat and no hand. `pile` is every card played or folded since the
    last shuffle. `legal_moves` is empty unless this seat is on turn. `plays` are the turns of
    this deal so far.
    """

    seat: int | None
    position: Position
    turn: int | None
    dealer: int
    deal_number: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile: tuple[Card, ...]
    thrown: Card | None
    legal_moves: tuple[Move, ...]
    result: Result | None
    plays: tuple[Play, ...]
