"""A draft as the organiser sees it, with all that is wrong with it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from keezen.phrase import Phrase
from keezen.service.tournament.views.parts import Name, Seat, name_of
from keezen.service.views import View
from keezen.tournament import draft as drafts
from keezen.tournament.publishing import may_name_later
from keezen.tournament.rounds import Place
from keezen.tournament.seating import jokers_had, out_of_turn
from keezen.tournament.standings import standings
from keezen.tournament.state import Draft, Tournament
from keezen.tournament.table_cards import TABLES_A_PACK, card_of
from keezen.tournament.tally import BY_TEAM
from keezen.tournament.venues import online_among, stranded
from keezen.tournament.wishes import Unmet


class Holder(NamedTuple):
    """Somebody who may have drawn a real card, and the table of the one that they have."""

    who: Name
    table: int | None


class DraftView(View):
    """`points` is filled only for a pairing by standing."""

    def __init__(self, tournament: Tournament, draft: Draft) -> None:
        self.version, self.is_ready = tournament.drafts, drafts.is_ready(tournament)
        self.is_real, self.is_outdated = (
            draft.method == "real",
            not drafts.fits_the_field(tournament),
        )
        self.has_other_field = draft.drawn_for != tournament.present
        self.standings_moved = drafts.standings_have_moved(tournament)
        by_standing = standings(tournament) if drafts.is_by_standing(tournament) else ()
        self.points = {line.player: line.points for line in by_standing}
        online, format = online_among(tournament, draft.tables, draft.venues), tournament.format
        self.tables = [
            [
                (
                    Seat(card_of(table), format.seats_of(seat), table in online),
                    name_of(tournament, seats[seat] or 0) if seats[seat] else None,
                )
                for seat in BY_TEAM
                if seat < format.per_table
            ]
            for table, seats in enumerate(draft.tables, 1)
        ]
        self.stranded = {
            table: [tournament.labels[n] for n in stranded(tournament, seats, table in online)]
            for table, seats in enumerate(draft.tables, 1)
        }
        self.entered, self.seats = len(draft.places), len(draft.seats)
        boards = tournament.settings.boards if tournament.settings.venue == "mixed" else 0
        self.boards_short = max(0, len(draft.tables) - len(online) - boards) if boards else 0
        unfair = (
            out_of_turn(draft.seating, tournament.history) if self.entered == self.seats else []
        )
        self.jokers = [(name_of(tournament, number), number in unfair) for number in draft.unseated]
        unmet = [] if self.is_outdated else tournament.wishes.unmet_in(draft.seating)
        self.unmet = [_told(tournament, one) for one in unmet]
        self.is_impossible = bool(unmet) and draft.did_its_best == tournament.wishes
        self.may_mend = not self.is_real and bool(unfair or (unmet and not self.is_impossible))
        self.cards = RealCards(tournament, draft) if self.is_real else None


class RealCards(View):
    """What to lay out. `no_joker` draw before the jokers go in, since it is not their turn."""

    def __init__(self, tournament: Tournament, draft: Draft) -> None:
        tables, labels = len(draft.tables), tournament.labels
        self.holders = holders(tournament, draft.drawn_for, draft.places)
        self.whole_packs = tables // TABLES_A_PACK * (tables > TABLES_A_PACK)
        loose = tables - self.whole_packs * TABLES_A_PACK
        self.loose_ranks = [card_of(table) for table in range(1, loose + 1)]
        self.joker_cards = len(draft.drawn_for) - len(draft.seats)
        had = jokers_had(tournament.history)
        most = max(sorted(had[n] for n in draft.drawn_for)[: self.joker_cards], default=None)
        field = [n for n in labels if n in draft.drawn_for]
        self.no_joker = [labels[n] for n in field if most is not None and had[n] > most]
        fixed = tournament.wishes.within(tables).tables
        self.fixed = [(labels[n], card_of(fixed[n])) for n in field if n in fixed]
        aside = set(draft.set_aside.values()) - draft.places.keys()
        self.set_aside = [labels[n] for n in field if n in aside]
        self.may_start = may_name_later(tournament) and tables > 0


def holders(
    tournament: Tournament, field: Iterable[int], places: Mapping[int, Place]
) -> list[Holder]:
    return [
        Holder(name_of(tournament, number), places[number].table if number in places else None)
        for number in filter(set(field).__contains__, tournament.labels)
    ]


def _told(tournament: Tournament, unmet: Unmet) -> Phrase:
    name = tournament.labels[unmet.player]
    if unmet.other:
        return Phrase("wishes.together", name=name, other=tournament.labels[unmet.other])
    is_in_use = (unmet.table or 0) <= tournament.table_count
    return Phrase(
        "wishes.elsewhere" if is_in_use else "wishes.no-table", name=name, table=unmet.table
    )
