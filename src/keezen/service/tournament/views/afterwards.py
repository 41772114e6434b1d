"""What the organiser has to show the day after. The caller checks who is asking."""

from typing import NamedTuple

from keezen.service.streams import Stream
from keezen.service.tournament.copies import file_stem
from keezen.service.tournament.views.article import article
from keezen.service.tournament.views.organiser import DeskView
from keezen.service.tournament.views.parts import Name, PageView, StandingsView, name_in_print
from keezen.service.tournament.views.prizes import PrizesView
from keezen.service.views import Asked
from keezen.tournament.prizes import booby_prize, podium
from keezen.tournament.standings import standings
from keezen.tournament.state import ALL_REVEALED, Tournament

# A chat app shrinks a longer picture until the names cannot be read.
_MOST_IN_PICTURE = 120


class FinalStandings(PageView):
    """For the club's site, so it holds only what is public, and only those who took part."""

    def __init__(self, stream: Stream[Tournament]) -> None:
        super().__init__(stream)
        lines = [line for line in standings(stream.state) if line.took_part]
        self.standings = StandingsView(stream.state, lines)
        self.prizes = PrizesView(stream.state, ALL_REVEALED)


class AfterwardsTab(DeskView, FinalStandings):
    """`edited` is the organiser's own text. It `is_outdated` once the facts have changed."""

    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        own, self.article = stream.state.article, article(stream.state)
        self.edited = own.paragraphs if own else None
        self.is_outdated = own is not None and article(own.about) != self.article
        self.file_stem, self.most_in_picture = file_stem(self.title), _MOST_IN_PICTURE


class Certificate(NamedTuple):
    """`kind` is a place on the podium, "booby" or "took-part". A finalist has no `points`."""

    who: Name
    kind: str
    place: int
    points: float | None


class Certificates(PageView):
    def __init__(self, stream: Stream[Tournament], asked: Asked) -> None:
        super().__init__(stream)
        tournament, self.for_all = stream.state, asked.view == "everybody"
        kinds = {line.player: str(line.place) for line in podium(tournament)}
        kinds |= {line.player: "booby" for line in booby_prize(tournament)}
        lines = [line for line in standings(tournament) if line.took_part]
        self.field_size, self.awaited = len(lines), StandingsView(tournament, ()).awaited
        self.certificates = [
            Certificate(
                name_in_print(tournament, one.player),
                kinds.get(one.player, "took-part"),
                one.place,
                one.points if one.final_points is None else None,
            )
            for one in lines
            if self.for_all or one.player in kinds
        ]
