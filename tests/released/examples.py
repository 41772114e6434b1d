"""The frozen streams in `events/`, by name. Each line is an event and the facts that it changed.

`python -m tests.released.examples NAME` adds those facts to the lines of a new example.
"""

import json
import sys
from pathlib import Path

from keezen.service import codec
from keezen.service.club.clubs import ClubStreams
from keezen.service.profile.profiles import ProfileStreams
from keezen.service.replay.replays import RecordStreams
from keezen.service.table.stream_type import TableStreams
from keezen.service.tournament.stream_type import TournamentStreams
from keezen.store.log import StoredEvent
from tests.released.facts import facts_of, news

FOLDER = Path(__file__).parent / "events"
TYPES = {one.kind: one for one in (TableStreams, TournamentStreams, ClubStreams, RecordStreams)}
TYPES[ProfileStreams.kind] = ProfileStreams
EXAMPLES = {
    path.stem: [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for path in sorted(FOLDER.glob("*.jsonl"))
}


def stored(line):
    return StoredEvent(line["kind"], line["at"], line["data"])


def type_of(name):
    return TYPES[name.partition("-")[0]]


def states(name):
    state = type_of(name).blank
    for line in EXAMPLES[name]:
        state = codec.load(type_of(name).events, stored(line)).apply(state, line["at"])
        yield line, state


def changes(name):
    """Each line, with the facts that its event changes today."""
    before = {}
    for line, state in states(name):
        after = facts_of(type_of(name).kind, state)
        yield line, news(before, after)
        before = after


if __name__ == "__main__":
    [name] = sys.argv[1:]
    filled = [line | {"gives": line.get("gives", gives)} for line, gives in changes(name)]
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in filled)
    (FOLDER / f"{name}.jsonl").write_text(text, encoding="utf-8")
