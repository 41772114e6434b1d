from contextlib import closing

import pytest

from keezen.store.log import EventLog
from keezen.web.app import create_app
from keezen.web.protection.limits import Limits
from keezen.web.protection.origins import Reach


class Clock:
    seconds = 1000.0


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app(tmp_path, clock):
    """Its timers are not started, and its limits go by `clock`."""
    reach = Reach(on_loopback=True, domain="keezen.example", proxy="10.0.0.0/24")
    with closing(EventLog(tmp_path / "keezen.sqlite")) as log:
        yield create_app(log, reach=reach, limits=Limits(lambda: clock.seconds))
