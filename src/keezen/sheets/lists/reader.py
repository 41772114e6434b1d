"""Lists for the terminal and for Python, where there is no preview to correct."""

from dataclasses import dataclass

from keezen.sheets.grid import ListError
from keezen.sheets.lists.choices import Choice, choices_in, fault_in, too_many
from keezen.tournament.limits import LONGEST_NAME, MOST_PLAYERS

_MOST_SKIPPED = 8
_LONGEST_SHOWN = 120


@dataclass(frozen=True)
class Reading:
    """One way to take names from a list. `skipped` shows the first lines that it leaves out.

    In a list of pairs, `members` has the two players of each name, with "" for an unknown one.
    `cancelled` has those whom the list marks as not coming, and who are not among the `names`.
    """

    label: str
    names: tuple[str, ...]
    skipped: tuple[str, ...]
    members: tuple[tuple[str, str], ...] = ()
    cancelled: tuple[str, ...] = ()


@dataclass(frozen=True)
class PlayerList:
    """The best reading comes first. If the list is `ambiguous`, a person has to choose."""

    readings: tuple[Reading, ...]
    ambiguous: bool


def read_list(data: bytes) -> PlayerList:
    """Reads pasted text or a .txt, .csv, .xlsx, .xls, .ods, .docx or .vcf. Raises `ListError`."""
    return _read(data, pairs=False)


def read_pairs(data: bytes) -> PlayerList:
    """Takes what `read_list` takes."""
    return _read(data, pairs=True)


def _read(data: bytes, *, pairs: bool) -> PlayerList:
    likely, others = choices_in(data, pairs=pairs)
    if not any(choice.playing for choice in likely):
        raise ListError("list-all-cancelled" if likely else "list-empty")
    faults = [_refusal(choice, pairs) for choice in likely if choice.playing]
    if all(faults) and faults[0]:
        raise faults[0]
    # A rival that breaks a limit may still be the list that was meant.
    ambiguous = len(likely) > 1 or any(one.is_doubtful for one in likely[0].playing)
    usable = [one for one in likely + others if one.playing and not _refusal(one, pairs)]
    return PlayerList(tuple(map(_reading, usable)), ambiguous)


def _refusal(choice: Choice, pairs: bool) -> ListError | None:
    if len(choice.playing) > MOST_PLAYERS:
        return too_many(pairs)
    for one in choice.playing:
        reason, name = fault_in(one)
        details = {"name": name[:20], "limit": LONGEST_NAME} if reason == "list-long-name" else {}
        if reason:
            return ListError(reason, line=choice.layout.rows[one.rows[0]].line, **details)
    return None


def _reading(choice: Choice) -> Reading:
    used = {index for one in choice.playing for index in one.rows}
    skipped = [
        row.text[:_LONGEST_SHOWN] for i, row in enumerate(choice.layout.rows) if i not in used
    ]
    skipped.sort(key=lambda text: not any(map(str.isalpha, text)))
    return Reading(
        ": ".join(filter(None, (choice.sheet, choice.layout.label)))[:_LONGEST_SHOWN],
        tuple(one.name for one in choice.playing),
        tuple(skipped[:_MOST_SKIPPED]),
        tuple((one.members[0], one.members[1]) for one in choice.playing if one.members),
        tuple(one.name for one in choice.entrants if one.left_out == "cancelled"),
    )
