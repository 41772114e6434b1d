"""Stores a seeded game that has been played up to a wanted moment."""

import time
from dataclasses import replace
from itertools import count
from random import Random
from unittest.mock import patch

from keezen import make_bot
from keezen.events import after
from keezen.rules.cards import PACK
from keezen.rules.move import Move
from keezen.service import codec
from keezen.service.keys import key_of, new_code, new_id
from keezen.service.table import lobby, play
from keezen.service.table.company_events import Seated
from keezen.service.table.events import Dealt, Opened, Started
from keezen.service.table.state import Person, Settings, Table
from keezen.store.log import EventLog, Heading
from tests.databases import create


def token_of(seat):
    return f"token-of-seat-{seat}"


def stage(database, until, names=("",), **settings):
    """People take the first seats. Gives the table's id and the state that `until` accepted."""
    events, game = played_until(until, _opening(names, settings))
    return _stored(database, events), game


def played_until(until, opening):
    """The events, which begin with `opening`, and the state that `until` accepted."""
    return next(filter(None, (_play(seed, opening, until) for seed in count())))


def stage_moves(database, hands, moves, names=("",), **settings):
    """For a moment that chance seldom gives. Any hands will do, and seat 1 moves first."""
    events = [*_opening(names, settings), Started(), Dealt(tuple(tuple(h.split()) for h in hands))]
    for move in moves.split():
        events += play.turn_taken(after(Table(), *events).game, Move.parse(move))
    return _stored(database, events), after(Table(), *events).game


def _opening(names, settings):
    people = [Seated(Person(key_of(token_of(seat)), name, seat)) for seat, name in enumerate(names)]
    return [Opened(Settings(**{"patience": None, **settings})), *people]


def _stored(database, events):
    heading, now = Heading(new_id(), "table", new_code()), time.time()
    log = EventLog(database)
    create(log, heading, [codec.dump(event, now) for event in events])
    log.close()
    return heading.id


def my_turn_with(*ranks, moves=1):
    """Seat 0 is on turn and each of these ranks has at least this many moves."""
    return lambda game: (
        game.turn == 0
        and all(sum(move.rank == rank for move in game.legal_moves) >= moves for rank in ranks)
    )


def dead_cards(game):
    playable = {move.rank for move in game.legal_moves}
    return [card for card in game.hands[game.turn] if card.rank not in playable]


def with_other_hidden_cards(game, seat, random):
    known = {*game.pile, *(() if seat is None else game.hands[seat])}
    unseen = [card for card in PACK if card not in known]
    random.shuffle(unseen)
    hands = tuple(
        hand if holder == seat else tuple(unseen.pop() for _ in hand)
        for holder, hand in enumerate(game.hands)
    )
    return replace(game, hands=hands)


def _play(seed, opening, until):
    random, bot = Random(seed), make_bot("greedy", seed=seed)
    with patch.object(play, "SystemRandom", lambda: random):
        events = [*opening, *lobby.started()]
        table = after(Table(), *events)
        while not until(table.game):
            if table.game.result:
                return None
            new = play.turn_taken(table.game, bot.choose(table.game.view(table.game.turn)))
            table = after(table, *new)
            events += new
    return events, table.game
