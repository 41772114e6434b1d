"""The season table, which every page of a club has, and the club's settings."""

from typing import NamedTuple

from keezen.season.pair_names import called_after, ways_to_write
from keezen.season.results import EveningResults, Status
from keezen.season.state import Member
from keezen.season.table import SeasonTable, season_table
from keezen.service.club.history import ClubHistory, season_asked
from keezen.service.views import Asked, View
from keezen.tournament.formats import FORMATS


class Dated(NamedTuple):
    """An evening, by its `position` in the season. `only_yours` is secret from the public."""

    position: int
    number: int
    name: str
    date: str
    opened_at: float
    status: Status
    counts: bool
    only_yours: bool
    is_coming: bool


class ClubView(View):
    """`names` are of those who are in the table, or of all members for the organiser.

    `players` has the two names of each pair that is not called after them.
    """

    def __init__(self, history: ClubHistory, asked: Asked, organising: bool) -> None:
        club, self.organising = history.club, organising
        self.id, self.code, self.title = history.stream.id, history.stream.code, club.name
        self.seasons, self.season = club.seasons, season_asked(club, asked.season)
        self.format, self.member_fields = club.format, FORMATS[club.format].members_listed
        results = history.results(self.season, public=not organising)
        self.evenings = [_dated(history, n, one) for n, one in enumerate(results, 1)]
        self.coming = [one for one in self.evenings if one.is_coming]
        self.past = [one for one in self.evenings if not one.is_coming]
        table = season_table(club, self.season, results)
        self.lines, self.columns, self.required = table.lines, list(table.columns), table.required
        shown = club.labels if organising else [line.member for line in table.lines]
        self.names = {member: club.labels[member] for member in shown}
        self.players = {member: _players(club.members[member]) for member in shown}
        self.add_details(history, asked, table)

    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        """What a subclass shows beside the table."""


class SettingsTab(ClubView):
    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        club = history.club
        self.token, self.has_evenings = club.token, any(one.tournament for one in club.evenings)
        self.may_remove_season = club.may_remove(self.season)
        self.may_change_format = club.may_change_format


def _dated(history: ClubHistory, position: int, one: EveningResults) -> Dated:
    tournament, today = history.tournament(one.evening), history.today.isoformat()
    # An evening may be begun days ahead, to print its draw.
    is_coming = one.date >= today if one.status == "planned" else one.date > today
    return Dated(
        position,
        one.evening.number,
        one.name,
        one.date,
        one.evening.opened_at,
        one.status,
        one.counts,
        only_yours=bool(one.counts and tournament and tournament.standings_are_secret),
        is_coming=is_coming and one.status in ("planned", "empty"),
    )


def _players(member: Member) -> str:
    joined = called_after(member.players)
    return "" if member.name in (joined, *ways_to_write(member.players)) else joined
