import pytest

from keezen.coach.luck import verdict

EVEN = (None, 0)


@pytest.mark.parametrize(
    ("chances", "play", "winner", "expected"),
    [
        ([0.5, 0.9, 1], 0.05, "red", ("cards", "red", ("red", 2), EVEN)),
        ([0.5, 0.9, 1], 0.25, "red", ("both", "red", ("red", 1), ("red", 1))),
        ([0.5, 0.9, 1], 0.45, "red", ("play", "red", EVEN, ("red", 2))),
        ([0.5, 0.9, 1], -2.58, "red", ("cards", "red", ("red", 2), ("black", 2))),
        ([0.5, 0.1, 0], -0.7, "black", ("play", "black", ("red", 1), ("black", 2))),
        ([0.5, 0.2, 0.5], 0, None, ("ahead", "black", ("black", 1), EVEN)),
        ([0.5, 0.55, 0.5], 0.5, None, ("level", None, ("black", 2), ("red", 2))),
        ([0.5], 0, None, ("level", None, EVEN, EVEN)),
    ],
)
def test_the_verdict_names_what_a_team_was_ahead_in(chances, play, winner, expected):
    assert verdict(chances, play, winner) == expected
