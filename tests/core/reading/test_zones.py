"""Times with a zone, on a system that has no table of zones."""

import zoneinfo
from datetime import UTC, datetime, timedelta
from importlib.resources import files

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from core.reading.grid import as_text
from tests.core.periods.dated import cases, review_of


@pytest.fixture
def own_zone(tmp_path):
    """A copy of Tokyo's zone under a name that Python knows, and pyarrow does not."""
    (tmp_path / "Elsewhere").write_bytes(
        files("tzdata.zoneinfo.Asia").joinpath("Tokyo").read_bytes()
    )
    zoneinfo.reset_tzpath([str(tmp_path)])
    yield "Elsewhere"
    zoneinfo.reset_tzpath()


def review_zoned(folder, frame, name, zone):
    """The frame's dates are stored as midnights in Tokyo, which fall a day earlier in UTC."""
    instants = pa.array(pd.to_datetime(frame["date"]) - pd.Timedelta(hours=9))
    table = pa.Table.from_pandas(frame.drop(columns="date"))
    zoned = instants.cast(pa.timestamp("us", zone))
    pq.write_table(table.append_column(name, zoned), folder / "a.parquet")
    return review_of(folder / "a.parquet")


def test_cases_keep_their_local_day(tmp_path, own_zone):
    year = cases("2025-01-01", "2025-12-31", rows=730)
    review = review_zoned(tmp_path, year, "date", own_zone)
    assert review.history.codes(review.focus).tolist() == [day.month - 1 for day in year["date"]]


@pytest.mark.parametrize("name", ["date", "date_of_birth"])
@pytest.mark.parametrize("zone", ["Nowhere/Known", "Europe", "../x", "+99:99"])
def test_an_unknown_zone_does_not_make_a_file_damaged(tmp_path, name, zone):
    review = review_zoned(tmp_path, cases("2025-01-02", "2025-12-31", rows=730), name, zone)
    assert review.dataset.rows_used == 730
    assert (review.history is not None) == (name == "date")


@pytest.mark.parametrize("unit", ["s", "ms", "us", "ns"])
@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Kolkata", "UTC"])
def test_times_read_as_the_clocks_showed_them(unit, zone):
    times = [datetime(2025, 1, 1, tzinfo=UTC) + timedelta(hours=97 * step) for step in range(99)]
    *texts, blank = as_text(pa.array([*times, None], pa.timestamp(unit, zone))).to_pylist()
    local = [time.astimezone(zoneinfo.ZoneInfo(zone)).replace(tzinfo=None) for time in times]
    assert list(map(datetime.fromisoformat, texts)) == local and blank == ""


def test_an_offset_serves_as_a_zone():
    assert as_text(pa.array([0], pa.timestamp("s", "-03:30"))).to_pylist() == [
        "1969-12-31 20:30:00"
    ]


def test_a_placeholder_does_not_shift_the_other_times():
    times = [datetime(2025, 2, 28, 15, tzinfo=UTC), datetime(9999, 12, 31, 23, tzinfo=UTC)]
    texts = as_text(pa.array(times, pa.timestamp("s", "Asia/Tokyo"))).to_pylist()
    assert texts == ["2025-03-01 00:00:00", "9999-12-31 23:00:00"]
