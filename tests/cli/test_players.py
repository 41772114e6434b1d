import pytest
from click.testing import CliRunner

from keezen.cli.commands import main

PAIRS = b"Speler 1;Speler 2\nJan;Ans\nPiet;Els\n"


@pytest.fixture
def run(tmp_path):
    def run(content, *flags, language="en_GB"):
        file = tmp_path / "lijst.xlsx"
        if content is not None:
            file.write_bytes(content)
        return CliRunner().invoke(main, ["players", str(file), *flags], env={"LC_ALL": language})

    return run


def test_names_are_printed_in_utf8_whatever_the_file_is_called(run):
    result = run("Nr;Naam\r\n1;Zoë\r\n2;Zoë\r\n".encode("cp1252"))
    assert (result.exit_code, result.stdout_bytes) == (0, "Zoë\nZoë\n".encode())


def test_an_ambiguous_list_prints_the_choices_and_no_names(run):
    result = run(PAIRS)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--column 3  Speler 2 (2): Ans | Els" in result.stderr


def test_whoever_has_cancelled_is_named_beside_the_list_and_not_in_it(run):
    result = run(b"1. Jan\n2. ~Piet~\n3. Ans")
    assert (result.exit_code, result.stdout) == (0, "Jan\nAns\n")
    assert "cancelled: Piet" in result.stderr


def test_a_choice_is_taken_by_its_number(run):
    assert run(PAIRS, "--column", "3").stdout == "Ans\nEls\n"
    assert "There is no choice 9" in run(PAIRS, "--column", "9").stderr


def test_a_refusal_is_in_the_terminals_language(run):
    assert "no names" in run(b"").stderr
    assert "geen namen" in run(b"", language="nl_NL").stderr


def test_a_missing_file_is_named(run):
    result = run(None)
    assert result.exit_code == 1
    assert "lijst.xlsx cannot be opened" in result.stderr


def test_pairs_are_printed_with_their_players(run):
    result = run(b"De Doorzetters: Jan en Piet\nAns & ?\n", "--pairs")
    assert result.stdout == "De Doorzetters\tJan\tPiet\nAns\tAns\t\n"


def test_single_people_become_pairs_by_a_choice(run):
    assert "(2): Jan & Ans | Piet & Els" in run(b"Jan\nAns\nPiet\nEls", "--pairs").stderr
    assert run(b"Jan\nAns", "--pairs", "--column", "1").stdout == "Jan & Ans\tJan\tAns\n"
