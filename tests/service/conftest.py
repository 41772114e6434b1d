import pytest

from keezen.service.table.tables import Tables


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
