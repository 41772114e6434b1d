"""`./start` in a copy of the scripts, with a stand-in for pip that says what pip has said."""

import importlib
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from keezen.cli.commands import serve

ROOT = Path(__file__).parents[2]
NO_WHEEL = """ERROR: Cannot install {0}>=2 because these package versions have conflicting ...
The conflict is caused by:
    The user requested {0}>=2
    The user requested (constraint) {0}==2.4.6"""
OFFLINE = """WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'
ERROR: No matching distribution found for numba>=0.62"""
DISK_FULL = "ERROR: Could not install packages due to an OSError: [Errno 28] No space left"


@pytest.fixture
def environment(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    module = importlib.import_module("environment")
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "src").mkdir()
    monkeypatch.setattr(module, "ROOT", tmp_path)
    monkeypatch.setattr(module, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(module, "_make_environment", lambda: module.VENV.mkdir(exist_ok=True))
    return module


@pytest.fixture
def pip(environment, monkeypatch):
    """Notes each call, and gives the `complaints` one by one."""

    def stand_in(*arguments):
        stand_in.calls.append(" ".join(arguments))
        return stand_in.complaints.pop(0) if stand_in.complaints else ""

    stand_in.calls, stand_in.complaints = [], []
    monkeypatch.setattr(environment, "_pip", stand_in)
    return stand_in


@pytest.mark.parametrize(
    ("complaint", "dutch", "english"),
    [
        (NO_WHEEL.format("numpy"), "numpy is er niet voor", "numpy is not available for"),
        (OFFLINE, "internet nodig", "needs the internet"),
        (DISK_FULL, "schijf is vol", "disk is full"),
        ("ERROR: something new", "oorzaak staat hierboven", "cause is above"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_nothing(environment, pip, complaint, dutch, english):
    pip.complaints = [complaint]
    with pytest.raises(SystemExit, match=f"(?s){dutch}.*{english}"):
        environment.prepare()
    assert not environment.VENV.exists()


def test_an_environment_that_has_worked_outlives_an_upgrade_without_internet(environment, pip):
    environment.prepare()
    (environment.ROOT / "constraints.txt").write_text("click==9")
    pip.complaints = [OFFLINE]
    with pytest.raises(SystemExit):
        environment.prepare()
    assert environment.VENV.exists()


def test_without_a_wheel_for_numba_the_rest_is_installed(environment, pip, capsys):
    pip.complaints = [NO_WHEEL.format("numba")]
    environment.prepare()
    assert ["numba" in call for call in pip.calls] == [True, False, False]
    assert "behalve de sterke bots" in capsys.readouterr().out


def test_start_installs_a_copy_and_renews_it_offline_when_a_source_changes(environment, pip):
    environment.prepare()
    environment.prepare()
    assert len(pip.calls) == 2
    (environment.ROOT / "src" / "new.py").touch()
    environment.prepare()
    assert ["--no-index" in call for call in pip.calls] == [False, True, True]
    assert not any("--editable" in call for call in pip.calls)


def test_start_leaves_the_editable_install_of_check_alone(environment, pip):
    environment.prepare()
    environment.prepare("dev")
    (environment.ROOT / "src" / "new.py").touch()
    environment.prepare()
    assert pip.calls[-1] == "--editable .[dev]"


@pytest.fixture
def compiler(environment, monkeypatch):
    environment.VENV.mkdir()
    monkeypatch.setattr(environment.subprocess, "call", call := Mock(return_value=0))
    return call


def test_the_bots_are_compiled_once_and_again_when_they_change(environment, compiler, capsys):
    (package := environment.ROOT / "src/keezen/bots/compiled").mkdir(parents=True)
    environment.compile_bots()
    assert capsys.readouterr().out == f"{environment.COMPILING}\n"
    (environment.ROOT / "src/keezen/page.py").write_text("new")
    environment.compile_bots()
    assert (compiler.call_count, capsys.readouterr().out) == (1, "")
    (package / "search.py").write_text("new")
    environment.compile_bots()
    assert compiler.call_count == 2


@pytest.mark.parametrize(
    ("mishap", "tries"),
    [(1, 1), (subprocess.TimeoutExpired("python", 300), 1), (KeyboardInterrupt, 2)],
)
def test_a_start_outlives_its_compiler_and_repeats_only_what_was_skipped(
    environment, compiler, capsys, mishap, tries
):
    compiler.side_effect = [mishap, 0]
    environment.compile_bots()
    assert "Keezen start gewoon" in capsys.readouterr().out
    environment.compile_bots()
    assert compiler.call_count == tries


def test_only_a_system_with_apt_is_told_to_use_it(environment, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "sudo" not in environment.no_environment()


def test_help_names_every_flag_and_installs_nothing(tmp_path):
    scripts = shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    said = subprocess.check_output([sys.executable, scripts / "start.py", "--help"], text=True)
    assert [flag for option in serve.params for flag in option.opts if flag not in said] == []
    assert list(tmp_path.iterdir()) == [scripts]
