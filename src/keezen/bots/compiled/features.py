"""What the network is told, as the numbers of the inputs that are on.

Everything is seen from the seat that has just moved, and is something that this seat may know.
A side is a colour counted clockwise from that seat.
"""

from itertools import accumulate

from keezen.bots.compiled.outs import (
    A_FOUR,
    A_JACK,
    A_SEVEN,
    ACE_OR_KING,
    GRADES,
    WALKS,
    Outs,
    bit_of,
    grade,
)
from keezen.kernel.bits import Words, leading_zeros, lowest, rotate_up, shift_down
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
    3 * 6,  # _HAND_SIZE: other side, cards
    3 * 4 * 6,  # _DEAL: deal of the pack, dealer, own cards
    4 * 16 * 5,  # _HOME: side, squares filled, pawns waiting
    4 * 64,  # _PAWN: side, steps walked
    4 * 12 * 4,  # _NEAR_HOME: side, steps to go, squares open
    4 * 12,  # _FRIEND_BEHIND: side, distance
    4 * 12,  # _BLOCKED: side, distance to the guarded start
    4 * 4 * 2 * GRADES,  # _ENTERS: side, pawns waiting, any on the track
    4 * 4 * GRADES,  # _GOES_HOME: side, squares open
    4 * 2 * GRADES,  # _BACKS_UP: side, from the start itself
    4 * 8 * GRADES,  # _SWAPS_AHEAD: side, eighths of the lap that a Jack gains
    4 * 4 * GRADES,  # _SWAPS_BACK: side, how far the opponents' first pawn has come
    4 * 2 * 8 * GRADES,  # _HITS: side, which opponent, eighth of that pawn's lap
    RANKS * 4 * 2,  # _CARD: rank, how many, playable
    RANKS * 64,  # _CARD_FOR_PAWN: rank, steps walked
    RANKS * 4,  # _CARD_GOES_HOME: rank, squares open
    4 * 8 * 2,  # _CARD_HITS: side, eighth of the lap, with part of a seven
    3 * 4 * 6,  # _HAND_GOES_HOME: forward, by a four or from waiting; squares open; cards
)
(
    _UNSEEN,
    _HAND_SIZE,
    _DEAL,
    _HOME,
    _PAWN,
    _NEAR_HOME,
    _FRIEND_BEHIND,
    _BLOCKED,
    _ENTERS,
    _GOES_HOME,
    _BACKS_UP,
    _SWAPS_AHEAD,
    _SWAPS_BACK,
    _HITS,
    _CARD,
    _CARD_FOR_PAWN,
    _CARD_GOES_HOME,
    _CARD_HITS,
    _HAND_GOES_HOME,
    INPUTS,
) = accumulate(_SIZES, initial=0)

# No position comes near it: 8 inputs for each of 16 pawns, and 5 cards with 4 pawns each.
MOST_ACTIVE = 256


@inlined
def of_turn(table: PackedTable, active: Words, n: int) -> int:
    """The inputs that are the same after every move of this turn."""
    unseen, deal = PACK - table.pile - table.hands[0], (table.deal_number - 1) % 3
    for rank in range(RANKS):
        active[n + rank] = _UNSEEN + (deal * RANKS + rank) * 5 + (unseen >> 4 * rank & 15)
    n += RANKS
    active[n] = _HAND_SIZE + size(table.hands[1])
    active[n + 1] = _HAND_SIZE + 6 + size(table.hands[2])
    active[n + 2] = _HAND_SIZE + 12 + size(table.hands[3])
    return n + 3


@inlined
def of_outcome(table: PackedTable, outs: Outs, active: Words, n: int) -> int:
    """The inputs for a table with the board and the own hand that a move has left."""
    board, (hand, left, partner, right) = table.board, table.hands
    deal, dealer = (table.deal_number - 1) % 3, table.deal_number - 1 - table.seat & 3
    active[n] = _DEAL + (deal * 4 + dealer) * 6 + size(hand)
    n, held = _cards(as_played(board), hand, active, n + 1)
    sizes = size(left) << 4 | size(partner) << 8 | size(right) << 12
    for side in range(4):
        # A player whose pawns are all home plays the partner's.
        helped = board.homes >> 8 & FULL == FULL
        hidden = (sizes >> 4 * side & 15) + (sizes >> 4 * (side ^ 2) & 15) * helped
        known = held * (side == 0 or (side == 2 and helped))
        n = _pawns(board, side, active, n)
        n = _chances(board, side, outs, known, hidden, active, n)
        board = from_left(board)
    return n


