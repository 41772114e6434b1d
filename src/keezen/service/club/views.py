"""The only exits for a club's state towards a page."""

from typing import NamedTuple

from keezen.season.identity import identities
from keezen.season.partners import partners
from keezen.season.results import EveningResults, Status
from keezen.season.state import Evening
from keezen.season.table import SeasonTable, places_through, season_table
from keezen.service.club.history import ClubHistory, season_asked
from keezen.service.views import Asked, View

_BEST_PARTNERS = 5
_DOUBT_FIRST = ("unclear", "guest", "by-name", "said")


class Held(NamedTuple):
    """An evening, by its `position` in the season. `only_yours` is secret from the public."""

    position: int
    name: str
    opened_at: float
    status: Status
    counts: bool
    only_yours: bool


class ClubView(View):
    """The season table, which every page of a club has. `names` are of those who have played."""

    def __init__(self, history: ClubHistory, asked: Asked, organising: bool) -> None:
        club, self.organising = history.club, organising
        self.id, self.code, self.title = history.stream.id, history.stream.code, club.name
        self.seasons, self.season = club.seasons, season_asked(club, asked.season)
        results = history.results(self.season, public=not organising)
        self.evenings = [_held(history, n, one) for n, one in enumerate(results, 1)]
        table = season_table(club, self.season, results)
        self.lines, self.columns, self.required = table.lines, list(table.columns), table.required
        shown = club.labels if organising else [line.member for line in table.lines]
        self.names = {member: club.labels[member] for member in shown}
        self.add_details(history, asked, table)

    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        """What a subclass shows beside the table."""


class MemberPage(ClubView):
    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        club, self.member = history.club, history.club.person_of[asked.member]
        self.line = next((line for line in table.lines if line.member == self.member), None)
        self.places = places_through(table, self.member)
        self.partners = partners(club, table, self.member)[:_BEST_PARTNERS]
        self.places_by_evening = {
            position: (one.results[self.member].place, one.field_size)
            for position, one in table.columns.items()
            if self.member in one.results
        }
        if self.organising:
            self.name, self.active = (
                club.members[self.member].name,
                club.members[self.member].active,
            )
            merged = (one for one in club.members.values() if one.merged_into == self.member)
            self.doubles = {one.number: one.name for one in merged}


class MembersTab(ClubView):
    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        members = [history.club.members[number] for number in self.names]
        self.stopped = {one.number for one in members if not one.active}
        self.namesakes = {one.number for one in members if one.name != self.names[one.number]}


class EveningsTab(MembersTab):
    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        super().add_details(history, asked, table)
        self.next_evening = history.club.last_evening + 1
        self.has_evenings = bool(history.club.evenings)
        self.details = [
            EveningView(history, e) for e in history.club.evenings_in(self.season.number)
        ]


class EveningPage(ClubView):
    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        evening = history.club.evening(asked.evening)
        self.evening = self.evenings[history.club.evenings_in(evening.season).index(evening)]
        self.detail = EveningView(history, evening)


class SettingsTab(ClubView):
    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        self.token, self.has_evenings = history.club.token, bool(history.club.evenings)
        self.may_remove_season = history.club.may_remove(self.season)


class EveningView(View):
    """For the organiser: the way into the tournament, and which member each player is."""

    def __init__(self, history: ClubHistory, evening: Evening) -> None:
        self.number, self.id, self.counts = evening.number, evening.tournament, evening.counts
        tournament = history.tournament(evening)
        self.token = tournament and tournament.token
        self.players, self.results, self.listed_as = [], 0, {}
        if tournament:
            reports = (report for round_ in tournament.rounds for report in round_.reports)
            self.results = sum(report.result is not None for report in reports)
            everyone = tournament.players.values()
            self.listed_as = {p.number: p.listed_as for p in everyone if p.listed_as != p.name}
            who, played = identities(history.club, evening, tournament), tournament.have_played
            for n in sorted(tournament.labels, key=lambda n: _DOUBT_FIRST.index(who[n].how)):
                self.players.append(
                    (n, tournament.labels[n], who[n], bool(played and n not in played))
                )
        self.is_unclear = any(who.how == "unclear" for _, _, who, _ in self.players)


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
    if name == "evening" and any(evening.number == asked.evening for evening in evenings):
        return name, EveningPage(history, asked, organising)
    tabs = {"evenings": EveningsTab, "members": MembersTab, "settings": SettingsTab}
    name = name if name in tabs else "evenings"
    return name, tabs[name](history, asked, organising)


def _held(history: ClubHistory, position: int, one: EveningResults) -> Held:
    tournament = history.tournament(one.evening)
    only_yours = bool(one.counts and tournament and tournament.standings_are_secret)
    return Held(position, one.name, one.evening.opened_at, one.status, one.counts, only_yours)
