"""All profiles of a server, as the web layer sees them: tokens in, views out."""

import asyncio
import hmac
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from keezen.refusal import RefusalError, unless_gone
from keezen.service.keys import key_of, new_id, new_token
from keezen.service.ledger import Ledger
from keezen.service.profile import commands
from keezen.service.profile.commands import Events, TournamentClaim
from keezen.service.profile.events import (
    Forgotten,
    GameEnded,
    GameTakenIn,
    Keyed,
    Named,
    ProfileDeleted,
    ProfileEvent,
)
from keezen.service.profile.own_turns import own_turns
from keezen.service.profile.state import CostlyMove, Profile
from keezen.service.profile.vault import Sealed, Vault
from keezen.service.profile.view import ProfileView
from keezen.service.profile.weighing_queue import WeighingQueue
from keezen.service.scheduler import Scheduler
from keezen.service.streams import Stream, StreamType
from keezen.service.table.state import Table
from keezen.store.errors import DiskFullError
from keezen.tournament.state import Tournament

# The page reads each of these streams, so only the newest are looked at.
MOST_RUNNING = 100
TOURNAMENTS_SHOWN = 20


class ProfileStreams(StreamType[Profile]):
    kind, blank, events = "profile", Profile(), ProfileEvent
    erasing = (ProfileDeleted,)

    def is_deleted(self, state: Profile) -> bool:
        return state.deleted


