"""The door, on a screen and on paper. The caller checks who is asking."""

from typing import NamedTuple

from keezen.service.streams import Stream
from keezen.service.tournament.views.parts import Name, PageView, name_of
from keezen.tournament.door import takings
from keezen.tournament.state import Status, Tournament
from keezen.tournament.waiting_list import free_places, waiting_list


class Guest(NamedTuple):
    """`in_line` is the place on the waiting list."""

    who: Name
    status: Status
    in_line: int | None
    has_played: bool
    paid: bool
    note: str


class DoorView(PageView):
    """A tap does not move a tile to another of the `groups`, or the next tap would miss."""

    def __init__(self, stream: Stream[Tournament]) -> None:
        super().__init__(stream)
        tournament, players = stream.state, stream.state.players
        self.check_in, self.takings = tournament.settings.check_in, takings(tournament)
        self.present = len(tournament.present)
        self.expected = len(tournament.with_status("expected"))
        self.is_full, self.names = not free_places(tournament), list(tournament.labels)
        in_line = {number: place for place, number in enumerate(waiting_list(tournament), 1)}
        self.groups: dict[str, list[Guest]] = {"listed": [], "waiting": [], "cancelled": []}
        for number in tournament.labels:
            player = players[number]
            guest = Guest(
                name_of(tournament, number),
                tournament.status(player),
                in_line.get(number),
                number in tournament.have_played,
                player.paid,
                player.note,
            )
            group = "listed" if guest.has_played else player.attendance
            self.groups.get(group, self.groups["listed"]).append(guest)
        self.groups["waiting"].sort(
            key=lambda one: (players[one.who.number].signed_up_at, one.who.number)
        )


def has_door(tournament: Tournament) -> bool:
    """An ordinary evening has no use for it."""
    settings, players = tournament.settings, tournament.players.values()
    return bool(settings.check_in or settings.fee) or any(one.paid or one.note for one in players)
