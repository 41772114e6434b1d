"""What the organiser and the players read, and score, when somebody leaves a published round."""

import re
from html import unescape

import pytest

from tests.evenings import Evening


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def desk(evening, view="round"):
    return unescape(evening.html(f"page=organise&view={view}", evening.token))


def totals(evening):
    return {line["player"]: line["points"] for line in evening.standings().json()}


def does(evening, command, **body):
    return evening.ask(command, **body).raise_for_status().json()


def leaves(evening, player):
    return does(evening, "attend", player=player, attendance="left").get("dialog")


def playing(server, players=9, **settings):
    evening = Evening(server, players, **settings)
    drawn = evening.draw().json()
    evening.seats, evening.jokers = drawn["tables"][0]["seats"], drawn["jokers"]
    does(evening, "start", number=1)
    return evening


def type_slip(evening, table):
    for seat in range(4):
        does(evening, "enter-seat", number=1, table=table, seat=seat, player=4 * table - 3 + seat)
    evening.result(1, table, [4, 3, 2, 1], first=0).raise_for_status()


@pytest.fixture
def names_follow(server):
    evening = Evening(server, 12)
    does(evening, "draw", number=1, method="real")
    does(evening, "publish", names_later=True)
    does(evening, "start", number=1)
    return evening


def test_somebody_whose_seat_is_unknown_is_no_joker_and_keeps_the_points_of_her_slip(names_follow):
    evening = names_follow
    assert "nog niet bekend waar Speler 1 zit" in leaves(evening, 1)
    assert "staat nog bij geen enkele tafel" in desk(evening)
    assert "(joker)" not in does(evening, "ask-substitute", number=1)["dialog"]
    does(evening, "substitute", number=1, out=1, into=0)
    type_slip(evening, 1)
    assert totals(evening)[1] == 30
    assert "mist deze ronde" not in desk(evening)


def test_while_names_follow_the_hint_asks_for_them_and_each_table_is_listed_once(names_follow):
    page = words(desk(names_follow))
    assert "de vier namen" in page
    assert page.count("1, 2 en 3") == 1


def test_a_table_of_real_cards_that_cannot_play_is_dropped(names_follow):
    evening = names_follow
    type_slip(evening, 1)
    type_slip(evening, 2)
    assert "drop-table" not in desk(evening)
    leaves(evening, 12)
    assert desk(evening).count('"drop-table"') == 1
    does(evening, "drop-table", number=1, table=3)
    assert [totals(evening)[player] for player in (9, 10, 11, 12)] == [25, 25, 25, 0]
    assert not evening.standings().json()[0]["provisional"]
    assert evening.result(1, 3, [1, 1, 1, 1]).status_code == 404
    assert "Tafel 3" not in evening.html("page=organise&print=forms", evening.token)
    does(evening, "restore-table", number=1, table=3)
    type_slip(evening, 3)
    assert [totals(evening)[player] for player in (9, 10, 11, 12)] == [30, 15, 10, 5]


def test_only_an_open_table_of_single_players_is_dropped_and_never_the_last(server):
    evening, pairs = playing(server, 12), playing(server, 4, format="pairs")
    evening.result(1, 3, [1, 1, 1, 1])
    assert evening.ask("drop-table", number=1, table=3).status_code == 409
    assert pairs.ask("drop-table", number=1, table=1).status_code == 409
    assert playing(server, 4).ask("drop-table", number=1, table=1).status_code == 409


def test_a_round_with_a_dropped_table_is_taken_back_and_published_again(server):
    evening = playing(server, 12, draw="mixed")
    leaves(evening, evening.seats[0])
    does(evening, "drop-table", number=1, table=1)
    does(evening, "take-back", number=1)
    assert "Maak bekend" in desk(evening)
    assert evening.draw().json()["jokers"] == sorted(evening.seats[1:])


def test_before_the_start_a_short_table_points_to_filling_in(server):
    evening = Evening(server, 8)
    gone = evening.draw().json()["tables"][1]["seats"][0]
    assert "Toch starten?" not in desk(evening)
    assert "Loting aanpassen" in leaves(evening, gone)
    does(evening, "substitute", number=1, out=gone, into=0)
    assert "Er ontbreekt iemand aan tafel 2" in desk(evening)


def test_after_the_bell_leaving_changes_nothing_in_the_round(server):
    evening = playing(server)
    does(evening, "ring", number=1)
    assert [leaves(evening, one) for one in (evening.seats[0], *evening.jokers)] == [None, None]
    assert "has-left" not in desk(evening)


def test_a_pair_is_told_what_to_do_when_one_partner_is_ill(server):
    evening = playing(server, 4, format="pairs")
    dialog = leaves(evening, evening.seats[0])
    assert "Valt maar één van de twee uit?" in dialog
    assert f"Koppel Speler {evening.seats[0]} zit aan tafel 1" in dialog
    assert 'name="name"' not in dialog


