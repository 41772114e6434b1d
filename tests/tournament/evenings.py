"""Short ways to set up an evening."""

from random import Random

import pytest

from keezen.refusal import RefusalError
from keezen.tournament import draft, players, settings
from keezen.tournament.draw import draw
from keezen.tournament.state import Tournament


def evening(count, rounds=4, **options):
    blank = settings.set_up(Tournament(), "Test", rounds, **options)
    return players.add(blank, [f"P{number:04}" for number in range(1, count + 1)])


def drafted(tournament, method="cards", random=None):
    plan = draw(tournament, method, random or Random(1))
    return draft.propose(tournament, len(tournament.rounds) + 1, method, plan)


def seated(tournament, *order):
    """Publishes a round with the players in this order, or else by number."""
    plan = [list(order) or sorted(tournament.present)]
    return draft.publish(draft.propose(tournament, len(tournament.rounds) + 1, "cards", plan))


def reason(change, *arguments, **keywords):
    with pytest.raises(RefusalError) as caught:
        change(*arguments, **keywords)
    return caught.value.reason
