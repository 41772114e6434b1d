"""Every refusal in one form: JSON for scripts and pages' own requests, a page for people."""

import logging
import re
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from keezen.refusal import RefusalError
from keezen.rules.record import RecordError
from keezen.rules.refusals import IllegalMove
from keezen.store.errors import CapReachedError, StoreError
from keezen.web.rendering.templates import render
from keezen.web.routing.context import texts_for

_STATUS = {
    "unauthorized": 401,
    "forbidden": 403,
    "not-found": 404,
    "wrong-method": 405,
    "too-slow": 408,
    "stale": 409,
    "too-late": 409,
    "namesake": 409,
    "too-large": 413,
    "illegal": 422,
    "malformed": 422,
    "too-fast": 429,
    "fault": 500,
    "unavailable": 503,
    "full": 507,
}

# The refusals outside the engine that a rule of the game or the tournament is behind.
_RULES = {
    "pawns-home": "board",
    "pair-pawns-home": "board",
    "two-winners": "end",
    "first-unknown": "points",
    "first-not-home": "points",
    "few-players": "draw",
    "card-taken": "draw",
    "no-such-card": "draw",
}

# A driver's own words may name the database's host and user, so the public gets one of these.
_CAUSES = {
    "full": re.compile(r"is full|no space|could not extend|quota", re.I),
    "locked": re.compile(r"locked|lock timeout|deadlock", re.I),
    "damaged": re.compile(r"malformed|damaged|not a database|corrupt|are missing", re.I),
    "read-only": re.compile(r"read-?only", re.I),
    "disk": re.compile(r"disk I/O|unable to open", re.I),
}
_GONE = ("no-tournament", "no-club")
_MAY_PASS = ("too-slow", "too-fast", "fault", "unavailable")

_logger = logging.getLogger(__name__)


class Refusal(BaseModel):
    error: str
    message: str
    rule: str | None = None


REFUSED = (RefusalError, IllegalMove, RecordError, StoreError)


def answer_refusals(app: FastAPI) -> None:
    for kind in (*REFUSED, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, refuse)


async def refuse(request: HTTPConnection, error: Exception) -> Response:
    refusal = _describe(request, error)
    status = _STATUS[refusal.error]
    wants_page = "text/html" in request.headers.get("accept", "")
    response: Response
    if wants_page and request.scope["type"] == "http" and not request.url.path.startswith("/api/"):
        reason = getattr(error, "reason", None)
        template = "gone.html" if reason in _GONE else "refused.html"
        response = render(
            Request(request.scope),
            template,
            status,
            message=refusal.message,
            reason=reason,
            may_pass=refusal.error in _MAY_PASS,
        )
    else:
        response = JSONResponse(refusal.model_dump(exclude_none=True), status)
    response.headers.update(_headers(error))
    return response


def _headers(error: Exception) -> Mapping[str, str]:
    match error:
        case RefusalError(code="unauthorized"):
            return {"WWW-Authenticate": "Bearer"}
        case RefusalError(code="too-fast"):
            return {"Retry-After": str(error.details["seconds"])}
        case RefusalError(code="too-slow"):
            return {"Connection": "close"}
    return getattr(error, "headers", None) or {}


def _describe(request: HTTPConnection, error: Exception) -> Refusal:
    t = texts_for(request)
    match error:
        case RefusalError():
            message = t(f"refused.{error.reason}", **error.details)
            return Refusal(error=error.code, message=message, rule=_RULES.get(error.reason))
        case CapReachedError():
            return Refusal(error="full", message=t(f"refused.storage-{error.bound}"))
        case IllegalMove():
            code = "too-late" if error.rule == "end" else "illegal"
            for_script = t.language == "en" and request.url.path.startswith("/api/")
            message = str(error) if for_script else t.why(error)
            return Refusal(error=code, message=message, rule=error.rule)
        case RecordError():
            details = error.details | {"why": error.illegal and t.why(error.illegal)}
            if "suit" in details:
                details["suit"] = t(f"suit.{details['suit']}").lower()
            fault = t(f"record.{error.problem}", **details)
            message = t("record.line", line=error.line, fault=fault)
            if error.deal_line:
                message += " " + t("record.or-the-deal", line=error.deal_line)
            return Refusal(error="malformed", message=message, rule=error.rule)
        case RequestValidationError() if error.errors()[0]["type"] == "json_invalid":
            fault = error.errors()[0]
            detail = f"JSON[{fault['loc'][-1]}]: {fault['ctx']['error']}"
            return Refusal(error="malformed", message=t("refused.malformed", detail=detail))
        case RequestValidationError() if error.errors()[0]["loc"] == ("body",):
            return Refusal(error="malformed", message=t("refused.not-json"))
        case RequestValidationError() if error.errors()[0]["loc"][0] == "path":
            return Refusal(error="not-found", message=t("refused.no-page"))
        case RequestValidationError():
            detail = "; ".join(
                f"{'.'.join(map(str, fault['loc'][1:])) or 'body'!a}: {fault['msg']}"
                for fault in error.errors()[:3]
            )
            return Refusal(error="malformed", message=t("refused.malformed", detail=detail))
        case HTTPException(status_code=404):
            return Refusal(error="not-found", message=t("refused.no-page"))
        case HTTPException(status_code=405):
            return Refusal(error="wrong-method", message=t("refused.wrong-method"))
        case HTTPException():
            return Refusal(error="malformed", message=t("refused.malformed", detail=error.detail))
    _logger.error("The database failed: %s", error)
    cause = next((name for name, words in _CAUSES.items() if words.search(str(error))), "away")
    message = t("refused.unavailable", detail=t(f"refused.database.{cause}"))
    return Refusal(error="unavailable", message=message)
