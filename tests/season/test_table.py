import pytest

from keezen.events import after
from keezen.season import evenings, members, settings
from keezen.season.identity import identities, require_one_person
from keezen.season.partners import partners
from keezen.season.results import evening_results
from keezen.season.state import Club
from keezen.season.table import mean, places_through, season_table
from keezen.tournament import players, results
from keezen.tournament.state import Tournament
from tests.season.seven_evenings import EVENINGS, MEMBERS, NAMES
from tests.tournament.evenings import changed, reason, refused, seated

ANNA, BERT, COR, DIEN, EEF, FONS = range(1, 7)


def listed(*names):
    blank = changed(Tournament(), name="Test", rounds=2)
    return after(changed(blank, per_pawn=2), players.PlayersAdded(tuple(names)))


def played(tournament, order, home, first=None):
    tournament = seated(tournament, *order)
    return after(
        tournament, results.ResultEntered(len(tournament.rounds), 1, tuple(map(int, home)), first)
    )


class Season:
    def __init__(self, counting="sum", best=5, minimum=3, names=MEMBERS):
        club = after(Club(), settings.SeasonOpened(1, "Winter", counting, best, minimum))
        self.club, self.tournaments = after(club, members.MembersAdded(tuple(names))), []

    def hold(self, tournament, ticked):
        self.tournaments.append(tournament)
        self.club = after(self.club, evenings.EveningOpened(len(self.tournaments), 1, "id", ticked))
        return self

    def seven(self):
        for rounds in EVENINGS:
            initials = sorted(rounds[0][0])
            tournament = listed(*map(NAMES.get, initials))
            for order, home, first in rounds:
                tournament = played(tournament, [initials.index(i) + 1 for i in order], home, first)
            self.hold(tournament, ["ABCDEF".index(i) + 1 for i in initials if i != "G"])
        return self

    def outcomes(self):
        held = zip(self.club.evenings, self.tournaments, strict=True)
        return [evening_results(self.club, evening, one, False) for evening, one in held]

    def table(self):
        return season_table(self.club, self.club.seasons[0], self.outcomes())

    def totals(self):
        lines = self.table().lines
        return ", ".join(f"{one.place} {self.club.labels[one.member]} {one.total}" for one in lines)

    def who(self, player):
        return identities(self.club, self.club.evenings[0], self.tournaments[0])[player]


@pytest.mark.parametrize(
    ("rule", "totals"),
    [
        (("sum", 5, 3), "1 Anna 135, 2 Dien 125, 3 Cor 118, 4 Bert 83, 5 Eef 81, None Fons 40"),
        (("sum", 0, 0), "1 Anna 147, 2 Dien 125, 3 Cor 118, 4 Bert 89, 5 Eef 81, 6 Fons 40"),
        (("sum", 1, 0), "1 Dien 36, 2 Cor 34, 3 Anna 31, 3 Eef 31, 5 Bert 30, 5 Fons 30"),
        (
            ("average", 5, 3),
            "1 Anna 27, 2 Dien 25, 3 Cor 23.6, 4 Eef 20.25, 5 Bert 16.6, None Fons 20",
        ),
        (
            ("average", 0, 6),
            "1 Anna 21, 2 Bert 14.83, None Dien 25, None Cor 23.6, None Eef 20.25, None Fons 20",
        ),
    ],
)
def test_seven_evenings_give_the_totals_worked_out_beforehand(rule, totals):
    assert Season(*rule).seven().totals() == totals


def test_the_worst_evenings_are_dropped_and_of_two_equal_ones_the_later():
    lines = Season().seven().table().lines
    dropped = {one.member: [n for n, c in enumerate(one.cells, 1) if c.dropped] for one in lines}
    assert dropped == {ANNA: [3, 6], BERT: [7], COR: [], DIEN: [], EEF: [], FONS: []}


def test_a_place_through_the_season_asks_no_more_evenings_than_there_have_been():
    places = places_through(Season().seven().table(), DIEN)
    assert list(places.values()) == [3, None, None, 3, 3, 3, 2]


