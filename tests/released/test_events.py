"""Every kind of stored event, as a release has written it. Add examples, and change none."""

import json
from pathlib import Path

import pytest

from keezen.service.club.events import Keeper as ClubKeeper
from keezen.service.table.keeper import Keeper as TableKeeper
from keezen.service.tournament.events import Keeper as TournamentKeeper
from keezen.store.log import Event
from tests.released.facts import facts_of, news

KEEPERS = {keeper.kind: keeper for keeper in (TableKeeper, TournamentKeeper, ClubKeeper)}


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("events/[tc]*.jsonl")), ids=str)
def test_each_event_gives_the_state_that_it_gave(path):
    keeper = KEEPERS[path.name.partition("-")[0]]
    state, before = keeper.blank, {}
    for line in map(json.loads, path.read_text().splitlines()):
        state = keeper.apply(state, Event(line["kind"], line["at"], line["data"]))
        after = facts_of(keeper.kind, state)
        assert news(before, after) == line["gives"], line
        before = after
