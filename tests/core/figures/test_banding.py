import numpy as np
import pyarrow as pa
import pytest

from core.choices.model import DateOrder
from core.dataset.group_column import BLANK, MOST_GROUPS, group_cells
from core.questions import Question


def groups_of(values, order=None):
    banding = group_cells("age", pa.chunked_array([list(map(str, values))]), None, order)
    return [banding.names[code] for code in banding.groups.codes]


def holds(name, value):
    match name.replace(",", "").split():
        case ["under", top]:
            return value < float(top)
        case [bottom, "and", "over"]:
            return value >= float(bottom)
        case [bottom, "to", "under", top]:
            return float(bottom) <= value < float(top)
        case [bottom, "to", top]:
            return float(bottom) <= value <= float(top)
    return value == float(name)


@pytest.mark.parametrize("scale", [0.001, 1, 30, 10**6])
@pytest.mark.parametrize("decimals", [0, 6])
def test_every_number_lies_in_the_band_that_names_it(scale, decimals):
    values = (np.random.default_rng(6).normal(1, 4, 300) * scale).round(decimals).tolist()
    assert all(map(holds, groups_of(values), values))


def test_blank_is_a_group_of_its_own():
    assert groups_of(["north", " ", "north "]) == ["north", BLANK, "north"]


def test_small_groups_are_gathered():
    names = groups_of([f"site {number}" for number in range(200)] * 10 + ["site 199"])
    assert len(set(names)) == MOST_GROUPS
    assert names[-1] == "site 199"
    assert "(151 smaller groups)" in names


def test_dates_fall_into_weeks_or_months():
    assert groups_of(["2025-03-05", "2025-03-10 08:00"]) == [
        "Week of 2025-03-03",
        "Week of 2025-03-10",
    ]
    assert groups_of(["31/01/2025", "02/09/2025", "soon"]) == ["2025-01", "2025-09", "(not a date)"]


def test_an_ambiguous_date_order_is_asked_about():
    dates = ["01/02/2025", "03/09/2026"]
    with pytest.raises(Question, match="day or the month"):
        groups_of(dates)
    assert groups_of(dates, DateOrder.MONTH_FIRST) == ["2025-01", "2026-03"]


@pytest.mark.parametrize(
    "versions", ["1.2.3 1.2.4 2.0.1", "3.11.10 3.12.11", "10.15.7 10.15.17", "1.1.1", "1-2-3 1-2-4"]
)
def test_version_numbers_are_not_dates(versions):
    assert groups_of(versions.split() * 2) == versions.split() * 2


@pytest.mark.parametrize(
    "dates", ["13.01.25 05.11.25", "13.1.2025 5.11.2025", "13/1/25 5/11/25", "2025.1.13 2025.11.5"]
)
def test_short_and_dotted_dates_are_still_dates(dates):
    assert groups_of(dates.split()) == ["2025-01", "2025-11"]
