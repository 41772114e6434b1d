"""The events that say who sits at a table, who would like to, and what they say."""

from dataclasses import replace
from typing import TypeVar

from keezen.service.table.events import TableEvent
from keezen.service.table.state import Dismissal, Listing, Person, Reaction, Rematch, Series, Table

T = TypeVar("T")

_DISMISSALS_KEPT = 12


class Seated(TableEvent, kind="seated"):
    """Somebody sits down, or the first person on a device changes seats."""

    packed_in = "person"
    person: Person

    def apply(self, table: Table, at: float) -> Table:
        keys = [other.key for other in table.people]
        place = keys.index(self.person.key) if self.person.key in keys else len(keys)
        seated_at = table.last_seated_at if self.person.key in keys else at
        people = _put(table.people, place, self.person)
        return replace(table, people=people, last_seated_at=seated_at)


class Joined(TableEvent, kind="joined"):
    """One more person on a device, or a latecomer, who may take over from somebody."""

    packed_in = "person"
    person: Person

    def apply(self, table: Table, at: float) -> Table:
        seat, people = self.person.seat, table.people
        before = table.person_at(seat)
        place = people.index(before) if before else len(people)
        table = _dismissing(table, before.key, "moved") if before else table
        return replace(
            _without_knock(table, seat),
            people=_put(people, place, self.person),
            last_seated_at=at,
            seat_offers=_put(table.seat_offers, seat, None),
            waiting_since=at if table.game.turn == seat else table.waiting_since,
        )


class SeatsDrawn(TableEvent, kind="seats-drawn"):
    seats: tuple[int, ...]

    def apply(self, table: Table, at: float) -> Table:
        drawn = zip(table.people, self.seats, strict=False)
        return replace(
            table, people=tuple(replace(one, seat=seat, drew=True) for one, seat in drawn)
        )


class Left(TableEvent, kind="left"):
    """Without a `seat`, everybody with that key."""

    key: str
    seat: int | None = None
    by_host: bool = False

    def apply(self, table: Table, at: float) -> Table:
        leavers = [one for one in table.people_with(self.key) if self.seat in (None, one.seat)]
        table = _dismissing(table, self.key, "freed") if self.by_host else table
        return replace(table, people=tuple(one for one in table.people if one not in leavers))


class Listed(TableEvent, kind="listed"):
    """The table is opened to everyone, or waits for them longer."""

    until: float

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, listing=Listing(at, self.until))


class Unlisted(TableEvent, kind="unlisted"):
    def apply(self, table: Table, at: float) -> Table:
        return replace(table, listing=None)


class Knocked(TableEvent, kind="knocked"):
    packed_in = "person"
    person: Person

    def apply(self, table: Table, at: float) -> Table:
        others = (knock for knock in table.knocks if knock.key != self.person.key)
        return replace(table, knocks=(*others, self.person))


class Declined(TableEvent, kind="declined"):
    key: str

    def apply(self, table: Table, at: float) -> Table:
        knocks = tuple(knock for knock in table.knocks if knock.key != self.key)
        return replace(_dismissing(table, self.key, "declined"), knocks=knocks)


class SeatOffered(TableEvent, kind="seat-offered"):
    seat: int
    key: str

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, seat_offers=_put(table.seat_offers, self.seat, self.key))


class SeatMoved(TableEvent, kind="seat-moved"):
    """The seats go to the device that came with the offered key."""

    seats: tuple[int, ...]
    key: str

    def apply(self, table: Table, at: float) -> Table:
        people = []
        for person in table.people:
            if person.seat in self.seats:
                table = _dismissing(table, person.key, "moved")
                table = replace(table, seat_offers=_put(table.seat_offers, person.seat, None))
            people.append(replace(person, key=self.key) if person.seat in self.seats else person)
        since = at if table.game.turn in self.seats else table.waiting_since
        return replace(table, people=tuple(people), waiting_since=since)


class Reacted(TableEvent, kind="reacted"):
    seat: int
    reaction: str

    def apply(self, table: Table, at: float) -> Table:
        number = max((said.number for said in table.reactions if said), default=0) + 1
        reactions = _put(table.reactions, self.seat, Reaction(number, self.reaction))
        return replace(table, reactions=reactions)


class Rematched(TableEvent, kind="rematched"):
    packed_in = "rematch"
    rematch: Rematch

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, rematch=self.rematch)


class Continued(TableEvent, kind="continued"):
    packed_in = "series"
    series: Series

    def apply(self, table: Table, at: float) -> Table:
        return replace(table, series=self.series)


def _put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _without_knock(table: Table, seat: int) -> Table:
    return replace(table, knocks=tuple(knock for knock in table.knocks if knock.seat != seat))


def _dismissing(table: Table, key: str, why: Dismissal) -> Table:
    return replace(table, dismissed=(*table.dismissed, (key, why))[-_DISMISSALS_KEPT:])
