"""Periods from a column of dates."""

from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd
import pytest

from core.analysis.selection import Selection
from core.choices.model import Choices, DateOrder, Every
from core.periods import notes
from core.questions import Question
from tests.core.periods.dated import cases, counted, keys, matrix, note, review_of, save

MONTHS = [f"2025-{month:02}" for month in range(1, 13)]


@pytest.fixture
def year():
    return cases("2025-01-01", "2025-12-31", rows=730)


def months_of(frame):
    return [day.month - 1 for day in frame["date"]]


@pytest.mark.parametrize(
    "written",
    [
        "%Y-%m-%d",
        "%Y-%m-%dT23:59:01+02:00",
        "%Y/%m/%d 08:15",
        "%d/%m/%Y",
        "%m/%d/%y 9:05 PM",
        "%d.%m.%Y",
        "%d-%b-%y",
        "%d%b%Y:10:00:00",
        "%A, %B %d, %Y",
        "%d %B %Y 10:30",
        "%Y%m%d",
        "%Y-%m",
        "%b %Y",
        "%Y年%m月%d日",
        lambda day: f"{day.month}/{day.day}/{day.year} 1:05",
        lambda day: (day - date(1899, 12, 30)).days + 0.25,
        lambda day: (day - date(1970, 1, 1)).days * 86_400 + 5,
        lambda day: (day - date(1970, 1, 1)).days * 86_400_000 + 5,
    ],
)
def test_dates_are_read_as_people_save_them(tmp_path, year, written):
    write = written if callable(written) else lambda day: day.strftime(written)
    review = review_of(save(tmp_path, "a", year.assign(date=year["date"].map(write))))
    assert keys(review) == MONTHS
    assert review.history.codes(review.focus).tolist() == months_of(year)
    assert review.period is None and review.dataset.rows_used == 730


@pytest.mark.parametrize("zone", [None, "Asia/Tokyo"])
def test_typed_times_keep_their_own_day(tmp_path, year, zone):
    year.assign(date=pd.to_datetime(year["date"]).dt.tz_localize(zone)).to_parquet(
        tmp_path / "a.parquet"
    )
    review = review_of(tmp_path / "a.parquet")
    assert review.history.codes(review.focus).tolist() == months_of(year)


@pytest.mark.parametrize(
    "name", ["date_of_birth", "DOB", "JoinDate", "card_expiry", "member since", "Geburtsdatum"]
)
def test_a_date_of_something_else_gives_no_periods(tmp_path, year, name):
    assert keys(review_of(save(tmp_path, "a", year.rename(columns={"date": name})))) is None


def test_the_date_of_the_answer_comes_before_others(tmp_path, year):
    frame = year.assign(scored_at=year["date"], date=year["date"][::-1].tolist())
    assert review_of(save(tmp_path, "a", frame)).history.periods.column == "scored_at"


