import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from keezen.cli.commands import main
from tests.databases import typed
from tests.evenings import Evening
from tests.servers import environment

NAMES = [f"Zoë {letter}." for letter in "ABCDEFGHIJKLMNOPQRS"]


@pytest.fixture
def draw(tmp_path):
    def run(names, *flags):
        (tmp_path / "list.txt").write_text("\n".join(names), encoding="cp1252")
        arguments = ["draw", str(tmp_path / "list.txt"), "--rounds", "4", *flags]
        return CliRunner().invoke(main, arguments, env={"LC_ALL": "en"})

    return run


def test_a_mixed_draw_as_json_repeats_no_meeting_and_a_seed_repeats_it(draw):
    flags = ("--method", "mixed", "--seed", "0", "--json")
    rounds = json.loads(draw(NAMES, *flags).output)
    assert rounds == json.loads(draw(NAMES, *flags).output)
    for one in rounds:
        assert sorted(one["jokers"] + [name for table in one["tables"] for name in table]) == NAMES
    met = [pair for one in rounds for t in one["tables"] for pair in combinations(sorted(t), 2)]
    assert len(set(met)) == len(met) == 4 * 4 * 6


def test_a_draw_for_people_names_tables_cards_and_jokers(draw):
    lines = draw(NAMES[:5]).output.splitlines()
    assert [line.split(":")[0] for line in lines[:3]] == ["Round 1", "  Table 1 (Kings)", "  Joker"]


def test_too_few_players_are_refused(draw):
    result = draw(NAMES[:3])
    assert result.exit_code == 1
    assert "at least 4" in result.stderr


def test_the_organisers_link_comes_back_from_the_command_line(serve):
    def listed(domain):
        arguments = ["tournaments", "--database", typed(server.database)]
        env = environment(server.folder) | {"KEEZEN_DOMAIN": domain}
        return CliRunner().invoke(main, arguments, env=env).output

    server = serve()
    path = Evening(server, name="Kerstkeezen").organiser
    assert listed(None) == f"Kerstkeezen\t{server.origin}{path}\n"
    assert listed("keezen.example.org") == f"Kerstkeezen\thttps://keezen.example.org{path}\n"


def test_listing_a_mistyped_database_says_so_and_creates_none(tmp_path):
    listed = CliRunner().invoke(main, ["tournaments", "--database", str(tmp_path / "typo.sqlite")])
    assert (listed.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "typo.sqlite" in listed.stderr
