import errno
from contextlib import closing

import pytest

from keezen.cli import home, network, orders
from keezen.i18n.texts import texts_in
from keezen.store import sqlite
from keezen.web.computer.this_computer import LetPhonesIn, Restore, ThisComputer
from tests.databases import released

t = texts_in("en")


@pytest.fixture
def computer(tmp_path, monkeypatch):
    monkeypatch.setattr(orders, "PATIENCE", 0)
    monkeypatch.setattr(home, "data_folder", lambda: tmp_path)
    return ThisComputer(tmp_path)


def test_it_listens_as_before_if_phones_cannot_be_let_in(computer, monkeypatch):
    def listen(host, port):
        if host == network.EVERYWHERE:
            raise OSError(errno.EADDRINUSE, "in use")
        return network.listen(host, port)

    monkeypatch.setattr(orders, "listen", listen)
    with closing(orders.carry_out(t, LetPhonesIn(True), computer, None)) as listener:
        assert listener.getsockname()[0] == computer.host == network.LOOPBACK
    assert "Switching has failed (in use)" in t(computer.news["phones"])
    assert not home.wants_lan(t)


def test_a_database_that_is_open_elsewhere_is_not_replaced(computer, tmp_path, monkeypatch):
    (database, _), (backup, _) = released(3, tmp_path), released(2, tmp_path)
    before = database.read_bytes()
    monkeypatch.setattr(sqlite, "is_in_use", lambda _: True)
    orders.carry_out(t, Restore(backup), computer, database).close()
    assert "another program" in t(computer.news["backup-problem"])
    assert database.read_bytes() == before
