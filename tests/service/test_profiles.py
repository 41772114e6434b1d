"""A profile's games: which are taken in, and which turns and wins count as its owner's."""

import asyncio
import json
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from keezen import make_bot
from keezen.events import after
from keezen.refusal import RefusalError
from keezen.service import codec
from keezen.service.keys import key_of
from keezen.service.profile.commands import TournamentClaim
from keezen.service.profile.download import as_file
from keezen.service.profile.events import GameWeighed
from keezen.service.profile.own_turns import own_turns
from keezen.service.profile.profiles import Profiles
from keezen.service.profile.state import Sitter, Weighing
from keezen.service.replay.replays import Replays
from keezen.service.table import lobby, play
from keezen.service.table.company_events import Joined, SeatMoved
from keezen.service.table.events import BotsChosen, Hinted, Opened, Played
from keezen.service.table.state import Person, Settings, Table
from keezen.service.tournament import commands
from keezen.service.tournament.tournaments import Tournaments
from keezen.store.log import EventLog
from tests.service.halls import Hall

pytestmark = pytest.mark.anyio

ANJA, BERT = Person(key_of("anja"), "Anja", 0), Person(key_of("bert"), "Bert", 2)


@cache
def played(turns):
    """The deals and moves of one seeded game, whoever sits there."""
    random, bot = Random(1), make_bot("random", seed=1)
    with patch.object(play, "SystemRandom", lambda: random):
        events = lobby.started()
        table = after(Table(), *events)
        while not table.game.result and sum(isinstance(e, Played) for e in events) < turns:
            new = play.turn_taken(table.game, bot.choose(table.game.view(table.game.turn)))
            events, table = [*events, *new], after(table, *new)
    return events, table.game


def game(*people, turns=40, bot="club", ended=True):
    events, state = played(turns)
    opened = Opened(Settings(minutes=None, patience=None, pace=10, bots=(bot,) * 4))
    bell = play.bell(state) if ended and not state.result else []
    return [opened, *map(Joined, people), *events, *bell]


def places_of(events, seat):
    return [
        at for at, event in enumerate(events) if isinstance(event, Played) and event.seat == seat
    ]


def own(events, person, name=""):
    return own_turns([codec.dump(event, 0) for event in events], person.key, name)


@pytest.fixture
def log(tmp_path):
    """A profile asks nothing of the database that other streams do not."""
    log = EventLog(tmp_path / "keezen.sqlite")
    yield log
    log.close()


@pytest.fixture
def tournaments(tables):
    return Tournaments(tables)


@pytest.fixture
async def profiles(tables, tournaments, monkeypatch):
    profiles = Profiles(tables.ledger, tournaments.ledger)
    monkeypatch.setattr(profiles.queue, "ask", lambda *_: None)
    return profiles


async def take_in(profiles, tables, token, events, seat_token="anja"):
    table_id = (await tables.ledger.create(events)).id
    await profiles.take_in(token, "", {table_id: seat_token}, {})
    return table_id


def test_a_stand_in_and_a_hint_each_take_one_turn_away():
    events = game(ANJA)
    all_turns = own(events, ANJA).turns
    first, second, *_ = places_of(events, 0)
    events[first] = Played(0, events[first].move, events[first].cards, True, "greedy")
    events[second:second] = [Hinted(), Hinted()]
    turns, result = own(events, ANJA)
    assert turns == all_turns[2:]
    assert (result.turns, result.own_turns, result.counts) == (len(all_turns), len(turns), True)


def test_a_latecomer_has_only_the_turns_since_and_no_win_for_a_few():
    events = game(ANJA)
    *earlier, last = places_of(events, 0)
    events.insert(last, Joined(late := Person(key_of("late"), "Cor", 0)))
    before, since = own(events, ANJA).result, own(events, late).result
    assert (before.own_turns, before.counts) == (len(earlier), True)
    assert (since.own_turns, since.counts) == (1, False)


def test_a_seat_that_moves_to_another_phone_keeps_its_turns():
    events = game(ANJA)
    turns = own(events, ANJA).turns
    events.insert(places_of(events, 0)[3], SeatMoved((0,), key_of("phone")))
    assert own(events, ANJA).turns == own(events, Person(key_of("phone"), "", 0)).turns == turns