def test_giving_the_seat_back_gives_the_joker_back(server):
    evening = playing(server)
    ill, [joker] = evening.seats[0], evening.jokers
    does(evening, "substitute", number=1, out=ill, into=joker, leaves=True)
    does(evening, "substitute", number=1, out=joker, into=ill)
    assert totals(evening)[joker] == 25
    assert "valt in voor" not in desk(evening)
    assert "9 aanwezig" in desk(evening)


def test_a_joker_who_steps_in_and_drops_out_is_promised_nothing(server):
    evening = playing(server)
    does(evening, "substitute", number=1, out=evening.seats[0], into=evening.jokers[0])
    assert "minstens 25" in desk(evening)
    does(evening, "substitute", number=1, out=evening.jokers[0], into=0)
    assert "minstens 25" not in desk(evening)


@pytest.mark.parametrize(("was_listed", "listed"), [(False, 9), (True, 10)])
def test_undoing_takes_a_name_that_was_typed_for_it_off_the_list(server, was_listed, listed):
    evening = playing(server)
    if was_listed:
        does(evening, "add-one", name="Gast")
    does(evening, "substitute", number=1, out=evening.seats[0], into=0, name="Gast")
    does(evening, "undo-substitution", number=1, out=evening.seats[0])
    assert len(totals(evening)) == listed


def test_somebody_who_comes_back_steps_in_without_becoming_a_namesake(server):
    evening = playing(server, 8)
    does(evening, "add-one", name="Terug")
    leaves(evening, 9)
    assert "Terug (was weg" in leaves(evening, evening.seats[0])
    does(evening, "substitute", number=1, out=evening.seats[0], into=0, name=" terug")
    assert len(totals(evening)) == 9
    assert "Terug valt in voor" in desk(evening)
    assert "8 aanwezig" in desk(evening)


def test_taking_back_keeps_the_substitute_seated_and_the_dropout_out(server):
    evening = playing(server, 8)
    ill = evening.seats[0]
    does(evening, "substitute", number=1, out=ill, into=0, name="Gast")
    assert f"slaat deze ronde over: Speler {ill}." in desk(evening)
    does(evening, "take-back", number=1)
    does(evening, "patch")
    again = evening.draw().json()
    assert (again["tables"][0]["seats"][0], again["jokers"]) == (9, [])


def test_a_phone_says_after_which_round_its_place_is_and_that_a_round_was_taken_back(server):
    evening = playing(server, 5)
    evening.result(1, 1, [1, 1, 1, 1])
    [joker] = evening.draw().json()["jokers"]
    phone = evening.phone(joker)
    assert "30 punten Na ronde 1: plaats 2 van 5, met 5" in words(
        evening.html("page=player", phone)
    )
    assert "Stand na ronde 1" in evening.html("page=player&view=standings", phone)
    does(evening, "take-back", number=2)
    page = words(evening.html("page=player", phone))
    assert "ronde 2 teruggenomen" in page
    assert "Je maat" not in page
    evening.draw()
    assert "teruggenomen" not in evening.html("page=player", phone)


def test_a_break_asks_before_it_stops_a_running_clock(server):
    evening = playing(server)
    assert "De klok van de ronde loopt nog" in desk(evening)
    does(evening, "call-break", minutes=5)
    assert "De klok staat stil" in evening.html("page=beamer")
    assert "De klok van de ronde loopt nog" not in desk(evening)
    does(evening, "start", number=1)
    assert "Pauze" not in evening.html("page=beamer")


def test_fewer_boards_than_the_published_round_has_tables_is_pointed_out(server):
    evening = Evening(server)
    evening.draw()
    assert "boards-lacking" not in desk(evening)
    does(evening, "set-up", boards=1)
    assert all("(1 te veel)" in desk(evening, view) for view in ("round", "settings"))


def test_the_cards_to_lay_out_name_the_pack_of_a_fixed_table(server):
    evening = Evening(server, 60)
    does(evening, "wishes", player=1, table=1)
    does(evening, "draw", number=1, method="real")
    page = words(desk(evening))
    assert "Eén heel pak Uit nog een pak, met een andere achterkant, alle heren en azen" in page
    assert "een van de heren uit pak 1." in page


def test_points_have_one_kind_of_minus_and_a_bonus_has_a_plus(server):
    evening = Evening(server)
    does(evening, "adjust", player=1, points=-10, reason="Straf")
    does(evening, "adjust", player=2, points=5, reason="Bonus")
    assert "Speler 1 −10 −10" in words(desk(evening, "standings"))
    assert "+5 (Bonus)" in desk(evening, "log")
