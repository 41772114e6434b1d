"""Listing and making moves.

A move is one word: the rank in 4 bits, then from and to in 7 bits each, twice for a split seven.
A set of cards is one word with a 4-bit count for each rank. Ranks count from the Ace at 0.
"""

from keezen.kernel.bits import Words, lowest, rotate_up, shift_down
from keezen.kernel.board import (
    ENTERING,
    FULL,
    Board,
    as_played,
    from_across,
    guarded,
    opponents,
    stepped,
    swapped,
    waiting,
)
from keezen.kernel.compiling import inlined
from keezen.rules.board import HOME

ACE, FOUR, SEVEN, JACK, KING = 0, 3, 6, 10, 12
RANKS = 13
ONE_OF_EACH = 0x1111111111111
FOLD = 15
# A Jack has at most 48 moves, a seven 40, and three other cards 5 each.
MOST_MOVES = 128


@inlined
def ranks_in(cards: int) -> int:
    """Bit 4n is set if there is a card of rank n."""
    return (cards | cards >> 1 | cards >> 2) & ONE_OF_EACH


@inlined
def can_enter(board: Board) -> bool:
    return board.own & 1 == 0 and waiting(board) > 0


@inlined
def walkers(board: Board, steps: int) -> int:
    """The own pawns on the track that can walk this far."""
    starts = guarded(board)
    overshoot = max(0, steps - lowest(board.homes & FULL | 16))
    return board.own & ~(starts - (starts >> steps)) & shift_down(-1, overshoot)


@inlined
def backers(board: Board) -> int:
    return board.own & ~((guarded(board) | board.own & 1) * 0b11110)


@inlined
def swappable(board: Board) -> int:
    return (opponents(board) | rotate_up(board.partner, 32)) & ~guarded(board)


@inlined
def list_moves(seen_by_player: Board, hand: int, moves: Words) -> int:
    """Writes one move for each rank and resulting position, and gives how many."""
    board = as_played(seen_by_player)
    ranks, n = ranks_in(hand), 0
    while ranks:
        rank = lowest(ranks) >> 2
        ranks &= ranks - 1
        if rank == SEVEN:
            n = _splits(board, moves, n)
        if rank in (ACE, KING):
            moves[n] = _move(rank, ENTERING, 0)
            n += can_enter(board)
        if rank == JACK:
            n = _swaps(board, moves, n)
        elif rank == FOUR:
            n = _backward(board, moves, n)
        elif rank != KING:
            n = _forward(board, rank + 1, rank, moves, n)
    return n


@inlined
def after(seen_by_player: Board, move: int) -> Board:
    if move == FOLD:
        return seen_by_player
    board, across = as_played(seen_by_player), seen_by_player.homes & FULL == FULL
    origin, target = move >> 4 & 127, move >> 11 & 127
    board = swapped(board, origin, target) if move & 15 == JACK else stepped(board, origin, target)
    if move >> 18:
        across ^= board.homes & FULL == FULL
        board = stepped(as_played(board), move >> 18 & 127, move >> 25)
    return from_across(board) if across else board


@inlined
def _move(rank: int, origin: int, target: int) -> int:
    return rank | origin << 4 | target << 11


@inlined
def _split(origin: int, steps: int, second: int) -> int:
    return _move(SEVEN, origin, origin + steps) | second << 18 | second + 7 - steps << 25


@inlined
def _reach(starts: int, home: int, square: int) -> int:
    """How far a pawn can walk."""
    if square >= HOME:
        return lowest((home | 16) >> square - HOME + 1)
    ahead = starts >> square >> 1
    return lowest(ahead) if ahead else 63 - square + lowest(home | 16)


@inlined
def _forward(board: Board, steps: int, rank: int, moves: Words, n: int) -> int:
    pawns, home = walkers(board, steps), board.homes & FULL
    while pawns:
        moves[n] = _move(rank, lowest(pawns), lowest(pawns) + steps)
        n += 1
        pawns &= pawns - 1
    free = FULL & ~home
    # A pawn at home needs every square up to its target free.
    pawns = home & free >> 1 & free >> min(2, steps) & free >> min(3, steps) & free >> steps
    while pawns:
        moves[n] = _move(rank, HOME + lowest(pawns), HOME + lowest(pawns) + steps)
        n += 1
        pawns &= pawns - 1
    return n


@inlined
def _backward(board: Board, moves: Words, n: int) -> int:
    pawns = backers(board)
    while pawns:
        moves[n] = _move(FOUR, lowest(pawns), lowest(pawns) - 4 & 63)
        n += 1
        pawns &= pawns - 1
    return n


@inlined
def _swaps(board: Board, moves: Words, n: int) -> int:
    own = board.own
    while own:
        others = swappable(board)
        while others:
            moves[n] = _move(JACK, lowest(own), lowest(others))
            n += 1
            others &= others - 1
        own &= own - 1
    return n


@inlined
def _splits(board: Board, moves: Words, n: int) -> int:
    """The front pawn walks first and stays in front, or is hit.

    Any other order or overtaking leaves a position that one of these leaves too.
    """
    starts, home = guarded(board), board.homes & FULL
    track, at_home = board.own, home
    while track or at_home:
        back = lowest(track) if track else HOME + lowest(at_home)
        track, at_home = (track & track - 1, at_home) if track else (0, at_home & at_home - 1)
        track_ahead, home_ahead = track, at_home
        while track_ahead or home_ahead:
            front = lowest(track_ahead) if track_ahead else HOME + lowest(home_ahead)
            vacated = 0 if track_ahead else home_ahead & -home_ahead
            track_ahead, home_ahead = track_ahead & track_ahead - 1, home_ahead & ~vacated
            least = max(1, 7 - _reach(starts, home & ~vacated, back))
            for steps in range(least, min(6, _reach(starts, home, front)) + 1):
                lands, follows = front + steps, back + 7 - steps
                stays_behind = follows < lands or follows == lands < HOME
                # Taking the front pawn's place on the track is the same as walking all seven.
                moves[n] = _split(front, steps, back)
                n += stays_behind and not follows == front < HOME
    last = lowest(board.own)
    if home == 0b1110 and HOME - 6 <= last < HOME:
        n = _rests_for_partner(from_across(board), last, moves, n)
    return n


@inlined
def _rests_for_partner(board: Board, last: int, moves: Words, n: int) -> int:
    steps, first = HOME - last, n
    n = _forward(board, 7 - steps, SEVEN, moves, n)
    for index in range(first, n):
        moves[index] = _split(last, steps, moves[index] >> 4 & 127)
    return n
