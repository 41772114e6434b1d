"""Every kind of a club's event. A kind is known once its module has been imported."""

from keezen.season import evenings, excuses, members, planning, settings, totals  # noqa: F401
from keezen.season.state import ClubEvent

__all__ = ["ClubEvent"]