@pytest.mark.parametrize("name", ["amount", "inference_time", "release"])
def test_numbers_are_no_dates(tmp_path, year, name):
    frame = year.drop(columns="date").assign(**{name: 45_000 + np.arange(730) // 2})
    assert keys(review_of(save(tmp_path, "a", frame))) is None


def test_an_unclear_order_is_asked_beside_the_verdict(tmp_path, year):
    path = save(tmp_path, "a", year.assign(date=[f"01/{day:%m/%Y}" for day in year["date"]]))
    review = review_of(path)
    assert review.history is None and note(review, notes.DateOrderUnclear)
    assert keys(review_of(path, date_order=DateOrder.DAY_FIRST)) == MONTHS


def test_blank_and_stray_dates_are_in_the_whole_and_in_no_period(tmp_path, year):
    frame = year.astype({"date": str})
    frame.loc[100:104, "date"] = ["", "unknown", "1900-01-01", "2052-03-01", "2024-02-20"]
    review = review_of(save(tmp_path, "a", frame))
    assert keys(review) == MONTHS
    assert note(review, notes.RowsUndated) == notes.RowsUndated("date", 2, 3)
    assert review.dataset.rows_used == 730
    assert np.flatnonzero(review.history.codes(review.focus) < 0).tolist() == [*range(100, 105)]


@pytest.mark.parametrize(
    ("last", "every", "count"),
    [
        ("2025-03-30", Every.WEEK, 12),
        ("2026-12-31", Every.MONTH, 24),
        ("2027-01-31", Every.QUARTER, 9),
        ("2032-12-31", Every.YEAR, 8),
    ],
)
def test_the_finest_length_that_gives_at_most_24(tmp_path, last, every, count):
    periods = review_of(save(tmp_path, "a", cases("2025-01-06", last, 900))).history.periods
    assert (periods.every, len(periods.each)) == (every, count)


def test_a_length_can_be_chosen(tmp_path, year):
    path = save(tmp_path, "a", year)
    assert keys(review_of(path, every=Every.QUARTER)) == [f"2025-Q{n}" for n in (1, 2, 3, 4)]
    assert note(review_of(path, every=Every.YEAR), notes.LengthUnfit)
    assert keys(review_of(path, column="")) is None


def test_partial_ends_are_known_and_a_weekend_is_none(tmp_path):
    frame = cases("2025-02-01", "2025-10-09", rows=500)
    frame = frame[[day.weekday() < 5 for day in frame["date"]]]
    first, *_, last = review_of(save(tmp_path, "a", frame)).history.periods.each
    assert not first.is_partial
    assert last.ends_early == date(2025, 10, 9)


def test_rows_without_a_truth_are_counted_by_period(tmp_path, year):
    year.loc[660:, "actual"] = ""
    periods = review_of(save(tmp_path, "a", year)).history.periods
    assert [period.rows_without_truth for period in periods.each] == [0] * 10 + [8]
    assert [(each.key, each.rows_without_truth) for each in periods.awaited] == [("2025-12", 62)]


def test_one_period_is_described_with_every_row_accounted_for(tmp_path, year):
    year.loc[[3, 130], "actual"] = ""
    review = review_of(save(tmp_path, "a", year), period="2025-03")
    march = year[[month == 2 for month in months_of(year)]].query("actual != ''")
    assert matrix(review.focus) == counted(march)
    assert (review.dataset.rows_read, review.dataset.rows_lost) == (730, 1)
    assert review.rows_behind(Selection()).columns[0].to_pylist() == [*(march.index + 2)]
    assert len(review.history.model("predicted").cases.frame) == 728


def test_every_period_is_judged_at_one_cut_off(tmp_path, year):
    noise = np.random.default_rng(0).normal(size=730)
    frame = year.assign(score=10 * noise + 15 * (year["actual"] == "fraud"))
    frame["actual"] = (frame["actual"] == "fraud").astype(int)
    path = save(tmp_path, "a", frame.drop(columns="predicted"))
    cutoffs = {review_of(path, choices=Choices(), period=key).focus.cutoff for key in ("", *MONTHS)}
    assert len(cutoffs) == 1


def test_an_unknown_period_or_column_can_be_dropped(tmp_path, year):
    path = save(tmp_path, "a", year)
    for wrong in ({"period": "2031-01"}, {"column": "channel"}, {"column": "day"}):
        with pytest.raises(Question) as raised:
            review_of(path, **wrong)
        choices = review_of(path).choices
        stuck = replace(choices, timing=replace(choices.timing, **wrong))
        assert raised.value.replies[0].edit.apply(stuck) == choices


def test_a_period_is_weighted_and_clustered_as_its_file_is(tmp_path, year):
    frame = year.assign(customer_id=year["id"] % 100, sampling_weight=year["id"] // 100 + 1)
    path = save(tmp_path, "a", frame)
    assert review_of(path, period="2025-01").dataset.design == review_of(path).dataset.design
