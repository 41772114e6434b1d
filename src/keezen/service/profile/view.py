"""What the page Mijn keezen shows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from keezen.coach.form import BOT_LEVELS, GAMES, Form, commonest_kind, form_of
from keezen.names import folded
from keezen.rules.board import SEATS, left_of, partner_of
from keezen.service.profile.own_turns import WEAKEST_FIRST, sitters_at
from keezen.service.profile.state import GameResult, OwnTournament, Profile, Sitter, Weighing
from keezen.service.profile.vault import Sealed, Vault
from keezen.service.table.state import Table
from keezen.service.views import View
from keezen.tournament.standings import as_played, standings
from keezen.tournament.state import ALL_REVEALED, Tournament

GAMES_PLOTTED = 30
GAMES_FOR_MISTAKES = 20
PARTNERS_SHOWN = 12

Status: TypeAlias = Literal["my-turn", "running", "paused", "gathering", "secret"]
_MOST_PRESSING_FIRST: tuple[Status, ...] = ("my-turn", "running", "paused", "gathering", "secret")


class Company(NamedTuple):
    """`partner` is None for somebody who plays both seats of the team."""

    seat: int
    partner: Sitter | None
    opponents: tuple[Sitter, Sitter]


class RunningGame(NamedTuple):
    """With the seat's token, which a second device needs to play on."""

    table: str
    token: str
    status: Status
    since: float
    company: Company


class FinishedGame(NamedTuple):
    table: str
    result: GameResult
    company: Company | None
    form: Form | None


class Wins(NamedTuple):
    won: int
    games: int


class FormAfter(NamedTuple):
    ended_at: float
    form: Form


class TournamentLine(NamedTuple):
    """`place` is None before the first result, and while the tournament keeps it secret."""

    id: str
    name: str
    date: str
    token: str | None
    player: int | None
    organises: bool
    closed: bool
    place: int | None
    entrants: int


class ProfileView(View):
    """In `by_level` None stands for people, and in `by_partner` for the owner."""

    def __init__(
        self,
        profile: Profile,
        vault: Vault,
        running: Mapping[str, Table],
        tournaments: Mapping[str, Tournament],
        being_weighed: int,
        games_shown: int,
    ) -> None:
        self.name, self.being_weighed = profile.name, being_weighed
        lines = (_running(one, running[one], profile.games[one].token, vault) for one in running)
        self.running = sorted(
            filter(None, lines),
            key=lambda line: (_MOST_PRESSING_FIRST.index(line.status), -line.since),
        )
        results = profile.results
        self.finished = [
            _finished(table, result, profile.games[table].weighing)
            for table, result in list(results.items())[:games_shown]
        ]
        self.older = len(results) - len(self.finished)

        counted = [result for result in results.values() if result.counts]
        self.wins = _wins(counted)
        self.by_level = {
            level: _wins(games)
            for level in (*WEAKEST_FIRST, None)
            if (games := [result for result in counted if result.level == level])
        }
        self.by_partner = _by_partner(counted)

        weighings = ((result, profile.games[table].weighing) for table, result in results.items())
        weighed = [(result.ended_at, one) for result, one in weighings if one and one.count]
        self.course = _course(weighed)
        self.form = self.course[-1].form if self.course else None
        self.form_games = min(len(weighed), GAMES)
        self.levels = BOT_LEVELS
        self.level_is = _beside_the_bots(self.form) if self.form else None
        self.mistake_games = min(len(weighed), GAMES_FOR_MISTAKES)
        self.mistake = commonest_kind(one.reasons for _, one in weighed[:GAMES_FOR_MISTAKES])

        self.tournaments = [
            _tournament(one, tournaments[one], own, vault)
            for one, own in reversed(list(profile.tournaments.items()))
            if one in tournaments
        ]


