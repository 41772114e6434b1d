"""What an evening's tournament takes over from the club and from the evening before."""

from dataclasses import asdict

from keezen.season.evenings import require_date
from keezen.service.club.history import ClubHistory
from keezen.service.club.line_up import LineUp
from keezen.service.club.wishes import carried_over
from keezen.service.tournament.commands import Events, opening
from keezen.tournament.evening import SecrecySwitched
from keezen.tournament.players import PlayersAdded

# Whoever is ticked is there, and must not be left waiting at the door or for a place.
_NOT_TAKEN_OVER = {"check_in": None, "maximum": None}


def first_events(history: ClubHistory, name: str, day: str, line_up: LineUp) -> Events:
    club = history.club
    if day:
        require_date(day)
    held = [one for _, one in history.held() if one.settings.format == club.format]
    last = held[-1] if held else None
    own = {"name": name, "date": day, "format": club.format}
    return [
        *opening((asdict(last.settings) if last else {}) | _NOT_TAKEN_OVER | own),
        *([PlayersAdded(tuple(line_up.names), line_up.players)] if line_up.names else []),
        *carried_over(history, line_up.members),
        *([SecrecySwitched(on=True)] if last and last.hidden else []),
    ]
