"""The events of a profile."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from keezen.events import Event
from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.service.profile.state import GameResult, OwnGame, OwnTournament, Profile, Weighing
from keezen.service.profile.vault import Sealed
from keezen.service.table.lobby import LONGEST_NAME

T = TypeVar("T")

MOST_GAMES = 5000
MOST_TOURNAMENTS = 1000


class ProfileEvent(Event[Profile]):
    kinds: ClassVar = {}


class Keyed(ProfileEvent, kind="keyed"):
    """A later key ends the link of the one before."""

    key: str
    vault_secret: Sealed

    def apply(self, profile: Profile, at: float) -> Profile:
        return replace(profile, key=self.key, vault_secret=self.vault_secret)


class Named(ProfileEvent, kind="named"):
    holds_typed_text = True
    name: str

    def decide(self, profile: Profile) -> None:
        checked_name(self.name, LONGEST_NAME)

    def apply(self, profile: Profile, at: float) -> Profile:
        # The name may now tell which of the people on a shared device this is.
        games = {
            table: OwnGame(game.token) if game.result and not game.result.seats else game
            for table, game in profile.games.items()
        }
        return replace(profile, name=self.name, games=games)


class GameTakenIn(ProfileEvent, kind="game-taken-in"):
    table: str
    token: Sealed

    def decide(self, profile: Profile) -> None:
        if self.table not in profile.games and len(profile.games) >= MOST_GAMES:
            raise RefusalError("too-large", "profile-full", limit=MOST_GAMES)

    def apply(self, profile: Profile, at: float) -> Profile:
        return replace(profile, games={**profile.games, self.table: OwnGame(self.token)})


class GameEnded(ProfileEvent, kind="game-ended"):
    packed_in = "result"
    table: str
    result: GameResult

    def apply(self, profile: Profile, at: float) -> Profile:
        return _with_game(profile, self.table, result=self.result)


class GameWeighed(ProfileEvent, kind="game-weighed"):
    packed_in = "weighing"
    table: str
    weighing: Weighing

    def apply(self, profile: Profile, at: float) -> Profile:
        return _with_game(profile, self.table, weighing=self.weighing)


class TournamentTakenIn(ProfileEvent, kind="tournament-taken-in"):
    packed_in = "own"
    tournament: str
    own: OwnTournament

    def decide(self, profile: Profile) -> None:
        is_new = self.tournament not in profile.tournaments
        if is_new and len(profile.tournaments) >= MOST_TOURNAMENTS:
            raise RefusalError("too-large", "profile-full", limit=MOST_TOURNAMENTS)

    def apply(self, profile: Profile, at: float) -> Profile:
        return replace(profile, tournaments={**profile.tournaments, self.tournament: self.own})


class Forgotten(ProfileEvent, kind="forgotten"):
    """A table or a tournament that is gone, or a game that began without the owner."""

    stream: str

    def apply(self, profile: Profile, at: float) -> Profile:
        return replace(
            profile,
            games=_without(profile.games, self.stream),
            tournaments=_without(profile.tournaments, self.stream),
        )


class ProfileDeleted(ProfileEvent, kind="deletion-begun"):
    def apply(self, profile: Profile, at: float) -> Profile:
        return replace(profile, deleted=True)


def _with_game(profile: Profile, table: str, **changes: Any) -> Profile:
    if table not in profile.games:
        return profile
    game = replace(profile.games[table], **changes)
    return replace(profile, games={**profile.games, table: game})


def _without(items: Mapping[str, T], key: str) -> dict[str, T]:
    return {other: item for other, item in items.items() if other != key}
