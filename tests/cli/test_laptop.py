"""A server without a console, and what its owner asks of it."""

import shutil
import signal
import sys
from contextlib import nullcontext
from queue import Queue

import pytest

from keezen.cli import home, no_console, serve, single_instance
from keezen.cli.commands import main
from keezen.store.backups import replaced_files
from tests.databases import damage, released, sql
from tests.evenings import Evening
from tests.servers import eventually


def test_a_second_start_opens_the_first_and_the_choice_for_phones_outlives_a_kill(laptop):
    assert (laptop.double_click().wait(60), laptop.noted("opened")) == (0, laptop.link)
    assert laptop.noted("host") == "127.0.0.1"
    laptop.ask("phones", wanted=True).raise_for_status()
    eventually(lambda: laptop.shows("http://10.0.4.23:"))
    assert laptop.noted("host") == "0.0.0.0"

    old_link = laptop.link
    laptop.close()
    laptop.start()
    assert (laptop.link != old_link, laptop.noted("host")) == (True, "0.0.0.0")
    assert laptop.shows("Now listening on 0.0.0.0")

    evening = Evening(laptop)
    if sys.platform == "win32":
        laptop.ask("stop")
    else:
        laptop.process.send_signal(signal.SIGHUP)  # The window is closed.
    assert laptop.process.wait(30) == 0
    copy = shutil.copy(laptop.database, laptop.folder / "copy.sqlite")
    assert sql(copy, "SELECT id FROM streams") == [(evening.id,)]


@pytest.fixture
def box(monkeypatch, tmp_path):
    """What a start without a console shows when it fails."""

    def start(database):
        shown = []
        with monkeypatch.context() as patch:
            patch.setenv("LC_ALL", "en")
            patch.setattr(home, "data_folder", lambda: tmp_path)
            patch.setattr(no_console, "show_message_box", shown.append)
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            with pytest.raises(SystemExit, match="1"):
                main(["serve", "--port", "0", "--no-browser", "--database", str(database)])
        return "".join(shown)

    return start


def test_a_failure_without_a_console_is_shown_in_a_box(box, tmp_path, monkeypatch):
    (file := tmp_path / "keezen.sqlite").write_text("Anja\nBert\n" * 100)
    assert str(file) in box(file)
    monkeypatch.setattr(serve, "listen", lambda *_: 1 / 0)
    assert "unexpected fault" in box(file)


@pytest.mark.parametrize("agrees", [False, True])
def test_a_damaged_file_is_set_aside_only_if_its_owner_agrees(tmp_path, monkeypatch, agrees):
    damage(file := released(3, tmp_path)[0])
    before, asked, opened, served = file.read_bytes(), [], Queue(), []
    monkeypatch.setattr(home, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(no_console, "ask_in_a_box", lambda text: asked.append(text) or agrees)
    monkeypatch.setattr(serve.webbrowser, "open", opened.put)
    monkeypatch.setattr(serve, "run_app", lambda app, *_, **__: served.append(app.state.site))
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    with nullcontext() if agrees else pytest.raises(SystemExit, match="1"):
        main(["serve", "--port", "0", "--database", str(file)])
    assert [str(file) in question for question in asked] == [True]
    assert [kept.read_bytes() for kept in replaced_files(file) or [file]] == [before]
    assert (len(served), len(replaced_files(file))) == (agrees, agrees)
    if agrees:
        assert opened.get(timeout=30).endswith(f"/computer#token={served[0].owner_token}")
        assert "backup-problem" in served[0].computer.news


def test_a_server_that_holds_the_file_and_never_answers_is_named(box, tmp_path, monkeypatch):
    monkeypatch.setattr(single_instance, "WAITS_FOR_THE_OTHER", 0.2)
    with single_instance.only_server_of(file := tmp_path / "keezen.sqlite"):
        assert "does not answer" in box(file)
    assert not file.exists()
