"""The questions that the organiser answers in a dialog. The caller checks who is asking."""

from keezen.service.views import View
from keezen.tournament.rounds import Round
from keezen.tournament.state import Tournament


class SubstituteDialog(View):
    """`seated` has each name with its table, or None for somebody without a seat.

    `unwished` are the substitutes who would leave their fixed table, or meet somebody to avoid.
    """

    def __init__(self, tournament: Tournament, round_: Round, out: int = 0) -> None:
        labels, self.number, self.out = tournament.labels, round_.number, out
        self.name, self.is_spare = labels.get(out), out in round_.spare
        self.has_left = out in labels and tournament.players[out].attendance == "left"
        self.table = round_.places[out].table if out in round_.places else None
        self.seated = {
            n: (label, round_.places[n].table if n in round_.places else None)
            for n, label in labels.items()
            if n in round_.players
        }
        here = [n for n in labels if tournament.players[n].attendance != "left" and n != out]
        self.jokers = {
            n: labels[n] for n in here if n in round_.seating.jokers and not self.is_spare
        }
        self.others = {n: labels[n] for n in here if n not in round_.players}
        self.others |= {n: labels[n] for n in here if n in round_.unplaced and not self.is_spare}
        seats = set(round_.seating.tables[self.table - 1]) - {out} if self.table else set()
        self.unwished = {
            n
            for n in (*self.jokers, *self.others)
            for one in tournament.wishes.unmet_at(self.table or 0, {*seats, n})
            if seats and n in (one.player, one.other)
        }
        self.joker_points = tournament.settings.joker if round_.clock and self.jokers else None


class WishesDialog(View):
    def __init__(self, tournament: Tournament, number: int) -> None:
        self.number, self.table = number, tournament.player(number).table
        self.name, apart = tournament.labels[number], tournament.wishes.apart.get(number, set())
        others = {n: label for n, label in tournament.labels.items() if n != number}
        self.apart = {n: label for n, label in others.items() if n in apart}
        self.others = {n: label for n, label in others.items() if n not in apart}


def is_still_expected(round_: Round | None, number: int) -> bool:
    """Whether this player's seat or joker is in a game that has yet to end."""
    if round_ is None or number not in round_.players or number in round_.gone:
        return False
    place = round_.places.get(number)
    return place.table in round_.missing if place else bool(round_.missing)
