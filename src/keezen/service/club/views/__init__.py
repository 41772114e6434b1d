"""The only exits for a club's state towards a page."""

from keezen.service.club.history import ClubHistory, season_asked
from keezen.service.club.views.evenings import EveningPage, EveningsTab, TotalsPage
from keezen.service.club.views.members import MemberPage, MembersTab
from keezen.service.club.views.season import ClubView, SettingsTab
from keezen.service.views import Asked

_TABS = {"evenings": EveningsTab, "members": MembersTab, "settings": SettingsTab}


def club_view(history: ClubHistory, asked: Asked, organising: bool) -> tuple[str, ClubView]:
    """The page that the address leads to, and its view."""
    club, name = history.club, asked.view
    if name == "member" and asked.member in club.members:
        page = MemberPage(history, asked, organising)
        # The public sees who played, not the list of members.
        if page.line or organising:
            return name, page
    if name in ("print", "table") or not organising:
        return name if name == "print" else "table", ClubView(history, asked, organising)
    evenings = club.evenings_in(season_asked(club, asked.season).number)
    evening = next((one for one in evenings if one.number == asked.evening), None)
    if name == "totals" and (not asked.evening or (evening and not evening.tournament)):
        return name, TotalsPage(history, asked, organising)
    if name in ("evening", "totals") and evening:
        return "evening", EveningPage(history, asked, organising)
    name = name if name in _TABS else "evenings"
    return name, _TABS[name](history, asked, organising)
