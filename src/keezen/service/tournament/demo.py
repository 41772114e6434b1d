"""An evening in progress to look around in: made-up names, and games played by bots."""

from random import Random

from keezen.bots import make_bot
from keezen.events import after
from keezen.rules.game import Game
from keezen.rules.scoring import Result
from keezen.service.tournament.commands import Events, opening
from keezen.tournament.draft import draw
from keezen.tournament.publishing import Published
from keezen.tournament.results import ResultEntered
from keezen.tournament.state import Tournament

_FIRST = """Anja Bert Carla Dirk Els Fatima Gerrit Hanneke Ids Joke Koos Lies Mehmet Nel Otto Petra
Rinus Sanne Teun Vera Wim Zoë"""
_LAST = ("de Vries", "Bakker", "van Dijk", "Smit", "Mulder", "ter Horst", "Visser")
_ROUNDS_PLAYED = 2
_TURNS_BEFORE_THE_BELL = (180, 320)


def demo(name: str, random: Random) -> Events:
    names = [f"{first} {random.choice(_LAST)}" for first in _FIRST.split()]
    events = list(opening({"name": name}, names))
    for number in range(1, _ROUNDS_PLAYED + 2):
        events += [draw(after(Tournament(), *events), "cards", random), Published()]
        for table in range(1, len(names) // 4 + 1) if number <= _ROUNDS_PLAYED else ():
            result = _played(random)
            events.append(ResultEntered(number, table, result.home, result.first))
    return events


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
