"""Local search: move a player who has a repeat to the best other place in that round."""

from random import Random

from keezen.tournament.mixing.plan import PARTNER_WEIGHT, Plan
from keezen.tournament.mixing.swaps import PLACES_IN_VIEW, best_swap, best_team_swap, burden

_TEMPERATURE = 0.3
# Effort is counted in swaps weighed. A step's bookkeeping takes about as long as this many.
_STEP_EFFORT = 16


def improve(plan: Plan, goal: int, effort: int, random: Random) -> Plan:
    """The cheapest plan seen before `goal` is met or `effort` is spent. Uses up `plan`."""
    best_cost, best_rounds = plan.cost, None
    step_effort = _STEP_EFFORT + min(plan.seated, PLACES_IN_VIEW)
    suspects: list[tuple[int, int]] = []
    while effort > 0 and plan.cost > goal:
        if not suspects:
            suspects = _suspects(plan, random)
            effort -= len(plan.rounds) * plan.seated // 2
        number, place = suspects.pop()
        weight = burden(plan, plan.rounds[number], place)
        if not weight:
            continue
        effort -= step_effort
        as_team = weight < PARTNER_WEIGHT and _short_of_partners(plan, number, place, random)
        change, other = (best_team_swap if as_team else best_swap)(plan, number, place, random)
        allowed = _TEMPERATURE * random.expovariate(1)
        if weight >= PARTNER_WEIGHT and plan.cost - goal > PARTNER_WEIGHT / 2:
            # Meetings must not trap the search while there is a repeated partner to be rid of.
            allowed += PARTNER_WEIGHT / 2
        if change > allowed:
            continue
        if change > 0 and best_rounds is None:
            best_rounds = [places.copy() for places in plan.rounds]
        plan.swap(number, place, other)
        if as_team:
            plan.swap(number, place ^ 2, other ^ 2)
        if plan.cost <= best_cost:
            best_cost, best_rounds = plan.cost, None
    return plan if best_rounds is None else Plan(plan.past, best_rounds)


def stir(plan: Plan, random: Random) -> None:
    """Makes random swaps that cost nothing in the next round, so that a redraw looks new."""
    places = plan.rounds[0]
    for place in random.sample(range(plan.seated), plan.seated):
        for other in random.randrange(len(places)), place ^ random.choice((1, 3)):
            if other == place or (
                other >= plan.seated and not plan.may_take_joker(0, places[place], places[other])
            ):
                continue
            before = plan.cost
            plan.swap(0, place, other)
            if plan.cost > before:
                plan.swap(0, place, other)


def _short_of_partners(plan: Plan, number: int, place: int, random: Random) -> bool:
    """The fewer new partners a player has left, the likelier only a team can move for free."""
    partnered = plan.partnered[plan.rounds[number][place]]
    return all(random.choice(partnered) for _ in range(2))


def _suspects(plan: Plan, random: Random) -> list[tuple[int, int]]:
    """Rounds and places with a repeat; repeated partners come last, to be popped first."""
    meetings: list[tuple[int, int]] = []
    partners: list[tuple[int, int]] = []
    for number, places in enumerate(plan.rounds):
        for place in range(plan.seated):
            if cost := burden(plan, places, place):
                (partners if cost >= PARTNER_WEIGHT else meetings).append((number, place))
    random.shuffle(partners)
    if partners:
        return random.sample(meetings, min(len(meetings), len(partners))) + partners
    random.shuffle(meetings)
    return meetings
