"""Which member each player of an evening is."""

from collections import defaultdict
from typing import Literal, NamedTuple

from keezen.names import folded
from keezen.refusal import RefusalError
from keezen.season.state import Club, Evening
from keezen.tournament.state import Tournament


class Identity(NamedTuple):
    """`member` is None for a guest. `unclear` is a guest who has the name of some member."""

    member: int | None
    how: Literal["said", "by-name", "guest", "unclear"]


def identities(club: Club, evening: Evening, tournament: Tournament) -> dict[int, Identity]:
    """The organiser's word goes first. Anybody else is the one free member with their name."""
    found = {
        player: Identity(None, "guest") if said is None else Identity(club.person_of[said], "said")
        for player, said in evening.who.items()
        if player in tournament.players and (said is None or said in club.members)
    }
    # Entries are taken, not people: two entries that both played stay recognised after a merge.
    taken = {evening.who[player] for player in found.keys() & tournament.have_played}
    playing = defaultdict(set)
    for player, identity in found.items():
        playing[identity.member].add(player)
    others = tournament.players.keys() - found.keys()
    bearers = _bearers(club) if others else {}
    for player in sorted(others, key=lambda one: (one not in tournament.have_played, one)):
        entries = bearers.get(folded(tournament.players[player].name), set())
        # A namesake who joins later must not unsettle the evenings that are past.
        free = ({entry for entry in entries if entry <= evening.last_member} or entries) - taken
        people = [club.person_of[entry] for entry in free]
        if len(set(people)) == 1 and not _clash(tournament, {player}, playing[people[0]]):
            taken.add(min(free))
            playing[people[0]].add(player)
            found[player] = Identity(people[0], "by-name")
        else:
            found[player] = Identity(None, "unclear" if entries else "guest")
    return found


def players_of(club: Club, evening: Evening, tournament: Tournament, member: int) -> set[int]:
    found = identities(club, evening, tournament)
    return {player for player, identity in found.items() if identity.member == member}


def require_one_person(tournament: Tournament, these: set[int], those: set[int]) -> None:
    if clash := _clash(tournament, these, those - these):
        number, one, other = clash
        raise RefusalError(
            "illegal",
            "two-people",
            one=tournament.labels[one],
            other=tournament.labels[other],
            round=number,
            evening=tournament.settings.name,
        )


def _clash(tournament: Tournament, these: set[int], those: set[int]) -> tuple[int, int, int] | None:
    """A round in which both have a seat. A joker proves nothing: a double entry can draw one."""
    for round_ in tournament.rounds:
        one, other = these & round_.places.keys(), those & round_.places.keys()
        if one and other:
            return round_.number, min(one), min(other)
    return None


def _bearers(club: Club) -> dict[str, set[int]]:
    bearers = defaultdict(set)
    for member in club.members.values():
        for name in member.names:
            bearers[folded(name)].add(member.number)
    return dict(bearers)
