from contextlib import contextmanager
from types import SimpleNamespace

import wakepy

from keezen.cli.staying_awake import AFTER_THE_BELL, StayAwake


def test_it_stays_awake_from_the_start_of_a_round_until_well_after_the_bell(monkeypatch):
    @contextmanager
    def presenting(on_fail):
        asked.append("awake")
        yield SimpleNamespace(active=True)
        asked.append("may sleep")

    asked, bells = [], {}
    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    awake = StayAwake(SimpleNamespace(pending=lambda _: bells))
    awake.look(0)
    assert asked == []
    bells["evening"] = 2700
    awake.look(10)
    awake.look(2700)
    bells.clear()
    awake.look(2699 + AFTER_THE_BELL)
    assert asked == ["awake"]
    awake.look(2700 + AFTER_THE_BELL)
    assert asked == ["awake", "may sleep"]


def test_a_system_that_refuses_is_asked_once(monkeypatch, caplog):
    caplog.set_level("INFO")
    monkeypatch.setattr(wakepy.keep, "presenting", lambda **_: 1 / 0)
    awake = StayAwake(SimpleNamespace(pending=lambda _: {"evening": 2700}))
    awake.look(0)
    awake.look(10)
    assert caplog.messages == ["A round runs; this computer may sleep"]