class Profiles:
    """A token is the profile's id and a secret, so that finding a profile takes one look-up."""

    def __init__(self, tables: Ledger[Table], tournaments: Ledger[Tournament]) -> None:
        self.ledger = Ledger(tables.log, ProfileStreams(), tables.now)
        self.scheduler = Scheduler(self.ledger)
        self.queue = WeighingQueue(self.ledger)
        self._tables = tables
        self._tournaments = tournaments
        # Going through a game's events shares the interpreter with every table.
        self._one_at_a_time = asyncio.Lock()

    async def create(self) -> str:
        profile_id = new_id()
        token = _token_for(profile_id)
        await self.ledger.create([_keyed(token, Vault(new_token()))], stream_id=profile_id)
        return token

    async def read(self, token: str | None) -> Stream[Profile]:
        """Refuses a wrong token and an ended one alike."""
        if token is None:
            raise RefusalError("unauthorized", "no-profile")
        stream = await unless_gone(self.ledger.read(token.partition(".")[0]))
        if stream is None:
            raise RefusalError("forbidden", "no-profile")
        _require_owner(stream.state, token)
        return stream

    async def change(
        self, token: str | None, decide: Callable[[Profile], Events]
    ) -> Stream[Profile]:
        """Stores what `decide` makes of the token's profile."""

        def deciding(profile: Profile) -> Events:
            _require_owner(profile, token or "")
            return decide(profile)

        return await self.ledger.change((await self.read(token)).id, deciding)

    async def rename(self, token: str | None, name: str) -> str:
        return (await self.change(token, lambda _: [Named(name)])).state.name

    async def renew_link(self, token: str | None) -> str:
        renewed = _token_for((await self.read(token)).id)
        await self.change(token, lambda profile: [_keyed(renewed, profile.vault(token or ""))])
        return renewed

    async def delete(self, token: str | None) -> None:
        await self.ledger.delete((await self.read(token)).id, ProfileDeleted())

    async def merge(self, token: str | None, other_token: str) -> None:
        """The other profile's games move into this one, and the other is deleted."""
        stream, other = await self.read(token), await self.read(other_token)
        if other.id != stream.id:
            ours, theirs = stream.state.vault(token or ""), other.state.vault(other_token)
            await self.change(token, lambda own: commands.merge(own, ours, other.state, theirs))
            await self.delete(other_token)

    async def take_in(
        self,
        token: str | None,
        name: str,
        seats: Mapping[str, str],
        tournaments: Mapping[str, TournamentClaim],
    ) -> None:
        """`seats` has a token for each table. What a token does not prove is passed over."""
        stream = await self.change(token, lambda profile: commands.first_name(profile, name))
        vault, news = stream.state.vault(token or ""), list[ProfileEvent]()
        for table_id, seat_token in seats.items():
            news += await self._game_news(stream.state, table_id, vault.seal(seat_token))
        for tournament_id, claim in tournaments.items():
            if found := await unless_gone(self._tournaments.read(tournament_id)):
                news += commands.take_tournament_in(stream.state, vault, found, claim)
        stream = await self.change(token, lambda _: news)
        # Somebody who has never looked at their form costs the server no reviews.
        if any(game.weighing for game in stream.state.games.values()):
            self.queue.ask(stream.id, stream.state)

    async def view(self, token: str | None, games_shown: int) -> ProfileView:
        stream, running = await self._caught_up(token)
        tournaments = {
            tournament_id: found.state
            for tournament_id in list(stream.state.tournaments)[-TOURNAMENTS_SHOWN:]
            if (found := await unless_gone(self._tournaments.read(tournament_id)))
        }
        profile, waiting = stream.state, len(self.queue.waiting(stream.state))
        return await asyncio.to_thread(
            ProfileView,
            profile,
            profile.vault(token or ""),
            running,
            tournaments,
            waiting,
            games_shown,
        )

    async def up_to_date(self, token: str | None) -> Profile:
        """With every game that has ended, and without what has been deleted."""
        return (await self._caught_up(token))[0].state

    async def costliest_moves(self, token: str | None, most: int = 20) -> list[CostlyMove]:
        """The owner's own confirmed mistakes, costliest first, at most three from a game.

        `(await replays.read(move.table)).record.turns[move.turn].before.view(move.seat)` is what
        the player saw. Games that are not weighed yet are put in the queue, and are left out now.
        """
        games = (await self.up_to_date(token)).games.values()
        moves = (move for game in games if game.weighing for move in game.weighing.mistakes)
        return sorted(moves, key=lambda move: -move.cost)[:most]

    async def _caught_up(self, token: str | None) -> tuple[Stream[Profile], dict[str, Table]]:
        """Also gives the tables whose games have no result to show yet."""
        stream = await self.read(token)
        profile, running = stream.state, {}
        news: list[ProfileEvent] = [*await self._deleted_since(profile)]
        unfinished = [table_id for table_id, game in profile.games.items() if not game.result]
        for table_id in unfinished[-MOST_RUNNING:]:
            found = await unless_gone(self._tables.read(table_id))
            if found is None:
                news.append(Forgotten(table_id))
            elif _has_ended(found.state):
                news += await self._ending(table_id, profile.games[table_id].token, profile.name)
            else:
                running[table_id] = found.state
        if news:
            with suppress(DiskFullError):  # A full disk still shows the page, which can delete.
                stream = await self.change(token, lambda _: news)
        self.queue.ask(stream.id, stream.state)
        return stream, running

    async def _deleted_since(self, profile: Profile) -> Sequence[Forgotten]:
        """A finished game is deleted only with its tournament."""
        hosted = [table_id for table_id, result in profile.results.items() if result.tournament]
        ids = [*hosted, *profile.tournaments]
        existing = await asyncio.to_thread(self.ledger.log.versions, ids) if ids else {}
        return [Forgotten(one) for one in ids if one not in existing]

    async def _game_news(self, profile: Profile, table_id: str, seat_token: Sealed) -> Events:
        known = profile.games.get(table_id)
        found = None if known and known.result else await unless_gone(self._tables.read(table_id))
        if found is None:
            return []
        is_new = known is None or known.token != seat_token
        taken = [GameTakenIn(table_id, seat_token)] if is_new else []
        if not _has_ended(found.state):
            return taken if found.state.people_with(seat_token.key) else []
        ending = await self._ending(table_id, seat_token, profile.name)
        return [*taken, *ending] if isinstance(ending[0], GameEnded) else []

    async def _ending(self, table_id: str, seat_token: Sealed, name: str) -> Events:
        def ending() -> Events:
            events = self.ledger.log.read(table_id)
            result = own_turns(events, seat_token.key, name).result if events else None
            return [GameEnded(table_id, result) if result else Forgotten(table_id)]

        async with self._one_at_a_time:
            return await asyncio.to_thread(ending)


def _token_for(profile_id: str) -> str:
    return f"{profile_id}.{new_token()}"


def _keyed(token: str, vault: Vault) -> Keyed:
    return Keyed(key_of(token), Vault(token).seal(vault.secret))


def _require_owner(profile: Profile, token: str) -> None:
    if not hmac.compare_digest(profile.key, key_of(token)):
        raise RefusalError("forbidden", "no-profile")


def _has_ended(table: Table) -> bool:
    """While a tournament's standings are secret, so are its games' results."""
    return table.game.result is not None and not table.is_secret_from(None)
