"""A whole tournament in one file: its events as JSON, one a line, without any key."""

import gzip
import io
import json
import zlib
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from keezen.refusal import RefusalError
from keezen.service.nesting import is_too_deep
from keezen.service.tournament.events import CHANGES, SECRET, apply, checked_fact
from keezen.store.log import Event
from keezen.tournament.limits import LARGEST_FILE, LARGEST_UNPACKED
from keezen.tournament.state import Tournament

SUFFIX = ".keezen"
_FORMAT, _VERSION = "keezen-tournament", 1
_GZIP = b"\x1f\x8b"


class _Line(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    kind: str
    at: float = Field(ge=0, le=1e10)
    by: int | None = None
    data: dict[str, Any]


def write(events: Sequence[Event]) -> bytes:
    """Only a file that would be too large to open again is compressed."""
    drafts = [event for event in events if event.kind == "propose"]
    lines = []
    for event in events:
        data = dict(event.data)
        if event.kind == "propose" and event is not drafts[-1]:
            data["plan"] = data["plan"][:1]
        line = {"kind": event.kind, "at": event.at, "by": data.pop("by", None), "data": data}
        if event.kind not in SECRET:
            lines.append(json.dumps(line, separators=(",", ":")))
    head = f'{{"format": "{_FORMAT}", "version": {_VERSION}, "events": [\n'
    content = (head + ",\n".join(lines) + "\n]}\n").encode()
    return content if len(content) <= LARGEST_FILE else gzip.compress(content, 6)


def read(content: bytes) -> list[Event]:
    """Every event passes the checks that it passed when it happened."""
    events, tournament = [], Tournament()
    for number, raw in enumerate(_listed_events(_unpacked(content)), 1):
        try:
            line = _Line.model_validate(raw)
            if line.kind not in CHANGES or line.kind in SECRET:
                raise RefusalError("malformed", "no-page")
            kind, data = checked_fact(line.kind, line.data, line.by)
            events.append(Event(kind, line.at, data))
            tournament = apply(tournament, events[-1])
        except (ValidationError, RefusalError):
            raise RefusalError("malformed", "file-damaged", line=number + 1) from None
    if not tournament.settings.name:
        raise RefusalError("malformed", "file-foreign")
    return events


def is_packed(content: bytes) -> bool:
    return content.startswith(_GZIP)


def _unpacked(content: bytes) -> bytes:
    if not is_packed(content):
        return content
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(content)).read(LARGEST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise RefusalError("malformed", "file-foreign") from None
    if len(unpacked) > LARGEST_UNPACKED:
        raise RefusalError("too-large", "file-unpacked", limit=LARGEST_UNPACKED // 2**20)
    return unpacked


def _listed_events(content: bytes) -> list[object]:
    try:
        document = None if is_too_deep(content) else json.loads(content)
    except json.JSONDecodeError as error:
        if _FORMAT in error.doc[:100]:
            raise RefusalError("malformed", "file-damaged", line=error.lineno) from None
        document = None
    except ValueError:
        document = None
    match document:
        case {"format": str(name), "version": int(version)} if (
            name == _FORMAT and version > _VERSION
        ):
            raise RefusalError("malformed", "file-newer")
        case {"format": str(name), "version": int(), "events": list(events)} if name == _FORMAT:
            return events
    raise RefusalError("malformed", "file-foreign")
