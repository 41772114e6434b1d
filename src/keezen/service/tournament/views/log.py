"""The log that the organiser reads: who changed what, and what it was before."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from keezen.phrase import Phrase
from keezen.rules.board import SUITS
from keezen.service import codec
from keezen.service.streams import Stream
from keezen.service.tournament.views.organiser import DeskView
from keezen.service.views import Asked
from keezen.store.log import StoredEvent
from keezen.tournament import (
    door,
    evening,
    final,
    helpers,
    players,
    real_cards,
    results,
    substitutes,
    venues,
)
from keezen.tournament.adjustments import AdjustmentRemoved
from keezen.tournament.draft import Drawn
from keezen.tournament.evening import SettingsChanged
from keezen.tournament.events import TournamentEvent
from keezen.tournament.settings import SETTINGS
from keezen.tournament.state import Tournament

_LINES_A_PAGE = 200
_NAMES_A_LINE = 8
_UNTOLD = ("lock", "relay", "delete", "reveal", "edit-article")
_DONE_BY = {"time-up": "log.clock", "hand-in": "log.table"}
_NAME_A_PLAYER = ("player", "one", "other", "out", "into")


class LogLine(NamedTuple):
    """Names are as they were at the time."""

    at: float
    who: Phrase
    what: list[Phrase]


class LogTab(DeskView):
    """One page of it, newest first. `older` is where the next begins."""

    def __init__(
        self, stream: Stream[Tournament], asked: Asked, events: Sequence[StoredEvent]
    ) -> None:
        super().__init__(stream)
        state, page = Tournament(), deque[tuple[int, LogLine]](maxlen=_LINES_A_PAGE)
        for index, stored in enumerate(events[: asked.before or None]):
            event = codec.load(TournamentEvent, stored)
            before, state = state, event.apply(state, stored.at)
            if event.kind not in _UNTOLD and (what := _story(event, before, state)):
                usual = "log.helper" if event.helper else "log.organiser"
                who = Phrase(_DONE_BY.get(event.kind, usual), name=event.helper)
                what += [
                    Phrase("log.moved-up", player=_name(state, n))
                    for n in _moved_up(event, before, state)
                ]
                page.append((index, LogLine(stored.at, _name(state, event.by) or who, what)))
        self.lines = [line for _, line in reversed(page)]
        self.older = page[0][0] if page else 0


def _story(event: TournamentEvent, before: Tournament, after: Tournament) -> list[Phrase]:
    """The text `log.<kind>` tells of an event, with its fields as placeholders."""
    if isinstance(event, SettingsChanged):
        changed = (n for n, value in event.given.items() if value != getattr(before.settings, n))
        return [_setting(name, before, after) for name in changed]
    key, values = f"log.{event.kind}", {name: _value(one) for name, one in vars(event).items()}
    values |= {
        name: _name(before, values[name]) or "–" for name in _NAME_A_PLAYER if name in values
    }
    values.setdefault("number", before.next_round)
    match event:
        case Drawn(keep=True):
            key = "log.fill-in"
        case evening.Announced(text="") | evening.BreakCalled(minutes=None):
            key += "-off"
        case players.TableFixed(table=None) | players.KeptApart(others=()):
            key += "-off"
        case door.Noted(text="") | door.Paid(on=False) | door.CheckedIn(on=False):
            key += "-off"
        case players.Cancelled(on=False):
            key += "-off"
        case helpers.HelperAdded(job=job):
            values["job"] = Phrase(f"helpers.{job}")
        case helpers.HelperRemoved(number=number):
            values["name"] = before.helpers[number].name
        case final.FinalCalled(finalists=finalists):
            values["finalists"] = ", ".join(before.labels[number] for number in finalists)
        case players.KeptApart(others=others):
            values["others"] = ", ".join(before.labels.get(other, "–") for other in others)
        case substitutes.Substituted(into=None):
            key += "-off"
        case AdjustmentRemoved(adjustment=number):
            removed = before.adjustments[number]
            values |= removed._asdict() | {"player": _name(before, removed.player)}
        case players.PlayersAdded(names=names):
            values["names"] = ", ".join(names[:_NAMES_A_LINE])
            if more := len(names[_NAMES_A_LINE:]):
                values["names"] = Phrase("log.and-more", names=values["names"], count=more)
        case players.AttendanceChanged(attendance=attendance):
            values["attendance"] = Phrase(f"players.is-{attendance}")
        case players.PhoneLinked():
            key = "log.link" if values.pop("key") else "log.unlink"
        case real_cards.CardEntered(seat=seat) | real_cards.SeatEntered(seat=seat):
            values["suit"] = Phrase(f"suit.{SUITS[seat]}")
        case venues.TablePlaced(online=online):
            values["online"] = Phrase(f"setting.venue-{'online' if online else 'wood'}")
        case results.FirstNamed(seat=seat):
            seats = before.rounds[event.number - 1].seating.tables[event.table - 1]
            values["team"] = (
                Phrase("results.nobody") if seat is None else _name(before, seats[seat])
            )
        case results.ReportEvent():
            was, values["result"] = event.report(before).result, str(event.report(after).entered)
            if was and was != event.report(after).result:
                return [Phrase("log.was", now=Phrase(key, **values), was=str(was))]
    if "points" in values:
        sign = "log.plus" if values["points"] > 0 else "log.minus"
        values["points"] = Phrase(sign, points=abs(values["points"]))
    return [Phrase(key, **values)]


def _moved_up(event: TournamentEvent, before: Tournament, after: Tournament) -> list[int]:
    if not before.settings.maximum:
        return []
    placed = before.with_status("waiting") & after.with_status("present", "expected")
    return sorted(placed - {getattr(event, "player", 0)}) if not after.rounds else []


def _setting(name: str, before: Tournament, after: Tournament) -> Phrase:
    setting = SETTINGS[name]
    was, now = (getattr(state.settings, name) for state in (before, after))
    was, now = ("–" if setting.optional and not value else value for value in (was, now))
    was, now = (setting.choices.get(value) or _value(value) for value in (was, now))
    said = Phrase("log.setting", label=setting.label, now=now)
    return Phrase("log.was", now=said, was=was) if before.players or before.token else said


def _value(value: Any) -> Any:
    return Phrase("log.on" if value else "log.off") if isinstance(value, bool) else value


def _name(tournament: Tournament, number: int | None) -> Phrase | None:
    player = tournament.players.get(number or 0)
    return Phrase("log.player", name=player.name, number=number) if player else None
