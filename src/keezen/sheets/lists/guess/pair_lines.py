"""Pairs in a list of one column: one on each line, or each on several lines."""

import re
from collections.abc import Callable

from keezen.sheets.grid import Row
from keezen.sheets.lists import non_names
from keezen.sheets.lists.guess.lines import layout_of
from keezen.sheets.lists.guess.titles import Listing
from keezen.sheets.lists.headers import Header, header_of
from keezen.sheets.lists.kinds import is_person, is_team
from keezen.sheets.lists.layout import Guess, Layout, Role, single_people
from keezen.sheets.lists.markers import Item, items_of, sender_of
from keezen.sheets.lists.pair_phrases import Phrase, known, phrase_of, phrases_of

_MYSELF = re.compile(
    r"^ik( (doe|speel|kom)( ook| graag| weer| mee)*)?(?= (samen met|met|en) )", re.I
)

# What some lines say, by their indexes.
_Phrases = dict[int, Phrase]


def guess_pair_lines(rows: list[Row]) -> Guess:
    items = list(map(_as_meant, rows, items_of([row.text for row in rows], any_remark=True)))
    listing = Listing(rows, list(map(_as_one_name, items)))
    named = listing.named
    if not named:
        return Guess([], [])

    def said(*indexes: int, share_surname: bool = True) -> _Phrases:
        lines = sorted(set(indexes))
        return dict(
            zip(lines, phrases_of([items[i].text for i in lines], share_surname), strict=True)
        )

    def layout(hint: str, phrases: _Phrases) -> Layout:
        return layout_of(listing, items, {i: [_cells(one)] for i, one in phrases.items()}, hint)

    def in_blocks(blocks: list[_Phrases]) -> Layout:
        merged, cells = [*items], dict[int, list[dict[int, str]]]()
        for block in blocks:
            signs, remarks = zip(*(items[i][2:] for i in block), strict=True)
            merged[min(block)] = Item("", "", "".join(signs), ", ".join(filter(None, remarks)))
            cells |= {i: [] for i in block} | {min(block): [_cells(_joined(block))]}
        return layout_of(listing, merged, cells, "a ↵ b")

    # "De Doorzetters:" looks like a heading, and "Keezen Kanjers" like a title.
    headings = [i for i in range(max(named[0] - 1, 0), len(items)) if _heads_a_pair(items[i].text)]
    edges = [
        edge
        for edge, beside in ((named[0] - 1, named[0]), (named[-1] + 1, named[-1]))
        if 0 <= edge < len(items)
        and not (listing.has_gap(*sorted((edge, beside))) or items[beside].marker)
        if is_team(items[edge].text) and not non_names.is_title_among_teams(items[edge].text)
    ]
    each = said(*named)
    blocks = _blocks(said(*named, *edges), listing) if edges else []
    blocks = blocks or _blocks(said(*named, *headings) if headings else each, listing)
    likely = [plain := layout("", each)]
    has_pairs = sum(one.size > 1 for one in each.values()) * 3 > len(each)
    as_people = {i: one if is_team(one.name) else _as_people(one) for i, one in each.items()}
    loose = [] if has_pairs else single_people(layout("", as_people))
    says_teams = listing.header is not None and _says_teams(items[listing.header].text)
    teams = sum(is_team(one.name) for one in each.values())
    people = sum(bool(one.players) for one in each.values())

    if blocks:
        are_whole = all(_joined(block).players for block in blocks)
        likely = [in_blocks(blocks), *([] if are_whole else likely)]
    elif loose and not says_teams and people > teams and people * 4 >= len(each):
        likely = [*loose]
    elif loose and not says_teams and not teams and len(each) > 1:
        # Unfamiliar words, which only a header can tell from first names.
        likely = [plain, loose[0]] if listing.header is None else [*loose]
    elif edges and any(one.name for one in each.values()):
        likely.append(layout(listing.span(sorted(named + edges)), said(*named, *edges)))
    marked = listing.marked
    if has_pairs and not blocks and len(marked) * 2 > len(named) and named[0] < marked[0]:
        likely.append(layout(listing.span(marked), said(*marked)))
    elif not blocks and listing.first_stands_apart and not each[named[0]].players:
        likely.append(layout(listing.span(named[1:]), said(*named[1:])))
    others = [
        layout("a & b c", said(*named, share_surname=False)),
        *loose,
        layout("? & ?", {i: Phrase(items[i].text, ()) for i in named}),
        plain._replace(admits=("title",)),
    ]
    return Guess(likely, others)


