import copy
import itertools
from dataclasses import replace
from random import Random

import pytest

from keezen import Game, IllegalMove, Move, Position, Rank
from keezen.rules.board import WAITING, on_track
from keezen.rules.cards import PACK
from keezen.rules.choices import choices, ways
from keezen.rules.state import deal_in_pack


def random_game(seed):
    game, random = Game(seed), Random(seed)
    while not game.is_over:
        yield game
        game.play(str(random.choice(game.legal_moves())))


@pytest.mark.parametrize("seed", range(12))
def test_pawns_cards_and_notation_hold_through_a_game(seed):
    for game in random_game(seed):
        pawns = game.position.pawns
        assert list(map(len, pawns)) == [4] * 4
        places = [
            (None if on_track(square) else seat, square)
            for seat in range(4)
            for square in pawns[seat]
            if square != WAITING
        ]
        assert len(set(places)) == len(places)
        cards = [*game.view(None).pile, *(card for seat in range(4) for card in game.hand(seat))]
        assert len(set(cards)) == len(cards) == (20, 36, 52)[deal_in_pack(game.deal_number)]
        assert Position.parse(str(game.position)) == game.position
        assert all(Move.parse(str(move)) == move for move in game.legal_moves())
    assert game.result.winner


@pytest.mark.parametrize("seed", range(3))
def test_a_view_does_not_depend_on_the_hidden_cards(seed):
    random = Random(seed)
    for game in random_game(seed):
        state = game._state
        for seat in (None, *range(4)):
            view = state.view(seat)
            hidden = [card for card in PACK if card not in view.hand + view.pile]
            random.shuffle(hidden)
            hands = tuple(
                hand if other == seat else tuple(hidden.pop() for _ in hand)
                for other, hand in enumerate(state.hands)
            )
            assert replace(state, hands=hands).view(seat) == view


def crowded_position(random):
    """Pawns bunched around the starts and homes, where the rules meet."""
    track = random.sample([(start + d) % 64 for start in (0, 16, 32, 48) for d in range(-5, 4)], 16)
    seats = []
    for at_home in (random.choice([0, 1, 2, 3, 3, 4]), 1, random.randrange(4), 0):
        home = random.sample(["h1", "h2", "h3", "h4"], at_home)
        seats.append(home + [random.choice("w" + "tttt") for _ in range(4 - at_home)])
    return Position.parse(
        "/".join(",".join(str(track.pop()) if s == "t" else s for s in seat) for seat in seats)
    )


def everything_one_might_write(position, rank):
    origins = {*position.pawns[0], *position.pawns[2]}
    singles = list(itertools.product(origins, range(-1, 68)))
    yield from (Move(kind, rank, (part,)) for part in singles for kind in ("walk", "swap"))
    if rank is Rank.SEVEN:
        near = [(a, b) for a, b in singles if b >= 64 or (b - a) % 64 <= 7]
        yield from (Move("walk", rank, parts) for parts in itertools.product(near, repeat=2))


@pytest.mark.parametrize("seed", range(25))
def test_the_moves_offered_are_exactly_the_moves_taken(seed):
    position = crowded_position(Random(seed))
    for rank in Rank:
        taken = {}
        for move in everything_one_might_write(position, rank):
            try:
                taken[move] = position.after(0, move).pawns
            except IllegalMove as error:
                assert str(error).endswith(".")  # noqa: PT017 (most of these are refused)
        assert taken == dict(ways(choices(position.pawns, 0, rank)))


@pytest.mark.parametrize("seed", [None, 1])
def test_a_copy_of_a_game_goes_its_own_way(seed):
    game = Game(seed)
    copy.deepcopy(game).play("fold")
    assert len(game.hand(1)) == 5
