"""Fixtures for all tests, and the rule for what `./check --quick` leaves out.

It leaves out the tests that are marked `slow`. A test gets that mark by itself if it uses a
browser, PostgreSQL or a server of its own. Give it by hand to any other test that takes more than
about three seconds; `./check --quick --durations=20` names them.
"""

import gc
import json
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import settings

from keezen.store.database import database_at
from keezen.store.log import EventLog
from tests.cluster import Cluster
from tests.laptop import Laptop
from tests.servers import Server
from tests.thorough import THOROUGH

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_SLOW_FIXTURES = {"browser", "cluster", "laptop", "other_browser", "own_server", "serve"}


def pytest_itemcollected(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if _SLOW_FIXTURES.intersection(item.fixturenames) or parameters.get("database") == "postgresql":
        item.add_marker(pytest.mark.slow)
    if THOROUGH.search(item.nodeid):
        item.add_marker(pytest.mark.thorough)


def pytest_collection_finish():
    """Python would spend a seventh of a test's time looking for garbage among imported modules."""
    gc.freeze()
    gc.set_threshold(20_000)


def _serving(folder):
    server = Server(folder)
    yield server
    server.kill()
    assert server.errors == ""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    yield from _serving(tmp_path_factory.mktemp("server"))


@pytest.fixture(scope="module")
def office_in_process():
    """For tests that read workbooks by the dozen, and need no new process for each."""
    from keezen.sheets.office import process
    from keezen.sheets.office.__main__ import answer_to

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(process, "_output_for", lambda content: json.dumps(answer_to(content)))
        yield


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it. Name it before `visitors`, so that they leave before it stops."""
    yield from _serving(tmp_path)


@pytest.fixture
def laptop(tmp_path):
    """Started as by a double-click. Name it before `visitors` too."""
    with closing(Laptop(tmp_path)) as laptop:
        yield laptop


@pytest.fixture(scope="session")
def cluster():
    with closing(Cluster(durable=False)) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """A new one of each kind, unless the test has a mark from `tests.databases`."""
    if request.param == "sqlite":
        yield tmp_path / "keezen.sqlite"
    else:
        with request.getfixturevalue("cluster").new_database() as url:
            yield database_at(url)


@pytest.fixture
def log(database):
    with closing(EventLog(database)) as log:
        yield log


@pytest.fixture
def serve(tmp_path, database):
    """Starts servers on `database`, which may complain."""
    servers = []

    def start():
        servers.append(server := Server(Path(mkdtemp(dir=tmp_path)), database))
        return server

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def anyio_backend():
    return "asyncio"
