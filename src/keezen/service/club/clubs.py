"""All clubs of a server, as the web layer sees them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import Any, Concatenate, ParamSpec

from keezen.refusal import unless_gone
from keezen.season.evenings import EveningDescribed, EveningOpened, EveningRemoved, TournamentErased
from keezen.season.events import ClubEvent
from keezen.season.planning import PlannedEveningOpened
from keezen.season.settings import ClubDeletionBegun, ClubLocked
from keezen.season.state import Club, Evening
from keezen.service.club import planning
from keezen.service.club.commands import Events
from keezen.service.club.history import ClubHistory
from keezen.service.club.line_up import LineUp
from keezen.service.club.opening import first_events
from keezen.service.keys import new_token
from keezen.service.ledger import Ledger
from keezen.service.scheduler import Scheduler
from keezen.service.streams import Stream, StreamType
from keezen.service.tournament.access import require_organiser
from keezen.service.tournament.commands import change_settings
from keezen.service.tournament.tournaments import Tournaments
from keezen.tournament.evening import Locked
from keezen.tournament.state import Tournament

P = ParamSpec("P")


class ClubStreams(StreamType[Club]):
    kind, blank, events = "club", Club(), ClubEvent
    erasing = ClubDeletionBegun, EveningRemoved, TournamentErased

    def __init__(self, tournaments: Tournaments) -> None:
        self._tournaments = tournaments

    def summary(self, state: Club) -> dict[str, Any]:
        held = sum(not evening.is_planned for evening in state.evenings)
        size = {"members": len(state.labels), "evenings": held}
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
        for tournament_id in filter(None, tournament_ids):
            await unless_gone(self._tournaments.delete(tournament_id))


class Clubs:
    def __init__(self, tournaments: Tournaments) -> None:
        self.tournaments = tournaments
        self.ledger = Ledger(
            tournaments.ledger.log, ClubStreams(tournaments), tournaments.ledger.now
        )
        self.scheduler = Scheduler(self.ledger)

    def today(self) -> date:
        return date.fromtimestamp(self.ledger.now())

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
        ids = (evening.tournament for evening in evenings if evening.tournament)
        return ClubHistory(stream, {one: await self.tournament(one) for one in ids}, self.today())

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
        history = await self.history(stream, stream.state.evenings)

        def deciding(club: Club) -> Events:
            return decide(replace(history, stream=replace(stream, state=club)), *args, **kwargs)

        return await self.ledger.change(club_id, deciding)

    async def open_evening(
        self,
        club_id: str,
        token: str | None,
        number: int,
        name: str,
        players: LineUp,
        day: str = "",
        planned: bool = False,
    ) -> Stream[Tournament]:
        """The tournament and the club's note of it are stored together, or not at all."""
        stream = await self.as_organiser(club_id, token)
        club, history = stream.state, await self.history(stream, stream.state.evenings)
        kind, season = EveningOpened, len(club.seasons)
        if planned:
            evening = club.evening(number)
            kind, season, day = PlannedEveningOpened, evening.season, day or evening.date
        events = first_events(history, name, day, players)
        append, tournament = await self.tournaments.ledger.prepare([*events, Locked(new_token())])
        opened = kind(number, season, tournament.id, players.members, day)
        await self.ledger.change(club_id, lambda _: [opened], append)
        return tournament

    async def describe_evening(
        self, club_id: str, token: str | None, described: EveningDescribed
    ) -> None:
        """A tournament has the last word on its name and date, so it is told too."""
        club = (await self.command(club_id, token, lambda _: [described])).state
        id_ = club.evening(described.evening).tournament
        if id_ and (tournament := await self.tournament(id_)):
            values = {"date": described.date, "name": described.name.strip() or None}
            await self.tournaments.command(id_, change_settings, tournament.state.token, values)

    async def take_back_start(self, club_id: str, token: str | None, number: int) -> None:
        await self.command_with_history(club_id, token, planning.take_back_start, number)
        await self.scheduler.wake(club_id)

    async def remove_evening(self, club_id: str, token: str | None, number: int) -> None:
        """The event comes first, so that after a crash a timer deletes the tournament."""
        await self.command(club_id, token, lambda _: [EveningRemoved(number)])
        await self.scheduler.wake(club_id)
