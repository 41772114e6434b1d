"""Keezen by the official tournament rules. The names in `__all__` are the public interface."""

from keezen.bots import Bot, make_bot
from keezen.kernel.simulation import Simulation, simulate
from keezen.rules.cards import Card, Rank
from keezen.rules.game import Game
from keezen.rules.move import Move
from keezen.rules.position import Position
from keezen.rules.record import Record, RecordError
from keezen.rules.refusals import IllegalMove
from keezen.rules.scoring import Result, Scoring
from keezen.rules.view import Play, View

__all__ = [
    "Bot",
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "Play",
    "Position",
    "Rank",
    "Record",
    "RecordError",
    "Result",
    "Scoring",
    "Simulation",
    "View",
    "make_bot",
    "simulate",
]
