"""Draws the next round: follows the plan while it holds, and replans when it does not."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from keezen.tournament.mixing.designs import designs
from keezen.tournament.mixing.fitting import fit, jokers_are_fair
from keezen.tournament.mixing.plan import ABSENT, Past, Plan, Round, jokers_of, tables_of
from keezen.tournament.mixing.search import improve, stir
from keezen.tournament.seating import TABLE, Seating, jokers_had

# Bounds the time and the stored plan. A field that it cuts short has room to spare anyway.
_MOST_PLACES = 24_000
# Search alone is quick and sure while everyone has to meet at most a third of the field.
_ROOMY_PLAYERS_A_ROUND = 9
_EFFORT_A_PLACE = 12_000
_MOST_EFFORT = 1_200_000
_LARGE_FIELD_EFFORT_A_PLAYER = 6000
_TRIAL_SHARE = 10
_CHANCE_GAIN = 2


def mix(
    players: Sequence[int],
    history: Sequence[Seating],
    rounds: int,
    random: Random,
    ahead: Sequence[Seating] = (),
) -> list[Seating]:
    """The next round, followed by the plan to pass back as `ahead`.

    `rounds` counts those that remain, this one included. The result is longer when a design has
    rounds to spare, and shorter when the field is very large.
    """
    size = len(players)
    index = {player: number for number, player in enumerate(players)}
    played, planned = (
        [[index.get(player, ABSENT) for player in _places(seating)] for seating in seatings]
        for seatings in (history, ahead)
    )
    had = jokers_had(history)
    past = Past(size, played, Counter({index[player]: had[player] for player in players}))
    horizon = min(rounds, _MOST_PLACES // size)
    starts = [planned] if planned else []
    if len(played) <= 1 and size < _ROOMY_PLAYERS_A_ROUND * (len(played) + rounds):
        starts += _cast_designs(size, played, rounds, random)
    fitted = [fit(start[: _MOST_PLACES // size], size, past.jokers, random) for start in starts]

    plan = _without_repeats(past, fitted, horizon)
    if plan is None:
        following = len(planned) >= horizon and _same_rounds(planned, fitted[0])
        plan = _search(past, fitted, horizon, following, random)
    plan = Plan(past, _lightest_first(plan, random))
    stir(plan, random)
    return [_seating(places, players, random) for places in plan.rounds]


def _places(seating: Seating) -> list[int]:
    """A hall with few boards has more jokers, which would be taken for a table."""
    return [*(player for table in seating.tables for player in table), *seating.jokers[: TABLE - 1]]


def _cast_designs(size: int, played: list[Round], rounds: int, random: Random) -> list[list[Round]]:
    """Gives out each design's roles. Any first round can pass for a design's own first round."""
    cast = []
    for design in designs(size, len(played) + rounds, random):
        (first,) = fit(played or [[]], size, Counter(), random)
        player_in = dict(zip(design[0], first, strict=True))
        cast.append([[player_in[role] for role in places] for places in design[len(played) :]])
    return cast


def _without_repeats(past: Past, starts: list[list[Round]], horizon: int) -> Plan | None:
    """A start that needs no search, with its spare rounds."""
    plans = (Plan(past, start) for start in starts if len(start) >= horizon)
    return next((plan for plan in plans if plan.cost == 0), None)


def _same_rounds(planned: list[Round], fitted: list[Round]) -> bool:
    return all(
        tables_of(before) == tables_of(after) and len(before) == len(after)
        for before, after in zip(planned, fitted, strict=False)
    )


def _search(
    past: Past, starts: list[list[Round]], horizon: int, following: bool, random: Random
) -> Plan:
    """Tries each start briefly, then spends the rest of the effort on the best of them."""
    goal = past.least_cost(horizon)
    most = max(_MOST_EFFORT, _LARGE_FIELD_EFFORT_A_PLAYER * past.size)
    effort = min(most, _EFFORT_A_PLACE * past.size * horizon)
    trial = effort // _TRIAL_SHARE

    def completed(start: list[Round]) -> Plan:
        blanks: list[Round] = [[]] * (horizon - len(start))
        return Plan(past, fit(start[:horizon] + blanks, past.size, past.jokers, random))

    plans = [completed(start) for start in (starts if following else [*starts, []])]
    cost_as_planned = plans[0].cost
    tried = []
    for plan in sorted(plans, key=lambda plan: plan.cost):
        tried.append(improve(plan, goal, trial, random))
        if tried[-1].cost == goal:
            return tried[-1]
    best = min(tried, key=lambda plan: plan.cost)
    # Nothing marks a swap in the history, but it leaves a plan that a trial clearly betters.
    if following and cost_as_planned - best.cost <= _CHANCE_GAIN:
        return best
    return improve(best, goal, effort - trial * len(tried), random)


def _lightest_first(plan: Plan, random: Random) -> list[Round]:
    """Puts repeats off, since an evening may end early. Among equals any round may be next."""
    past, rounds = plan.past, plan.rounds
    numbers = random.sample(range(len(rounds)), len(rounds))
    numbers.sort(key=lambda number: past.cost_of(rounds[number]))
    orders = ([rounds[number], *rounds[:number], *rounds[number + 1 :]] for number in numbers)
    return next(order for order in orders if jokers_are_fair(order, past.size, past.jokers))


def _seating(places: Round, players: Sequence[int], random: Random) -> Seating:
    tables = []
    for table in tables_of(places):
        # Turning a table or going round it the other way keeps the partners together.
        first, direction = random.randrange(len(table)), random.choice((1, -1))
        tables.append(tuple(players[i] for i in (table[first:] + table[:first])[::direction]))
    random.shuffle(tables)
    return Seating(tuple(tables), tuple(players[i] for i in jokers_of(places)))
