"""Weighs the swaps open to one place. Most time goes here, so the sums are written out."""

from random import Random

from keezen.tournament.mixing.plan import PARTNER_WEIGHT, Plan, Round
from keezen.tournament.seating import TABLE

Option = tuple[int, int]
"""The change in cost, and the place to swap with."""

PLACES_IN_VIEW = 120
_NONE: Option = (10**9, 0)


def burden(plan: Plan, places: Round, place: int) -> int:
    """What the plan saves if this place is left empty."""
    player, partner = places[place], places[place ^ 2]
    met = plan.met[player]
    meetings = met[places[place ^ 1]] + met[partner] + met[places[place ^ 3]] - 3
    return meetings + PARTNER_WEIGHT * (plan.partnered[player][partner] - 1)


def best_swap(plan: Plan, number: int, place: int, random: Random) -> Option:
    """The best player to change places with: at another table, at this one, or with a joker."""
    places, met, partnered = plan.rounds[number], plan.met, plan.partnered
    player, partner = places[place], places[place ^ 2]
    my_met, my_partnered = met[player], partnered[player]
    left, across, right = met[places[place ^ 1]], met[partner], met[places[place ^ 3]]
    across_partnered = partnered[partner]
    saved = burden(plan, places, place)
    options, best = [_NONE], _NONE[0]

    for table in _other_tables(plan, place, random):
        a, b, c, d = places[table : table + TABLE]
        base = my_met[a] + my_met[b] + my_met[c] + my_met[d] + 3 - saved
        for other, them, their_left, their_partner, their_right in (
            (table, a, b, c, d),
            (table + 1, b, c, d, a),
            (table + 2, c, d, a, b),
            (table + 3, d, a, b, c),
        ):
            their_met = met[them]
            change = (
                base - my_met[them] + left[them] + across[them] + right[them]
                - their_met[their_left] - their_met[their_partner] - their_met[their_right]
                + PARTNER_WEIGHT * (
                    my_partnered[their_partner] + across_partnered[them]
                    - partnered[them][their_partner] + 1
                )
            )  # fmt: skip
            if change <= best:
                best = change
                options.append((change, other))

    for other in range(plan.seated, len(places)):
        them = places[other]
        if plan.may_take_joker(number, player, them):
            meetings = left[them] + across[them] + right[them]
            options.append((meetings + PARTNER_WEIGHT * across_partnered[them] - saved, other))

    if saved >= PARTNER_WEIGHT:
        for other in place ^ 1, place ^ 3:
            them, their_partner = places[other], places[other ^ 2]
            new = my_partnered[their_partner] + across_partnered[them]
            old = my_partnered[partner] + partnered[them][their_partner] - 2
            options.append((PARTNER_WEIGHT * (new - old), other))

    return _cheapest(options, random)


def best_team_swap(plan: Plan, number: int, place: int, random: Random) -> Option:
    """The best two partners for this player and their partner to change tables with."""
    places, met = plan.rounds[number], plan.met
    player, left, partner, right = (places[place ^ step] for step in range(TABLE))

    def between(a: int, b: int, c: int, d: int) -> int:
        return met[a][c] + met[a][d] + met[b][c] + met[b][d]

    saved = between(player, partner, left, right) - 4
    options = [_NONE]
    for table in _other_tables(plan, place, random):
        a, b, c, d = places[table : table + TABLE]
        old = saved + between(a, c, b, d) - 4
        options.append((between(player, partner, b, d) + between(a, c, left, right) - old, table))
        options.append(
            (between(player, partner, a, c) + between(b, d, left, right) - old, table + 1)
        )
    return _cheapest(options, random)


def _other_tables(plan: Plan, place: int, random: Random) -> list[int]:
    """The first places of the tables to look at. In a large field a few of them will do."""
    first, own = TABLE * random.randrange(plan.seated // TABLE), place - place % TABLE
    in_view = range(first, first + min(plan.seated, PLACES_IN_VIEW), TABLE)
    return [table % plan.seated for table in in_view if table % plan.seated != own]


def _cheapest(options: list[Option], random: Random) -> Option:
    least = min(options)[0]
    return random.choice([option for option in options if option[0] == least])
