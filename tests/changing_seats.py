"""Stores a finished game in which a seat was played by several hands."""

import time
from random import Random
from unittest.mock import patch

from keezen import make_bot
from keezen.events import after
from keezen.rules.move import FOLD
from keezen.service import codec
from keezen.service.keys import key_of, new_code, new_id
from keezen.service.table import lobby, play
from keezen.service.table.company_events import Seated
from keezen.service.table.events import Opened, Reviewed
from keezen.service.table.state import Person, Settings, Table
from keezen.store.log import EventLog, Heading
from tests.databases import create
from tests.staging import token_of


def seated(seat, name):
    return Seated(Person(key_of(token_of(seat)), name, seat))


def stage_changing_seats(database, turns, changes, stood_in=(), review=None, by="human"):
    """Gives the table's id and the seat of each turn. The bell rings after `turns`.

    `changes` has the events that come before a turn. In the turns `stood_in`, a person's stand-in
    throws the hand away, which is the costliest thing that a seat can do.
    """
    random, bot, seats = Random(3), make_bot("greedy", seed=3), []
    with patch.object(play, "SystemRandom", lambda: random):
        events = [Opened(Settings(patience=None)), *changes[0], *lobby.started()]
        table = after(Table(), *events)
        for turn in range(turns):
            before = changes.get(turn, []) if turn else []
            game = (table := after(table, *before)).game
            stand_in = turn in stood_in and table.person_at(game.turn) is not None
            move = FOLD if stand_in else bot.choose(game.view(game.turn))
            taken = play.turn_taken(
                game, move, by=by and "greedy" if stand_in else by, stand_in=stand_in
            )
            table = after(table, *taken)
            events += [*before, *taken]
            seats.append(game.turn)
            if table.game.result:
                break
        else:
            events += play.bell(table.game)
    if review:
        events.append(Reviewed(review(seats)))
    heading, log = Heading(new_id(), "table", new_code()), EventLog(database)
    create(log, heading, [codec.dump(event, time.time()) for event in events])
    log.close()
    return heading.id, seats


def review_naming(turns, play=0.0):
    """A review for `stage_changing_seats` that calls these turns mistakes."""

    def review(seats):
        mistake = {"better": "fold", "cost": 0.07, "reason": "ace-spent"}
        mistakes = [
            [
                mistake | {"turn": at, "colour": None, "square": None}
                for at in turns
                if seats[at] == seat
            ]
            for seat in range(4)
        ]
        chances = [0.5] * (len(seats) - 1) + [0.8, 0.5]
        return {
            "chances": chances,
            "mistakes": mistakes,
            "cards": -play,
            "play": play,
            "lost": [0] * 4,
        }

    return review
