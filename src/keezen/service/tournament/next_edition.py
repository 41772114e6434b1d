"""Next year's tournament, begun from this one."""

import re
from dataclasses import asdict
from typing import Literal, TypeAlias

from keezen.service.tournament.commands import Events, opening
from keezen.tournament.evening import SecrecySwitched, SignUpSwitched
from keezen.tournament.events import TournamentEvent
from keezen.tournament.limits import LONGEST_NAME
from keezen.tournament.players import KeptApart, PlayersAdded, RemoteSwitched, TableFixed
from keezen.tournament.state import Tournament

# A year, or a Dutch ordinal such as "12e" or "25ste".
_EDITION = re.compile(r"\b20[0-9]{2}\b|\b([0-9]{1,3})(?:e|de|ste)\b")


Taken: TypeAlias = Literal["everybody", "who-came", "nobody"]


def next_edition(old: Tournament, taken: Taken = "everybody") -> Events:
    """The same settings, names and wishes; no date, payments, notes, links or results.

    Those who came stand first, so that they have a place if there is a maximum.
    """
    settings = asdict(old.settings) | {"name": next_name(old.settings.name), "date": ""}
    left_out = {
        "everybody": (),
        "who-came": old.players.keys() - old.have_played,
        "nobody": old.players,
    }[taken]
    people = [player for number, player in old.players.items() if number not in left_out]
    people.sort(key=lambda player: player.number in old.have_not_come)
    numbers = {player.number: new for new, player in enumerate(people, 1)}
    events: list[TournamentEvent] = [*opening(settings)]
    events += [SecrecySwitched(on=True)] * old.hidden + [SignUpSwitched(on=True)] * old.sign_up
    if people:
        names, members = zip(*((one.name, one.members) for one in people), strict=True)
        events.append(PlayersAdded(names, members if old.format.members_listed else None))
    for new, player in enumerate(people, 1):
        if player.remote:
            events.append(RemoteSwitched(new, on=True))
        if player.table:
            events.append(TableFixed(new, player.table))
        if apart := sorted(numbers[other] for other in player.apart_from & numbers.keys()):
            events.append(KeptApart(new, tuple(apart)))
    return events


def next_name(name: str) -> str:
    def one_more(found: re.Match[str]) -> str:
        return f"{int(found[1]) + 1}e" if found[1] else str(int(found[0]) + 1)

    return _EDITION.sub(one_more, name)[:LONGEST_NAME]
