"""What a browser may tell its profile, decided into events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from keezen.refusal import RefusalError
from keezen.service.profile.events import (
    GameEnded,
    GameTakenIn,
    GameWeighed,
    Named,
    ProfileEvent,
    TournamentTakenIn,
)
from keezen.service.profile.puzzle_events import PuzzlesTakenIn
from keezen.service.profile.state import OwnTournament, Profile
from keezen.service.profile.vault import Sealed, Vault
from keezen.service.streams import Stream
from keezen.service.tournament.access import is_organiser, player_with
from keezen.tournament.state import Tournament

Events: TypeAlias = Sequence[ProfileEvent]


class TournamentClaim(NamedTuple):
    """What a browser holds of a tournament: a linked phone's token, a picked name, or the keys."""

    token: str | None = None
    player: int | None = None
    organiser: str | None = None


def first_name(profile: Profile, name: str) -> Events:
    """A name that was typed for a table is not asked for again. One that is unfit is asked for."""
    try:
        Named(name).decide(profile)
    except RefusalError:
        return []
    return [] if profile.name else [Named(name)]


def take_tournament_in(
    profile: Profile, vault: Vault, tournament: Stream[Tournament], claim: TournamentClaim
) -> Events:
    """The organiser's token is checked and not kept, so a profile's link never gives it away."""
    known, state = profile.tournaments.get(tournament.id, OwnTournament()), tournament.state
    linked = player_with(state, claim.token)
    picked = claim.player if claim.player in state.players else None
    own = OwnTournament(
        token=vault.seal(claim.token) if linked and claim.token else known.token,
        player=linked.number if linked else known.player if known.token else picked or known.player,
        organises=known.organises or is_organiser(state, claim.organiser),
    )
    return [] if own == known else [TournamentTakenIn(tournament.id, own)]


def merge(profile: Profile, vault: Vault, other: Profile, other_vault: Vault) -> Events:
    def moved(token: Sealed) -> Sealed:
        return vault.seal(other_vault.open(token))

    events = [*first_name(profile, other.name)]
    events += [PuzzlesTakenIn(other.puzzles)] if other.puzzles.attempts else []
    for table, game in other.games.items():
        if table not in profile.games:
            events.append(GameTakenIn(table, moved(game.token)))
            events += [GameEnded(table, game.result)] if game.result else []
            events += [GameWeighed(table, game.weighing)] if game.weighing else []
    for tournament, own in other.tournaments.items():
        if tournament not in profile.tournaments:
            token = own.token and moved(own.token)
            events.append(TournamentTakenIn(tournament, replace(own, token=token)))
    return events
