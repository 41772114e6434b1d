"""What is noted at the door: who is in and who has paid. Payments and notes are never public."""

from typing import NamedTuple

from keezen.refusal import RefusalError
from keezen.tournament.draft import refitted
from keezen.tournament.limits import LONGEST_NOTE
from keezen.tournament.players import PlayerEvent
from keezen.tournament.state import Tournament
from keezen.tournament.waiting_list import moved_up


class CheckedIn(PlayerEvent, kind="check-in"):
    """A wrong tap can be undone, and then somebody who was waiting is back in the same place."""

    on: bool

    def decide(self, tournament: Tournament) -> None:
        name = tournament.player(self.player).name
        if self.on and tournament.closed:
            raise RefusalError("too-late", "door-closed")
        if not self.on and self.player in tournament.have_played:
            raise RefusalError("too-late", "has-come", name=name)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        attendance = tournament.players[self.player].attendance
        if self.on and attendance in ("skipping", "left"):
            attendance = "present"
        return refitted(moved_up(self.changing(tournament, arrived=self.on, attendance=attendance)))


class Paid(PlayerEvent, kind="pay"):
    on: bool

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.changing(tournament, paid=self.on)


class Noted(PlayerEvent, kind="note"):
    text: str

    def decide(self, tournament: Tournament) -> None:
        super().decide(tournament)
        if len(self.text) > LONGEST_NOTE:
            raise RefusalError("malformed", "long-note", limit=LONGEST_NOTE)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        return self.changing(tournament, note=self.text)


class Amount(NamedTuple):
    entrants: int
    euros: float


class Takings(NamedTuple):
    """`owed` is by those who have come. `not_come` is the part of `paid` that may go back."""

    paid: Amount
    not_come: Amount
    owed: Amount


def takings(tournament: Tournament) -> Takings:
    paid = {number for number, player in tournament.players.items() if player.paid}
    away = tournament.have_not_come | (tournament.have_left - tournament.have_played)
    groups = paid, paid & away, tournament.players.keys() - away - paid
    fee = tournament.settings.fee
    return Takings(*(Amount(len(group), round(len(group) * fee, 2)) for group in groups))
