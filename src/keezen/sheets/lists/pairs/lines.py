"""Pairs in a list of one column."""

import re

from keezen.sheets.lists import asides
from keezen.sheets.lists.headers import names_teams
from keezen.sheets.lists.lines import first_stands_apart, layout_of, span_of
from keezen.sheets.lists.markers import Item, items_of, sender_of
from keezen.sheets.lists.pairs.blocks import in_blocks
from keezen.sheets.lists.pairs.drafts import Draft, loose_people, pick_of
from keezen.sheets.lists.pairs.headers import is_team_header
from keezen.sheets.lists.pairs.looks import (
    is_aside,
    is_person,
    is_team,
    is_title,
    starts_like_a_total,
)
from keezen.sheets.lists.pairs.phrases import phrase_of, phrases_of
from keezen.sheets.lists.picks import Finding, Pick
from keezen.sheets.lists.table import Row

_HALF_A_NUMBER = re.compile(r"^(\d{1,4})[abAB][.):]? ")
_MYSELF = re.compile(
    r"^ik( (doe|speel|kom)( ook| graag| weer| mee)*)?(?= (samen met|met|en) )", re.I
)


def find_in_lines(rows: list[Row]) -> Finding:
    items = _items(rows)
    plain = [_plain(item) for item in items]
    header, label, filled, named = layout_of(rows, plain)
    if not named:
        return Finding([])

    def drafts(indexes: list[int], *, as_typed: bool = False) -> list[Draft]:
        phrases = phrases_of([items[i].text for i in indexes], as_typed=as_typed)
        return [Draft((rows[i].line,), *one) for i, one in zip(indexes, phrases, strict=True)]

    def pick(indexes: list[int]) -> Pick:
        return pick_of(span_of(rows, indexes), drafts(indexes))

    # "De Doorzetters:" looks like a heading, and "Keezen Kanjers" like a title.
    headings = [i for i in filled if i >= named[0] - 1 and _heads_a_pair(items[i].text)]
    edges = [i for i in filled if _could_be_a_team(rows, items, i, named)]
    each, lines = drafts(named), {row.line for row in rows}
    blocks = in_blocks(drafts(sorted({*named, *edges})), lines) if edges else []
    blocks = blocks or in_blocks(drafts(sorted({*named, *headings})) if headings else each, lines)
    rivals = [pick_of(label, each)]
    has_pairs = sum(draft.size > 1 for draft in each) * 3 > len(each)
    loose = (
        []
        if has_pairs
        else loose_people(label, [d if is_team(d.name) else d.as_people() for d in each]).picks
    )
    says_teams = header is not None and names_teams(plain[header].text)
    teams, people = sum(is_team(d.name) for d in each), sum(bool(d.players) for d in each)

    if blocks:
        by_block = pick_of(f"{label} (a ↵ b)", blocks)
        rivals = [by_block] if all(block.players for block in blocks) else [by_block, *rivals]
    elif loose and not says_teams and people > teams and people * 4 >= len(each):
        rivals = loose[:]
    elif loose and not says_teams and not teams and len(each) > 1:
        # Unfamiliar words, which only a header can tell from first names.
        rivals = [*rivals, loose[0]] if header is None else loose[:]
    elif edges and any(draft.name for draft in each):
        rivals.append(pick(sorted({*named, *edges})))

    marked = [i for i in named if items[i].marker]
    if has_pairs and not blocks and len(marked) * 2 > len(named) and named[0] < marked[0]:
        rivals.append(pick(marked))
    elif header is None and not blocks and first_stands_apart(rows, named) and not each[0].players:
        rivals.append(pick(named[1:]))
    others = [
        pick_of(f"{label} (a & b c)", drafts(named, as_typed=True)),
        *loose,
        pick_of(f"{label} (? & ?)", [Draft((rows[i].line,), items[i].text, ()) for i in named]),
        pick([i for i in filled if i != header]),
    ]
    return Finding([*rivals, *others], len(rivals), header is not None)


def _items(rows: list[Row]) -> list[Item]:
    items = items_of([_HALF_A_NUMBER.sub(r"\1. ", row.text) for row in rows])
    for index, (marker, text) in enumerate(items):
        if (myself := _MYSELF.match(text)) and (sender := sender_of(rows[index].text)):
            items[index] = Item(marker, sender + text[myself.end() :])
    return items


def _plain(item: Item) -> Item:
    """The line as it would be in a list of single players, where "Team: Jan" is a title."""
    marker, text = item
    if is_team_header(text):
        return Item(marker, "Team")
    if is_aside(text):
        return item if asides.is_aside(text) else Item(marker, "Totaal")
    phrase = phrase_of(text)
    if phrase.is_familiar:
        return Item(marker, next(filter(is_person, phrase.players)))
    if len(phrase.players) == 2 and not any(map(asides.is_title, phrase.players)):
        return Item(marker, " & ".join(phrase.players))
    return Item(marker, text.partition(" ")[2]) if starts_like_a_total(text) else item


def _heads_a_pair(text: str) -> bool:
    name = text.removesuffix(":")
    return name != text and not (is_title(name) or is_aside(name) or is_team_header(name))


def _could_be_a_team(rows: list[Row], items: list[Item], index: int, named: list[int]) -> bool:
    beside = {named[0] - 1: named[0], named[-1] + 1: named[-1]}.get(index)
    if beside is None or abs(rows[index].line - rows[beside].line) > 1 or items[beside].marker:
        return False
    return is_team(items[index].text) and not is_title(items[index].text)