def _company(sitters: Sequence[Sitter], seats: Sequence[int]) -> Company:
    seat, opponent = seats[0], left_of(seats[0])
    partner = None if partner_of(seat) in seats else sitters[partner_of(seat)]
    return Company(seat, partner, (sitters[opponent], sitters[partner_of(opponent)]))


def _running(table_id: str, table: Table, token: Sealed, vault: Vault) -> RunningGame | None:
    """None for a seat that has gone to somebody else, or to a device without this profile."""
    here = table.people_with(token.key)
    if not here:
        return None
    seats = [seat for seat in SEATS if any(p.seat == seat and p.name == here[0].name for p in here)]
    status: Status = "running"
    if table.game.result:
        status = "secret"
    elif not table.started:
        status = "gathering"
    elif table.is_paused:
        status = "paused"
    elif any(person.seat == table.game.turn for person in here):
        status = "my-turn"
    company = _company(sitters_at(table), seats)
    return RunningGame(table_id, vault.open(token), status, table.waiting_since, company)


def _finished(table: str, result: GameResult, weighing: Weighing | None) -> FinishedGame:
    company = _company(result.sitters, result.seats) if result.seats else None
    return FinishedGame(table, result, company, form_of([weighing]) if weighing else None)


def _wins(results: Sequence[GameResult]) -> Wins:
    return Wins(sum(result.outcome == "won" for result in results), len(results))


def _by_partner(results: Iterable[GameResult]) -> dict[Sitter | None, Wins]:
    """Most games first. A name that is spelt in several ways stands as it was spelt last."""
    spelt: dict[Sitter | None, Sitter | None] = {}
    games: dict[Sitter | None, list[GameResult]] = {}
    for result in results:
        partner = _company(result.sitters, result.seats).partner
        same = partner and Sitter(folded(partner.name), partner.bot)
        games.setdefault(spelt.setdefault(same, partner), []).append(result)
    most_first = sorted(games, key=lambda partner: -len(games[partner]))
    return {partner: _wins(games[partner]) for partner in most_first[:PARTNERS_SHOWN]}


def _course(newest_first: Sequence[tuple[float, Weighing]]) -> list[FormAfter]:
    """The form after each of the last games, oldest first."""
    course = []
    for index, (ended_at, _) in enumerate(newest_first[:GAMES_PLOTTED]):
        if form := form_of([weighing for _, weighing in newest_first[index : index + GAMES]]):
            course.append(FormAfter(ended_at, form))
    return course[::-1]


def _beside_the_bots(form: Form) -> tuple[Literal["like", "above", "below"], str]:
    """Like the nearest bot whose level lies within the interval, or else past the one below."""
    within = [bot for bot, level in BOT_LEVELS.items() if form.low <= level <= form.high]
    if within:
        return "like", min(within, key=lambda bot: abs(BOT_LEVELS[bot] - form.value))
    passed = [bot for bot, level in BOT_LEVELS.items() if level < form.value]
    if len(passed) == len(BOT_LEVELS):
        # The coach sees no further than the strongest bot, so it cannot tell that one is beaten.
        return "like", passed[-1]
    return ("above", passed[-1]) if passed else ("below", next(iter(BOT_LEVELS)))


def _tournament(
    tournament_id: str, tournament: Tournament, own: OwnTournament, vault: Vault
) -> TournamentLine:
    is_public = not tournament.standings_are_secret and tournament.revealed_to == ALL_REVEALED
    lines = standings(as_played(tournament)) if is_public and own.player else []
    has_results = any(line.points for line in lines)
    line = next((one for one in lines if one.player == own.player and one.took_part), None)
    return TournamentLine(
        id=tournament_id,
        name=tournament.settings.name,
        date=tournament.settings.date,
        token=vault.open(own.token) if own.token and own.token.key in tournament.by_key else None,
        player=own.player if own.player in tournament.players else None,
        organises=own.organises,
        closed=tournament.closed,
        place=line.place if line and has_results else None,
        entrants=len(lines),
    )
