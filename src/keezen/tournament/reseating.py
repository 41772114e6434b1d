"""Swaps single players until a seating meets the wishes, with as little harm as can be."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from keezen.tournament.seating import TABLE, Seating, jokers_had
from keezen.tournament.wishes import Wishes

# Each harm outweighs any number of the ones after it. A repeated meeting counts 1.
_UNMET, _MOVED, _OTHER_JOKER, _SAME_PARTNER = 10**12, 10**8, 10**6, 10**3
_PLACES_IN_VIEW = 80
_STEPS, _STEPS_A_WISH = 400, 2
# Where no swap helps, one made at random may open the way.
_AT_RANDOM = 0.3


def reseated(
    seating: Seating,
    wishes: Wishes,
    history: Sequence[Seating],
    random: Random,
    kept: Seating | None = None,
    avoids_repeats: bool = False,
) -> Seating:
    """Jokers only change hands between people who have had equally many."""
    wishes = wishes.within(len(seating.tables))
    if not (kept or wishes.unmet_in(seating)):
        return seating
    hall = _Hall(seating, wishes, history, random, kept, avoids_repeats)
    # A wish must not make a joker likelier, so the jokers stay out of it for as long as they can.
    for with_jokers in (False, True):
        hall.meet_wishes(with_jokers)
    for _ in range(2):
        hall.tidy_up()
    return Seating.in_order(hall.places, TABLE, len(seating.tables))


class _Hall:
    """`places` has four players a table, and then the jokers."""

    def __init__(
        self,
        seating: Seating,
        wishes: Wishes,
        history: Sequence[Seating],
        random: Random,
        kept: Seating | None,
        avoids_repeats: bool,
    ) -> None:
        self.places, self._seats = seating.players, TABLE * len(seating.tables)
        self._wishes, self._random = wishes, random
        self._had, self._jokers = jokers_had(history), set(seating.jokers)
        before = [player for table in (kept or seating).tables for player in table]
        self._was_at = {player: place for place, player in enumerate(before[: self._seats])}
        self._per_move = _MOVED if kept else 0
        past = [table for one in history for table in one.tables] if avoids_repeats else []
        self._repeats = Counter(frozenset(two) for table in past for two in combinations(table, 2))
        self._partners = Counter(frozenset(table[seat::2]) for table in past for seat in (0, 1))

    def meet_wishes(self, with_jokers: bool) -> None:
        harm = least = 0
        best, troubled = self.places.copy(), list[int]()
        for _ in range(_STEPS + _STEPS_A_WISH * len({*self._wishes.tables, *self._wishes.apart})):
            troubled = troubled or [p for p in range(self._seats) if self._is_troubled(p)]
            if not troubled:
                break
            place = troubled.pop(self._random.randrange(len(troubled)))
            if self._is_troubled(place) and (options := self._options(place, with_jokers)):
                change, other = min(options, key=lambda option: option[0])
                if change > -_UNMET / 2 and self._random.random() < _AT_RANDOM:
                    change, other = options[0]
                self._swap(place, other)
                if (harm := harm + change) < least:
                    least, best = harm, self.places.copy()
        self.places = best

    def tidy_up(self) -> None:
        """Gives each player who is in a new place the best one that a single swap can."""
        for place in range(self._seats):
            if self._was_at.get(self.places[place]) != place:
                change, other = min(self._options(place, with_jokers=True), default=(0, place))
                if change < 0:
                    self._swap(place, other)

    def _is_troubled(self, place: int) -> bool:
        player = self.places[place]
        unmet = self._wishes.unmet_at(place // TABLE + 1, self._table_of(place))
        return any(player in (one.player, one.other) for one in unmet)

    def _options(self, place: int, with_jokers: bool) -> list[tuple[int, int]]:
        """The change in harm for each place to swap with, in a random order."""
        player, size = self.places[place], len(self.places) if with_jokers else self._seats
        others = self._random.sample(range(size), min(size, _PLACES_IN_VIEW))
        if table := self._wishes.tables.get(player):
            others += self._random.sample(range(TABLE * (table - 1), TABLE * table), TABLE)
        options = []
        for other in (*others, self._was_at.get(player, place)):
            is_fair = other < self._seats or self._had[player] <= self._had[self.places[other]]
            if other != place and is_fair:
                touched = {p - p % TABLE if p < self._seats else p for p in (place, other)}
                before = sum(map(self._harm, touched))
                self._swap(place, other)
                options.append((sum(map(self._harm, touched)) - before, other))
                self._swap(place, other)
        return options

    def _harm(self, first: int) -> int:
        """Of the table that begins at this place, or of this joker."""
        if first >= self._seats:
            player = self.places[first]
            moved = self._per_move * (player in self._was_at)
            return moved + _OTHER_JOKER * (player not in self._jokers)
        seats = self._table_of(first)
        moved = sum(self._was_at.get(one, at) != at for at, one in enumerate(seats, first))
        harm = _UNMET * len(self._wishes.unmet_at(first // TABLE + 1, seats))
        if self._repeats:
            harm += sum(self._repeats[frozenset(two)] for two in combinations(seats, 2))
            harm += _SAME_PARTNER * sum(self._partners[frozenset(seats[s::2])] for s in (0, 1))
        return harm + self._per_move * moved

    def _table_of(self, place: int) -> list[int]:
        first = place - place % TABLE
        return self.places[first : first + TABLE]

    def _swap(self, one: int, other: int) -> None:
        self.places[one], self.places[other] = self.places[other], self.places[one]
