"""Playing games with the network, and learning from them."""

from gradient import LONGEST_GAME, Gradient, end_game, learn
from rivals import RIVALS, learn_from_rivals

from keezen.bots.compiled import network
from keezen.bots.compiled.greedy import greedy_move
from keezen.bots.compiled.network import Mind
from keezen.kernel.bits import Words, random_word
from keezen.kernel.board import Board, has_won
from keezen.kernel.compiling import compiled, entry, inlined
from keezen.kernel.moves import after
from keezen.kernel.table import PackedTable, dealt, given_up, needs_deal, new_table, passed_on

RECORD = 13


@entry
def learn_from_games(
    mind: Mind, gradient: Gradient, record: Words, seed: int, games: int, trace: float, rivals: bool
) -> None:
    """Adds the gradient of TD(λ), with `trace` as λ, and if asked that of comparing `rivals`."""
    for game in range(games):
        key = random_word(seed, game)
        turns, winner = _play(mind, record, key, -1)
        if winner >= 0:
            _learn_backward(mind, gradient, record[: turns * RECORD], 1.0 - winner, trace)
        if rivals:
            for turn in range(min(turns, LONGEST_GAME // RIVALS)):
                table = _recorded(record, turn)[0]
                learn_from_rivals(mind, gradient, turn * RIVALS, table, random_word(~key, turn))
            end_game(gradient)


@inlined
def _recorded(record: Words, turn: int) -> tuple[PackedTable, int]:
    """The table before this turn, and the move that was made."""
    facts = record[turn * RECORD :]
    board = Board(facts[8], facts[9], facts[10], facts[11], facts[12])
    hands = (facts[4], facts[5], facts[6], facts[7])
    return PackedTable(board, hands, facts[2], facts[1], facts[0]), facts[3]


@compiled
def _learn_backward(
    mind: Mind, gradient: Gradient, record: Words, result: float, trace: float
) -> None:
    """A seat learns from its own next turn: the turns between are judged without its hand.

    Between two deals all seats know the same, so that position learns from all four, and all four
    learn from it. `result` and `targets` are red's chances.
    """
    targets = (result, result, result, result)
    for turn in range(len(record) // RECORD - 1, -1, -1):
        table, move = _recorded(record, turn)
        seat, hand = table.seat, table.hands[0]
        board, cards = after(table.board, move), given_up(hand, move)
        ends_deal = sum(table.hands) == cards
        target = sum(targets) / 4 if ends_deal else targets[seat]
        mine = 1 - target if seat & 1 else target
        estimate = learn(mind, gradient, turn, table, board, hand - cards, mine)
        target = trace * target + (1 - trace) * (1 - estimate if seat & 1 else estimate)
        targets = (
            target if ends_deal or seat == 0 else targets[0],
            target if ends_deal or seat == 1 else targets[1],
            target if ends_deal or seat == 2 else targets[2],
            target if ends_deal or seat == 3 else targets[3],
        )
    end_game(gradient)


@entry
def wins_against_greedy(mind: Mind, record: Words, seed: int, games: int) -> int:
    wins = 0
    for game in range(games):
        greedy_team = game & 1
        wins += _play(mind, record, random_word(seed, game >> 1), greedy_team)[1] == 1 - greedy_team
    return wins


@compiled
def _play(mind: Mind, record: Words, key: int, greedy_team: int) -> tuple[int, int]:
    """Gives the turns recorded and the winning team, or -1 if an untrained network never ends."""
    table = new_table()
    for turn in range(LONGEST_GAME):
        if needs_deal(table):
            table = dealt(table, random_word(key, table.deal_number), mind.moves)
        if table.seat & 1 == greedy_team:
            move = greedy_move(table.board, table.hands[0], random_word(~key, turn), mind.moves)
        else:
            move = network.best_move(mind, table, False)[0]
        board, cards = after(table.board, move), given_up(table.hands[0], move)
        if has_won(board):
            return turn, table.seat & 1
        facts = (table.seat, table.deal_number, table.pile, move, *table.hands, *table.board[:])
        for index in range(RECORD):
            record[turn * RECORD + index] = facts[index]
        table = passed_on(table, board, cards)
    return LONGEST_GAME, -1
