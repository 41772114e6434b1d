"""The club's name and key, and its seasons with the way each is counted."""

from dataclasses import replace

from keezen.names import checked_name
from keezen.refusal import RefusalError
from keezen.season.limits import MOST_EVENINGS, MOST_SEASONS
from keezen.season.state import Club, Counting, Season
from keezen.tournament.limits import LONGEST_NAME


def name_club(club: Club, name: str) -> Club:
    return replace(club, name=checked_name(name, LONGEST_NAME))


def lock(club: Club, token: str) -> Club:
    return replace(club, token=token)


def open_season(
    club: Club, season: int, name: str, counting: Counting, best: int, minimum: int
) -> Club:
    if season != len(club.seasons) + 1:
        raise RefusalError("stale", "other-season")
    if season > MOST_SEASONS:
        raise RefusalError("malformed", "many-seasons", limit=MOST_SEASONS)
    opened = replace(club, seasons=(*club.seasons, Season(season)))
    return set_season(opened, season, name, counting, best, minimum)


def set_season(
    club: Club, season: int, name: str, counting: Counting, best: int, minimum: int
) -> Club:
    old = club.season(season)
    if not (0 <= best <= MOST_EVENINGS and 0 <= minimum <= MOST_EVENINGS):
        raise RefusalError("malformed", "evening-count", limit=MOST_EVENINGS)
    new = Season(season, checked_name(name, LONGEST_NAME), counting, best, minimum)
    return replace(club, seasons=tuple(new if one is old else one for one in club.seasons))


def remove_season(club: Club, season: int) -> Club:
    """Takes back a season that was opened by mistake."""
    if club.season(season) is not club.seasons[-1] or season == 1 or club.evenings_in(season):
        raise RefusalError("too-late", "season-in-use")
    return replace(club, seasons=club.seasons[:-1])
