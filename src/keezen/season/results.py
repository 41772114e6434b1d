"""What an evening brings each member, read from its tournament as it is now."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from keezen.rules.board import partner_of
from keezen.season.identity import identities
from keezen.season.state import Club, Evening
from keezen.tournament.formats import FormatName
from keezen.tournament.rounds import Round
from keezen.tournament.seating import UNKNOWN
from keezen.tournament.standings import Score, Standing, exact, standings
from keezen.tournament.state import Tournament

# A format is the status of an evening that was played in another one than the club's.
Status: TypeAlias = Literal[
    "final", "provisional", "totals", "planned", "empty", "secret", "left-out", "gone", FormatName
]

# Of two entries for one person, the one that sat at a table is the real one.
_REALITY = ("missed", "joker", "open", "played")


class SharedGame(NamedTuple):
    """`other` is a single player's partner, or the pair against which a pair played."""

    other: int
    points: float
    won: bool


class MemberResult(NamedTuple):
    """`place` is among everyone who played, guests too. `games` are those with a member."""

    points: float
    place: int
    wins: int
    games: tuple[SharedGame, ...]


@dataclass(frozen=True, eq=False)
class EveningResults:
    """An evening as its season sees it. Only one that counts has `results`.

    `awaited` are the members who sit at a table and have no result at all yet. `excused` leaves
    out those who came after all.
    """

    evening: Evening
    status: Status
    name: str = ""
    date: str = ""
    field_size: int = 0
    results: Mapping[int, MemberResult] = field(default_factory=dict)
    awaited: frozenset[int] = frozenset()
    excused: frozenset[int] = frozenset()

    @property
    def counts(self) -> bool:
        return self.status in ("final", "provisional", "totals")


def date_of(evening: Evening, tournament: Tournament | None) -> str:
    return (tournament.settings.date if tournament else "") or evening.date


@lru_cache(maxsize=256)
def evening_results(
    club: Club, evening: Evening, tournament: Tournament | None, public: bool
) -> EveningResults:
    status = _status(club, evening, tournament, public)
    name = tournament.settings.name if tournament else evening.name
    bare = EveningResults(evening, status, name, date_of(evening, tournament))
    if not bare.counts:
        return bare
    found = _as_played(club, bare, tournament) if tournament else _as_entered(club, bare)
    excused = club.people(evening.excused) - found.results.keys() - found.awaited
    return replace(found, excused=frozenset(excused))


def _status(club: Club, evening: Evening, tournament: Tournament | None, public: bool) -> Status:
    if evening.is_planned:
        return "planned"
    if not evening.counts:
        return "left-out"
    if tournament is None:
        return "totals" if evening.totals else "gone"
    if tournament.settings.format != club.format:
        return tournament.settings.format
    rounds = tournament.scored_rounds
    if not any(round_.has_result for round_ in rounds):
        return "empty"
    if public and tournament.standings_are_secret:
        return "secret"
    over = tournament.closed or len(rounds) == tournament.settings.rounds
    return "final" if over and not tournament.is_provisional else "provisional"


def _as_entered(club: Club, bare: EveningResults) -> EveningResults:
    totals = club.totals_of(bare.evening)
    ascending = sorted(totals.values())
    results = {
        member: MemberResult(points, 1 + len(totals) - bisect_right(ascending, points), 0, ())
        for member, points in totals.items()
    }
    return replace(bare, field_size=len(results), results=results)


def _as_played(club: Club, bare: EveningResults, tournament: Tournament) -> EveningResults:
    member_of = {p: who.member for p, who in identities(club, bare.evening, tournament).items()}
    lines = [line for line in standings(tournament) if line.took_part]
    away = _stayed_away(tournament)
    by_member = defaultdict(list)
    for line in lines:
        if (member := member_of[line.player]) is not None and line.player not in away:
            by_member[member].append(line)
    found = {m: _result(tournament, own, lines, member_of) for m, own in by_member.items()}
    results = {member: result for member, result in found.items() if result}
    awaited = frozenset(found.keys() - results)
    return replace(bare, field_size=len(lines), results=results, awaited=awaited)


def _stayed_away(tournament: Tournament) -> set[int]:
    """The pairs that turned up for none of their games. A forfeit's pawns are no attendance."""
    absent: set[int] = set()
    came: set[int] = set()
    for round_ in tournament.scored_rounds:
        for player, (table, seat) in round_.places.items():
            (absent if round_.reports[table - 1].absent == seat else came).add(player)
    return absent - came


def _result(
    tournament: Tournament,
    own: Sequence[Standing],
    lines: Sequence[Standing],
    member_of: Mapping[int, int | None],
) -> MemberResult | None:
    """Somebody who was on the list twice scores once in each round."""
    scores: list[Score] = []
    games = []
    for index, round_ in enumerate(tournament.scored_rounds):
        score, player = max(((line.rounds[index], line.player) for line in own), key=_weight)
        scores.append(score)
        if score.kind == "played" and (other := member_of.get(_other(round_, player))):
            games.append(SharedGame(other, score.points, score.won))
    if not any(score.kind in ("played", "joker") for score in scores):
        return None
    points = exact(sum(score.points for score in scores) + sum(line.adjusted for line in own))
    place = own[0].place
    if len(own) > 1:
        place = 1 + sum(line.points > points for line in lines if line not in own)
    return MemberResult(points, place, sum(score.won for score in scores), tuple(games))


def _weight(scored: tuple[Score, int]) -> tuple[int, float]:
    return _REALITY.index(scored[0].kind), scored[0].points


def _other(round_: Round, player: int) -> int:
    """A player's partner. A pair is its own, so it gets its opponent. A forfeit has neither."""
    table, seat = round_.places[player]
    if round_.reports[table - 1].absent is not None:
        return UNKNOWN
    seats = round_.seating.tables[table - 1]
    partner = seats[partner_of(seat)]
    return partner if partner != player else next(one for one in seats if one != player)