def test_the_level_is_the_weakest_bot_that_played_and_none_against_a_person():
    events = game(ANJA, bot="greedy")
    events.insert(places_of(events, 0)[-2], BotsChosen(("champion",) * 4))
    assert own(events, ANJA).result.level == "greedy"
    assert own(game(ANJA, Person("other", "Cor", 1)), ANJA).result.level is None


async def test_on_a_shared_device_the_name_says_who_it_is(profiles, tables):
    token = await profiles.create()
    await take_in(profiles, tables, token, game(ANJA, Person(ANJA.key, "Cor", 1)))
    assert (await profiles.view(token, 10)).wins == (0, 0)
    await profiles.rename(token, "  cor ")
    view = await profiles.view(token, 10)
    assert (view.wins, view.finished[0].company.seat) == ((0, 1), 1)


async def test_a_letter_after_the_name_is_still_the_same_person(profiles, tables):
    token = await profiles.create()
    await profiles.rename(token, "Cor")
    await take_in(profiles, tables, token, game(ANJA, Person(ANJA.key, "Cor B", 1)))
    assert (await profiles.view(token, 10)).finished[0].company.seat == 1


async def test_wins_go_by_level_and_partner_and_my_turn_comes_first(profiles, tables):
    token, winner = await profiles.create(), played(10_000)[1].result.winner
    me = Person(ANJA.key, "Anja", seat := 0 if winner == "red" else 1)
    await take_in(profiles, tables, token, game(me, Person("b", "Bert", seat + 2), turns=10_000))
    await take_in(profiles, tables, token, game(ANJA, Person("b", "BERT", 2), bot="greedy"))
    await take_in(profiles, tables, token, game(ANJA))
    on_turn = played(40)[1].turn
    seats = (on_turn + 1) % 4, on_turn, (on_turn + 2) % 4
    for one in seats:
        await take_in(profiles, tables, token, game(Person(ANJA.key, "A", one), ended=False))
    view = await profiles.view(token, 2)
    assert [one.status for one in view.running] == ["my-turn", "running", "running"]
    assert {one.token for one in view.running} == {"anja"}
    assert view.by_level == {"greedy": (0, 1), "club": (1, 2)}
    assert view.by_partner == {Sitter("Bert"): (1, 2), Sitter("", "club"): (0, 1)}
    assert (len(view.finished), view.older) == (2, 1)


async def test_a_game_that_ends_or_expires_while_nobody_looks(profiles, tables, log):
    token = await profiles.create()
    ends, expires = [await take_in(profiles, tables, token, game(ANJA, ended=False)) for _ in "12"]
    await tables.ledger.change(ends, lambda table: play.bell(table.game))
    log.delete(expires, (await tables.ledger.read(expires)).revision)
    view = await profiles.view(token, 10)
    assert (view.running, [one.table for one in view.finished]) == ([], [ends])
    assert list((await profiles.read(token)).state.games) == [ends]


async def test_only_a_seats_token_takes_a_game_in_and_only_once(profiles, tables):
    token = await profiles.create()
    for ended in (True, False):
        await take_in(profiles, tables, token, game(ANJA, ended=ended), "stranger")
    await profiles.take_in(token, "x" * 99, {"nothing": "anja"}, {"none": TournamentClaim()})
    assert (await profiles.read(token)).revision == 1
    table_id = await take_in(profiles, tables, token, game(ANJA))
    revision = (await profiles.read(token)).revision
    await profiles.take_in(token, "", {table_id: "anja"}, {})
    assert (await profiles.read(token)).revision == revision


async def test_a_hint_is_stored_only_once_it_is_given(tables, log, monkeypatch):
    events = game(Person(ANJA.key, "", played(40)[1].turn), ended=False)
    table_id, answers = (await tables.ledger.create(events)).id, [None, "a move"]

    async def advise(_view):
        if answer := answers.pop(0):
            return answer
        raise RefusalError("stale", "warming-up")

    monkeypatch.setattr(tables.bots, "advise", advise)
    monkeypatch.setattr(tables.bots, "get_ready", lambda: None)
    with pytest.raises(RefusalError):
        await tables.hint(table_id, "anja")
    await tables.hint(table_id, "anja")
    assert [event.kind for event in log.read(table_id, len(events))] == ["hinted"]


