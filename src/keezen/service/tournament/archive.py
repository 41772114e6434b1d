"""A whole tournament in one file: its events as JSON, one a line, without any key."""

import gzip
import io
import json
import zlib
from collections.abc import Sequence
from typing import Any

from keezen.events import accept
from keezen.names import folded, tidy
from keezen.refusal import RefusalError
from keezen.service import codec
from keezen.store.log import StoredEvent
from keezen.tournament.events import TournamentEvent
from keezen.tournament.limits import LARGEST_FILE, LARGEST_UNPACKED, MOST_EVENTS
from keezen.tournament.state import Tournament

SUFFIX = ".keezen"
# Raise the version with a new kind of event, field or setting, so that an older release says why
# it cannot open the file.
_FORMAT, _VERSION = "keezen-tournament", 2
_GZIP = b"\x1f\x8b"
_LATEST_TIME = 1e10
# What holds for this server only.
_LEFT_OUT = frozenset({"lock", "link", "relay", "delete"})
# Counting these bounds what parsing will build. An event is two objects.
_MOST_MARKS = {b"{": 2 * MOST_EVENTS, b"[": 2 * MOST_EVENTS, b",": 8 * MOST_EVENTS}


def write(events: Sequence[StoredEvent]) -> bytes:
    """Only a file that would be too large to open again is compressed."""
    lines, planning = [], _plans_in_use(events)
    for index, event in enumerate(events):
        data = dict(event.data)
        if event.kind == "propose" and index not in planning:
            data["plan"] = data["plan"][:1]
        line = {"kind": event.kind, "at": event.at, "by": data.pop("by", None), "data": data}
        if event.kind not in _LEFT_OUT:
            lines.append(json.dumps(line, separators=(",", ":")))
    head = f'{{"format": "{_FORMAT}", "version": {_VERSION}, "events": [\n'
    content = (head + ",\n".join(lines) + "\n]}\n").encode()
    return content if len(content) <= LARGEST_FILE else gzip.compress(content, 6)


def read(content: bytes) -> tuple[list[StoredEvent], Tournament]:
    """Every event passes the checks that it passed when it happened."""
    events, tournament = [], Tournament()
    for number, line in enumerate(_listed_events(_unpacked(content)), 2):
        try:
            event, at = _event_in(line)
            accepted, tournament = accept(tournament, event.cleaned(_visible), at)
        except RefusalError:
            raise RefusalError("malformed", "file-damaged", line=number) from None
        events.append(codec.dump(accepted, at))
    if not tournament.settings.name:
        raise RefusalError("malformed", "file-foreign")
    return events, tournament


def is_packed(content: bytes) -> bool:
    return content.startswith(_GZIP)


def _plans_in_use(events: Sequence[StoredEvent]) -> tuple[int, int]:
    """The draws whose plan for later rounds still counts: the last round's, and the draft's."""
    published = drafted = -1
    for index, event in enumerate(events):
        if event.kind == "propose" and not event.data.get("keep"):
            drafted = index
        elif event.kind == "publish":
            published = drafted
        elif event.kind in ("withdraw", "take-back"):
            drafted = published
    return published, drafted


def _event_in(line: Any) -> tuple[TournamentEvent, float]:
    match line:
        case {"kind": str(kind), "at": int(at) | float(at), "data": dict(data)} if (
            kind in TournamentEvent.kinds and kind not in _LEFT_OUT and 0 <= at <= _LATEST_TIME
        ):
            return codec.parse(TournamentEvent.kinds[kind], data | {"by": line.get("by")}), float(
                at
            )
    raise RefusalError("malformed", "file-foreign")


def _visible(text: str) -> str:
    """A file may hold a name that shows as nothing, from before those were refused."""
    is_invisible = len(text) < 1000 and tidy(text) and not folded(tidy(text))
    return "?" if is_invisible else text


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
    if any(content.count(mark) > most for mark, most in _MOST_MARKS.items()) or any(
        between.count(b",") > codec.MOST_VALUES for between in content.split(b"{")
    ):
        raise RefusalError("too-large", "file-events", limit=MOST_EVENTS)
    try:
        # Calling back into Python after each object lets other tables have their turn.
        document = json.loads(content, object_hook=lambda found: found)
    except json.JSONDecodeError as error:
        if _FORMAT in error.doc[:100]:
            raise RefusalError("malformed", "file-damaged", line=error.lineno) from None
        document = None
    except (ValueError, RecursionError):
        document = None
    match document:
        case {"format": name, "version": int(version)} if name == _FORMAT and version > _VERSION:
            raise RefusalError("malformed", "file-newer")
        case {"format": name, "version": int(), "events": list(events)} if name == _FORMAT:
            return events
    raise RefusalError("malformed", "file-foreign")
