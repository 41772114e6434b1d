"""Constructed schedules, for fields too tight for local search."""

from collections import Counter
from math import gcd
from random import Random

from keezen.tournament.mixing.base_rounds import PACKINGS, WHISTS, Base
from keezen.tournament.mixing.fitting import fit
from keezen.tournament.mixing.plan import ABSENT, Round, jokers_of, tables_of
from keezen.tournament.seating import TABLE

_ROW_ATTEMPTS = 400


def designs(size: int, rounds: int, random: Random) -> list[list[Round]]:
    """Schedules worth starting from. They may be shorter or longer than `rounds`."""
    packing = _packing(size, rounds, random)
    found = [packing] if packing else []
    if len(packing) < rounds:
        if size in WHISTS:
            found.append(_develop(WHISTS[size], size, random))
        if packing:
            found.append(_replayed(packing, rounds))
    return [fit(design, size, Counter(), random) for design in found]


def _packing(size: int, rounds: int, random: Random) -> list[Round]:
    """Rounds in which no two players meet twice.

    A field one short of full tables takes the design for one more. Whoever would sit with the
    missing player has a joker, and since nobody meets that player twice, nobody has two. That
    keeps a place for a latecomer, so a design of the field's own comes second.
    """
    full = size + 1 if size % TABLE == TABLE - 1 else size
    if full in PACKINGS:
        design = _develop(PACKINGS[full], full, random)
    elif full > max(PACKINGS):
        design = _transversal(full // TABLE, random)
    else:
        return []
    if len(design) < rounds and size != full and size in PACKINGS:
        return _develop(PACKINGS[size], size, random)
    return [[player if player < size else ABSENT for player in places] for places in design]


def _develop(base: Base, size: int, random: Random) -> list[Round]:
    """Every distinct shift of the base rounds, in random order."""
    order = base.height * base.width

    def shifted(player: int, down: int, along: int) -> int:
        if player >= base.orbits * order:
            return player
        row, column = divmod(player % order, base.width)
        row, column = (row + down) % base.height, (column + along) % base.width
        return player - player % order + row * base.width + column

    numbers = [int(number) for number in base.rounds.split()]
    rounds: dict[frozenset[frozenset[int]], Round] = {}
    for start in range(0, len(numbers), size):
        for shift in range(order):
            down, along = divmod(shift, base.width)
            places = [shifted(player, down, along) for player in numbers[start : start + size]]
            # A whist for four has one table, and its rounds differ only in the partners.
            groups = tables_of(places) if size > TABLE else [places[::2], places[1::2]]
            rounds.setdefault(frozenset(map(frozenset, groups)), places)
    return random.sample(list(rounds.values()), len(rounds))


def _transversal(tables: int, random: Random) -> list[Round]:
    """Four groups, each with one player at every table, that move on at their own pace."""
    return [
        [
            group * tables + (table + shift) % tables
            for table in range(tables)
            for group, shift in enumerate(shifts)
        ]
        for shifts in _difference_rows(tables, random)
    ]


def _difference_rows(modulus: int, random: Random) -> list[tuple[int, int, int, int]]:
    """Rows in which no two columns ever differ by the same amount twice."""
    if gcd(modulus, 6) == 1:
        # Columns differ by 1, 2 or 3 times the pace, and those factors can be divided out.
        return [(0, pace, 2 * pace, 3 * pace) for pace in range(modulus)]
    rows = []
    ab, ac, ad, bc, bd, cd = (set(range(modulus)) for _ in range(6))
    for _ in range(_ROW_ATTEMPTS):
        if not ab:
            break
        b, c = random.choice(sorted(ab)), random.choice(sorted(ac))
        if (c - b) % modulus not in bc:
            continue
        if free := [d for d in sorted(ad) if (d - b) % modulus in bd and (d - c) % modulus in cd]:
            d = random.choice(free)
            rows.append((0, b, c, d))
            for unused, gap in (ab, b), (ac, c), (ad, d), (bc, c - b), (bd, d - b), (cd, d - c):
                unused.remove(gap % modulus)
    return rows


def _replayed(design: list[Round], rounds: int) -> list[Round]:
    """The same tables again and again. Four players can pair up in three ways."""
    played = list(design)
    while len(played) < rounds:
        places = played[-len(design)]
        turned = [player for a, b, c, d in tables_of(places) for player in (a, c, d, b)]
        played.append(turned + jokers_of(places))
    return played
