"""Short ways to set up an evening."""

from random import Random

import pytest

from keezen.events import after
from keezen.refusal import RefusalError
from keezen.tournament import draft, publishing
from keezen.tournament.evening import setting
from keezen.tournament.players import PlayersAdded
from keezen.tournament.state import Tournament


def changed(tournament, **settings):
    return after(tournament, *setting(settings))


def evening(count, rounds=4, **options):
    blank = changed(Tournament(), name="Test", rounds=rounds, **options)
    return after(blank, PlayersAdded(tuple(f"P{number:04}" for number in range(1, count + 1))))


def drafted(tournament, method="cards", random=None):
    return after(tournament, draft.draw(tournament, method, random or Random(1)))


def seated(tournament, *order):
    """Publishes a round with the players in this order, or else by number."""
    plan = (order or tuple(sorted(tournament.present)),)
    return after(
        tournament, draft.Drawn(tournament.next_round, "cards", plan), publishing.Published()
    )


def reason(change, *arguments, **keywords):
    with pytest.raises(RefusalError) as caught:
        change(*arguments, **keywords)
    return caught.value.reason


def refused(state, event):
    return reason(after, state, event)
