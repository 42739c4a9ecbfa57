"""Dates as people write them, and the periods that they are gathered into."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from core.choices.edits import ChooseDateOrder
from core.choices.model import DateOrder, Every
from core.columns.dates import dates_in
from core.names.dates import DAY, WrittenDate, without_time, written_date
from core.names.headers import Header
from core.questions import Question, Reply
from core.reading.days import days_of
from core.text import quoted

_VALUES_SAMPLED = 1_000
_MONTHS = 12
_FEWEST_DAYS = 5
_NEARBY = 31  # days


class PeriodRule(NamedTuple):
    period: Every
    longest_span: float  # in days, of the dates that are gathered so
    frequency: str
    name_format: str


_PERIOD_RULES = (
    PeriodRule(Every.WEEK, 90, "W", "Week of %Y-%m-%d"),
    PeriodRule(Every.MONTH, 4 * 365, "M", "%Y-%m"),
    PeriodRule(Every.YEAR, np.inf, "Y", "%Y"),
)


def period_rule_for(dates: "pd.Series[pd.Timestamp]") -> PeriodRule:
    span = (dates.max() - dates.min()).days
    return next(rule for rule in _PERIOD_RULES if span <= rule.longest_span)


def parse_dates(
    column: str, values: pa.Array, order: DateOrder | None
) -> "pd.Series[pd.Timestamp] | None":
    """Return a date or NaT for each value, or None when they are mostly something else."""
    sampled = dates_in(Header(column), values[:_VALUES_SAMPLED].to_pylist())
    if not any(each.days == DAY for each in sampled):
        return None
    cells = days_of(values)
    texts = cells.categories.tolist()
    written = [written_date(text) for text in texts]
    order = order_of(written, order)
    if order is None:
        raise _which_order(column, unclear_example(texts, written))
    days = pd.to_datetime(pd.Series(days_by(order, written), dtype=object), errors="coerce")
    dates = days.take(cells.codes).reset_index(drop=True)
    return None if 2 * dates.isna().sum() > len(dates) else dates


def order_of(written: Sequence[WrittenDate | None], chosen: DateOrder | None) -> DateOrder | None:
    """A number over 12 can only be a day. Return None where it matters and cannot be told."""
    known = [each for each in written if each]
    only_day_first = any(each.month_first is None for each in known)
    only_month_first = any(each.day_first is None for each in known)
    if only_day_first != only_month_first:
        return DateOrder.DAY_FIRST if only_day_first else DateOrder.MONTH_FIRST
    if all(each.day_first == each.month_first for each in known):
        return DateOrder.DAY_FIRST
    return chosen


def days_by(order: DateOrder, written: Sequence[WrittenDate | None]) -> list[date | None]:
    days = _as_written(order, written)
    return [day and _swapped(day) for day in days] if were_swapped(order, written) else days


def were_swapped(order: DateOrder, written: Sequence[WrittenDate | None]) -> bool:
    """A spreadsheet set to the other order swaps day and month where it can, and leaves the rest.

    Those dates then scatter over the year, and come home when they are swapped back.
    """
    days = set(filter(None, _as_written(order, written)))
    sure = {day for day in days if day.day > _MONTHS}
    doubtful = {day for day in days - sure if day.day != day.month}
    if min(len(sure), len(doubtful)) < _FEWEST_DAYS:
        return False
    first, last = min(sure).toordinal() - _NEARBY, max(sure).toordinal() + _NEARBY
    astray = sum(not first <= day.toordinal() <= last for day in doubtful)
    come_home = all(first <= _swapped(day).toordinal() <= last for day in doubtful)
    return astray >= _FEWEST_DAYS and come_home


def _swapped(day: date) -> date:
    return date(day.year, day.day, day.month) if day.day <= _MONTHS else day


def _as_written(order: DateOrder, written: Sequence[WrittenDate | None]) -> list[date | None]:
    if order is DateOrder.DAY_FIRST:
        return [each.day_first if each else None for each in written]
    return [each.month_first if each else None for each in written]


def unclear_example(texts: Sequence[str], written: Sequence[WrittenDate | None]) -> str:
    for text, each in zip(texts, written, strict=True):
        if each and each.day_first != each.month_first:
            return without_time(text)
    return ""


def _which_order(column: str, example: str) -> Question:
    day_first = ChooseDateOrder(DateOrder.DAY_FIRST)
    month_first = ChooseDateOrder(DateOrder.MONTH_FIRST)
    return Question(
        f"In the column {quoted(column)}, does the day or the month come first?",
        f"A date such as {quoted(example)} can be read both ways.",
        "--date-order day-first or --date-order month-first",
        [
            Reply("Day first: 1/2 is the first of February", day_first),
            Reply("Month first: 1/2 is the second of January", month_first),
        ],
    )
