"""A backup that has been sent and checked, and waits for the owner's word to be restored."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from keezen.refusal import RefusalError
from keezen.service.club.clubs import Clubs
from keezen.service.keys import new_id
from keezen.service.table.tables import Tables
from keezen.service.tournament.tournaments import Tournaments
from keezen.store import backups
from keezen.store.errors import DatabaseUnusableError, StoreError, cause
from keezen.store.log import EventLog
from keezen.store.sqlite import SIDE_FILES, scratch_file
from keezen.web.protection.body_size import BODY_WITHIN

LARGEST_BACKUP = 1024**3
_SQLITE_BEGINS = b"SQLite format 3\0"
_REASONS = {
    "newer": "backup-newer",
    "missing": "backup-empty",
    "bad-source": "backup-damaged",
    "foreign": "no-backup-file",
}


@dataclass(frozen=True)
class Contents:
    """Enough to tell one backup from another. `tournaments` has their names by id."""

    tournaments: dict[str, str]
    clubs: int
    games: int
    changed_at: float | None


class BackupUpload:
    """There is one at a time. Its ticket keeps a question in one tab from confirming another's."""

    def __init__(self, database: Path) -> None:
        self.file = Path(f"{database}.upload")
        self.ticket: str | None = None
        self.is_confirmed = False
        self._database = database
        self._turn = asyncio.Lock()

    async def receive(self, parts: AsyncIterator[bytes]) -> tuple[str, Contents]:
        with _in_words(), scratch_file(self._database.parent) as sent:
            with sent.open("wb") as file:
                while (part := await asyncio.wait_for(anext(parts, None), BODY_WITHIN)) is not None:
                    await asyncio.to_thread(file.write, part)
                    if file.tell() > LARGEST_BACKUP:
                        raise RefusalError("too-large", "too-large", limit="1 GB")
            return await self.take(sent)

    async def take(self, backup: Path) -> tuple[str, Contents]:
        async with self._turn:
            if self.is_confirmed:
                raise RefusalError("stale", "computer-busy")
            self.discard()
            try:
                with _in_words():
                    await asyncio.to_thread(self._check_and_copy, backup)
                    contents = await _contents_of(self.file)
            except BaseException:
                self.discard()
                raise
            self.ticket = new_id()
            return self.ticket, contents

    def discard(self) -> None:
        self.ticket = None
        for end in ("", *SIDE_FILES):
            with suppress(OSError):
                Path(f"{self.file}{end}").unlink()

    def _check_and_copy(self, backup: Path) -> None:
        with backup.open("rb") as file:
            if file.read(len(_SQLITE_BEGINS)) != _SQLITE_BEGINS:
                raise RefusalError("malformed", "no-backup-file")
        backups.restore(backup, self.file, lambda _done, _total: None)


async def tournament_names(tournaments: Tournaments) -> dict[str, str]:
    return {id_: one["name"] for id_, one in (await tournaments.ledger.summaries()).items()}


async def _contents_of(file: Path) -> Contents:
    with closing(await asyncio.to_thread(EventLog, file)) as log:
        tournaments = Tournaments(tables := Tables(log))
        names = await tournament_names(tournaments)
        kinds = Clubs(tournaments).ledger.type.kind, tables.ledger.type.kind
        clubs, games = [await asyncio.to_thread(log.count, kind) for kind in kinds]
        return Contents(names, clubs, games, await asyncio.to_thread(log.changed_at))


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise RefusalError("too-slow", "too-slow") from None
    except DatabaseUnusableError as error:
        if error.problem in _REASONS:
            raise RefusalError("malformed", _REASONS[error.problem]) from None
        raise RefusalError("unavailable", "backup-not-read", detail=error.detail) from None
    except (OSError, StoreError) as error:
        detail = getattr(error, "strerror", None) or cause(error)
        raise RefusalError("unavailable", "backup-not-read", detail=detail) from None
