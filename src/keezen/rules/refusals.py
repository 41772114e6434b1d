"""Why a move is not allowed. A reason's key starts with the id of its rule."""

from keezen.rules.board import SUITS, Square
from keezen.rules.notation import write_square

REASONS = {
    "turn.not-yours": "It is not your turn.",
    "turn.not-in-hand": "You do not hold that card.",
    "turn.must-walk": "This card can be walked, so it must be walked.",
    "enter.needs-card": "Only an Ace or a King brings a pawn onto the board.",
    "enter.nobody-waiting": "No {suit} pawn is waiting.",
    "enter.wrong-square": "A pawn enters on its own start square.",
    "enter.king-only-enters": "A King only brings a waiting pawn onto the board.",
    "walk.no-pawn": "There is no {suit} pawn there.",
    "walk.distance": "This card moves one pawn exactly {steps} forward.",
    "four.no-pawn": "There is no {suit} pawn there.",
    "four.distance": "A four goes exactly four squares back along the track.",
    "four.into-home": "A pawn cannot back into its home; it only goes in forwards.",
    "four.at-home": "A pawn at home never goes back.",
    "seven.no-pawn": "There is no {suit} pawn there.",
    "seven.only-seven": "Only a seven can be shared between pawns.",
    "seven.distance": "A seven is exactly seven steps forward, by one pawn or two.",
    "seven.same-pawn": "The rest of a seven is for a different pawn.",
    "seven.no-rest": "No other pawn can walk the rest of the seven after that.",
    "jack.no-pawn": "There is no {suit} pawn there.",
    "jack.only-jack": "Only a Jack swaps pawns.",
    "jack.only-swaps": "A Jack swaps two pawns; it does not walk.",
    "jack.off-track": "A Jack only swaps pawns on the track, not waiting or at home.",
    "jack.no-other": "A Jack needs another player's pawn on the track to swap with.",
    "start-square.blocked": "The {suit} pawn on its own start square cannot be passed or hit.",
    "start-square.occupied": "A {suit} pawn already stands on the start square.",
    "start-square.no-swap": "The {suit} pawn on its own start square cannot be swapped.",
    "home-order.blocked": "The {suit} pawn at home cannot be passed or hit.",
    "no-extra-lap.overshoot": "That is too far: the pawn would overshoot its home.",
    "no-extra-lap.past-home": "A pawn turns into its home; it does not go round again.",
    "partner.too-early": "You move your partner's pawns only once your own four are home.",
    "fold.must-fold": "None of your cards can be played, so the whole hand goes on the pile.",
    "fold.can-play": "You hold a card that can be played, so you cannot fold.",
    "thrown-is-thrown.no-slips": "That card cannot be walked; a practice table allows no slips.",
    "thrown-is-thrown.already": "You have thrown a card already, and that one must be walked.",
    "end.over": "The game is over.",
}


class IllegalMove(ValueError):  # noqa: N818 (the name is part of the public interface)
    """A move that the rules forbid. `rule` is the id of the rule that does so."""

    def __init__(
        self,
        reason: str,
        colour: int | None = None,
        square: Square | None = None,
        steps: int | None = None,
    ) -> None:
        super().__init__(reason, colour, square, steps)
        self.reason = reason
        self.colour = colour
        self.square = square
        self.steps = steps

    @property
    def rule(self) -> str:
        return self.reason.partition(".")[0]

    def __str__(self) -> str:
        suit = None if self.colour is None else SUITS[self.colour]
        sentence = REASONS[self.reason].format(suit=suit, steps=self.steps)
        if self.square is None:
            return sentence
        return f"{sentence[:-1]} (square {write_square(self.square)})."