async def test_a_new_link_or_a_merge_keeps_the_seats_and_ends_the_old_link(profiles, tables, log):
    old, other = await profiles.create(), await profiles.create()
    await take_in(profiles, tables, old, game(ANJA, ended=False))
    await take_in(profiles, tables, other, game(BERT, ended=False), "bert")
    finished = await take_in(profiles, tables, other, game(BERT), "bert")
    await profiles.change(other, lambda _: [GameWeighed(finished, Weighing(40, 0.4, 0.02, {}, ()))])
    token = await profiles.renew_link(old)
    await profiles.merge(token, other)
    view = await profiles.view(token, 10)
    assert {one.token for one in view.running} == {"anja", "bert"}
    assert view.form.value == pytest.approx(50)

    stream = await profiles.read(token)
    kept = json.dumps(log.read(stream.id)) + as_file(stream.state, "").decode()
    assert [secret for secret in (token, "anja", "bert") if secret in kept] == []
    await profiles.delete(token)
    assert log.count("profile") == 0
    for ended in (old, other, token, "", "\0.\ud800", f"{finished}.x"):
        with pytest.raises(RefusalError, match="no-profile"):
            await profiles.view(ended, 10)


async def test_a_place_is_shown_unless_it_is_secret_and_goes_with_its_tournament(
    profiles, tournaments
):
    stream = await tournaments.open(commands.opening({"name": "Avond"}, list("ABCD")))
    organiser, token = stream.state.token, await profiles.create()
    drawn = await tournaments.draw(stream.id, organiser, publish=True)
    me = drawn.state.current.seating.tables[0][0]
    await tournaments.command(stream.id, commands.link_anew, organiser, {(me, 0): "phone"})
    await profiles.take_in(token, "", {}, {stream.id: TournamentClaim("phone", None, "wrong")})

    async def line_after(*change):
        await tournaments.command(stream.id, commands.change, organiser, *change)
        return (await profiles.view(token, 10)).tournaments[0]

    result = {"number": 1, "table": 1, "version": 0, "home": [4, 0, 4, 0], "first": 0}
    line = await line_after("decide", result)
    assert (line.name, line.place, line.token, line.organises) == ("Avond", 1, "phone", False)
    assert (await line_after("hide-standings", {"on": True})).place is None
    await tournaments.delete(stream.id)
    assert (await profiles.up_to_date(token)).tournaments == {}


async def test_an_online_game_has_no_result_while_the_standings_are_secret(log, time):
    hall = await Hall(log, time).open(4)
    profiles = Profiles(hall.tables.ledger, hall.tournaments.ledger)
    token = await profiles.create()
    await hall.ask("hide-standings", on=True)
    await hall.ask("start", number=1)
    await hall.wake()
    await hall.ask("ring", number=1)
    await profiles.take_in(token, "", {hall.table(): await hall.link(0)}, {})
    view = await profiles.view(token, 10)
    assert ([one.status for one in view.running], view.finished) == (["secret"], [])
    await hall.ask("hide-standings", on=False)
    assert [one.result.outcome for one in (await profiles.view(token, 10)).finished] == ["drawn"]
    await hall.tournaments.delete(hall.id)
    assert (await profiles.up_to_date(token)).games == {}


@pytest.mark.slow
async def test_the_weigher_names_only_own_moves_and_their_views_can_be_rebuilt(
    tables, tournaments, log
):
    profiles = Profiles(tables.ledger, tournaments.ledger)
    token = await profiles.create()
    await take_in(profiles, tables, token, events := game(ANJA, turns=80))
    assert (await profiles.view(token, 10)).being_weighed == 1
    await asyncio.gather(*profiles.queue._under_way.values())
    moves = await profiles.costliest_moves(token)
    assert moves == sorted(moves, key=lambda move: -move.cost) != []
    record = (await Replays(log, tables.ledger).read(moves[0].table)).record
    for move in moves:
        assert move.turn in own(events, ANJA).turns
        assert move.better in map(str, record.turns[move.turn].before.view(move.seat).legal_moves)
    assert (await profiles.view(token, 10)).being_weighed == 0
