"""The replay page, its record, and the socket on which the coach reports."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import Request, Response, WebSocket
from fastapi.responses import PlainTextResponse

from keezen.refusal import RefusalError
from keezen.rules.record import LARGEST_RECORD, decoded
from keezen.web.protection.body_size import BodySize
from keezen.web.protection.costs import limited, limited_router
from keezen.web.rendering.shapes import Json
from keezen.web.rendering.templates import render
from keezen.web.replay.frames import replay_shape, review_shape
from keezen.web.routing.context import TheSite, shared_origin, texts_for
from keezen.web.routing.sockets import push

router = limited_router()


@router.get("/r", include_in_schema=False)
async def opening_page(request: Request) -> Response:
    return render(request, "open_record.html", limit=LARGEST_RECORD)


@router.post("/page/replays/open", include_in_schema=False)
@limited("events", "heavy", body=BodySize(LARGEST_RECORD))
async def open_record(request: Request, site: TheSite) -> Json:
    return {"go": f"/r/{await site.replays.open_file(await request.body())}"}


@router.post("/page/replays/text", include_in_schema=False)
@limited("heavy", body=BodySize(LARGEST_RECORD))
async def record_as_text(request: Request) -> Json:
    """For a page that shows a refused record, so that its lines are the ones that were counted."""
    return {"text": await asyncio.to_thread(decoded, await request.body())}


@router.get("/r/{game_id}", include_in_schema=False)
@limited("heavy")
async def replay_page(request: Request, site: TheSite, game_id: str) -> Response:
    try:
        replay, link = await site.replays.read(game_id), f"{shared_origin(request)}/r/{game_id}"
    except RefusalError as refusal:
        if refusal.reason != "result-hidden":
            raise
        table = await site.tables.view(game_id, None)
        return render(request, "secret_replay.html", 403, fixture=table.fixture)
    return await asyncio.to_thread(
        lambda: render(request, "replay.html", id=game_id, link=link, game=replay_shape(replay))
    )


@router.get(
    "/api/tables/{table_id}/record",
    tags=["tables"],
    summary="A finished game as a text record",
    response_class=PlainTextResponse,
)
@limited("heavy")
async def download(site: TheSite, table_id: str) -> Response:
    text = await asyncio.to_thread((await site.replays.read(table_id)).as_text)
    disposition = f'attachment; filename="keezen-{table_id[:8]}.txt"'
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})


@router.websocket("/page/replays/{game_id}/socket")
async def follow_review(socket: WebSocket, site: TheSite, game_id: str) -> None:
    async def reports(_token: str | None) -> AsyncGenerator[Json, None]:
        replay, t = await site.replays.read(game_id), texts_for(socket)
        async with aclosing(site.reviews.follow(game_id, replay)) as steps:
            async for work in steps:
                review = work.review and review_shape(replay.record, work.review, t)
                yield {"progress": work.progress, "failed": work.failed, "review": review}

    await push(socket, reports, "heavy")
