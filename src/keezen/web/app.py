"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from keezen.service.club.clubs import Clubs
from keezen.service.keys import new_token
from keezen.service.replay.replays import Replays
from keezen.service.replay.reviews import Reviews
from keezen.service.table.tables import Tables
from keezen.service.tournament.tournaments import Tournaments
from keezen.store.log import EventLog
from keezen.web.club import files as club_files
from keezen.web.club import page as club_page
from keezen.web.club import requests as club_requests
from keezen.web.front import page as front_page
from keezen.web.learning import lesson, referee, rules
from keezen.web.protection.guard import Guard
from keezen.web.protection.limits import Limits
from keezen.web.protection.origins import Forwarded, Reach
from keezen.web.protection.throttle import Throttle
from keezen.web.rendering.refusals import Refusal, answer_refusals
from keezen.web.rendering.static_files import Editions
from keezen.web.replay import page as replay_page
from keezen.web.routing.context import Site
from keezen.web.table import api as table_api
from keezen.web.table import page as table_page
from keezen.web.tournament import api as tournament_api
from keezen.web.tournament import files, requests
from keezen.web.tournament import page as tournament_page
from keezen.web.tournament.frames import Frames


def create_app(
    log: EventLog,
    lan_origin: str | None = None,
    owner_token: str | None = None,
    reach: Reach | None = None,
    limits: Limits | None = None,
) -> FastAPI:
    tables = Tables(log)
    tournaments = Tournaments(log, tables=tables)
    clubs = Clubs(log, tournaments)
    replays = Replays(log, tables.ledger)
    reviews, owner_token = Reviews(replays), owner_token or new_token()
    site = Site(log, tables, tournaments, clubs, replays, reviews, lan_origin, owner_token)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        caretakers = [keeper.ledger.caretaker for keeper in (tables, tournaments, clubs, replays)]
        for caretaker in caretakers:
            await caretaker.start()
        yield
        site.tables.thinker.stop()
        site.reviews.stop()
        await asyncio.gather(*(caretaker.stop() for caretaker in caretakers))
        log.close()

    app = FastAPI(
        title="Keezen",
        version=version("keezen"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Refusal, "description": "Refused; nothing has changed."}},
    )
    app.state.site = site
    app.state.frames = Frames()
    reach, limits = reach or Reach(), limits or Limits()
    app.state.limits = limits
    # A request passes these from the last to the first.
    app.add_middleware(Throttle, limits)
    app.add_middleware(Guard, reach, limits)
    app.add_middleware(Forwarded, reach)
    answer_refusals(app)
    # Routes are tried in order, so moves come first.
    for routes in (
        table_api,
        table_page,
        front_page,
        tournament_api,
        files,
        tournament_page,
        requests,
    ):
        app.include_router(routes.router)
    for routes in (club_page, club_files, club_requests):
        app.include_router(routes.router)
    for routes in (rules, lesson, referee, replay_page):
        app.include_router(routes.router)
    app.mount("/static", Editions())
    return app
