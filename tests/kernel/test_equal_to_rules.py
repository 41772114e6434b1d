"""The kernel and `rules/` are two writings of one rule set."""

from random import Random

import pytest

from keezen import Game, Position, Rank
from keezen.kernel import moves, table
from keezen.kernel.board import has_won, packed
from keezen.kernel.table import RANK_NUMBERS, PackedTable, new_scratch, packed_cards
from keezen.rules.board import HOME, SEATS, WAITING, furthest_first, square_at

SCRATCH = new_scratch()


def crowded(random):
    """Pawns bunch up around one seat's start and home, where the rules bite."""
    taken, pawns, centre = set(), [], 16 * random.randrange(4)
    for seat in SEATS:
        home = random.sample(range(HOME, HOME + 4), random.choice((0, 0, 1, 2, 3, 4)))
        squares = [HOME + 3 - n for n in range(len(home))] if random.random() < 0.5 else home
        while len(squares) < 4:
            near_own, near_centre = random.randrange(-8, 5), centre + random.randrange(-9, 9)
            options = (square_at(seat, 0), square_at(seat, near_own % 64), near_centre % 64)
            square = random.choice((*options, *options[1:], random.randrange(64), WAITING))
            if square not in taken:
                squares.append(square)
                taken |= {square} - {WAITING}
        pawns.append(furthest_first(seat, squares))
    return Position(tuple(pawns))


def kernel_outcomes(board, hand):
    listed = SCRATCH[: moves.list_moves(board, hand, SCRATCH)].tolist()
    return sorted((move & 15, moves.after(board, move)) for move in listed)


def rule_outcomes(position, seat, legal):
    return sorted(
        (RANK_NUMBERS[move.rank], packed(position.after(seat, move).pawns, seat))
        for move in legal
        if move.rank
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_card_leaves_the_same_positions_each_once(seed):
    random = Random(seed)
    for _ in range(250):
        position = crowded(random)
        for seat in SEATS:
            board = packed(position.pawns, seat)
            for rank in Rank:
                expected = rule_outcomes(position, seat, position.moves(seat, rank))
                hand = random.randint(1, 4) << 4 * RANK_NUMBERS[rank]
                assert kernel_outcomes(board, hand) == expected, (position, seat, rank)


def as_table(game):
    seat = game.turn
    hands = tuple(packed_cards(game.hand((seat + side) % 4)) for side in SEATS)
    pile = packed_cards(game.view(seat).pile)
    return PackedTable(packed(game.position.pawns, seat), hands, pile, game.deal_number, seat)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_whole_games_pass_the_turn_deal_and_end_alike(seed):
    game, random = Game(seed), Random(seed)
    kept = table.new_table()
    while not game.is_over:
        now, legal = as_table(game), game.legal_moves()
        if table.needs_deal(kept):
            kept = table.dealt(kept, random.getrandbits(63), SCRATCH)
            assert list(map(table.size, kept.hands)) == [len(game.hand(0))] * 4
            assert all((kept.pile + sum(kept.hands)) >> 4 * rank & 15 <= 4 for rank in range(13))
            kept = kept._replace(hands=now.hands)
        assert kept == now
        assert kernel_outcomes(now.board, now.hands[0]) == rule_outcomes(
            game.position, now.seat, legal
        )
        move = random.choice(legal)
        game.play(move)
        board = packed(game.position.pawns, now.seat)
        assert has_won(board) == game.is_over
        cards = table.given_up(now.hands[0], RANK_NUMBERS.get(move.rank, moves.FOLD))
        kept = table.passed_on(now, board, cards)
