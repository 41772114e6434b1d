"""The process that weighs one player's choices in one game, at low priority.

It reads a table's stored events, a key and a name as JSON, and prints the `Weighing`.
"""

import json
import sys
from dataclasses import asdict

from keezen.coach.child_process import give_way, say

# Lower than a review that somebody is waiting for.
_NICENESS = 15


def main() -> int:
    give_way(_NICENESS)
    try:
        asked = json.loads(sys.stdin.buffer.read())
    except ValueError:
        return 1  # The server stopped while it was asking.

    # Importing is work too, so it waits until the priority is down.
    from keezen.coach.choices import weigh
    from keezen.service.profile.own_turns import own_turns
    from keezen.service.replay.replays import replay_of_table
    from keezen.store.log import StoredEvent

    events = [StoredEvent(*event) for event in asked["events"]]
    record = replay_of_table(events).record
    found = asdict(weigh(record, own_turns(events, asked["key"], asked["name"]).turns))
    for mistake in found["mistakes"]:
        mistake |= {"table": asked["table"], "seat": record.turns[mistake["turn"]].seat}
    say(json.dumps(found))
    return 0


if __name__ == "__main__":
    sys.exit(main())
