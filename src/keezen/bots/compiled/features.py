"""What the network is told, as the numbers of the inputs that are on.

Everything is seen from the seat that has just moved, and is something that this seat may know.
A side is a colour counted clockwise from that seat.
"""

from itertools import accumulate

from keezen.kernel.bits import Words, count, lowest, rotate_up, shift_down
from keezen.kernel.board import FULL, Board, as_played, from_left, guarded, opponents, waiting
from keezen.kernel.compiling import inlined
from keezen.kernel.moves import (
    ACE,
    FOUR,
    JACK,
    KING,
    RANKS,
    SEVEN,
    backers,
    can_enter,
    ranks_in,
    swappable,
    walkers,
)
from keezen.kernel.table import PACK, PackedTable, size

_SIZES = (
    3 * RANKS * 5,  # _UNSEEN: deal of the pack, rank, cards of it not seen
    4 * 6,  # _HAND_SIZE: side, cards
    3 * 4,  # _DEAL: deal of the pack, dealer
    4 * 16 * 5,  # _HOME: side, squares filled, pawns waiting
    4 * 64,  # _PAWN: side, steps walked
    4 * 12 * 4,  # _NEAR_HOME: side, steps to go, squares open
    4 * 13 * 4 * 2,  # _THREAT: side, the card that hits, quarter of the lap, attacker has cards
    4 * 12,  # _FRIEND_BEHIND: side, distance
    4 * 4 * 2,  # _ON_START: side, whose start, owner has cards
    4 * 12,  # _BLOCKED: side, distance to the guarded start
    RANKS * 4 * 2,  # _CARD: rank, how many, playable
    RANKS * 64,  # _CARD_FOR_PAWN: rank, steps walked
    RANKS * 4,  # _CARD_GOES_HOME: rank, squares open
    4 * 8 * 2,  # _CARD_HITS: side, eighth of the lap, with part of a seven
)
(
    _UNSEEN,
    _HAND_SIZE,
    _DEAL,
    _HOME,
    _PAWN,
    _NEAR_HOME,
    _THREAT,
    _FRIEND_BEHIND,
    _ON_START,
    _BLOCKED,
    _CARD,
    _CARD_FOR_PAWN,
    _CARD_GOES_HOME,
    _CARD_HITS,
    INPUTS,
) = accumulate(_SIZES, initial=0)

# No position comes near it: 16 pawns with 12 neighbours each, and 5 cards with 4 pawns each.
MOST_ACTIVE = 384


@inlined
def of_turn(table: PackedTable, active: Words, n: int) -> int:
    """The inputs that are the same after every move of this turn."""
    unseen, deal = PACK - table.pile - table.hands[0], (table.deal_number - 1) % 3
    for rank in range(RANKS):
        active[n + rank] = _UNSEEN + (deal * RANKS + rank) * 5 + (unseen >> 4 * rank & 15)
    n += RANKS
    active[n] = _DEAL + deal * 4 + (table.deal_number - 1 - table.seat & 3)
    active[n + 1] = _HAND_SIZE + 6 + size(table.hands[1])
    active[n + 2] = _HAND_SIZE + 12 + size(table.hands[2])
    active[n + 3] = _HAND_SIZE + 18 + size(table.hands[3])
    return n + 4


@inlined
def of_outcome(table: PackedTable, board: Board, hand: int, active: Words, n: int) -> int:
    """The inputs for the board and the hand that a move leaves."""
    _, left, partner, right = table.hands
    holding = (hand != 0) | (left != 0) << 1 | (partner != 0) << 2 | (right != 0) << 3
    active[n] = _HAND_SIZE + size(hand)
    n = _cards(board, hand, active, n + 1)
    for side in range(4):
        n = _colour(board, side, (holding | holding << 4) >> side, active, n)
        board = from_left(board)
    return n


