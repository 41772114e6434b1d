import subprocess
import sys

import pytest
from click.testing import CliRunner

from keezen.cli.commands import main

POSITION = "12,0,w,w/20,w,w,w/w,w,w,w/w,w,w,w"


def test_each_move_is_printed_with_the_position_after_it():
    result = CliRunner().invoke(main, ["moves", POSITION, "0", "8"])
    assert sorted(result.output.splitlines()) == [
        "8:0-8\t12,8,w,w/20,w,w,w/w,w,w,w/w,w,w,w",
        "8:12-20\t20,0,w,w/w,w,w,w/w,w,w,w/w,w,w,w",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["12,0/", "0", "8"], "4 seats"),
        ([POSITION, "4", "8"], "SEAT"),
        ([POSITION, "0", "11"], "11"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    result = CliRunner().invoke(main, ["moves", *arguments])
    assert result.exit_code == 2
    assert cause in result.stderr


def test_importing_the_engine_loads_only_the_standard_library():
    script = """
import sys
before = set(sys.modules)
import keezen
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["keezen"]
