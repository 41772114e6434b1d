"""The rule behind each of the referee's notes, and whether it is official or our own ruling."""

from keezen.referee.attempts import Attempt

OFFICIAL_NOTES = {
    "can-play": "fold",
    "must-fold": "fold",
    "fold-if-all": "fold",
    "thrown": "thrown-is-thrown",
    "for-partner": "partner",
    "other-start": "start-square",
    "off-own-start": "jack",
    "back-over-start": "four",
    "wins": "end",
}
RULING_NOTES = {
    "only-move": "turn",
    "forced-hit": "turn",
    "hits-own": "hit",
    "hits-partner": "hit",
    "partner-rest": "seven",
    "in-this-order": "seven",
    "stops-short": "home-order",
}
_RULING_REFUSALS = ("four.at-home", "jack.off-track", "jack.no-other", "start-square.occupied")


def is_refused_by_a_ruling(attempt: Attempt) -> bool:
    assert attempt.refusal
    if attempt.refusal.reason == "start-square.blocked":
        # The official rules speak of overtaking, and not of going back or of one's own pawns.
        pawn, steps = attempt.parts[-1]
        return (steps or 0) < 0 or attempt.refusal.colour == pawn.colour
    return attempt.refusal.reason in _RULING_REFUSALS
