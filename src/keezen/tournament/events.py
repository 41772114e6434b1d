"""Every kind of a tournament's event. A kind is known once its module has been imported."""

from keezen.tournament import (  # noqa: F401
    adjustments,
    door,
    draft,
    dropping,
    evening,
    final,
    helpers,
    highlights,
    players,
    prizes,
    publishing,
    real_cards,
    results,
    substitutes,
    timing,
    venues,
)
from keezen.tournament.state import TournamentEvent

__all__ = ["TournamentEvent"]
