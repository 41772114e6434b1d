import pytest

from tests.rules.setups import board


@pytest.mark.parametrize("before", [("9", "12"), ("9", "", "12"), ("9,12",)])
def test_landing_sends_any_pawn_back(before):
    assert board(*before).after(0, "3:9-12") == board("12")


def test_a_seven_can_hit_twice_but_not_in_passing():
    position = board("20,5", "8,7", "24")
    assert position.after(0, "7:5-8,20-24") == board("24,8", "7")


def test_a_home_square_belongs_to_one_colour():
    assert board("63", "h1").after(0, "A:63-h1") == board("h1", "h1")
