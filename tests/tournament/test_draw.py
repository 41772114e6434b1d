from collections import Counter
from itertools import combinations
from random import Random

import pytest

from keezen.events import after
from keezen.tournament import draft, players, publishing, real_cards
from keezen.tournament.seating import shuffle
from keezen.tournament.table_cards import card_of
from tests.tournament.evenings import drafted, evening, reason, refused, seated


def test_tables_go_kings_aces_eights_then_downward_and_into_a_second_pack():
    assert " ".join(card_of(table).rank for table in range(1, 15)) == "K A 8 Q J 10 9 7 6 5 4 3 2 K"
    assert (card_of(13).pack, card_of(14).pack) == (1, 2)


def test_every_card_is_equally_likely_for_every_player():
    random = Random(1)
    draws = (shuffle(range(6), [], random).players for _ in range(6000))
    counts = Counter(pair for order in draws for pair in enumerate(order))
    assert len(counts) == 36
    assert all(880 < count < 1120 for count in counts.values())


@pytest.mark.slow
@pytest.mark.parametrize("method", ["cards", "mixed"])
@pytest.mark.parametrize("seed", range(3))
def test_jokers_go_round_while_people_come_and_go(method, seed):
    field, random, had = evening(11, rounds=12), Random(seed), Counter()
    for _ in range(8):
        field = after(
            field, players.AttendanceChanged(random.choice(list(field.players)), "skipping")
        )
        field = after(field, players.PlayersAdded(tuple(["Late"] * (random.random() < 0.3))))
        present = field.present
        field = after(drafted(field, method, random), publishing.Published())
        jokers = field.current.seating.jokers
        assert sorted(field.current.seating.players) == sorted(present)
        assert len(jokers) == len(present) % 4
        assert all(had[joker] <= had[other] for joker in jokers for other in present - {*jokers})
        had.update(jokers)


@pytest.mark.parametrize(("count", "rounds"), [(16, 5), (19, 4), (28, 9)])
def test_a_mixed_evening_drawn_round_by_round_follows_its_plan(count, rounds):
    field, random = evening(count, rounds), Random(2)
    for _ in range(rounds):
        field = after(
            drafted(drafted(field, "mixed", random), "mixed", random), publishing.Published()
        )
    tables = [table for round_ in field.rounds for table in round_.seating.tables]
    assert max(Counter(pair for t in tables for pair in combinations(sorted(t), 2)).values()) == 1


def test_a_draw_needs_four_present_and_a_round_to_fill():
    assert reason(drafted, after(evening(4), players.AttendanceChanged(1, "left"))) == "few-players"
    assert reason(drafted, seated(evening(4, rounds=1))) == "all-drawn"


def test_a_joker_can_be_swapped_with_someone_seated():
    field = after(evening(5), draft.Drawn(1, "cards", ((1, 2, 3, 4, 5),)))
    assert after(after(field, draft.Swapped(5, 2)), publishing.Published()).current.seating == (
        ((1, 5, 3, 4),),
        (2,),
    )


def test_a_draft_that_has_changed_or_lost_its_field_is_not_published():
    field = drafted(evening(8))
    assert (
        refused(after(field, draft.Swapped(1, 2)), publishing.Published(field.drafts))
        == "draft-changed"
    )
    assert (
        refused(after(field, players.PlayersAdded(("Late",))), publishing.Published())
        == "field-changed"
    )
    assert (
        refused(after(field, players.PlayerRemoved(1)), publishing.Published()) == "field-changed"
    )


def test_latecomers_and_jokers_fill_in_while_the_rest_stay_seated():
    field = after(evening(10), draft.Drawn(1, "cards", (tuple(range(1, 11)),)))
    (order,) = draft.fill_in(after(field, players.PlayersAdded(("Late", "Later"))), Random(1)).plan
    assert (order[:8], sorted(order[8:])) == ((1, 2, 3, 4, 5, 6, 7, 8), [9, 10, 11, 12])
    for gone in (2, 9, 10):
        field = after(field, players.AttendanceChanged(gone, "left"))
    (order,) = draft.fill_in(field, Random(1)).plan
    assert (order[0], order[2:4], sorted(order)) == (1, (3, 4), [1, 3, 4, 5, 6, 7, 8])


def test_with_real_cards_whoever_is_left_has_the_joker():
    field = drafted(evening(5), "real")
    for seat, player in enumerate((5, 3, 1, 2)):
        assert refused(field, publishing.Published()) == "cards-missing"
        field = after(field, real_cards.CardEntered(player, 1, seat, by=player))
    assert after(field, publishing.Published()).current.seating == (((5, 3, 1, 2),), (4,))


def test_only_the_organiser_takes_a_real_card_from_somebody():
    field = after(drafted(evening(8), "real"), real_cards.CardEntered(1, 2, 0, by=1))
    assert refused(field, real_cards.CardEntered(2, 2, 0, by=2)) == "card-taken"
    assert refused(field, real_cards.CardEntered(2, 3, 0, by=2)) == "no-such-card"
    assert after(field, real_cards.CardEntered(2, 2, 0, by=None)).draft.places == {2: (2, 0)}
    assert after(field, real_cards.CardEntered(1, 1, 3, by=1)).draft.places == {1: (1, 3)}


def test_real_cards_stay_entered_when_a_latecomer_adds_a_table():
    field = after(
        after(drafted(evening(7), "real"), real_cards.CardEntered(1, 1, 2, by=1)),
        players.PlayersAdded(("Late",)),
    )
    assert field.draft.tables == ((None, None, 1, None), (None,) * 4)
