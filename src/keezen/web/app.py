"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from keezen.service.club.clubs import Clubs
from keezen.service.keys import new_token
from keezen.service.profile.profiles import Profiles
from keezen.service.replay.replays import Replays
from keezen.service.replay.reviews import Reviews
from keezen.service.scheduler import Scheduler
from keezen.service.table.tables import Tables
from keezen.service.tournament.tournaments import Tournaments
from keezen.store.log import EventLog
from keezen.store.storage_cap import StorageCap
from keezen.web.club import files as club_files
from keezen.web.club import page as club_page
from keezen.web.club import requests as club_requests
from keezen.web.computer import page as computer_page
from keezen.web.computer import requests as computer_requests
from keezen.web.computer.backup_upload import BackupUpload
from keezen.web.computer.phones_seen import NotePhones
from keezen.web.computer.this_computer import ThisComputer
from keezen.web.front import manifest
from keezen.web.front import page as front_page
from keezen.web.learning import lesson, referee, rules
from keezen.web.profile import page as profile_page
from keezen.web.protection.guard import Guard
from keezen.web.protection.limits import Limits
from keezen.web.protection.origins import Forwarded, Reach
from keezen.web.puzzles import page as puzzles_page
from keezen.web.rendering.compression import CompressPages
from keezen.web.rendering.page_queue import PageQueue
from keezen.web.rendering.refusals import Refusal, answer_refusals
from keezen.web.rendering.static_files import Editions
from keezen.web.replay import page as replay_page
from keezen.web.routing.context import Site
from keezen.web.routing.shortcut import Shortcut
from keezen.web.table import api as table_api
from keezen.web.table import company, moves, open_tables
from keezen.web.table import page as table_page
from keezen.web.tournament import api as tournament_api
from keezen.web.tournament import files, finish, helpers, mishaps, requests, whereabouts
from keezen.web.tournament import page as tournament_page

VERSION = version("keezen")

# Routes are tried in order, so the busiest come first.
FEATURES = [
    table_api,
    moves,
    table_page,
    company,
    open_tables,
    manifest,
    front_page,
    tournament_api,
    files,
    tournament_page,
    mishaps,
]
FEATURES += [whereabouts, helpers, finish, requests, computer_page, computer_requests]
FEATURES += [club_page, club_files, club_requests, rules, lesson, referee, replay_page]
FEATURES += [profile_page, puzzles_page]


def create_app(
    log: EventLog,
    computer: ThisComputer | None = None,
    owner_token: str | None = None,
    reach: Reach | None = None,
    limits: Limits | None = None,
    max_storage: int | None = None,
) -> FastAPI:
    tables = Tables(log)
    tournaments = Tournaments(tables)
    if max_storage:
        log.cap = StorageCap(
            max_storage, lambda: log.bytes_in_use(max_storage) + tournaments.copies.bytes_in_use()
        )
    clubs = Clubs(tournaments)
    replays = Replays(log, tables.ledger)
    reviews, owner_token = Reviews(replays), owner_token or new_token()
    computer, upload = computer or ThisComputer(), BackupUpload(log.path) if log.path else None
    profiles = Profiles(tables.ledger, tournaments.ledger)
    site = Site(
        log, tables, tournaments, clubs, replays, reviews, profiles, computer, upload, owner_token
    )

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        schedulers: tuple[Scheduler[Any], ...]
        schedulers = tables.scheduler, tournaments.scheduler, clubs.scheduler, profiles.scheduler
        for scheduler in schedulers:
            await scheduler.start()
        if upload:
            upload.discard()
        following = asyncio.create_task(computer.follow_addresses())
        measuring = asyncio.create_task(log.cap.watch())
        yield
        following.cancel()
        measuring.cancel()
        if upload and not upload.is_confirmed:
            upload.discard()
        site.tables.bots.stop()
        site.reviews.stop()
        site.profiles.queue.stop()
        await asyncio.gather(*(scheduler.stop() for scheduler in schedulers))
        log.close()

    app = FastAPI(
        title="Keezen",
        version=VERSION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Refusal, "description": "Refused; nothing has changed."}},
    )
    app.state.site = site
    app.state.page_queue = PageQueue()
    app.state.limits, reach = limits or Limits(), reach or Reach()
    # A request passes these from the last to the first.
    app.add_middleware(CompressPages)
    app.add_middleware(Shortcut, moves.router)
    app.add_middleware(Guard, reach)
    app.add_middleware(Forwarded, reach)
    if computer.lets_phones_in:
        app.add_middleware(NotePhones, computer.phones)
    answer_refusals(app)
    for feature in FEATURES:
        app.include_router(feature.router)
    app.mount("/static", Editions())
    return app
