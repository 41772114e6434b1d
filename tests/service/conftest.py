import pytest

from keezen.service import scheduler
from keezen.service.table.tables import Tables
from keezen.store.log import EventLog
from tests.service.halls import Hall


class Time:
    """A clock that moves only when a test moves it."""

    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def tables(log, time):
    return Tables(log, time)


@pytest.fixture
async def start(database, time, monkeypatch):
    """Starts servers that share only the database. They make a round when the test says so."""
    monkeypatch.setattr(scheduler, "ROUND", 3600)
    halls = []

    async def starting():
        halls.append(hall := Hall(EventLog(database), time))
        for one in hall.schedulers:
            await one.start()
        return hall

    yield starting
    for hall in halls:
        await hall.stop()
        hall.log.close()
