"""Periods from files: one for each, or several files gathered into a longer one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from core.choices.model import Every
from core.dataset.dataset import Dataset
from core.dataset.periods import Period
from core.design.unchecked import UNANSWERED, UNCHECKED
from core.periods.calendar import (
    FEWEST_DAYS_IN,
    first_day,
    last_day,
    number_of,
    period_numbered,
    period_of_days,
)
from core.periods.file_dates import DatedFile, FileRun
from core.periods.gathering import with_partial_ends
from core.shapes.cases import Reason
from core.text import quoted

_UNEVEN = 2  # times as long as the latest file
_LONGEST_SHORT_FILE = 45  # days


class FilePeriod(NamedTuple):
    period: Period
    files: tuple[DatedFile, ...]


def lengths_of(run: FileRun) -> tuple[Every, ...]:
    """Return the lengths into which whole files can be gathered."""
    spans = [file.span for file in run.files if file.span]
    if not run.is_dated or (not run.has_year and run.every):
        return (run.every,) if run.every else ()
    lengths = []
    for every in Every:
        numbers = [number_of(span.first, every) for span in spans]
        fits = numbers == [number_of(span.last, every) for span in spans]
        is_long_enough = FEWEST_DAYS_IN[every] >= (FEWEST_DAYS_IN[run.every] if run.every else 0)
        if fits and is_long_enough and len(set(numbers)) > 1:
            lengths.append(every)
    return tuple(lengths)


def goes_by_rows(run: FileRun, every: Every | None) -> bool:
    """Whether the rows' own dates must give the periods, as for a year's file and a month's."""
    if not run.column:
        return False
    if every:
        return every not in lengths_of(run)
    days = [(file.span.last - file.span.first).days for file in run.files if file.span]
    if run.every in (Every.WEEK, Every.MONTH):
        return False
    return max(days) > max(_LONGEST_SHORT_FILE, _UNEVEN * min(days))


def file_periods(run: FileRun, every: Every | None, apart: Dataset) -> list[FilePeriod]:
    """`every` is one of `lengths_of`, or None for a period for each file, under its own dates."""
    found = _gathered(run, every) if every else _one_for_each(run)
    counted = []
    for period, files in found:
        period = replace(
            period,
            rows_without_truth=_left_out(files, apart, UNCHECKED),
            rows_without_answer=_left_out(files, apart, UNANSWERED),
        )
        counted.append(FilePeriod(period, files))
    return counted


def _gathered(run: FileRun, every: Every) -> list[FilePeriod]:
    def number_for(file: DatedFile) -> int:
        assert file.span
        return number_of(file.span.first, every)

    first = number_for(run.files[0])
    groups = {number: tuple(files) for number, files in groupby(run.files, number_for)}
    periods = [period_numbered(number, every, number - first, run.has_year) for number in groups]
    days = [day for file in run.files for day in file.days if number_of(day, every) in groups]
    periods = with_partial_ends(periods, days, every)
    if len(days) <= len(run.files) and run.every and run.every is not every:
        periods = _with_files_lacking(periods, run, every)
    return list(map(FilePeriod, periods, groups.values()))


def _with_files_lacking(periods: list[Period], run: FileRun, every: Every) -> list[Period]:
    """Two months' files are not yet a quarter."""
    first, last = run.files[0].span, run.files[-1].span
    assert first and last and run.every
    start = first_day(number_of(first.first, run.every), run.every)
    end = last_day(number_of(last.last, run.every), run.every)
    if start > first_day(number_of(start, every), every):
        periods[0] = replace(periods[0], starts_late=start)
    if end < last_day(number_of(end, every), every):
        periods[-1] = replace(periods[-1], ends_early=end)
    return periods


def _one_for_each(run: FileRun) -> list[FilePeriod]:
    found = []
    for place, file in enumerate(run.files):
        period = Period(file.title, file.title, file.title, quoted(file.title), place)
        if file.span and run.is_dated and not run.overlap:
            days = file.days or set(file.span)
            period = period_of_days(min(days), max(days), place)
        found.append(FilePeriod(period, (file,)))
    return found


def _left_out(files: Sequence[DatedFile], apart: Dataset, reasons: Collection[Reason]) -> int:
    tables = {file.kept.shaped.first.table for file in files}
    lacking = [rows for rows in apart.left_out if rows.cause.reason in reasons]
    return sum(len(rows.origin.rows) for rows in lacking if rows.origin.table in tables)
