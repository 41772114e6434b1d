"""Drawing the next round."""

from random import Random

from keezen.refusal import RefusalError
from keezen.tournament.mixing import mix
from keezen.tournament.seating import TABLE, shuffle
from keezen.tournament.state import Method, Tournament


def require_drawable(tournament: Tournament, number: int) -> None:
    if number != len(tournament.rounds) + 1:
        raise RefusalError("stale", "other-round")
    if number > tournament.settings.rounds:
        raise RefusalError("too-late", "all-drawn", rounds=tournament.settings.rounds)
    if len(tournament.present) < TABLE:
        raise RefusalError("illegal", "few-players", count=len(tournament.present))


def draw(tournament: Tournament, method: Method, random: Random) -> list[list[int]]:
    """The next round, then any that are planned, as `draft.propose` takes them."""
    require_drawable(tournament, len(tournament.rounds) + 1)
    players = sorted(tournament.present)
    history = [round_.seating for round_ in tournament.rounds]
    if method == "mixed":
        left = tournament.settings.rounds - len(history)
        return [
            seating.players for seating in mix(players, history, left, random, tournament.ahead)
        ]
    return [shuffle(players, history, random).players] if method == "cards" else []
