"""The organiser's pages about evenings: the list, the details of one, and its totals."""

from keezen.season.identity import identities
from keezen.season.state import Evening
from keezen.season.table import SeasonTable
from keezen.service.club.history import ClubHistory
from keezen.service.club.totals import box_pattern
from keezen.service.club.views.members import MembersTab
from keezen.service.views import Asked, View

_DOUBT_FIRST = ("unclear", "guest", "by-name", "said")


class EveningsTab(MembersTab):
    """`starting` is the planned evening that the tick list is for: the one asked for, or today's.

    Without one, the list is for a new evening, which would get the number `next_evening`.
    While a later evening is `awaited` there is no list, unless an extra evening is asked for.
    """

    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        super().add_details(history, asked, table)
        club, today = history.club, history.today.isoformat()
        self.next_evening, self.today = club.last_evening + 1, today
        self.has_evenings = any(one.tournament for one in club.evenings)
        self.details = {
            one.number: EveningView(history, one) for one in club.evenings_in(self.season.number)
        }
        self.planned = [one for one in self.evenings if one.status == "planned"]
        chosen = [one for one in self.planned if one.number == asked.evening]
        self.starting = next(iter(chosen or [e for e in self.planned if e.date == today]), None)
        self.awaited = None
        if not self.starting and asked.view != "extra":
            self.awaited = next((one for one in self.planned if one.is_coming), None)
        self.position = 1 + sum(one.date <= today for one in self.evenings)
        self.excused: set[int] = set()
        if self.starting:
            self.position = self.starting.position
            self.excused = self.details[self.starting.number].excused


class EveningPage(MembersTab):
    """`excusable` are the members who have no result in it."""

    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        super().add_details(history, asked, table)
        self.evening = next(one for one in self.evenings if one.number == asked.evening)
        self.detail = EveningView(history, history.club.evening(asked.evening))
        self.may_have_totals = self.evening.date <= history.today.isoformat()
        self.may_take_back = self.detail.id and self.evening.date and not self.detail.results
        column = table.columns.get(self.evening.position)
        came = column.results.keys() | column.awaited if column else set()
        not_listed = came | (self.stopped - self.detail.excused)
        self.excusable = [member for member in self.names if member not in not_listed]


class TotalsPage(MembersTab):
    """`evening` is None for a new one. Members who have stopped come last in `listed`."""

    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        super().add_details(history, asked, table)
        self.evening = next((one for one in self.evenings if one.number == asked.evening), None)
        self.detail = self.evening and EveningView(history, history.club.evening(asked.evening))
        self.listed = sorted(self.names, key=self.stopped.__contains__)
        self.pattern = box_pattern(self.season)


class EveningView(View):
    """For the organiser: the way into the tournament, and which member each player is."""

    def __init__(self, history: ClubHistory, evening: Evening) -> None:
        club, tournament = history.club, history.tournament(evening)
        self.number, self.id, self.counts = evening.number, evening.tournament, evening.counts
        self.token, self.version = tournament and tournament.token, evening.version
        self.totals = club.totals_of(evening)
        self.excused = club.people(evening.excused if club.season(evening.season).excused else ())
        self.players, self.results, self.listed_as = [], 0, {}
        if tournament:
            reports = (report for round_ in tournament.rounds for report in round_.reports)
            self.results = sum(report.result is not None for report in reports)
            everyone = tournament.players.values()
            self.listed_as = {p.number: p.listed_as for p in everyone if p.listed_as != p.name}
            who, played = identities(club, evening, tournament), tournament.have_played
            for n in sorted(tournament.labels, key=lambda n: _DOUBT_FIRST.index(who[n].how)):
                self.players.append(
                    (n, tournament.labels[n], who[n], bool(played and n not in played))
                )
        self.is_unclear = any(who.how == "unclear" for _, _, who, _ in self.players)
