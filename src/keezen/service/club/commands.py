"""What a club's organiser asks for, as events."""

from collections.abc import Sequence
from typing import Any

from keezen.refusal import RefusalError
from keezen.season.identity import players_of, require_one_person
from keezen.season.state import Club
from keezen.service.club.book import Book
from keezen.service.club.events import CHANGES
from keezen.service.streams import Fact
from keezen.tournament.players import already_listed, checked_names

_PASSED_ON = frozenset(
    {"name-club", "open-season", "set-season", "remove-season"}
    | {"rename-member", "set-active", "unmerge", "count-evening", "move-evening"}
)


def founding(name: str, season: dict[str, Any]) -> list[Fact]:
    first = CHANGES.checked_fact("open-season", season | {"season": 1})
    return [("name-club", {"name": name}), first]


def change(club: Club, kind: str, arguments: dict[str, Any]) -> list[Fact]:
    if kind not in _PASSED_ON:
        raise RefusalError("not-found", "no-page")
    return [CHANGES.checked_fact(kind, arguments)]


def add_list(club: Club, typed: Sequence[str]) -> list[Fact]:
    names = checked_names(typed)
    listed = already_listed(club.roster, names)
    new = [name for name, known in zip(names, listed, strict=True) if not known]
    return [("add-members", {"names": new})] if new else []


def add_one(club: Club, typed: str, namesake: bool) -> list[Fact]:
    names = checked_names([typed])
    if not namesake and already_listed(club.roster, names)[0]:
        raise RefusalError("namesake", "namesake", name=names[0])
    return [("add-members", {"names": names})]


def remove(book: Book, member: int) -> list[Fact]:
    name = book.club.person(member).name
    for evening, tournament in book.held():
        if players_of(book.club, evening, tournament, member) & tournament.have_played:
            raise RefusalError("too-late", "member-has-played", name=name)
    return [("remove-member", {"member": member})]


def merge(book: Book, member: int, into: int) -> list[Fact]:
    for evening, tournament in book.held():
        these, those = (players_of(book.club, evening, tournament, one) for one in (member, into))
        require_one_person(tournament, these, those)
    return [("merge", {"member": member, "into": into})]


def identify(book: Book, number: int, player: int, member: int | None) -> list[Fact]:
    evening = book.club.evening(number)
    tournament = book.existing(evening)
    these = {tournament.player(player).number}
    if member is not None:
        require_one_person(tournament, these, players_of(book.club, evening, tournament, member))
    return [("identify", {"evening": number, "player": player, "member": member})]


def enrol(book: Book, number: int, player: int, namesake: bool) -> list[Fact]:
    """A guest becomes a member."""
    name = book.existing(book.club.evening(number)).player(player).name
    who = {"evening": number, "player": player, "member": book.club.last_number + 1}
    return [*add_one(book.club, name, namesake), ("identify", who)]
