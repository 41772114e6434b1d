"""The frozen streams in `events/`, by name. Each line is an event and the facts that it changed."""

import json
from pathlib import Path

from keezen.store.log import StoredEvent

EXAMPLES = {
    path.stem: [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for path in sorted(Path(__file__).parent.glob("events/*.jsonl"))
}


def stored(line):
    return StoredEvent(line["kind"], line["at"], line["data"])