def test_best_partners_go_by_points_a_game_and_leave_guests_out():
    season = Season().seven()
    assert partners(season.club, season.table(), ANNA) == [
        (COR, 4, 2, 16.5),
        (DIEN, 2, 1, 16),
        (FONS, 1, 0, 4),
        (BERT, 2, 0, 3),
        (EEF, 2, 0, 3),
    ]


def test_an_average_rounds_a_half_up():
    assert (mean([1, 0, 0, 0, 0, 0, 0, 0]), mean([1.005])) == (0.13, 1.01)


def test_an_evening_that_is_gone_or_left_out_counts_for_nobody():
    season = Season(minimum=0).seven()
    season.tournaments[0] = None
    season.club = after(season.club, evenings.CountingSwitched(7, False))
    assert [one.status for one in season.outcomes()] == ["gone", *["final"] * 5, "left-out"]
    assert season.totals() == "1 Cor 100, 2 Anna 87, 3 Bert 75, 4 Dien 62, 5 Eef 40, 5 Fons 40"


def test_an_evening_of_fixed_pairs_does_not_count():
    pairs = changed(Tournament(), name="Test", format="pairs")
    assert Season().hold(pairs, []).outcomes()[0].status == "pairs"


def test_being_ticked_or_waiting_for_a_first_result_is_no_attendance():
    names = [*MEMBERS, "Gijs", "Hans", "Ids"]
    tournament = after(listed(*names), players.AttendanceChanged(9, "left"))
    season = Season(names=names).hold(played(tournament, range(1, 9), "3210"), list(range(1, 10)))
    (evening,) = season.outcomes()
    assert (evening.status, set(evening.results)) == ("provisional", {1, 2, 3, 4})
    assert evening.awaited == {5, 6, 7, 8}


def test_a_latecomer_is_recognised_by_name_also_after_a_renaming_or_a_later_namesake():
    season = Season().hold(listed("Anna", "BÉRT", "Gijs"), [ANNA])
    assert (season.who(2), season.who(3)) == ((BERT, "by-name"), (None, "guest"))
    season.club = after(
        after(season.club, members.MemberRenamed(BERT, "Bert Bos")),
        members.MembersAdded(("Bert",)),
    )
    assert season.who(2) == (BERT, "by-name")


def test_a_name_that_two_members_have_or_one_who_plays_already_is_not_guessed():
    assert Season(names=["Jan", "Jan"]).hold(listed("Jan"), []).who(1) == (None, "unclear")
    tournament = after(
        played(listed(*MEMBERS[:4]), [1, 2, 3, 4], "1111"), players.PlayersAdded(("Anna",))
    )
    assert Season().hold(tournament, [1, 2, 3, 4]).who(5) == (None, "unclear")


def renamed(season, player, name):
    season.tournaments[0] = after(season.tournaments[0], players.Renamed(player, name))
    return season.who(player)


def four_have_played(ticked=(1, 2, 3, 4), names=MEMBERS):
    return Season(names=names).hold(played(listed(*names[:4]), [1, 2, 3, 4], "3210"), ticked)


def test_a_name_typed_over_a_ticked_member_takes_the_points_along():
    season = four_have_played()
    assert renamed(season, 1, "fons") == (FONS, "by-name")
    assert season.totals() == "1 Fons 6, 2 Bert 4, 3 Cor 2, 4 Dien 0"
    for stranger_or_playing in ("Hans", "Bert"):
        assert renamed(season, 1, stranger_or_playing) == (None, "unclear")
        assert season.totals() == "1 Bert 4, 2 Cor 2, 3 Dien 0"
    for own in ("Anna de Vries", "Ana", "Anna"):
        assert renamed(season, 1, own) == (ANNA, "said")


def test_two_names_that_are_swapped_swap_their_members():
    season = four_have_played()
    renamed(season, 1, "Bert")
    renamed(season, 2, "Anna")
    assert season.totals() == "1 Bert 6, 2 Anna 4, 3 Cor 2, 4 Dien 0"


