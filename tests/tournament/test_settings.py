import math

import pytest

from keezen.tournament.settings import SETTINGS
from tests.tournament.evenings import changed, evening, reason

NUMBERS = [setting for setting in SETTINGS.values() if setting.type in (int, float)]


@pytest.mark.parametrize("setting", NUMBERS, ids=lambda setting: setting.name)
def test_a_number_is_taken_up_to_its_limits_and_no_further(setting):
    top = changed(evening(0), **{setting.name: setting.most})
    assert getattr(top.settings, setting.name) == setting.most
    for value in (setting.least - 1 or -1, setting.most + 1, 10**400):
        assert reason(changed, top, **{setting.name: value}).startswith("setting-")


@pytest.mark.parametrize("name", SETTINGS)
@pytest.mark.parametrize("value", [[], {}, ["wood"], math.nan, math.inf], ids=str)
def test_a_value_of_another_kind_is_refused(name, value):
    assert reason(changed, evening(0), **{name: value}).startswith("setting-")


def test_a_setting_that_does_not_exist_is_refused():
    assert reason(changed, evening(0), rondes=3) == "malformed"
