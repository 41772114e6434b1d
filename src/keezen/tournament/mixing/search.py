"""Local search: move a player who has a repeat to the best other place in that round."""

from random import Random

from keezen.tournament.mixing.plan import PARTNER_WEIGHT, Plan, Round
from keezen.tournament.seating import TABLE

_TEMPERATURE = 0.3
_TABLES_IN_VIEW = 30
_TABU_STEPS = 3
# Effort is counted in swaps weighed. A step's bookkeeping takes about as long as this many.
_STEP_EFFORT = 16
_SLACK = 500
_NO_SWAP = 10**9


def improve(plan: Plan, goal: int, effort: int, random: Random) -> Plan:
    """The cheapest plan seen before `goal` is met or `effort` is spent. Uses up `plan`."""
    best_cost, best_rounds = plan.cost, None
    moved_at = [[-_TABU_STEPS] * plan.past.size for _ in plan.rounds]
    step_effort = _STEP_EFFORT + min(plan.seated, TABLE * _TABLES_IN_VIEW)
    suspects: list[tuple[int, int]] = []
    step = 0
    while effort > 0 and plan.cost > goal:
        if not suspects:
            suspects = _suspects(plan, random)
            effort -= len(plan.rounds) * plan.seated // 2
        number, place = suspects.pop()
        places, moved = plan.rounds[number], moved_at[number]
        burden = _burden(plan, places, place)
        if not burden:
            continue
        step += 1
        effort -= step_effort
        change, other = _best_swap(plan, number, place, moved, step - _TABU_STEPS, random)
        # Meetings must not trap the search while there is a repeated partner to be rid of.
        slack = burden >= PARTNER_WEIGHT and plan.cost - goal >= PARTNER_WEIGHT
        if change > _TEMPERATURE * random.expovariate(1) + slack * _SLACK:
            continue
        if change > 0 and best_rounds is None:
            best_rounds = [each.copy() for each in plan.rounds]
        plan.swap(number, place, other)
        moved[places[place]] = moved[places[other]] = step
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


def _burden(plan: Plan, places: Round, place: int) -> int:
    """What the plan saves if this place is left empty."""
    player, partner = places[place], places[place ^ 2]
    met = plan.met[player]
    meetings = met[places[place ^ 1]] + met[partner] + met[places[place ^ 3]] - 3
    return meetings + PARTNER_WEIGHT * (plan.partnered[player][partner] - 1)


def _suspects(plan: Plan, random: Random) -> list[tuple[int, int]]:
    """Rounds and places with a repeat; repeated partners come last, to be popped first."""
    meetings: list[tuple[int, int]] = []
    partners: list[tuple[int, int]] = []
    for number, places in enumerate(plan.rounds):
        for place in range(plan.seated):
            if burden := _burden(plan, places, place):
                (partners if burden >= PARTNER_WEIGHT else meetings).append((number, place))
    random.shuffle(partners)
    if partners:
        return random.sample(meetings, min(len(meetings), len(partners))) + partners
    random.shuffle(meetings)
    return meetings


def _best_swap(
    plan: Plan, number: int, place: int, moved: list[int], since: int, random: Random
) -> tuple[int, int]:
    """The change in cost and the other place. Players who moved after `since` stay put."""
    places, met, partnered = plan.rounds[number], plan.met, plan.partnered
    player, partner = places[place], places[place ^ 2]
    my_met, my_partnered = met[player], partnered[player]
    left, across, right = met[places[place ^ 1]], met[partner], met[places[place ^ 3]]
    across_partnered = partnered[partner]
    burden = _burden(plan, places, place)
    options = [(_NO_SWAP, place)]
    best = _NO_SWAP

    first = TABLE * random.randrange(plan.seated // TABLE)
    for offset in range(0, min(plan.seated, TABLE * _TABLES_IN_VIEW), TABLE):
        table = (first + offset) % plan.seated
        if table <= place < table + TABLE:
            continue
        a, b, c, d = places[table : table + TABLE]
        base = my_met[a] + my_met[b] + my_met[c] + my_met[d] + 3 - burden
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
            if change <= best and moved[them] <= since:
                best = change
                options.append((change, other))

    for other in range(plan.seated, len(places)):
        them = places[other]
        if moved[them] <= since and plan.may_take_joker(number, player, them):
            meetings = left[them] + across[them] + right[them]
            options.append((meetings + PARTNER_WEIGHT * across_partnered[them] - burden, other))

    if burden >= PARTNER_WEIGHT:
        for other in place ^ 1, place ^ 3:
            them, their_partner = places[other], places[other ^ 2]
            new = my_partnered[their_partner] + across_partnered[them]
            old = my_partnered[partner] + partnered[them][their_partner] - 2
            if moved[them] <= since:
                options.append((PARTNER_WEIGHT * (new - old), other))

    best = min(options)[0]
    return random.choice([option for option in options if option[0] == best])
