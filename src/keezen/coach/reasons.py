"""Why one move is better than another: the weightiest thing that is true of one and not the other.

Each key has a text in `i18n/locales/*/reasons.toml`. Weights are rules of thumb, in steps.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from keezen.bots.on_kernel import team_is_home
from keezen.coach.outlook import Outlook, Pawn
from keezen.rules.board import (
    HOME,
    SEATS,
    TRACK,
    WAITING,
    Square,
    colour_played,
    count_home,
    on_track,
    partner_of,
    progress,
    start_of,
    team_of,
)
from keezen.rules.cards import ENTERS, STEPS, Rank
from keezen.rules.move import Move
from keezen.rules.view import View

_ON_THE_BOARD = 24
_SAFE_AT_HOME = 36
_LONGEST_WALK = STEPS[Rank.QUEEN]
_TOO_LIGHT = 4
_STRONG_CARDS = {
    Rank.ACE: "ace-spent",
    Rank.FOUR: "four-spent",
    Rank.SEVEN: "seven-spent",
    Rank.JACK: "jack-spent",
}


class Reason(NamedTuple):
    key: str
    colour: int | None = None
    square: Square | None = None


_Weighed: TypeAlias = Iterator[tuple[float, str]]


def explain(view: View, played: Move, better: Move) -> Reason:
    did, could = Outlook(view, played), Outlook(view, better)
    if team_is_home(could.position.pawns, did.seat):
        return Reason("missed-win")
    if played.kind in ("fold", "dead"):
        return Reason(played.kind)
    found = [(weight, Reason(key)) for weight, key in _about_hand(did, could)]
    for pawn in did.squares:
        if team_of(pawn.colour) == team_of(did.seat):
            facts = [*_about_ours(pawn, did, could), *_about_start(pawn, did, could)]
        else:
            facts = [*_about_theirs(pawn, did, could)]
        found += [(weight, Reason(key, *pawn)) for weight, key in facts]
    return max([(_TOO_LIGHT, Reason("played-out")), *found], key=lambda one: one[0])[1]


def _about_ours(pawn: Pawn, did: Outlook, could: Outlook) -> _Weighed:
    now, instead = did.walked(pawn), could.walked(pawn)
    if did.is_hit(pawn):
        if not could.is_hit(pawn):
            own = pawn.colour == did.seat
            yield _ON_THE_BOARD + instead, "own-hit" if own else "partner-hit"
        return
    if could.is_hit(pawn):
        return
    if now < HOME <= instead:
        if _at_home(could) > _at_home(did):
            yield _SAFE_AT_HOME, "missed-home"
    elif now == WAITING != instead:
        yield _ON_THE_BOARD / 2, "missed-entry"
    elif instead - now > _LONGEST_WALK:
        yield from _about_long_way(pawn, did, could)
    if now >= HOME and did.has_gap_at_home(pawn.colour):
        frees = could.free_at_home(pawn.colour) > did.free_at_home(pawn.colour)
        if instead > now:
            yield 14 if frees else 9, "home-blocked"
        elif frees and instead < HOME and now == HOME + did.free_at_home(pawn.colour):
            yield 12, "home-early"
    if could.can_go_home(pawn) and not did.can_go_home(pawn) and _at_home(could) >= _at_home(did):
        yield _SAFE_AT_HOME / 2, "home-card"
    if did.risk(pawn) and not could.risk(pawn) and instead != WAITING:
        yield did.risk(pawn) * (_ON_THE_BOARD + now), _danger(pawn, did)


def _about_long_way(pawn: Pawn, did: Outlook, could: Outlook) -> _Weighed:
    before, now, instead = progress(*pawn), did.walked(pawn), could.walked(pawn)
    if could.move.rank is Rank.FOUR and instead > before:
        yield _gain(instead - now, did, could), "missed-four"
    elif could.move.kind == "swap" and instead - before > _LONGEST_WALK:
        yield _gain(instead - now, did, could), "missed-swap"
    elif now < before:
        yield instead - now, "swapped-back" if did.move.kind == "swap" else "walked-back"


def _about_start(pawn: Pawn, did: Outlook, could: Outlook) -> _Weighed:
    stays, would_stay = did.squares[pawn] == pawn.square, could.squares[pawn] == pawn.square
    if pawn.square != start_of(pawn.colour) or stays == would_stay:
        return
    if would_stay:
        held_up = _held_up(pawn, could)
        if any(team_of(colour) != team_of(pawn.colour) for colour in held_up):
            yield 16, "block-lifted"
        yield 6, "start-left"
        return
    if partner_of(pawn.colour) in _held_up(pawn, did):
        yield 12, "partner-blocked"
    pawns = did.position.pawns
    ours_to_move = colour_played(pawns, did.seat) == pawn.colour
    if ours_to_move and WAITING in pawns[pawn.colour] and ENTERS & {*did.hand}:
        yield 10, "entry-blocked"


def _about_theirs(pawn: Pawn, did: Outlook, could: Outlook) -> _Weighed:
    before, now, instead = progress(*pawn), did.walked(pawn), could.walked(pawn)
    if did.is_hit(pawn):
        return
    if could.is_hit(pawn):
        yield _ON_THE_BOARD + now, "missed-hit"
    elif now - instead > _LONGEST_WALK:
        if now - before > before - instead:
            yield now - instead, "opponent-helped"
        else:
            yield _gain(now - instead, did, could), "missed-setback"
    elif could.can_hit(pawn) and not did.can_hit(pawn):
        yield (_ON_THE_BOARD + now) / 3, "hit-card"


def _about_hand(did: Outlook, could: Outlook) -> _Weighed:
    if could.next_motions and not did.next_motions:
        yield 8 + 5 * len(did.hand), "hand-stuck"
    rank = did.move.rank
    if rank in _STRONG_CARDS and rank not in did.hand and rank in could.hand:
        yield 11, _STRONG_CARDS[rank]


def _gain(steps: int, did: Outlook, could: Outlook) -> float:
    """What a card could have done counts for less while that card is still in hand."""
    return steps / 2 if could.move.rank in did.hand else steps


def _danger(pawn: Pawn, did: Outlook) -> str:
    square, pawns = did.squares[pawn], did.position.pawns
    opponents = [seat for seat in SEATS if team_of(seat) != team_of(did.seat)]
    if any(square == start_of(seat) and WAITING in pawns[seat] for seat in opponents):
        return "on-their-start"
    return "left-in-reach" if square == pawn.square else "put-in-reach"


def _held_up(guard: Pawn, outlook: Outlook) -> set[int]:
    """The other colours that have a pawn within one card's walk behind this start square."""
    return {
        pawn.colour
        for pawn, square in outlook.squares.items()
        if pawn.colour != guard.colour
        and on_track(square)
        and (guard.square - square) % TRACK <= _LONGEST_WALK
    }


def _at_home(outlook: Outlook) -> int:
    team = (outlook.seat, partner_of(outlook.seat))
    return sum(count_home(outlook.position.pawns, colour) for colour in team)