def test_another_members_very_name_goes_before_a_likeness_unless_they_joined_later():
    season = four_have_played(names=[*MEMBERS[:4], "Anna Bos", "Jan", "Jan"])
    assert renamed(season, 1, "Anna Bos") == (5, "by-name")
    assert renamed(season, 1, "Jan") == (None, "unclear")
    assert renamed(season, 1, "Jan (7)") == (7, "by-name")
    season.club = after(season.club, members.MembersAdded(("Anna Smit",)))
    assert renamed(season, 1, "Anna Smit") == (ANNA, "said")


def test_a_member_who_is_renamed_in_the_club_too_stays_recognised():
    season = four_have_played()
    season.club = after(season.club, members.MemberRenamed(ANNA, "Oma Smit"))
    assert renamed(season, 1, "Oma Smit") == renamed(season, 1, "Oma") == (ANNA, "said")


def test_a_latecomer_is_renamed_by_the_same_rules():
    season = four_have_played(ticked=())
    assert renamed(season, 1, "Anna de Vries") == (ANNA, "by-name")
    assert renamed(season, 1, "Eef") == (EEF, "by-name")
    assert renamed(season, 1, "Hans") == (None, "unclear")


@pytest.mark.parametrize(
    ("said", "how", "later"), [(EEF, "said", "unclear"), (None, *["guest"] * 2)]
)
def test_the_organisers_answer_holds_until_another_name_is_typed(said, how, later):
    season = four_have_played()
    renamed(season, 1, "Fons")
    season.club = after(season.club, evenings.Identified(1, 1, said, "Fons"))
    assert season.who(1) == renamed(season, 1, "Fons jr.") == (said, how)
    assert renamed(season, 1, "Hans") == (None, later)
    assert renamed(season, 1, "Anna") == (ANNA, "by-name")


def test_an_answer_that_was_stored_without_a_name_always_holds():
    season = four_have_played()
    season.club = after(season.club, evenings.Identified(1, 1, EEF))
    assert renamed(season, 1, "Oma") == (EEF, "said")


def test_merged_entries_score_once_a_round_and_part_again():
    names = [*MEMBERS[:4], "Annie"]
    first = played(listed(*names), [1, 2, 3, 4, 5], "3210")
    season = Season(names=names).hold(played(first, [5, 2, 3, 4, 1], "2000"), [1, 2, 3, 4])
    before = season.totals()
    assert before == "1 Anna 31, 2 Annie 29, 3 Bert 4, 4 Cor 2, 5 Dien 0"
    season.club = after(season.club, members.Merged(5, ANNA))
    assert season.totals() == "1 Anna 10, 2 Bert 4, 3 Cor 2, 4 Dien 0"
    assert season.outcomes()[0].results[ANNA].place == 1
    season.club = after(season.club, members.Unmerged(5))
    assert season.totals() == before


def test_two_seats_in_one_round_are_two_people():
    tournament = played(listed(*MEMBERS[:4]), [1, 2, 3, 4], "1111")
    assert reason(require_one_person, tournament, {1}, {2}) == "two-people"


def test_merges_cannot_go_round_in_a_circle():
    club = after(after(Season().club, members.Merged(ANNA, BERT)), members.Merged(BERT, COR))
    assert club.person_of[ANNA] == COR
    assert refused(club, members.Merged(COR, ANNA)) == "member-merged"
    assert refused(club, members.Merged(COR, COR)) == "merge-self"


def test_a_club_has_at_most_50_seasons_of_100_evenings():
    season = Season()
    for _ in range(100):
        season.hold(None, [])
    assert reason(season.hold, None, []) == "many-evenings"
    club = season.club
    for number in range(2, 51):
        club = after(club, settings.SeasonOpened(number, "Next", "sum", 0, 0))
    assert refused(club, settings.SeasonOpened(51, "Next", "sum", 0, 0)) == "many-seasons"
