"""Who drew which real card. That can be entered before the round is published, or after."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.draft import waiting_draft, with_draft
from keezen.tournament.rounds import Round
from keezen.tournament.seating import TABLE, UNKNOWN
from keezen.tournament.state import Tournament, TournamentEvent


class CardEntered(TournamentEvent, kind="enter-card"):
    """No player clears the card. Only the organiser takes a card from somebody."""

    player: int | None
    table: int
    seat: int

    @property
    def index(self) -> int:
        return (self.table - 1) * TABLE + self.seat

    def decide(self, tournament: Tournament) -> None:
        draft = waiting_draft(tournament)
        if draft.method != "real":
            raise RefusalError("stale", "no-draft")
        if not (0 <= self.seat < TABLE and 0 <= self.index < len(draft.seats)):
            raise RefusalError("not-found", "no-such-card")
        if self.player is not None and self.player not in draft.drawn_for:
            raise RefusalError("stale", "not-present", name=tournament.player(self.player).name)
        # A card that came back by itself may have been drawn anew meanwhile.
        holder = None if self.index in draft.set_aside else draft.seats[self.index]
        if self.by is not None and holder is not None and holder != self.by:
            raise RefusalError("stale", "card-taken", name=tournament.labels[holder])

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        draft = waiting_draft(tournament)
        seats = [None if other == self.player else other for other in draft.seats]
        seats[self.index] = self.player
        aside = {i: p for i, p in draft.set_aside.items() if i != self.index and p != self.player}
        return with_draft(tournament, replace(draft, seats=tuple(seats), set_aside=aside))


class SeatEntered(TournamentEvent, kind="enter-seat"):
    """The same for a published round. Whoever loses the seat is left without one.

    Somebody who was thought to miss the round without a seat turns out to have played it.
    """

    number: int
    player: int | None
    table: int
    seat: int

    def decide(self, tournament: Tournament) -> None:
        round_ = tournament.round(self.number)
        round_.report(self.table)
        if round_.method != "real" or self.table in round_.online or self.seat not in range(TABLE):
            raise RefusalError("not-found", "no-such-card")
        place = round_.places.get(self.player or UNKNOWN)
        name = "" if self.player is None else tournament.player(self.player).name
        if place and not _may_leave(round_, place.table, by_phone=self.by is not None):
            raise RefusalError("stale", "has-a-seat", name=name, table=place.table)
        if self.by is None:
            return
        if self.by not in round_.unplaced and not place:
            raise RefusalError("stale", "not-present", name=name)
        holder = round_.seating.tables[self.table - 1][self.seat]
        if holder not in (UNKNOWN, self.player):
            raise RefusalError("stale", "card-taken", name=tournament.labels[holder])

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.rounds[self.number - 1]
        if self.player not in round_.places:
            kept = (one for one in round_.substitutions if one.into or one.out != self.player)
            round_ = replace(round_, substitutions=tuple(kept))
        tables = [[UNKNOWN if p == self.player else p for p in t] for t in round_.seating.tables]
        holder = tables[self.table - 1][self.seat]
        tables[self.table - 1][self.seat] = self.player or UNKNOWN
        spare = (round_.spare | ({holder} - round_.gone)) - {self.player, UNKNOWN}
        return tournament.with_round(round_.reseated(tables, spare))


def _may_leave(round_: Round, table: int, by_phone: bool) -> bool:
    """Players may correct their own card, but not to get away from a result."""
    if table in round_.online:
        return False
    return not by_phone or (bool(round_.unnamed) and round_.report(table).entered is None)
