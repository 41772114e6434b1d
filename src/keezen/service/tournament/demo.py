"""An evening in progress to look around in: made-up names, and games played by bots."""

from functools import reduce
from random import Random

from keezen.bots import make_bot
from keezen.rules.game import Game
from keezen.rules.scoring import Result
from keezen.service.streams import Fact
from keezen.service.tournament import commands
from keezen.service.tournament.events import apply
from keezen.store.log import Event
from keezen.tournament.state import Tournament

_FIRST = """Anja Bert Carla Dirk Els Fatima Gerrit Hanneke Ids Joke Koos Lies Mehmet Nel Otto Petra
Rinus Sanne Teun Vera Wim Zoë"""
_LAST = ("de Vries", "Bakker", "van Dijk", "Smit", "Mulder", "ter Horst", "Visser")
_ROUNDS_PLAYED = 2
_TURNS_BEFORE_THE_BELL = (180, 320)


def demo(name: str, random: Random) -> list[Fact]:
    names = [f"{first} {random.choice(_LAST)}" for first in _FIRST.split()]
    facts = commands.opening({"name": name}, {}, names)
    for number in range(1, _ROUNDS_PLAYED + 2):
        tournament = reduce(apply, (Event(kind, 0, data) for kind, data in facts), Tournament())
        facts += [commands.proposal(tournament, "cards", random), ("publish", {})]
        for table in range(1, len(names) // 4 + 1) if number <= _ROUNDS_PLAYED else ():
            result = _played(random)
            outcome = {"home": list(result.home), "first": result.first}
            facts.append(("decide", {"number": number, "table": table, **outcome}))
    return facts


def _played(random: Random) -> Result:
    seed = random.getrandbits(32)
    game, bot = Game(seed), make_bot("greedy", seed)
    for _ in range(random.randint(*_TURNS_BEFORE_THE_BELL)):
        if game.result:
            return game.result
        game.play(bot.choose(game.view(game.turn)))
    if not game.is_over:
        game.ring_bell()
    assert game.result
    return game.result
