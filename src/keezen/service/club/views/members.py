"""The list of members, and the page of one of them."""

from keezen.season.partners import partners
from keezen.season.table import SeasonTable, places_through
from keezen.service.club.history import ClubHistory
from keezen.service.club.views.season import ClubView
from keezen.service.views import Asked

_BEST_PARTNERS = 5


class MembersTab(ClubView):
    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        members = [history.club.members[number] for number in self.names]
        self.stopped = {one.number for one in members if not one.active}
        self.namesakes = {one.number for one in members if one.name != self.names[one.number]}


class MemberPage(ClubView):
    """A pair has no partners to choose from, so its `partners` are all the pairs it has met."""

    def add_details(self, history: ClubHistory, asked: Asked, table: SeasonTable) -> None:
        club, self.member = history.club, history.club.person_of[asked.member]
        self.line = next((line for line in table.lines if line.member == self.member), None)
        self.places = places_through(table, self.member)
        found = partners(club, table, self.member)
        self.partners = found if self.member_fields else found[:_BEST_PARTNERS]
        self.places_by_evening = {
            position: (one.results[self.member].place, one.field_size)
            for position, one in table.columns.items()
            if self.member in one.results
        }
        if self.organising:
            self._add_entry(history)

    def _add_entry(self, history: ClubHistory) -> None:
        """`own_name` is empty for a pair that is called after its players, and so follows them."""
        club, entry = history.club, history.club.members[self.member]
        self.name, self.active, self.own_players = entry.name, entry.active, entry.players
        self.own_name = entry.name if self.players[self.member] or not all(entry.players) else ""
        merged = (one for one in club.members.values() if one.merged_into == self.member)
        self.doubles = {one.number: one.name for one in merged}
        self.excuses = [
            (one, self.member in club.people(club.evening(one.number).excused))
            for one in self.evenings
            if self.season.excused and one.position not in self.places_by_evening
        ]