@inlined
def _colour(board: Board, side: int, holding: int, active: Words, n: int) -> int:
    """`board` and `holding` are seen from this side."""
    home, pawns = board.homes & FULL, board.own
    active[n] = _HOME + (side * 16 + home) * 5 + waiting(board)
    n += 1
    friends = board.own | rotate_up(board.partner, 32)
    while pawns:
        walked = lowest(pawns)
        pawns &= pawns - 1
        active[n] = _PAWN + side * 64 + walked
        active[n + 1] = _NEAR_HOME + (side * 12 + 63 - walked) * 4 + lowest(home | 16) - 1
        n += 1 + (walked >= 52 and home & 1 == 0)
        distance = lowest(guarded(board) >> walked >> 1)
        active[n] = _BLOCKED + side * 12 + distance
        n += distance < 12
        if walked == 0:
            continue
        kind = _THREAT + side * 104 + (walked >> 4) * 2
        n = _threats(board.left, walked - 16 & 63, kind + (holding >> 1 & 1), active, n)
        n = _threats(board.right, walked - 48 & 63, kind + (holding >> 3 & 1), active, n)
        behind = rotate_up(friends, 12 - walked & 63) & 0xFFF
        active[n] = _FRIEND_BEHIND + side * 12 + lowest(behind)
        n += behind != 0
        if walked & 15 == 0:
            owner = walked >> 4
            out = count((board.left, board.partner, board.right)[owner - 1])
            active[n] = _ON_START + (side * 4 + owner) * 2 + (holding >> owner & 1)
            n += out + count(board.homes >> 4 * owner & FULL) < 4
    return n


@inlined
def _threats(attackers: int, square: int, kind: int, active: Words, n: int) -> int:
    """`square` is counted from the attackers' start, so none of them comes round past its home."""
    behind = shift_down(attackers << 63 - square, 51) & 0xFFF
    near = behind | (shift_down(attackers, square + 4 & 63) & 1) << 12
    while near:
        active[n] = kind + lowest(near) * 8
        n += 1
        near &= near - 1
    return n


@inlined
def _cards(seen_by_player: Board, hand: int, active: Words, n: int) -> int:
    board, ranks = as_played(seen_by_player), ranks_in(hand)
    open_squares = lowest(board.homes & FULL | 16)
    exact = by_part = 0
    while ranks:
        rank = lowest(ranks) >> 2
        ranks &= ranks - 1
        if rank == JACK:
            movers = board.own if swappable(board) else 0
        elif rank == FOUR:
            movers = backers(board)
            exact |= rotate_up(movers, 60)
        else:
            movers = 0 if rank == KING else walkers(board, rank + 1)
            exact |= movers << rank + 1
            active[n] = _CARD_GOES_HOME + rank * 4 + open_squares - 1
            n += shift_down(movers, 63 - rank) != 0
        if rank == SEVEN and board.own & board.own - 1:
            movers = board.own
            for steps in range(1, 7):
                by_part |= walkers(board, steps) << steps
        enters = rank in (ACE, KING) and can_enter(board)
        exact |= enters
        active[n] = _CARD + (rank * 4 + (hand >> 4 * rank & 15) - 1) * 2 + (enters or movers != 0)
        n += 1
        while movers:
            active[n] = _CARD_FOR_PAWN + rank * 64 + lowest(movers)
            n += 1
            movers &= movers - 1
    victims = exact & (board.own | swappable(board)) | by_part & opponents(board) & ~guarded(board)
    while victims:
        square = lowest(victims)
        victim = victims & -victims
        victims &= victims - 1
        side = (
            (rotate_up(board.left, 16) & victim != 0)
            + (rotate_up(board.partner, 32) & victim != 0) * 2
            + (rotate_up(board.right, 48) & victim != 0) * 3
        )
        eighth = (square - 16 * side & 63) >> 3
        active[n] = _CARD_HITS + (side * 8 + eighth) * 2 + (exact & victim == 0)
        n += 1
    return n
