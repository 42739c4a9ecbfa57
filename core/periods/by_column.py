"""Periods from a column that dates each case."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date

import numpy as np

from core.choices.model import DateOrder, Every
from core.choices.timing_edits import ChooseDateColumn
from core.columns.dates import case_date_columns
from core.columns.lookup import check_columns_exist, find_column
from core.dataset.dataset import Dataset
from core.dataset.dates import were_swapped
from core.dataset.periods import UNDATED, Period, Periods
from core.design.row_values import RowsByTable
from core.design.unchecked import UNANSWERED, UNCHECKED
from core.notes import Note
from core.periods import notes
from core.periods.calendar import number_of, period_numbered
from core.periods.gathering import possible_lengths, usual_length, with_partial_ends
from core.periods.row_dates import DayRange, RowDates, order_in, rows_by_day, usual_range
from core.problems import Problem
from core.questions import offering_to_forget
from core.reading.table import Table
from core.shapes.cases import Cases, Origin, Reason
from core.stats.arrays import Ints, code_type, recoded
from core.text import quoted

_OPTION = '--period COLUMN, or --period "" for none'


@dataclass(frozen=True, eq=False)
class ColumnPeriods:
    periods: Periods | None = None
    notes: tuple[Note, ...] = ()
    _by_row: dict[Table, Ints] = field(default_factory=dict)  # codes, by the rows' numbers

    def rows_outside(self, period: Period) -> RowsByTable:
        assert self.periods
        code = self.periods.each.index(period)
        return {table: codes != code for table, codes in self._by_row.items()}


class DateReader:
    """Reads each column of dates once."""

    def __init__(self) -> None:
        self._read: dict[tuple[Table, str], RowDates] = {}

    def keep_only(self, tables: list[Table]) -> None:
        self._read = {key: dates for key, dates in self._read.items() if key[0] in tables}

    def read(self, table: Table, column: str, is_chosen: bool) -> RowDates:
        if (table, column) not in self._read:
            self._read[table, column] = RowDates.read(table, column)
        dates = self._read[table, column]
        if is_chosen and not any(dates.written):
            with offering_to_forget(ChooseDateColumn(None), _OPTION):
                raise Problem(
                    f"The column {quoted(column)} of {table.place} holds no dates.",
                    "Choose one with the likes of 2026-03-31, 31/03/2026 or March 2026.",
                )
        return dates

    def of(self, dataset: Dataset, chosen: str | None) -> dict[Table, RowDates]:
        """Return the dates in a table of each set of cases, or none unless all have them."""
        if chosen == "":
            return {}
        places = [place for cases in dataset.case_sets if (place := date_column_of(cases, chosen))]
        if len(places) == len(dataset.case_sets):
            return {table: self.read(table, name, bool(chosen)) for table, name in places}
        if chosen:
            with offering_to_forget(ChooseDateColumn(None), _OPTION):
                check_columns_exist(dataset.tables, [chosen])
                raise Problem(f"Not every case has a column {quoted(chosen)}.", "Choose another.")
        return {}


def date_column_of(cases: Cases, chosen: str | None) -> tuple[Table, str] | None:
    if cases.tallied:
        return None
    taken = {name for plan in cases.plans for name in plan.roles if name != plan.id}
    for origin in cases.origins:
        table = origin.table
        names = [find_column(table, chosen)] if chosen else case_date_columns(table)
        for name in names:
            if name and (chosen or name not in taken):
                return table, name
    return None


def periods_by_column(
    dataset: Dataset, dates: dict[Table, RowDates], order: DateOrder | None, every: Every | None
) -> ColumnPeriods:
    if not dates:
        return ColumnPeriods()
    first = next(iter(dates.values()))
    order = order_in(dates.values(), order)
    if order is None:
        example = max(each.unclear_example for each in dates.values())
        return ColumnPeriods(notes=(notes.DateOrderUnclear(first.column, example),))
    origins = {cases: _dated_origin(cases, dates) for cases in dataset.case_sets}
    filled = [_rows_with_cases(cases, origin) for cases, origin in origins.items()]
    judged = _rows_by_day(filled, dates, order)
    waiting = _rows_by_day(_left_out(dataset, dates, UNCHECKED), dates, order)
    usual = usual_range(judged + waiting)
    if usual is None:
        return ColumnPeriods()
    days = usual.within(judged)
    rows = sum(len(origin.rows) for origin in filled)
    lengths = possible_lengths(days, first.finest)
    if not lengths or 2 * days.total() < rows:
        return ColumnPeriods()
    used = every if every and every in lengths else usual_length(days, lengths)
    numbers = sorted({number_of(day, used) for day in days})
    by_row = {
        table: _codes_by_row(own, order, usual, numbers, used) for table, own in dates.items()
    }
    each, awaited = _periods(numbers, used, days, usual.within(waiting))
    each = _with_unanswered(each, _left_out(dataset, dates, UNANSWERED), by_row)
    codes = {cases: recoded(origin.rows, by_row[origin.table]) for cases, origin in origins.items()}
    said: list[Note] = [notes.DatedByColumn(first.column, used)]
    if any(were_swapped(order, own.written) for own in dates.values()):
        said.append(notes.DatesSwappedBack(first.column))
    if days.total() < rows:
        far_off = judged.total() - days.total()
        said.append(notes.RowsUndated(first.column, rows - judged.total(), far_off))
    if every and every is not used:
        said.append(notes.LengthUnfit(every, used))
    periods = Periods(each, codes, used, first.column, awaited, lengths)
    return ColumnPeriods(periods, tuple(said), by_row)


def _dated_origin(cases: Cases, dates: dict[Table, RowDates]) -> Origin:
    return next(origin for origin in cases.origins if origin.table in dates)


def _rows_with_cases(cases: Cases, origin: Origin) -> Origin:
    """Rows with a count of 0 make no period."""
    return origin if cases.counts is None else replace(origin, rows=origin.rows[cases.counts > 0])


def _left_out(
    dataset: Dataset, dates: dict[Table, RowDates], reasons: Collection[Reason]
) -> list[Origin]:
    left_out = [rows for rows in dataset.left_out if rows.cases and rows.origin.table in dates]
    return [rows.origin for rows in left_out if rows.cause.reason in reasons]


def _with_unanswered(
    periods: tuple[Period, ...], origins: list[Origin], by_row: dict[Table, Ints]
) -> tuple[Period, ...]:
    rows = np.zeros(len(periods), np.int64)
    for origin in origins:
        codes = recoded(origin.rows, by_row[origin.table])
        rows += np.bincount(codes[codes != UNDATED], minlength=len(periods))
    return tuple(
        replace(period, rows_without_answer=int(own))
        for period, own in zip(periods, rows, strict=True)
    )


def _rows_by_day(
    origins: Iterable[Origin], dates: dict[Table, RowDates], order: DateOrder
) -> Counter[date]:
    rows: Counter[date] = Counter()
    for origin in origins:
        own = dates[origin.table]
        rows += rows_by_day(own.days(order), own.sizes_at(origin.rows))
    return rows


def _codes_by_row(
    dates: RowDates, order: DateOrder, usual: DayRange, numbers: list[int], every: Every
) -> Ints:
    places = {number: place for place, number in enumerate(numbers)}
    table = [
        places.get(number_of(day, every), UNDATED) if day and usual.holds(day) else UNDATED
        for day in dates.days(order)
    ]
    codes = recoded(dates.cells.codes, np.array(table, code_type(len(numbers))))
    return np.insert(codes, 0, UNDATED)  # there is no row 0


def _periods(
    numbers: list[int], every: Every, judged: Counter[date], waiting: Counter[date]
) -> tuple[tuple[Period, ...], tuple[Period, ...]]:
    """Return the periods that have cases, and the later ones that are still without."""
    lacking: Counter[int] = Counter()
    for day, rows in waiting.items():
        lacking[number_of(day, every)] += rows

    def period(number: int) -> Period:
        named = period_numbered(number, every, number - numbers[0])
        return replace(named, rows_without_truth=lacking[number])

    days = [day for day in judged + waiting if numbers[0] <= number_of(day, every) <= numbers[-1]]
    each = with_partial_ends([period(number) for number in numbers], days, every)
    return tuple(each), tuple(period(number) for number in sorted(lacking) if number > numbers[-1])
