"""The report for the local paper, made from the facts. Each paragraph is a list of sentences."""

from collections.abc import Iterator, Sequence
from datetime import date

from keezen.phrase import Phrase
from keezen.service.tournament.views.parts import Name, name_in_print
from keezen.service.tournament.views.prizes import PrizesView
from keezen.tournament.highlights import Best, leaders, top_score
from keezen.tournament.standings import standings
from keezen.tournament.state import ALL_REVEALED, Tournament
from keezen.tournament.tally import TEAMS

_MOST_NAMES = 6


def article(tournament: Tournament) -> list[list[Phrase]]:
    prizes, title = PrizesView(tournament, ALL_REVEALED), tournament.settings.name
    winners = [_listed(one.names) for one in prizes.podium[:1]]
    paragraphs = (
        [Phrase("article.headline", title=title, names=names) for names in winners],
        [Phrase("article.provisional")] if tournament.is_provisional else [],
        _opening(tournament),
        _course(tournament),
        _outcome(tournament, prizes),
    )
    return [sentences for sentences in map(list, paragraphs) if sentences]


def _opening(tournament: Tournament) -> Iterator[Phrase]:
    settings, rounds = tournament.settings, len(tournament.scored_rounds)
    key = "article.held" + "-on" * bool(settings.date) + "-at" * bool(settings.place)
    day = settings.date and date.fromisoformat(settings.date)
    yield Phrase(key, title=settings.name, day=day, place=settings.place)
    count = sum(line.took_part for line in standings(tournament))
    yield Phrase("article.field" + "-one-round" * (rounds == 1), count=count, rounds=rounds)


def _course(tournament: Tournament) -> Iterator[Phrase]:
    before: list[int] = []
    for number, best in enumerate(leaders(tournament), 1):
        if best.players[1:]:
            key = "shared"
        elif best.players == before:
            key = "again" if number % 2 == 0 else "still"
        else:
            key = "new" if before and best.players[0] not in before else "alone"
        when = Phrase(f"article.after-{'first' if number == 1 else 'round'}", number=number)
        yield _about(tournament, best, f"article.lead-{key}", when=when, number=number)
        before = best.players
    if top := top_score(tournament):
        yield _about(tournament, top, "article.top-score")


def _outcome(tournament: Tournament, prizes: PrizesView) -> Iterator[Phrase]:
    if (final := tournament.final) and not final.missing:
        [seats] = final.seating.tables
        teams = (dict.fromkeys(seats[team :: len(TEAMS)]) for team in TEAMS)
        red, black = (_listed([name_in_print(tournament, n) for n in team]) for team in teams)
        yield Phrase("article.final", red=red, black=black)
    for place, sharing, points in prizes.podium:
        key = f"article.place-{place}" + "-shared" * bool(sharing[1:])
        score = "" if points is None else Phrase("article.with", points=_points(points))
        yield Phrase(key, names=_listed(sharing, with_members=True), score=score)
    if prizes.booby_prize:
        yield Phrase(
            "article.booby-prize", names=_listed(prizes.booby_prize.names, with_members=True)
        )


def _about(tournament: Tournament, best: Best, key: str, **more: object) -> Phrase:
    names = [name_in_print(tournament, number) for number in best.players]
    return Phrase(key, names=_listed(names), points=_points(best.points), **more)


def _listed(names: Sequence[Name], with_members: bool = False) -> Phrase:
    if len(names) > _MOST_NAMES:
        return Phrase("article.many", count=len(names))
    *most, last = (
        f"{label} ({members})" if members and with_members else label for _, label, members in names
    )
    if not most:
        return Phrase("article.one", name=last)
    return Phrase("article.several", names=Phrase("evening.and", most=", ".join(most), last=last))


def _points(points: float) -> Phrase:
    return Phrase("evening.point" if points == 1 else "evening.points", points=points)
