from datetime import date

import pytest

from keezen.season.state import Evening
from keezen.service.club.dates import by_date, checked_date, repeated
from tests.tournament.evenings import reason

NEW_YEAR = 1798761600
DAY = 24 * 3600


@pytest.mark.parametrize(
    ("first", "rhythm", "days"),
    [
        ("2027-03-19", "weekly", "03-19 03-26 04-02 04-09 04-16 04-23 04-30"),
        ("2027-03-19", "fortnightly", "03-19 04-02 04-16 04-30"),
        ("2027-01-08", "four-weekly", "01-08 02-05 03-05 04-02 04-30"),
        ("2027-01-08", "monthly", "01-08 02-12 03-12 04-09"),
        ("2027-01-22", "monthly", "01-22 02-26 03-26 04-23"),
        ("2027-01-29", "monthly", "01-29 02-26 03-26 04-30"),
    ],
)
def test_a_series_keeps_to_its_weekday_up_to_and_including_the_last_day(first, rhythm, days):
    found = repeated(date.fromisoformat(first), rhythm, date(2027, 4, 30))
    assert " ".join(f"{day:%m-%d}" for day in found) == days


@pytest.mark.parametrize("typed", ["", "2027-02-30", "0027-01-09", "9-1-2027", "20270109"])
def test_a_date_must_exist_and_have_a_whole_year(typed):
    assert reason(checked_date, typed) == "evening-date"


def test_evenings_without_a_date_keep_their_order_even_if_the_clock_went_back():
    held = [(5, ""), (2, ""), (9, ""), (9, "2026-12-01"), (9, "2027-01-08"), (9, "2027-01-08")]
    evenings = [
        Evening(number, 1, "id", NEW_YEAR + DAY * begun, 0, {}, date=day)
        for number, (begun, day) in enumerate(held, 1)
    ]
    assert [one.number for one in by_date(evenings, lambda one: one.date)] == [4, 1, 2, 5, 6, 3]