def _cells(phrase: Phrase) -> dict[int, str]:
    players = (player or "?" for player in phrase.players)
    return {column: cell for column, cell in enumerate((phrase.name, *players)) if cell}


def _as_meant(row: Row, item: Item) -> Item:
    if (myself := _MYSELF.match(item.text)) and (sender := sender_of(row.text)):
        return item._replace(text=sender + item.text[myself.end() :])
    wants_a_partner = item.remark and not known(item.remark)
    return item._replace(text=f"{item.text} (?)", remark="") if wants_a_partner else item


def _as_one_name(item: Item) -> Item:
    """The line as it would be in a list of single players, where "Team: Jan" is a title."""
    if non_names.is_no_name(item.text) and not re.search(": .", item.text):
        return item
    phrase = phrase_of(item.text)
    if phrase.is_familiar and not re.match(
        r"(?i)(nb|ps|bron|let op|groet\w+|totaal)[:,]", item.text
    ):
        return item._replace(text=next(filter(is_person, phrase.players)))
    if len(phrase.players) == 2 and not any(map(non_names.is_title, phrase.players)):
        return item._replace(text=" & ".join(phrase.players))
    return item


def _says_teams(text: str) -> bool:
    return header_of(text) == Header(Role.PAIR)


def _heads_a_pair(text: str) -> bool:
    name = text.removesuffix(":")
    if name == text or _says_teams(name):
        return False
    return not (non_names.is_title_among_teams(name) or non_names.is_no_name(name))


def _blocks(phrases: _Phrases, listing: Listing) -> list[_Phrases]:
    """Empty unless the whole list has its pairs under their names, or parted by empty lines."""
    order = {index: place for place, index in enumerate(phrases)}

    def cut(starts: Callable[[int], bool]) -> list[_Phrases]:
        blocks: list[_Phrases] = []
        for index, phrase in phrases.items():
            blocks += [{}] if not blocks or starts(index) else []
            blocks[-1][index] = phrase
        return blocks

    if len(phrases) > 2 and sum(bool(one.players) for one in phrases.values()) * 3 > len(phrases):
        for blocks in (cut(lambda i: order[i] % 3 == 0), cut(lambda i: order[i] % 2 == 0)):
            if all(map(_is_named_pair, blocks)):
                return blocks
    for blocks in (
        cut(lambda i: listing.has_gap(i - 1, i)),
        cut(lambda i: is_team(phrases[i].name)),
    ):
        long = [block for block in blocks if len(block) > 1]
        if len(long) > 1 and all(_is_named_pair(block) or _is_two_lines(block) for block in long):
            return blocks
    return []


def _is_named_pair(block: _Phrases) -> bool:
    top, *below = block.values()
    return not top.players and _players_in(below) == 2


def _is_two_lines(block: _Phrases) -> bool:
    top, *below = block.values()
    return top.size == 1 == _players_in(below)


def _players_in(lines: list[Phrase]) -> int:
    has_team = any(is_team(one.name) or (one.name and one.players) for one in lines)
    return 0 if has_team else sum(one.size for one in lines)


def _joined(block: _Phrases) -> Phrase:
    top, *below = block.values()
    top = _as_people(top) if _is_two_lines(block) and not is_team(top.name) else top
    return Phrase(
        top.name, top.players + tuple(p for one in below for p in _as_people(one).players)
    )


def _as_people(phrase: Phrase) -> Phrase:
    """Takes a lone name for that of a player."""
    return phrase if phrase.players else Phrase("", (phrase.name,))
