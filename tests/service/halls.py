"""One server's tables and tournaments, with an online evening to play there."""

import asyncio

from keezen import make_bot
from keezen.service.table import play
from keezen.service.table.state import Fixture
from keezen.service.table.tables import Tables
from keezen.service.tournament import commands
from keezen.service.tournament.online import table_id
from keezen.service.tournament.tournaments import Tournaments


class Hall:
    def __init__(self, log, time):
        self.log, self.time, self.attempt = log, time, 0
        self.restart()

    def restart(self):
        self.tables = Tables(self.log, self.time)
        self.tournaments = Tournaments(self.tables)

    async def open(self, count=9, **settings):
        names = [f"P{n}" for n in range(1, count + 1)]
        facts = commands.opening({"name": "T", "venue": "online", **settings}, names)
        stream = await self.tournaments.open(facts)
        self.id, self.token = stream.id, stream.state.token
        new = {who: "link of {}.{}".format(*who) for who in commands.unlinked(stream.state)}
        await self.tournaments.command(self.id, commands.link_anew, self.token, new)
        await self.tournaments.draw(self.id, self.token, publish=True)
        await self.wake()
        return self

    async def ask(self, kind, **data):
        await self.tournaments.command(self.id, commands.change, self.token, kind, data)

    async def wake(self):
        for kind, service in (("tournament", self.tournaments), ("table", self.tables)):
            for stream_id, due in self.log.pending(kind).items():
                if due <= self.time():
                    await service.scheduler.wake(stream_id)

    async def state(self):
        return (await self.tournaments.ledger.read(self.id)).state

    def table(self, number=1):
        return table_id(Fixture(self.id, 1, number, self.attempt))

    async def link(self, seat, table=1):
        state = await self.state()
        player = state.rounds[0].seating.tables[table - 1][seat]
        return f"link of {player}.{state.member_at(seat)}"

    async def move(self, table=1):
        token = await self.link((await self.tables.view(self.table(table), None)).game.turn, table)
        view = await self.tables.view(self.table(table), token)
        move = str(make_bot("greedy").choose(view.game))
        return await self.tables.command(view.id, token, play.move, view.version, move)

    def kinds(self):
        return kinds_in(self.log, self.id)

    @property
    def schedulers(self):
        return [self.tournaments.scheduler, self.tables.scheduler]

    async def make_rounds(self):
        for scheduler in self.schedulers:
            await scheduler.make_round()

    async def stop(self):
        for scheduler in self.schedulers:
            await scheduler.stop()


async def first_move(tables, table, tokens):
    view = await tables.view(table, tokens[(await tables.view(table, None)).game.turn])
    move = str(view.game.legal_moves[0])
    return await tables.command(table, tokens[view.game.turn], play.move, view.version, move)


def kinds_in(log, stream):
    return [event.kind for event in log.read(stream)]


async def until(condition, *halls):
    """Meanwhile these halls make their rounds. The limit only keeps a broken test from hanging."""
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.gather(*(hall.make_rounds() for hall in halls))
            await asyncio.sleep(0.005)
