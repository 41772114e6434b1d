import pytest

from keezen.events import after
from keezen.season.evenings import EveningOpened
from keezen.season.identity import identities
from keezen.season.members import MemberRenamed, MembersAdded
from keezen.season.partners import partners
from keezen.season.results import evening_results
from keezen.season.settings import FormatChosen, SeasonOpened
from keezen.season.state import Club
from keezen.season.table import season_table
from keezen.tournament.players import PlayersAdded
from keezen.tournament.results import Forfeited, ResultEntered
from keezen.tournament.state import Tournament
from tests.tournament.evenings import changed, refused, seated

NAMES, PLAYERS = ("Jan & Ans", "De Doorzetters"), (("Jan", "Ans"), ("Cor", "Dien"))
CLUB = after(
    Club(),
    FormatChosen("pairs"),
    SeasonOpened(1, "Winter", "sum", 0, 0),
    MembersAdded(NAMES, PLAYERS),
    EveningOpened(1, 1, "id", ()),
)
BLANK = changed(changed(Tournament(), name="Test", format="pairs"), first_home=0)
DRAWN = seated(after(BLANK, PlayersAdded(NAMES, PLAYERS)), 1, 2)


def table_of(tournament):
    results = evening_results(CLUB, CLUB.evenings[0], tournament, True)
    return season_table(CLUB, CLUB.seasons[0], [results])


def test_the_table_ranks_pairs_and_knows_how_they_did_against_each_other():
    table = table_of(after(DRAWN, ResultEntered(1, 1, (5, 8), None)))
    assert [(line.member, line.total) for line in table.lines] == [(2, 50), (1, 25)]
    assert partners(CLUB, table, 1) == [(2, 1, 0, 25)]
    assert partners(CLUB, table, 2) == [(1, 1, 1, 50)]


def test_a_pair_that_turned_up_for_no_game_has_not_attended():
    four = after(BLANK, PlayersAdded((*NAMES, "Gast", "Gastin")))
    forfeited = after(seated(four, 1, 2, 3, 4), Forfeited(1, 1, 0))
    assert table_of(forfeited).columns == {}
    table = table_of(after(forfeited, ResultEntered(1, 2, (5, 8), None)))
    assert [line.member for line in table.lines] == [2]
    assert partners(CLUB, table, 2) == []


@pytest.mark.parametrize(
    ("name", "players", "member"),
    [
        ("Ans en Jan", ("", ""), 1),
        ("Het Duo", ("Dien", "cor"), 2),
        ("Cor & Eef", ("Cor", "Eef"), 2),
        ("Jan & Piet", ("Jan", "Piet"), None),
    ],
)
def test_a_late_pair_is_known_by_its_present_or_former_players(name, players, member):
    club = after(CLUB, MemberRenamed(2, "De Doorzetters", ("Cor", "Eef")))
    tournament = after(BLANK, PlayersAdded((name,), (players,)))
    assert identities(club, club.evenings[0], tournament)[1].member == member


def test_an_evening_of_single_players_does_not_count():
    assert evening_results(CLUB, CLUB.evenings[0], Tournament(), True).status == "individual"


def test_a_club_with_members_keeps_its_format():
    assert refused(CLUB, FormatChosen("individual")) == "club-format-fixed"
