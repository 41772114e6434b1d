"""The payments and notes that come in with a player list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keezen.names import folded, tidy
from keezen.tournament.door import Noted, Paid
from keezen.tournament.limits import LONGEST_NOTE
from keezen.tournament.state import Tournament, TournamentEvent


class Details(NamedTuple):
    name: str
    paid: bool = False
    note: str = ""


def noting(tournament: Tournament, details: Sequence[Details]) -> Iterator[TournamentEvent]:
    """A list that is read again adds to what the door has noted, and takes nothing away.

    Namesakes get their details in the order of the list.
    """
    bearers = defaultdict(list)
    for player in reversed(list(tournament.players.values())):
        bearers[folded(player.name)].append(player)
    for name, paid, typed in details:
        if not (found := bearers[folded(tidy(name.partition("\t")[0]))]):
            continue
        player, note = found.pop(), tidy(typed)
        if paid and not player.paid:
            yield Paid(player.number, on=True)
        if note not in player.note:
            both = "; ".join(filter(None, (player.note, note)))[:LONGEST_NOTE]
            yield from [Noted(player.number, both)] if both != player.note else []
