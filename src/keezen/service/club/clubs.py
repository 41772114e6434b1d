"""All clubs of a server, as the web layer sees them."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from typing import Any, Concatenate, ParamSpec

from keezen.refusal import unless_gone
from keezen.season.evenings import EveningOpened, EveningRemoved, TournamentErased
from keezen.season.settings import ClubDeletionBegun, ClubLocked
from keezen.season.state import Club, ClubEvent, Evening
from keezen.service.club.commands import Events
from keezen.service.club.history import ClubHistory
from keezen.service.club.line_up import LineUp
from keezen.service.club.wishes import carried_over
from keezen.service.keys import new_token
from keezen.service.ledger import Ledger
from keezen.service.scheduler import Scheduler
from keezen.service.streams import Stream, StreamType
from keezen.service.tournament.access import require_organiser
from keezen.service.tournament.commands import opening
from keezen.service.tournament.tournaments import Tournaments
from keezen.tournament.evening import Locked, SecrecySwitched
from keezen.tournament.state import Tournament

P = ParamSpec("P")


class ClubStreams(StreamType[Club]):
    kind, blank, events = "club", Club(), ClubEvent

    def __init__(self, tournaments: Tournaments) -> None:
        self._tournaments = tournaments

    def summary(self, state: Club) -> dict[str, Any]:
        size = {"members": len(state.labels), "evenings": len(state.evenings)}
        return {"name": state.name, "token": state.token, **size}

    def due(self, state: Club) -> float | None:
        return 0 if state.to_erase else None

    def is_behind(self, state: Club, now: float) -> bool:
        return False

    async def slow_work(self, stream: Stream[Club]) -> Events:
        await self._erase(stream.state.to_erase)
        return [TournamentErased(one) for one in stream.state.to_erase]

    def is_deleted(self, state: Club) -> bool:
        return state.deleted

    async def clear_up(self, stream: Stream[Club]) -> None:
        club = stream.state
        await self._erase([*club.to_erase, *(evening.tournament for evening in club.evenings)])

    async def _erase(self, tournament_ids: Iterable[str]) -> None:
        for tournament_id in tournament_ids:
            await unless_gone(self._tournaments.delete(tournament_id))


class Clubs:
    def __init__(self, tournaments: Tournaments) -> None:
        self.tournaments = tournaments
        self.ledger = Ledger(
            tournaments.ledger.log, ClubStreams(tournaments), tournaments.ledger.now
        )
        self.scheduler = Scheduler(self.ledger)

    async def found(self, events: Events) -> Stream[Club]:
        return await self.ledger.create([*events, ClubLocked(new_token())])

    async def delete(self, club_id: str, token: str | None, with_evenings: bool) -> None:
        await self.as_organiser(club_id, token)
        await self.ledger.delete(club_id, ClubDeletionBegun(with_evenings))

    async def as_organiser(self, club_id: str, token: str | None) -> Stream[Club]:
        stream = await self.ledger.read(club_id)
        require_organiser(stream.state, token)
        return stream

    async def tournament(self, tournament_id: str) -> Stream[Tournament] | None:
        return await unless_gone(self.tournaments.ledger.read(tournament_id))

    async def history(self, stream: Stream[Club], evenings: Iterable[Evening]) -> ClubHistory:
        ids = (evening.tournament for evening in evenings)
        return ClubHistory(stream, {one: await self.tournament(one) for one in ids})

    async def command(
        self,
        club_id: str,
        token: str | None,
        decide: Callable[Concatenate[Club, P], Events],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Club]:
        await self.as_organiser(club_id, token)
        return await self.ledger.change(club_id, lambda club: decide(club, *args, **kwargs))

    async def command_with_history(
        self,
        club_id: str,
        token: str | None,
        decide: Callable[Concatenate[ClubHistory, P], Events],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Stream[Club]:
        """For a command that depends on who played, in whichever season."""
        stream = await self.as_organiser(club_id, token)
        tournaments = (await self.history(stream, stream.state.evenings)).tournaments

        def deciding(club: Club) -> Events:
            return decide(ClubHistory(replace(stream, state=club), tournaments), *args, **kwargs)

        return await self.ledger.change(club_id, deciding)

    async def open_evening(
        self, club_id: str, token: str | None, number: int, name: str, players: LineUp
    ) -> Stream[Tournament]:
        """The tournament and the club's note of it are stored together, or not at all."""
        stream = await self.as_organiser(club_id, token)
        club, history = stream.state, await self.history(stream, stream.state.evenings)
        held = [one for _, one in history.held() if one.format.counts_for_season]
        last = held[-1] if held else None
        events = opening((asdict(last.settings) if last else {}) | {"name": name}, players.names)
        events = [*events, *carried_over(history, players.members)]
        if last and last.hidden:
            events = [*events, SecrecySwitched(on=True)]
        append, tournament = await self.tournaments.ledger.prepare([*events, Locked(new_token())])
        opened = EveningOpened(number, len(club.seasons), tournament.id, players.members)
        await self.ledger.change(club_id, lambda _: [opened], append)
        return tournament

    async def remove_evening(self, club_id: str, token: str | None, number: int) -> None:
        """The event comes first, so that after a crash a timer deletes the tournament."""
        await self.command(club_id, token, lambda _: [EveningRemoved(number)])
        await self.scheduler.wake(club_id)
