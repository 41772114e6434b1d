"""A pasted or uploaded list, as it was read, for the organiser to check."""

from collections import Counter
from collections.abc import Collection

from keezen.names import folded
from keezen.service.views import View
from keezen.sheets.lists import Reading, read_list, read_pairs
from keezen.tournament.players import Listed, already_listed


class ReadingView(View):
    """One way to read it. `extra` and `lacking` are how it differs from the likeliest."""

    def __init__(self, reading: Reading, best: Reading, people: Collection[Listed]) -> None:
        self.names, self.skipped = reading.names, reading.skipped
        self.members = reading.members or [()] * len(reading.names)
        self.known = already_listed(people, reading.names)
        bearers, these = Counter(map(folded, reading.names)), Counter(reading.names)
        self.twice = [name for name in these if bearers[folded(name)] > 1]
        self.extra, self.lacking = (
            list(these - Counter(best.names)),
            list(Counter(best.names) - these),
        )


class Preview(View):
    def __init__(self, content: bytes, people: Collection[Listed], members: int = 1) -> None:
        found = (read_list if members == 1 else read_pairs)(content)
        self.ambiguous = found.ambiguous
        self.readings = [ReadingView(one, found.readings[0], people) for one in found.readings]
