"""The questions that the organiser answers in a dialog. The caller checks who is asking."""

from keezen.service.views import View
from keezen.tournament import final
from keezen.tournament.dropping import may_drop
from keezen.tournament.rounds import Round
from keezen.tournament.standings import standings
from keezen.tournament.state import Tournament


class SubstituteDialog(View):
    """`seated` has each name with its table, or None for somebody without a seat.

    `returning` are the substitutes who had left, and will be drawn again.
    `unwished` are the substitutes who would leave their fixed table, or meet somebody to avoid.
    """

    def __init__(self, tournament: Tournament, round_: Round, out: int = 0) -> None:
        labels, self.number, self.out = tournament.labels, round_.number, out
        self.name, self.is_spare = labels.get(out), out in round_.seating.jokers
        self.has_left, self.has_begun = out in tournament.have_left, round_.clock is not None
        self.is_unplaced, self.jokers_known = out in round_.unplaced, not round_.unnamed
        self.is_pair, is_current = tournament.format.has_forfeits, round_ is tournament.current
        self.may_redraw = is_current and round_.is_untouched
        self.returning = tournament.have_left if is_current else frozenset()
        self.table = round_.places[out].table if out in round_.places else None
        self.seated = {
            n: (label, round_.places[n].table if n in round_.places else None)
            for n, label in labels.items()
            if n in round_.players
        }
        self.may_drop = bool(self.table and may_drop(tournament, round_, self.table))
        taken = round_.players if out in round_.spare else round_.places
        free = sorted((n for n in labels if n not in taken), key=tournament.have_left.__contains__)
        at_hand = set(round_.seating.jokers) - tournament.have_left
        self.jokers = {n: labels[n] for n in free if n in at_hand}
        self.others = {n: labels[n] for n in free if n not in at_hand}
        seats = set(round_.seating.tables[self.table - 1]) - {out} if self.table else set()
        self.unwished = {
            n
            for n in (*self.jokers, *self.others)
            for one in tournament.wishes.unmet_at(self.table or 0, {*seats, n})
            if seats and n in (one.player, one.other)
        }
        self.joker_points = tournament.settings.joker if round_.clock and self.jokers else None


class FinalDialog(View):
    """`choices` are those who are still there, best first, and `seats` how many of them play."""

    def __init__(self, tournament: Tournament) -> None:
        final.require_ready_for_final(tournament)
        labels, self.seats = tournament.labels, tournament.format.per_table
        self.choices = [(labels[line.player], line) for line in final.contenders(tournament)]
        self.tied = [labels[number] for number in final.tied_for_the_last_seat(tournament)]
        last = self.choices[self.seats - 1][1].place
        better = (line.player for line in standings(tournament) if line.place <= last)
        self.away = [labels[number] for number in better if number not in tournament.present]
        self.secret = tournament.standings_are_secret


class WishesDialog(View):
    def __init__(self, tournament: Tournament, number: int) -> None:
        self.number, self.table = number, tournament.player(number).table
        self.name, apart = tournament.labels[number], tournament.wishes.apart.get(number, set())
        others = {n: label for n, label in tournament.labels.items() if n != number}
        self.apart = {n: label for n, label in others.items() if n in apart}
        self.others = {n: label for n, label in others.items() if n not in apart}


def is_still_expected(round_: Round | None, number: int) -> bool:
    """Whether this player's seat or joker is in a game that has yet to end."""
    if round_ is None or round_.rung or number not in round_.players or number in round_.gone:
        return False
    place = round_.places.get(number)
    return place.table in round_.missing if place else bool(round_.missing)
