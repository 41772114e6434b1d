"""Which member each player of an evening is."""

from collections import defaultdict
from typing import Literal, NamedTuple

from keezen.names import folded
from keezen.refusal import RefusalError
from keezen.season.pair_names import called_after
from keezen.season.state import Club, Evening
from keezen.spelling import is_respelling
from keezen.tournament.state import Player, Tournament


class Identity(NamedTuple):
    """`member` is None for a guest. `unclear` is a guest who has or had a member's name."""

    member: int | None
    how: Literal["said", "by-name", "guest", "unclear"]


def identities(club: Club, evening: Evening, tournament: Tournament) -> dict[int, Identity]:
    """The organiser's word goes first. Anybody else is the one free member with their name."""
    found = {
        player: Identity(None, "guest") if said is None else Identity(club.person_of[said], "said")
        for player, said in evening.who.items()
        if player in tournament.players and (said is None or said in club.members)
        if _still_holds(club, evening, tournament.players[player])
    }
    # Entries are taken, not people: two entries that both played stay recognised after a merge.
    taken = {evening.who[player] for player in found.keys() & tournament.have_played}
    playing = defaultdict(set)
    for player, identity in found.items():
        playing[identity.member].add(player)
    others = tournament.players.keys() - found.keys()
    for player in sorted(others, key=lambda one: (one not in tournament.have_played, one)):
        name, listed_as = tournament.players[player].name, tournament.players[player].listed_as
        entries = club.bearers(name) or _with_players(club, tournament.players[player])
        formerly = {entry for entry in club.bearers(listed_as) if entry <= evening.last_member}
        if formerly and not entries and is_respelling(listed_as, name):
            entries = formerly
        # A namesake who joins later must not unsettle the evenings that are past.
        free = ({entry for entry in entries if entry <= evening.last_member} or entries) - taken
        people = [club.person_of[entry] for entry in free]
        if len(set(people)) == 1 and not _clash(tournament, {player}, playing[people[0]]):
            taken.add(min(free))
            playing[people[0]].add(player)
            found[player] = Identity(people[0], "by-name")
        else:
            was_member = evening.who[player] in club.members if player in evening.who else formerly
            found[player] = Identity(None, "unclear" if entries or was_member else "guest")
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


def _with_players(club: Club, pair: Player) -> set[int]:
    """A pair that comes under another name is known by its two players."""
    return club.bearers(called_after(pair.members)) if all(pair.members) else set()


def _clash(tournament: Tournament, these: set[int], those: set[int]) -> tuple[int, int, int] | None:
    """A round in which both have a seat. A joker proves nothing: a double entry can draw one."""
    for round_ in tournament.rounds:
        one, other = these & round_.places.keys(), those & round_.places.keys()
        if one and other:
            return round_.number, min(one), min(other)
    return None


def _still_holds(club: Club, evening: Evening, player: Player) -> bool:
    """Whether the organiser's word is about this player, or another name was typed over theirs."""
    called = evening.called.get(player.number, player.listed_as)
    if called is None or folded(called) == folded(player.name):
        return True
    said = evening.who[player.number]
    entries = club.bearers(player.name)
    if said is not None and club.person_of[said] in {club.person_of[entry] for entry in entries}:
        return True
    if any(entry <= evening.last_member for entry in entries):
        return False
    known_as = [called] if said is None else [called, *club.members[said].names]
    return any(is_respelling(name, player.name) for name in known_as)
