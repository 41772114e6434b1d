"""Whole files as programs and people write them. Each `.expected` is what the command prints."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from keezen.cli.players import players

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.*"))


@pytest.mark.parametrize(
    "file", [file for file in SAMPLES if file.suffix != ".expected"], ids=lambda file: file.name
)
def test_a_sample_gives_its_names_without_a_question(file):
    flags = ["--pairs"] if file.name.startswith("pairs-") else []
    result = CliRunner().invoke(players, [str(file), *flags])
    expected = file.with_suffix(".expected").read_text(encoding="utf-8")
    assert (result.exit_code, result.stdout_bytes.decode()) == (0, expected), result.output
