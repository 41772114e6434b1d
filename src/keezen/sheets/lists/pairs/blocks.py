"""Pairs that take several lines: parted by empty lines, or each under its name."""

from collections.abc import Callable

from keezen.sheets.lists.pairs.drafts import Draft, merged
from keezen.sheets.lists.pairs.looks import is_team

_Block = list[Draft]


def in_blocks(drafts: list[Draft], filled: set[int]) -> list[Draft]:
    """Empty unless the whole list is laid out that way. `filled` has the lines with any text."""
    for size in (3, 2):
        blocks = [drafts[start : start + size] for start in range(0, len(drafts), size)]
        is_long_enough = len(drafts) > 2 and sum(bool(d.players) for d in drafts) * 3 > len(drafts)
        if is_long_enough and all(map(_is_named_pair, blocks)):
            return list(map(_joined, blocks))
    for blocks in (
        _cut(drafts, lambda draft: draft.lines[0] - 1 not in filled),
        _cut(drafts, lambda draft: is_team(draft.name)),
    ):
        long = [block for block in blocks if len(block) > 1]
        if len(long) > 1 and all(_is_named_pair(block) or _is_two_lines(block) for block in long):
            return list(map(_joined, blocks))
    return []


def _cut(drafts: list[Draft], starts: Callable[[Draft], bool]) -> list[_Block]:
    blocks: list[_Block] = []
    for draft in drafts:
        if not blocks or starts(draft):
            blocks.append([])
        blocks[-1].append(draft)
    return blocks


def _is_named_pair(block: _Block) -> bool:
    top, *below = block
    return not top.players and _players_in(below) == 2


def _is_two_lines(block: _Block) -> bool:
    top, *below = block
    return top.size == 1 == _players_in(below)


def _players_in(lines: _Block) -> int:
    has_team = any(is_team(draft.name) or (draft.name and draft.players) for draft in lines)
    return 0 if has_team else sum(draft.size for draft in lines)


def _joined(block: _Block) -> Draft:
    top, *below = block
    if _is_two_lines(block) and not is_team(top.name):
        top = top.as_people()
    return merged([top, *(draft.as_people() for draft in below)])
