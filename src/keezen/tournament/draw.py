"""Drawing the next round."""

from random import Random

from keezen.refusal import RefusalError
from keezen.tournament.mixing import mix
from keezen.tournament.pairing import pair_off
from keezen.tournament.seating import jokers_had, shuffle
from keezen.tournament.standings import standings
from keezen.tournament.state import Method, Tournament


def require_drawable(tournament: Tournament, number: int) -> None:
    if number != len(tournament.rounds) + 1:
        raise RefusalError("stale", "other-round")
    if number > tournament.settings.rounds:
        raise RefusalError("too-late", "all-drawn", rounds=tournament.settings.rounds)
    if len(tournament.present) < tournament.settings.per_table:
        reason = "few-pairs" if tournament.settings.pairs else "few-players"
        raise RefusalError("illegal", reason, count=len(tournament.present))


def draw(tournament: Tournament, method: Method, random: Random) -> list[list[int]]:
    """The next round, then any that are planned, as `draft.propose` takes them."""
    require_drawable(tournament, len(tournament.rounds) + 1)
    players = sorted(tournament.present)
    history = [round_.seating for round_ in tournament.rounds]
    left = tournament.settings.rounds - len(history)
    if tournament.settings.pairs:
        order = random.sample(players, len(players))
        if method == "cards" and history:
            places = {line.player: line.place for line in standings(tournament)}
            order.sort(key=places.__getitem__)
        return [pair_off(order, history, left, random)]
    if method == "mixed":
        return [
            seating.players for seating in mix(players, history, left, random, tournament.ahead)
        ]
    return [shuffle(players, history, random).players] if method == "cards" else []


def patched(tournament: Tournament, random: Random) -> list[list[int]]:
    """The draft for a changed field, with as few people moved as can be.

    Newcomers and jokers fill the empty seats and new tables. A table too many is broken up.
    """
    require_drawable(tournament, len(tournament.rounds) + 1)
    if tournament.draft is None or tournament.draft.method == "real":
        raise RefusalError("stale", "no-draft")
    field = tournament.present
    seats = tournament.draft.seats_for(field)
    had = jokers_had([round_.seating for round_ in tournament.rounds])
    spare = sorted(field - set(seats))
    queue = sorted(random.sample(spare, len(spare)), key=had.__getitem__)
    return [[player or queue.pop() for player in seats] + queue]
