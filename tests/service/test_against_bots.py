"""Which games count towards the suggestion of another level, and the rematch that takes it up."""

from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

from keezen.bots import BOTS, LEVELS
from keezen.coach.form import BOT_LEVELS
from keezen.events import after
from keezen.i18n.texts import texts_in
from keezen.refusal import RefusalError
from keezen.service import codec
from keezen.service.keys import key_of
from keezen.service.profile.own_turns import WEAKEST_FIRST
from keezen.service.table import play, rematch
from keezen.service.table.against_bots import against_bots, may_count
from keezen.service.table.company_events import Joined
from keezen.service.table.events import BotsChosen, Opened, Played
from keezen.service.table.state import Fixture, Person, Settings, Table
from keezen.tournament.settings import Bot
from tests.staging import played_until

ME = Person(key_of("me"), "Anja", 0)


@cache
def won_by_red():
    return tuple(played_until(lambda game: game.result and game.result.winner == "red", [])[0])


def game_of(*people, bots=("casual",) * 4):
    return [Opened(Settings(bots=bots)), *map(Joined, people), *won_by_red()]


def counted(events):
    game = against_bots([codec.dump(event, at) for at, event in enumerate(events)])
    return game and (game.easier, game.level, game.harder, game.won)


def test_every_list_of_levels_is_the_same_and_every_bot_has_a_name():
    assert get_args(Bot) == tuple(BOT_LEVELS) == LEVELS
    assert sorted(WEAKEST_FIRST) == sorted(BOTS)
    assert tuple(bot for bot in WEAKEST_FIRST if bot in LEVELS) == LEVELS
    for t in map(texts_in, ("nl", "en")):
        assert len({t(f"bots.{bot}") for bot in BOTS}) == len(BOTS)
        for number, bot in enumerate(LEVELS, 1):
            assert t(f"level.{bot}") == f"{number} · {t(f'bots.{bot}')}"


@pytest.mark.parametrize(
    ("people", "bots", "expected"),
    [
        ([ME], ["casual"] * 4, ("greedy", "casual", "regular", True)),
        ([replace(ME, seat=1)], ["greedy"] * 4, (None, "greedy", "casual", False)),
        (
            [ME, replace(ME, name="Bert", seat=2)],
            ["champion"] * 4,
            ("club", "champion", None, True),
        ),
        ([ME, replace(ME, name="Bert", seat=1)], ["casual"] * 4, None),
        ([ME, Person(key_of("other"), "Bert", 2)], ["casual"] * 4, None),
        ([ME], ["random"] * 4, None),
        ([ME], ["casual", "casual", "champion", "casual"], None),
    ],
)
def test_one_team_on_one_device_counts_against_one_offered_level(people, bots, expected):
    assert counted(game_of(*people, bots=tuple(bots))) == expected


def test_a_level_may_change_only_before_the_bots_have_moved():
    events, change = game_of(ME), BotsChosen(("club",) * 4)
    assert counted([*events[:4], change, *events[4:]]) == ("regular", "club", "champion", True)
    assert counted([*events[:50], change, *events[50:]]) is None


def test_a_game_that_the_beginner_played_in_another_bots_place_does_not_count():
    events = game_of(ME)
    instead = [replace(one, by="greedy") if isinstance(one, Played) else one for one in events]
    assert counted(instead) is None
    assert counted(instead[:30] + events[30:]) == counted(events) is not None


def test_a_spectator_a_bell_and_a_tournament_do_not_count():
    events = game_of(ME)
    ended, running = after(Table(), *events), after(Table(), *events[:50])
    assert may_count(ended, ME.key)
    assert not may_count(ended, key_of(""))
    assert not may_count(running, ME.key)
    assert not may_count(after(running, *play.bell(running.game)), ME.key)
    assert not may_count(replace(ended, fixture=Fixture("evening", 1, 1)), ME.key)


def test_only_a_table_on_one_device_gets_a_rematch_at_another_level():
    alone = after(Table(), *game_of(ME))
    following = after(Table(), *rematch.opening("id", alone, ME, "regular"))
    assert following.settings == replace(alone.settings, bots=("regular",) * 4)
    shared = after(Table(), *game_of(ME, Person(key_of("other"), "Bert", 2)))
    with pytest.raises(RefusalError):
        rematch.opening("id", shared, ME, "regular")
