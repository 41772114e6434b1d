import asyncio
import subprocess
import threading
from concurrent.futures import Future
from contextlib import aclosing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from keezen import make_bot
from keezen.service.table import bot_runner, play
from keezen.service.table.state import Settings

pytestmark = pytest.mark.anyio

CHAMPION_LEADS = ["human", "champion", "human", "human"]


class Slow:
    """Stands for any compiled bot, and thinks until it is told to stop."""

    def __init__(self):
        self.asked, self.done = [], threading.Event()

    def choose(self, view):
        self.done.wait(30)
        return make_bot("greedy").choose(view)


@pytest.fixture
async def slow(tables, monkeypatch):
    bot, loaded = Slow(), Future()
    loaded.set_result(True)
    tables.bots._loading = loaded
    monkeypatch.setattr(bot_runner, "make_bot", lambda name: bot.asked.append(name) or bot)
    await tables.scheduler.start()
    yield bot
    bot.done.set()
    await tables.scheduler.stop()


async def until(condition):
    async with asyncio.timeout(30):
        while not await condition():
            await asyncio.sleep(0.005)


async def test_thinking_holds_up_no_table_and_each_turn_is_thought_about_once(tables, slow):
    busy = [(await tables.start_game(CHAMPION_LEADS, Settings()))[0] for _ in range(50)]
    table, tokens = await tables.start_game(["human", "human", "greedy", "human"], Settings())
    move = str((await tables.view(table, tokens[1])).game.legal_moves[0])
    await tables.command(table, tokens[1], play.move, 1, move)
    assert (await tables.view(table, None)).game.turn == 3
    assert {(await tables.view(each, None)).version for each in busy} == {1}

    async def all_moved():
        return {(await tables.view(each, None)).version for each in busy} == {2}

    slow.done.set()
    await until(all_moved)
    assert slow.asked == ["champion"] * 50


async def test_a_thought_that_ends_after_the_bell_is_not_played(tables, slow, time, log):
    table, _ = await tables.start_game(CHAMPION_LEADS, Settings())
    await until(lambda: asyncio.sleep(0, slow.asked))
    time.seconds += 45 * 60
    slow.done.set()
    await tables.scheduler.stop()
    assert [event.kind for event in log.read(table)][-3:] == ["dealt", "bell", "ended"]


@pytest.fixture
def compiler(tables, slow, monkeypatch):
    """The process that compiles, which ends when the test sets `done`."""
    done = threading.Event()
    process = SimpleNamespace(done=done, returncode=0)
    process.communicate = lambda timeout: (done.wait(30), b"")
    process.kill = lambda: (setattr(process, "returncode", -9), done.set())
    monkeypatch.setattr(bot_runner.subprocess, "Popen", lambda *_, **__: process)
    monkeypatch.setattr(bot_runner, "warm_up", lambda names: None)
    monkeypatch.setattr(bot_runner, "_WORTH_WAITING", 0)
    tables.bots._loading = None
    slow.done.set()
    yield process
    done.set()


async def waiting_table(tables):
    table, tokens = await tables.start_game(CHAMPION_LEADS, Settings())
    await until(lambda: asyncio.sleep(0, tables.bots._loading))
    return table, tokens


async def test_the_chosen_bot_is_waited_for_and_the_clock_gets_that_time_back(
    tables, slow, compiler, time
):
    table, tokens = await waiting_table(tables)
    async with aclosing(tables.follow(table, tokens[0], 30)) as page:
        await anext(page)
        time.seconds += 8
        view = await tables.view(table, None)
        assert (slow.asked, view.warming_up, view.seconds_left) == ([], True, 45 * 60 - 8)
        compiler.done.set()
        while (view := await anext(page)) is None or view.version == 1:
            pass
    assert set(slow.asked) == {"champion"}
    assert (view.warming_up, view.seconds_left, view.deserted) == (False, 45 * 60, False)


async def test_nobody_stands_in_because_the_server_stops(tables, slow, compiler, caplog):
    table, _ = await waiting_table(tables)
    tables.bots.stop()
    await tables.scheduler.stop()
    assert (slow.asked, (await tables.view(table, None)).version, caplog.text) == ([], 1, "")


async def test_a_compilation_that_hangs_is_given_up(tables, slow, compiler, caplog):
    compiler.communicate = Mock(side_effect=subprocess.TimeoutExpired("python", 300))
    await waiting_table(tables)
    await until(lambda: asyncio.sleep(0, slow.asked))
    assert (slow.asked, compiler.returncode) == (["greedy"], -9)
    assert "cannot be compiled" in caplog.text


async def test_greedy_plays_on_if_the_bots_cannot_be_compiled_and_the_view_says_so(tables, slow):
    tables.bots._loading = failed = Future()
    failed.set_result(False)
    slow.done.set()
    table, _ = await tables.start_game(CHAMPION_LEADS, Settings())
    await until(lambda: asyncio.sleep(0, slow.asked))
    view = await tables.view(table, None)
    assert (slow.asked, view.warming_up, view.bots_failed) == (["greedy"], False, True)