@inlined
def _pawns(board: Board, side: int, active: Words, n: int) -> int:
    """`board` is seen from this side."""
    home, pawns = board.homes & FULL, board.own
    active[n] = _HOME + (side * 16 + home) * 5 + waiting(board)
    n += 1
    friends = board.own | rotate_up(board.partner, 32)
    while pawns:
        walked = lowest(pawns)
        pawns &= pawns - 1
        active[n] = _PAWN + side * 64 + walked
        active[n + 1] = _NEAR_HOME + (side * 12 + 63 - walked) * 4 + lowest(home | 16) - 1
        n += 1 + ((walked >= 52) & (home & 1 == 0))
        distance = lowest(guarded(board) >> walked >> 1)
        active[n] = _BLOCKED + side * 12 + distance
        n += distance < 12
        behind = rotate_up(friends, 12 - walked & 63) & 0xFFF
        active[n] = _FRIEND_BEHIND + side * 12 + lowest(behind)
        n += (behind != 0) & (walked != 0)
    return n


@inlined
def _chances(
    board: Board, side: int, outs: Outs, held: int, hidden: int, active: Words, n: int
) -> int:
    """What this side could do with the right card, and how likely it is to have one."""
    own, open_squares = board.own, lowest(board.homes & FULL | 16)
    kind = (side * 4 + waiting(board) - 1) * 2 + (own != 0)
    active[n] = _ENTERS + kind * GRADES + grade(outs, held, hidden, ACE_OR_KING)
    n += waiting(board) > 0

    splits = (own & own - 1 != 0) * A_SEVEN
    victims = opponents(board) & ~guarded(board) & (-1 if own else 1)
    while victims:
        square = lowest(victims)
        victims &= victims - 1
        behind = _behind(own, square) & -max(1, _behind(guarded(board), square))
        wanted = behind & WALKS | splits * (behind >= A_SEVEN)
        wanted |= (shift_down(backers(board), square + 4 & 63) & 1) * A_FOUR
        wanted |= ((square == 0) & (waiting(board) > 0)) * ACE_OR_KING
        on_right = shift_down(rotate_up(board.right, 48), square) & 1
        kind = (side * 2 + on_right) * 8 + ((square - 16 - 32 * on_right & 63) >> 3)
        active[n] = _HITS + kind * GRADES + grade(outs, held, hidden, wanted)
        n += wanted != 0
    if not own:
        return n

    reach = 0
    for deeper in range(open_squares):
        reach |= shift_down(own, 52 + deeper)
    wanted = reach & WALKS | splits * (reach >= A_SEVEN)
    kind = side * 4 + open_squares - 1
    active[n] = _GOES_HOME + kind * GRADES + grade(outs, held, hidden, wanted)
    n += reach != 0
    active[n] = _BACKS_UP + (side * 2 + (own & 1)) * GRADES + grade(outs, held, hidden, A_FOUR)
    n += own & 0b1111 != 0

    jack = grade(outs, held, hidden, A_JACK)
    gain = 63 - leading_zeros(swappable(board)) - lowest(own)
    active[n] = _SWAPS_AHEAD + (side * 8 + (gain >> 3)) * GRADES + jack
    n += gain > 0
    lead = 31 - leading_zeros(board.left | board.right)
    active[n] = _SWAPS_BACK + (side * 4 + (lead >> 3)) * GRADES + jack
    return n + (lead >= 0)


@inlined
def _behind(track: int, square: int) -> int:
    """The twelve squares before this one. No pawn comes round past its home to get there."""
    return shift_down(track << 63 - square, 51) & 0xFFF


@inlined
def _cards(board: Board, hand: int, active: Words, n: int) -> tuple[int, int]:
    """`board` is seen from the colour that the hand moves. Also gives the ranks held."""
    ranks, open_squares = ranks_in(hand), lowest(board.homes & FULL | 16)
    exact = by_part = held = 0
    sums = 1
    while ranks:
        rank = lowest(ranks) >> 2
        ranks &= ranks - 1
        held |= bit_of(rank)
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
            for _ in range(0 if rank == KING else hand >> 4 * rank & 15):
                sums |= sums << rank + 1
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
    return _ways_home(board, hand, held, sums, active, n), held


@inlined
def _ways_home(board: Board, hand: int, held: int, sums: int, active: Words, n: int) -> int:
    """Bit n of `sums` is set if some cards of the hand walk n steps together."""
    open_squares, origins = lowest(board.homes & FULL | 16), 0
    if sums == 1 or open_squares == 0:
        return n
    while sums := sums & sums - 1:
        origins |= rotate_up((1 << open_squares) - 1, 64 - lowest(sums)) & -1 << 64 - lowest(sums)
    has_four = held & A_FOUR != 0
    kind = _HAND_GOES_HOME + (open_squares - 1) * 6 + size(hand)
    active[n] = kind
    n += board.own & origins != 0
    active[n] = kind + 24
    n += has_four & (rotate_up(backers(board), 60) & origins != 0)
    active[n] = kind + 48
    return n + (has_four & (held & ACE_OR_KING != 0) & can_enter(board) & (origins >> 60 & 1))
