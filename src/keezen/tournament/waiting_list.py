"""A tournament with a maximum: who gets a place, and who waits for one."""

from keezen.tournament.limits import MOST_PLAYERS
from keezen.tournament.state import Tournament


def free_places(tournament: Tournament) -> int:
    return max(0, -over_maximum(tournament))


def over_maximum(tournament: Tournament) -> int:
    """The organiser may let more people in, and a lower maximum takes nobody's place away."""
    if not tournament.settings.maximum:
        return -MOST_PLAYERS
    taken = tournament.with_status("present", "expected", "skipping")
    return len(taken) - tournament.settings.maximum


def waiting_list(tournament: Tournament) -> list[int]:
    waiting = tournament.with_status("waiting")
    return sorted(waiting, key=lambda number: (tournament.players[number].signed_up_at, number))


def moved_up(tournament: Tournament) -> Tournament:
    """Only until play begins: after that, whoever is waiting is at home."""
    if tournament.rounds or not (waiting := waiting_list(tournament)):
        return tournament
    return tournament.with_players(waiting[: free_places(tournament)], attendance="present")
