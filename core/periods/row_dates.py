"""The date of every row of a table, settled on the whole column."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.choices.model import DateOrder
from core.dataset.dates import days_by, order_of, unclear_example
from core.names.dates import DAY, WrittenDate, written_date
from core.reading.loading import load_days
from core.reading.table import Table
from core.stats.arrays import Ints, recoded, tally

_MOST_TEXTS = 300_000  # more than any column of dates has
_MOST_SHARE_ASTRAY = 0.02
_LEAST_GAP = 45  # days
_YEARS = range(1901, 2200)
_PLACEHOLDERS = (date(1904, 1, 1), date(1969, 12, 31), date(1970, 1, 1), date(2099, 12, 31))


@dataclass(frozen=True, eq=False)
class RowDates:
    column: str
    cells: pd.Categorical  # from the table's first row on
    written: list[WrittenDate | None]  # one for each of the categories

    @staticmethod
    def read(table: Table, column: str) -> "RowDates":
        cells = load_days(table, column)
        texts = cells.categories.tolist()
        if len(texts) > _MOST_TEXTS:
            return RowDates(column, cells, [None] * len(texts))
        return RowDates(column, cells, [written_date(text) for text in texts])

    def codes_at(self, rows: Ints) -> Ints:
        """Return places in `written`, for rows by their numbers."""
        return recoded(rows, np.roll(self.cells.codes, 1))

    def sizes_at(self, rows: Ints) -> Ints:
        return tally(self.codes_at(rows), len(self.written))

    def days(self, order: DateOrder) -> list[date | None]:
        return days_by(order, self.written)

    @property
    def finest(self) -> int:
        """In days: a column of months cannot give weeks."""
        return min((each.days for each in self.written if each), default=DAY)

    @property
    def unclear_example(self) -> str:
        return unclear_example(self.cells.categories.tolist(), self.written)


def order_in(columns: Iterable[RowDates], chosen: DateOrder | None) -> DateOrder | None:
    return order_of([each for column in columns for each in column.written], chosen)


class DayRange(NamedTuple):
    first: date
    last: date

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last

    def within(self, rows: Counter[date]) -> Counter[date]:
        return Counter({day: size for day, size in rows.items() if self.holds(day)})


def rows_by_day(days: list[date | None], sizes: Ints) -> Counter[date]:
    rows: Counter[date] = Counter()
    for day, size in zip(days, sizes.tolist(), strict=True):
        if day and size:
            rows[day] += size
    return rows


def bulk_range(rows: Counter[date]) -> DayRange:
    """Return the range of the dates without a few rows at either end."""
    days = sorted(rows)
    running = np.cumsum([rows[day] for day in days])
    spare = min(max(1, _MOST_SHARE_ASTRAY * running[-1]), (running[-1] - 1) // 2)
    return DayRange(
        days[running.searchsorted(spare, "right")], days[running.searchsorted(running[-1] - spare)]
    )


def usual_range(rows: Counter[date]) -> DayRange | None:
    """Return the range of the dates, without placeholders and the few that lie far off."""
    days = sorted(day for day in rows if day.year in _YEARS and day not in _PLACEHOLDERS)
    if not days:
        return None
    low, high = map(days.index, bulk_range(Counter({day: rows[day] for day in days})))
    gaps = [(later - earlier).days for earlier, later in pairwise(days)]
    too_far = max(_LEAST_GAP, 2 * max(gaps[low:high], default=0))
    while low > 0 and gaps[low - 1] <= too_far:
        low -= 1
    while high < len(gaps) and gaps[high] <= too_far:
        high += 1
    return DayRange(days[low], days[high])
