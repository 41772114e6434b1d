"""Every kind of a tournament's event. A kind is known once its module has been imported."""

from keezen.tournament import draft, evening, players, results, timing, venues
from keezen.tournament.state import TournamentEvent

__all__ = ["TournamentEvent", "draft", "evening", "players", "results", "timing", "venues"]
