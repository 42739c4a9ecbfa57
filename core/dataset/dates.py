"""Dates as people write them, and the periods that they are gathered into."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from core.choices.edits import ChooseDateOrder
from core.choices.model import DateOrder, Every
from core.questions import Question, Reply
from core.stats.arrays import Ints
from core.text import quoted

_DATE = r"^(?P<first>\d{4}|\d{1,2})[-/.](?P<middle>\d{1,2})[-/.](?P<last>\d{4}|\d{1,2})(?:[ T].*)?$"
_ONE_DIGIT_YEAR = r"\d{1,2}[-/.]\d{1,2}[-/.]\d"
_DOTTED_WITHOUT_ZEROS = r"(?:\d\.(?:\d|[1-9]\d)|[1-9]\d\.\d)\.[1-9]\d"  # 3.11.10, not 03.11.10
_VERSION = rf"^(?:{_ONE_DIGIT_YEAR}|{_DOTTED_WITHOUT_ZEROS})(?: \D.*)?$"
_VALUES_SAMPLED = 1_000
_FIRST_SHORT_YEAR_OF_1900S = 69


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
    if not pc.any(pc.match_substring_regex(values[:50], _DATE)).as_py():
        return None
    if _are_versions(values[:_VALUES_SAMPLED]):
        return None
    parts = pc.extract_regex(values, _DATE)
    if parts.null_count > len(values) / 2:
        return None
    first, middle, last = (
        part.cast(pa.int32()).fill_null(0).to_numpy() for part in parts.flatten()
    )
    year_first = first > 31
    order = _order_shown(first[~year_first], middle[~year_first]) or order
    unclear = ~year_first & (first != middle)
    if order is None and unclear.any():
        raise _which_order(column, values[int(np.argmax(unclear))].as_py())
    month_first = ~year_first & (order is DateOrder.MONTH_FIRST)
    fields = {
        "year": np.where(year_first, first, _in_full(last)),
        "month": np.where(month_first, first, middle),
        "day": np.select([year_first, month_first], [last, middle], first),
    }
    dates = pd.to_datetime(pd.DataFrame(fields), errors="coerce")
    return None if dates.isna().all() else dates


def _are_versions(values: pa.Array) -> bool:
    """Whether half or more of what could be dates is written like 1.2.3 or 3.11.10."""
    versions: int = pc.sum(pc.match_substring_regex(values, _VERSION)).as_py()
    date_like: int = pc.sum(pc.match_substring_regex(values, _DATE)).as_py()
    return 2 * versions >= date_like


def _order_shown(first: Ints, middle: Ints) -> DateOrder | None:
    """A number over 12 can only be a day."""
    first_is_day = bool(np.any(first > 12))
    middle_is_day = bool(np.any(middle > 12))
    if first_is_day == middle_is_day:
        return None
    return DateOrder.DAY_FIRST if first_is_day else DateOrder.MONTH_FIRST


def _in_full(years: Ints) -> Ints:
    is_2000s = years < _FIRST_SHORT_YEAR_OF_1900S
    return np.select([is_2000s, years < 100], [years + 2000, years + 1900], years)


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
