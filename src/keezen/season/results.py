"""What an evening brings each member, read from its tournament as it is now."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from keezen.rules.board import partner_of
from keezen.season.identity import identities
from keezen.season.state import Club, Evening
from keezen.tournament.rounds import Round
from keezen.tournament.standings import Score, Standing, exact, standings
from keezen.tournament.state import Tournament

Status: TypeAlias = Literal["final", "provisional", "empty", "secret", "left-out", "pairs", "gone"]

# Of two entries for one person, the one that sat at a table is the real one.
_REALITY = ("missed", "joker", "open", "played")


class PartnerGame(NamedTuple):
    partner: int
    points: float
    won: bool


class MemberResult(NamedTuple):
    """`place` is among everyone who played, guests too. `games` are those with a member."""

    points: float
    place: int
    wins: int
    games: tuple[PartnerGame, ...]


@dataclass(frozen=True, eq=False)
class EveningResults:
    """An evening as its season sees it. Only one that counts has `results`.

    `awaited` are the members who sit at a table and have no result at all yet.
    """

    evening: Evening
    status: Status
    name: str = ""
    field_size: int = 0
    results: Mapping[int, MemberResult] = field(default_factory=dict)
    awaited: frozenset[int] = frozenset()

    @property
    def counts(self) -> bool:
        return self.status in ("final", "provisional")


@lru_cache(maxsize=256)
def evening_results(
    club: Club, evening: Evening, tournament: Tournament | None, public: bool
) -> EveningResults:
    if tournament is None:
        return EveningResults(evening, "gone" if evening.counts else "left-out")
    status = _status(evening, tournament, public)
    bare = EveningResults(evening, status, tournament.settings.name)
    if not bare.counts:
        return bare
    member_of = {p: who.member for p, who in identities(club, evening, tournament).items()}
    lines = [line for line in standings(tournament) if line.took_part]
    by_member = defaultdict(list)
    for line in lines:
        if (member := member_of[line.player]) is not None:
            by_member[member].append(line)
    found = {m: _result(tournament, own, lines, member_of) for m, own in by_member.items()}
    results = {member: result for member, result in found.items() if result}
    return EveningResults(
        evening, status, bare.name, len(lines), results, frozenset(found.keys() - results)
    )


def _status(evening: Evening, tournament: Tournament, public: bool) -> Status:
    if not evening.counts:
        return "left-out"
    if not tournament.format.counts_for_season:
        return "pairs"
    if not any(report.result for round_ in tournament.rounds for report in round_.reports):
        return "empty"
    if public and tournament.standings_are_secret:
        return "secret"
    over = tournament.closed or len(tournament.rounds) == tournament.settings.rounds
    return "final" if over and not tournament.is_provisional else "provisional"


def _result(
    tournament: Tournament,
    own: Sequence[Standing],
    lines: Sequence[Standing],
    member_of: Mapping[int, int | None],
) -> MemberResult | None:
    """Somebody who was on the list twice scores once in each round."""
    scores: list[Score] = []
    games = []
    for index, round_ in enumerate(tournament.rounds):
        score, player = max(((line.rounds[index], line.player) for line in own), key=_weight)
        scores.append(score)
        if score.kind == "played" and (partner := member_of.get(_partner(round_, player))):
            games.append(PartnerGame(partner, score.points, score.won))
    if not any(score.kind in ("played", "joker") for score in scores):
        return None
    points = exact(sum(score.points for score in scores) + sum(line.adjusted for line in own))
    place = own[0].place
    if len(own) > 1:
        place = 1 + sum(line.points > points for line in lines if line not in own)
    return MemberResult(points, place, sum(score.won for score in scores), tuple(games))


def _weight(scored: tuple[Score, int]) -> tuple[int, float]:
    return _REALITY.index(scored[0].kind), scored[0].points


def _partner(round_: Round, player: int) -> int:
    table, seat = round_.places[player]
    return round_.seating.tables[table - 1][partner_of(seat)]
