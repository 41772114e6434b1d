"""Fixed pairs: two people stay partners all evening, and score as one."""

from collections.abc import Sequence
from random import Random

from keezen.refusal import RefusalError
from keezen.rules.board import PAWNS_EACH, SEATS, team_of
from keezen.rules.scoring import Line, Scoring
from keezen.tournament.formats.protocol import Field, Format, Method
from keezen.tournament.pairing import Aims, pair_off
from keezen.tournament.seating import Seating, joker_queue
from keezen.tournament.tally import (
    TEAM_PAWNS,
    TEAMS,
    Tally,
    check_by_seat,
    evident_first,
    full_seats,
)
from keezen.tournament.wishes import numbered


class Pairs(Format):
    """`cards` draws round 1 and pairs the others by standing; `mixed` draws them all."""

    per_table = 2
    methods = ("cards", "mixed")
    methods_by_standing = ("cards",)
    too_few = "few-pairs"
    has_forfeits = True
    example = Tally((8, 6), None, (0,))

    def draw(self, field: Field, method: Method, random: Random) -> list[Seating]:
        order = random.sample(field.entrants, len(field.entrants))
        if by_standing := method in self.methods_by_standing and bool(field.history):
            order.sort(key=field.places.__getitem__)
        # A single joker is part of the pairing, so that it can prevent a rematch.
        spare = len(order) - self.per_table * field.tables
        jokers = joker_queue(order[::-1], field.history, field.kept)[:spare] if spare > 1 else []
        playing = sorted(set(order).difference(jokers), key=order.index)
        aims = Aims(field.wishes.within(field.tables), field.kept, by_standing)
        paired = pair_off(playing, field.history, field.rounds_left, random, aims)
        return [numbered(self.seating([*paired, *jokers], field.tables), field.wishes, field.kept)]

    def member_name(self, label: str, members: Sequence[str], member: int) -> str:
        return members[member] or f"{label} {member + 1}"

    def counts_asked(self, scoring: Scoring, standing: Tally | None = None) -> int:
        """Only the bonus for being first needs each seat. A correction keeps the form it had."""
        by_team = not scoring.first_home or (standing and len(standing.home) == len(TEAMS))
        return len(TEAMS if by_team else SEATS)

    def candidates(self, home: Sequence[int]) -> list[int]:
        full = full_seats(home)
        return full if len(set(map(team_of, full))) > 1 and len(full) < len(SEATS) else []

    def check(self, home: Sequence[int], first: int | None, counts_asked: int) -> None:
        if not len(home) == counts_asked == len(TEAMS):
            needs_first = counts_asked == len(SEATS) and bool(self.candidates(home))
            check_by_seat(home, first, needs_first=needs_first)
        elif not all(0 <= count <= TEAM_PAWNS for count in home):
            raise RefusalError("illegal", "pair-pawns-home")
        elif min(home) == TEAM_PAWNS:
            raise RefusalError("illegal", "two-winners")

    def tally(self, home: Sequence[int], first: int | None) -> Tally:
        if len(home) == len(TEAMS):
            # Four to six pawns may or may not include all four of one partner.
            able = [team for team in TEAMS if home[team] >= PAWNS_EACH]
            nobody = [None] if max(home) < TEAM_PAWNS - 1 else []
            return Tally(tuple(home), None, (*able, *nobody))
        first = evident_first(home, first)
        teams = {seat % len(TEAMS) for seat in (full_seats(home) if first is None else [first])}
        return Tally(tuple(home), first, tuple(sorted(teams)) or (None,))

    def lines(self, scoring: Scoring, tally: Tally, seat: int) -> list[Line]:
        team = seat % len(TEAMS)
        lines = [Line("pawns", sum(tally.home[team :: len(TEAMS)]), scoring.per_pawn)]
        if tally.may_be_first == (team,):
            lines.append(Line("first_home", 1, scoring.first_home))
        if tally.winner == team_of(seat):
            lines.append(Line("win", 1, scoring.win))
        return lines
