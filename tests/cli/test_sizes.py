import pytest
from click.testing import CliRunner

from keezen.cli.commands import main
from keezen.cli.sizes import bytes_in


@pytest.mark.parametrize(
    ("typed", "size"),
    [("500MB", 5e8), (" 2 GB ", 2e9), ("1,5gb", 15e8), ("1.25G", 125e7), ("1GiB", 2**30)],
)
def test_a_size_is_read_as_people_type_it(typed, size):
    assert bytes_in(typed) == size


@pytest.mark.parametrize("typed", ["500", "veel", "0GB", "-1GB", "1.500 MB", "2GB or so", "2Gbit"])
def test_nonsense_stops_the_start_with_an_example(typed):
    variables = {"KEEZEN_MAX_STORAGE": typed, "LC_ALL": "en_GB.UTF-8"}
    done = CliRunner().invoke(main, ["serve", "--port", "0", "--no-browser"], env=variables)
    assert done.exit_code == 1
    assert f"such as 500MB, 2GB or 1.5GB, not {typed}" in done.output
