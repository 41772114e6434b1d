import pytest
from hypothesis import settings

from tests.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _serving(folder):
    server = Server(folder)
    yield server
    server.kill()
    assert server.errors == ""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    yield from _serving(tmp_path_factory.mktemp("server"))


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it. Name it before `visitors`, so that they leave before it stops."""
    yield from _serving(tmp_path)


@pytest.fixture
def anyio_backend():
    return "asyncio"
