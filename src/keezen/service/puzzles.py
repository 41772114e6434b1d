"""Sets a player puzzles and judges their tries. Their profile keeps what came of those."""

import asyncio
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from keezen.puzzles.collection import of_day, shipped
from keezen.puzzles.practice import next_puzzle
from keezen.puzzles.progress import DAILY, MISTAKES, MIXED, Attempt, Progress, Verdict
from keezen.puzzles.puzzle import Problem, Puzzle
from keezen.refusal import RefusalError
from keezen.rules.move import Move
from keezen.service.profile.profiles import Profiles
from keezen.service.profile.puzzle_events import PuzzleTried
from keezen.service.profile.state import CostlyMove, Profile
from keezen.service.replay.replays import replay_of_table
from keezen.service.table.bot_runner import BotRunner
from keezen.store.log import EventLog

_MOST_MISTAKES = 500


class Task(NamedTuple):
    """A puzzle as it is set to one player. `source` is the own move that it was made from."""

    series: str
    name: str
    puzzle: Puzzle
    source: CostlyMove | None = None


class Sitting(NamedTuple):
    task: Task
    attempt: Attempt
    progress: Progress
    today: date


class Puzzles:
    """Looking needs no profile. A try does, because it is kept."""

    def __init__(self, profiles: Profiles, bots: BotRunner) -> None:
        self._profiles, self._bots = profiles, bots

    async def open(self, token: str | None, series: str) -> Sitting | None:
        """What this player gets next. None if there is no mistake of theirs to play."""
        await asyncio.to_thread(shipped)
        profile, today = await self._profile(token), self._today()
        progress = profile.puzzles
        if series == DAILY:
            task: Task | None = Task(series, today.isoformat(), of_day(today))
        elif series == MISTAKES:
            task = await self._next_mistake(token, progress) if token else None
        else:
            puzzle = next_puzzle(series, progress, today, profile.key)
            task = Task(series, puzzle.id, puzzle)
        return task and Sitting(task, progress.under_way(series, task.name), progress, today)

    async def attempt(self, token: str | None, series: str, name: str, move: str | None) -> Sitting:
        """Without a move, the player asks for the solution."""
        await self._profiles.read(token)
        task = await self._task(token, series, name)
        verdict, listed = _judged(task.puzzle, move)
        tried = PuzzleTried(series, name, verdict, listed)

        def decide(profile: Profile) -> list[PuzzleTried]:
            return [] if tried.apply(profile, 0).puzzles == profile.puzzles else [tried]

        progress = (await self._profiles.change(token, decide)).state.puzzles
        return Sitting(task, progress.attempt_at(name), progress, self._today())

    async def why_no_mistakes(self, token: str | None) -> str:
        profile = await self._profile(token)
        if self._profiles.queue.waiting(profile):
            return "mistakes-coming"
        has_played = any(game.weighing for game in profile.games.values())
        return "no-mistakes-left" if has_played else "no-mistakes-yet"

    async def _profile(self, token: str | None) -> Profile:
        return (await self._profiles.read(token)).state if token else Profile()

    def _today(self) -> date:
        return date.fromtimestamp(self._profiles.ledger.now())

    async def _task(self, token: str | None, series: str, name: str) -> Task:
        puzzles = await asyncio.to_thread(shipped)
        if series == DAILY:
            # Somebody who began before midnight may finish after it.
            for day in (self._today(), self._today() - timedelta(days=1)):
                if name == day.isoformat():
                    return Task(series, name, of_day(day))
            raise RefusalError("too-late", "puzzle-of-another-day")
        if series == MISTAKES:
            for move in await self._profiles.costliest_moves(token, _MOST_MISTAKES):
                if _name_of(move) == name and (task := await self._as_task(move)):
                    return task
        elif name in puzzles and series in (MIXED, puzzles[name].theme):
            return Task(series, name, puzzles[name])
        raise RefusalError("not-found", "no-puzzle")

    async def _next_mistake(self, token: str, progress: Progress) -> Task | None:
        """The costliest that is unsolved. One whose solution was shown waits behind the rest."""
        when_tried = {task: when for when, task in enumerate(progress.attempts, start=1)}

        def place(move: CostlyMove) -> int:
            verdict = progress.attempt_at(_name_of(move)).verdict
            return {"missed": -1, "shown": when_tried.get(_name_of(move), 0)}.get(verdict or "", 0)

        moves = await self._profiles.costliest_moves(token, _MOST_MISTAKES)
        unsolved = (one for one in moves if progress.attempt_at(_name_of(one)).verdict != "solved")
        for move in sorted(unsolved, key=place):
            if task := await self._as_task(move):
                return task
        return None

    async def _as_task(self, move: CostlyMove) -> Task | None:
        log = self._profiles.ledger.log
        try:
            puzzle = await self._bots.once_compiled(lambda: _puzzle_at(log, move.table, move.turn))
        except RefusalError:
            if self._bots.has_failed:
                raise RefusalError("unavailable", "no-coach-for-puzzles") from None
            raise
        return Task(MISTAKES, _name_of(move), puzzle, move) if puzzle else None


@lru_cache(maxsize=1024)
def _puzzle_at(log: EventLog, table: str, index: int) -> Puzzle | None:
    # Only this needs Numba, so the shipped puzzles never wait for it.
    from keezen.puzzles.own_mistakes import puzzle_about

    events = log.read(table)
    if not events:
        return None
    turn = replay_of_table(events).record.turns[index]
    return puzzle_about(Problem.seen_in(turn.before.view(turn.seat)), turn.move)


def _name_of(move: CostlyMove) -> str:
    return f"{move.table}-{move.turn}"


def _judged(puzzle: Puzzle, written: str | None) -> tuple[Verdict, str | None]:
    if written is None:
        return "shown", None
    try:
        move = Move.parse(written)
    except ValueError as error:
        raise RefusalError("malformed", "malformed", detail=str(error)) from None
    answer = puzzle.answer_to(move)
    if answer is None:
        raise RefusalError("illegal", "puzzle-slip")
    return "solved" if answer.is_right else "missed", str(answer.move)
