from keezen import Game
from keezen.rules.cards import PACK


def deals(count):
    game = Game(seed=3)
    for number in range(1, count + 1):
        assert game.deal_number == number
        yield game.dealer, [game.hand(seat) for seat in range(4)]
        for _ in range(4):
            game.play("fold")


def test_a_pack_gives_five_four_and_four_cards():
    sizes = [{len(hand) for hand in hands} for _, hands in deals(7)]
    assert sizes == [{5}, {4}, {4}, {5}, {4}, {4}, {5}]


def test_hearts_deals_first_and_the_pack_moves_left_after_every_deal():
    assert [dealer for dealer, _ in deals(6)] == [0, 1, 2, 3, 0, 1]


def test_no_card_vanishes_in_the_reshuffle():
    dealt = [card for _, hands in deals(9) for hand in hands for card in hand]
    packs = [dealt[start : start + 52] for start in (0, 52, 104)]
    assert all(sorted(pack, key=PACK.index) == list(PACK) for pack in packs)
    assert packs[0] != packs[1] != packs[2]


def test_a_seed_repeats_and_no_seed_does_not():
    def hands(seed):
        game = Game(seed)
        return [game.hand(seat) for seat in range(4)]

    assert hands(1) == hands(1) != hands(2)
    assert hands(None) != hands(None)
