"""Somebody gives up a seat or a joker in a round that has been published."""

from dataclasses import replace

from keezen.refusal import RefusalError
from keezen.tournament.limits import MOST_SUBSTITUTIONS
from keezen.tournament.rounds import Round, Substitution
from keezen.tournament.seating import jokers_had
from keezen.tournament.state import Tournament, TournamentEvent


class Substituted(TournamentEvent, kind="substitute"):
    """Without `into`, the round is missed for `out` all the same.

    `is_new` says that `into` was put on the list for this.
    """

    number: int
    out: int
    into: int | None
    is_new: bool | None = None

    def decide(self, tournament: Tournament) -> None:
        round_, name = tournament.round(self.number), tournament.player(self.out).name
        if self.out not in round_.players or (self.into is None and self.out in round_.gone):
            raise RefusalError("stale", "not-present", name=name)
        if len(round_.substitutions) >= MOST_SUBSTITUTIONS:
            raise RefusalError("malformed", "many-substitutions", limit=MOST_SUBSTITUTIONS)
        if self.into is None:
            return
        name = tournament.player(self.into).name
        if place := round_.places.get(self.into):
            raise RefusalError("illegal", "has-a-seat", name=name, table=place.table)
        if self.out in round_.spare and self.into in round_.spare:
            raise RefusalError("illegal", "has-a-joker", name=name)
        if self.out in round_.seating.jokers:
            had = jokers_had(tournament.history[: self.number - 1])
            if had[self.into] > min(had[player] for player in round_.places):
                raise RefusalError("illegal", "joker-out-of-turn", name=name)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.rounds[self.number - 1]
        promised = round_.clock is not None and self.into in round_.seating.jokers
        was_spare, is_new = self.into in round_.spare, bool(self.is_new)
        made = Substitution(self.out, self.into, was_spare, promised, is_new=is_new)
        changed = replace(round_, substitutions=(*round_.substitutions, made))
        return tournament.with_round(_exchanged(changed, self.out, self.into))


class SubstitutionUndone(TournamentEvent, kind="undo-substitution"):
    number: int
    out: int

    def decide(self, tournament: Tournament) -> None:
        tournament.player(self.out)
        if self.out not in undoable(tournament.round(self.number)):
            raise RefusalError("stale", "substitution-changed")

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        round_ = tournament.rounds[self.number - 1]
        made = undoable(round_)[self.out]
        others = tuple(one for one in round_.substitutions if one is not made)
        undone = replace(round_, substitutions=others)
        if made.into is None:
            tables, back = undone.seating.tables, {self.out} - undone.places.keys()
        else:
            undone = _exchanged(undone, made.into, self.out)
            tables, back = undone.seating.tables, {made.into} if made.was_spare else set()
        return tournament.with_round(undone.reseated(tables, undone.spare | back))


def undoable(round_: Round) -> dict[int, Substitution]:
    """By who went out: those after which nothing has changed for either of the two."""
    last = {who: one for one in round_.substitutions for who in (one.out, one.into)}
    return {
        one.out: one
        for one in round_.substitutions
        if last[one.out] is one
        if one.into is None
        or (last[one.into] is one and one.into in round_.players and one.out not in round_.players)
    }


def dropouts(round_: Round) -> set[int]:
    """Those whom the organiser has taken out of the round, with or without a substitute."""
    went = {one.out for one in round_.substitutions if not one.no_show}
    return went - (round_.players - round_.gone)


def _exchanged(round_: Round, out: int, into: int | None) -> Round:
    """A seat that nobody takes keeps its name, since the others at that table play on."""
    tables = [[into or p if p == out else p for p in seats] for seats in round_.seating.tables]
    spare = round_.spare - {out, into}
    return round_.reseated(tables, spare | {into} if into and out in round_.spare else spare)
