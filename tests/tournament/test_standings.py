from keezen.events import after
from keezen.tournament import players, results
from keezen.tournament.prizes import booby_prize, podium
from keezen.tournament.standings import standings
from tests.tournament.evenings import changed, evening, seated


def played(tournament, *homes, order=()):
    tournament = seated(tournament, *order)
    for table, home in enumerate(homes, 1):
        first = home.index(4) if 4 in home else None
        tournament = after(
            tournament, results.ResultEntered(len(tournament.rounds), table, home, first)
        )
    return tournament


def table(tournament):
    return [(line.place, line.player, line.points) for line in standings(tournament)]


def test_points_are_pawns_first_home_the_win_and_the_joker():
    assert table(played(evening(5), [4, 3, 4, 1])) == [
        (1, 1, 40),
        (2, 3, 30),
        (3, 5, 25),
        (4, 2, 15),
        (5, 4, 5),
    ]


def test_equal_points_share_a_place_unless_wins_and_pawns_decide():
    field = changed(played(evening(9), [4, 0, 4, 0], [4, 3, 3, 0]), joker=30)
    assert table(field)[1:6] == [(2, 3, 30), (2, 5, 30), (2, 9, 30), (5, 6, 15), (5, 7, 15)]
    broken = changed(field, tie_breaks=True)
    assert table(broken)[1:6] == [(2, 3, 30), (3, 5, 30), (4, 9, 30), (5, 6, 15), (5, 7, 15)]


def test_changing_the_scoring_recomputes_every_round():
    field = played(played(evening(5), [4, 3, 4, 1]), [1, 0, 2, 0])
    rescored = changed(field, per_pawn=1, first_home=0, win=100, joker=0.5, pawns="team")
    assert table(rescored) == [(1, 1, 111), (1, 3, 111), (3, 2, 4), (3, 4, 4), (5, 5, 1)]


def test_tenths_tie_whatever_their_order():
    field = played(played(evening(4), [1, 3, 0, 0]), [2, 0, 0, 0])
    assert table(changed(field, per_pawn=0.1))[:2] == [(1, 1, 0.3), (1, 2, 0.3)]


def test_a_missed_round_is_zero_and_an_open_one_makes_it_provisional():
    field = after(played(evening(4), [1, 1, 1, 1]), players.PlayersAdded(("Late",)))
    assert not field.is_provisional
    field = seated(field, 5, 1, 2, 3, 4)
    assert field.is_provisional
    by_round = {line.player: line.points_by_round for line in standings(field)}
    assert (by_round[5], by_round[4]) == ([0, None], [5, 25])


def test_a_correction_moves_the_standings_and_no_seat():
    field = played(played(evening(4), [1, 0, 0, 0]), [0, 0, 0, 0], order=(4, 3, 2, 1))
    corrected = after(field, results.ResultEntered(1, 1, (0, 2, 0, 0)))
    assert table(corrected)[0] == (1, 2, 10)
    assert [r.seating for r in corrected.rounds] == [r.seating for r in field.rounds]


def test_the_booby_prize_is_not_for_going_home_early():
    field = after(played(evening(6), [0, 1, 2, 3]), players.AttendanceChanged(1, "left"))
    field = played(field, [0, 1, 2, 3])
    assert [line.player for line in booby_prize(field)] == [2]
    assert [line.player for line in podium(field)] == [6, 5, 4]
