"""The organiser's tabs, but for the round and the log. The caller checks who is asking."""

from typing import NamedTuple

from keezen.rules.scoring import Line
from keezen.service.streams import Stream
from keezen.service.tournament.commands import unlinked
from keezen.service.tournament.views.door import DoorView, has_door
from keezen.service.tournament.views.parts import Name, PageView, StandingsView, name_of
from keezen.service.tournament.views.prizes import PrizesView
from keezen.service.views import Asked, View
from keezen.tournament.formats import FORMATS
from keezen.tournament.settings import CHAMPIONSHIP, SCORING, SETTINGS, Settings
from keezen.tournament.standings import score_at
from keezen.tournament.state import NOT_COME, Player, Status, Tournament
from keezen.tournament.tally import BY_TEAM
from keezen.tournament.waiting_list import free_places, over_maximum

_TABS = ("players", "door", "round", "standings", "afterwards", "paper", "settings", "log")


class Listed(NamedTuple):
    """`phones` has, for each link that can be made, whose it is and whether they have one."""

    shown_as: Name
    name: str
    members: list[str]
    status: Status
    statuses: list[Status]
    remote: bool
    has_played: bool
    paid: bool
    phones: list[tuple[str, bool]]
    table: int | None
    apart: list[str]


class DeskView(PageView):
    """Each subclass is one of the organiser's `tabs`."""

    def __init__(self, stream: Stream[Tournament]) -> None:
        super().__init__(stream)
        tournament = stream.state
        in_use = {"door": has_door(tournament), "afterwards": tournament.closed}
        self.tabs = [tab for tab in _TABS if in_use.get(tab, True)]
        self.present = len(tournament.present)
        self.expected = len(tournament.with_status("expected"))
        self.helpers = dict(tournament.helpers)


class DoorTab(DeskView, DoorView):
    """What a helper at the door sees, among the organiser's tabs."""


class PlayersTab(DeskView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        tournament = stream.state
        self.waiting = len(tournament.with_status("waiting"))
        self.too_many = 0 if tournament.rounds else max(0, over_maximum(tournament))
        offered = _statuses_in_use(tournament)
        self.tables = tournament.table_count
        self.jokers = self.present - self.tables * tournament.format.per_table
        self.is_undrawn = not (tournament.rounds or tournament.draft)
        self.unlinked = len(unlinked(tournament))
        # At a wooden table, one phone does for a pair.
        phones = range(1 if self.venue == "wood" else tournament.format.members)
        self.players = [
            Listed(
                name_of(tournament, one.number),
                one.name,
                [one.members[member] for member in self.member_fields],
                tournament.status(one),
                _statuses_for(tournament, one, offered),
                one.remote,
                one.number in tournament.have_played,
                one.paid,
                [(tournament.member_name(one.number, m), bool(one.keys[m])) for m in phones],
                one.table,
                [tournament.labels[n] for n in sorted(tournament.wishes.apart.get(one.number, ()))],
            )
            for one in map(tournament.player, tournament.labels)
        ]


def _statuses_in_use(tournament: Tournament) -> dict[Status, bool]:
    settings = tournament.settings
    return {
        "expected": settings.check_in,
        "present": True,
        "skipping": True,
        "left": True,
        "waiting": not free_places(tournament),
        "cancelled": bool(settings.check_in or settings.maximum or tournament.sign_up),
    }


def _statuses_for(
    tournament: Tournament, player: Player, usual: dict[Status, bool]
) -> list[Status]:
    barred = NOT_COME if player.number in tournament.have_played else ()
    now = tournament.status(player)
    return [status for status in usual if status == now or (usual[status] and status not in barred)]


class Secrecy(View):
    """`gaps` names what keeping the standings secret cannot hide this evening."""

    def __init__(self, tournament: Tournament) -> None:
        settings, self.on = tournament.settings, tournament.hidden
        applies = {
            "own": True,
            "pairing": settings.draw in tournament.format.methods_by_standing,
            "watching": settings.venue != "wood",
        }
        self.gaps = [gap for gap in applies if applies[gap] and tournament.standings_are_secret]


class StandingsTab(DeskView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        self.standings, self.secrecy = StandingsView(stream.state), Secrecy(stream.state)
        self.prizes = PrizesView(stream.state) if self.closed else None
        labels, away = stream.state.labels, stream.state.have_not_come
        self.names = {number: label for number, label in labels.items() if number not in away}
        self.unplayed = unplayed_jokers(stream.state)
        self.adjustments = [
            (number, labels[one.player], one) for number, one in stream.state.adjustments.items()
        ]


def unplayed_jokers(tournament: Tournament) -> bool:
    """Whether jokers of the last round count, though it has no result."""
    round_ = tournament.current
    return bool(round_ and round_.seating.jokers and round_.missing and not round_.has_result)


def boards_lacking(tournament: Tournament) -> int:
    """For a round that has been published and has yet to begin."""
    round_, boards = tournament.current, tournament.settings.boards
    if not (round_ and boards and round_.is_untouched):
        return 0
    return max(0, len(round_.in_use) - len(round_.online) - boards)


class ExampleLine(NamedTuple):
    suits: tuple[int, ...]
    home: int
    reasons: list[Line]
    points: float


def worked_example(settings: Settings) -> list[ExampleLine]:
    format, example = FORMATS[settings.format], []
    for seat in BY_TEAM:
        if seat < format.per_table:
            score = score_at(format, settings.scoring, format.example, seat)
            reasons = format.lines(settings.scoring, format.example, seat)
            example.append(ExampleLine(format.seats_of(seat), score.pawns, reasons, score.points))
    return example


class SettingsForm(View):
    """Each of `fields` is a setting, its name in the form, and its value."""

    def __init__(self, settings: Settings, is_fixed: bool = False) -> None:
        names = {
            name: f"{'scoring' if name in SCORING else 'settings'}.{name}" for name in SETTINGS
        }
        self.fields = [
            (one, names[name], getattr(settings, name)) for name, one in SETTINGS.items()
        ]
        self.format_is_fixed, self.example = is_fixed, worked_example(settings)
        self.is_unusual = (settings.format, settings.venue) != (Settings.format, Settings.venue)
        self.hall_is_unusual = (settings.boards, settings.missed) != (0, Settings.missed)
        self.sign_up_is_unusual = any(v for one, _, v in self.fields if one.part == "sign-up")
        fits = not is_fixed or settings.format == CHAMPIONSHIP["format"]
        self.championship = {names[name]: CHAMPIONSHIP[name] for name in CHAMPIONSHIP if fits}


class SettingsTab(DeskView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        self.form = SettingsForm(stream.state.settings, bool(stream.state.players))
        self.token, self.boards_lacking = stream.state.token, boards_lacking(stream.state)
