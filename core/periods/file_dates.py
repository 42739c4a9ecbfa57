"""Whether several files are periods or models, and when each file's cases are from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from core.choices.model import DateOrder, Every, Timing
from core.columns.dates import case_date_columns
from core.columns.lookup import find_column
from core.dataset.dates import were_swapped
from core.design.kept_rows import KeptRows
from core.names.dates import DAY, WrittenDate, dates_the_case, written_date
from core.names.headers import Header, tokens
from core.names.parts import part_mentioned
from core.periods.by_column import DateReader, date_column_of
from core.periods.calendar import FEWEST_DAYS_IN, last_day, number_of
from core.periods.file_names import NamedDates, dates_in_names
from core.periods.reordered import are_same_rows_reordered
from core.periods.row_dates import DayRange, bulk_range, order_in, rows_by_day, usual_range
from core.problems import ColumnsNotFound, Problem
from core.reading.table import Table
from core.shapes.assembly import distinct_titles
from core.shapes.cases import Shaped
from core.shapes.same_cases import are_mostly_same


@dataclass(frozen=True, eq=False)
class DatedFile:
    kept: KeptRows
    title: str
    span: DayRange | None = None  # without the few rows at either end
    days: frozenset[date] = frozenset()  # on which it has rows, if a column says so


@dataclass(frozen=True, eq=False)
class FileRun:
    """Files that are periods, oldest first."""

    files: tuple[DatedFile, ...]
    every: Every | None = None  # of which each file holds one, if they follow the calendar
    column: str = ""  # empty: their names date them, or nothing does
    has_year: bool = True
    overlap: tuple[str, ...] = ()  # the titles of two that share cases or dates
    is_start_guessed: bool = False
    has_swapped_dates: bool = False

    @property
    def is_dated(self) -> bool:
        return all(file.span for file in self.files)


class _Contents(NamedTuple):
    run: FileRun
    is_sure: bool  # whether the column's name says that it dates the case


def file_run(
    files: list[list[Table]],
    read: Callable[[list[Table]], KeptRows],
    dates: DateReader,
    timing: Timing,
) -> FileRun | None:
    """Return None when the files are models. `read` takes one file alone."""
    if len(files) < 2 or timing.files is False:
        return None
    titles = _titles(files)
    named = dates_in_names(titles)
    if not timing.files and not _may_be_periods(files, titles, named, timing.column):
        return None
    try:
        given = _read_each(files, titles, read, is_chosen=bool(timing.files))
    except Problem as problem:
        are_apart = named or not set.intersection(*_days_sampled(files, timing.column))
        if timing.files or (are_apart and not isinstance(problem, ColumnsNotFound)):
            raise
        return None  # one may hold the truth for the others
    if not given:
        return None
    contents = _by_contents(given, dates, timing.column, timing.date_order)
    run = _best_run(given, contents, named)
    run = replace(run, overlap=run.overlap or _sharing_cases(run.files))
    fits = run.is_dated and not run.overlap and _have_a_model_in_common(run.files)
    return run if fits or timing.files else None


def _titles(files: list[list[Table]]) -> list[str]:
    """Return each file's name, or each sheet's if all are of one workbook."""
    tables = [own[0] for own in files]
    if len({table.file for table in tables}) == 1:
        return [table.title for table in tables]
    return distinct_titles([replace(each, grid=replace(each.grid, sheets=())) for each in tables])


def _may_be_periods(
    files: list[list[Table]], titles: list[str], named: NamedDates | None, column: str | None
) -> bool:
    """Rule out what names and samples can, so that models' files are read only once."""
    if len({part for title in titles if (part := part_mentioned(title))}) > 1:
        return False
    samples = []
    for tables in files:
        samples.append(_sampled_dates(tables, column))
        if not samples[-1]:
            return named is not None
    return named is not None or samples[0] != samples[1]


def _sampled_dates(tables: list[Table], column: str | None) -> list[str]:
    for table in tables:
        names = case_date_columns(table) if column is None else [find_column(table, column) or ""]
        if any(names):
            return table.sample[names[0]]
    return []


def _days_sampled(files: list[list[Table]], column: str | None) -> list[set[WrittenDate | None]]:
    return [set(map(written_date, _sampled_dates(tables, column))) - {None} for tables in files[:2]]


def _read_each(
    files: list[list[Table]],
    titles: list[str],
    read: Callable[[list[Table]], KeptRows],
    is_chosen: bool,
) -> list[DatedFile]:
    """Stop with none as soon as two prove to be models."""
    given = []
    for tables, title in zip(files, titles, strict=True):
        given.append(DatedFile(read(tables), title))
        if len(given) == 2 and not is_chosen and _sharing_cases(given):
            return []
    return given


def _best_run(
    given: list[DatedFile], contents: _Contents | None, named: NamedDates | None
) -> FileRun:
    if contents and not named:
        return contents.run
    if named is None:
        return _as_given(given)
    by_name = _by_names(given, named)
    if contents and contents.run.overlap:
        return replace(by_name, overlap=contents.run.overlap) if contents.is_sure else by_name
    # A column with one date in each file may only say when the file was made.
    if contents and any(len(file.days) > 1 for file in contents.run.files):
        return contents.run if contents.run.every or not named.every else by_name
    return by_name


def _by_names(given: Sequence[DatedFile], named: NamedDates) -> FileRun:
    if named.is_a_full_circle:
        named = _as_the_ids_run(given, named)
    files = []
    for start, file in sorted(zip(named.starts, given, strict=True), key=lambda pair: pair[0]):
        end = last_day(number_of(start, named.every), named.every) if named.every else start
        files.append(replace(file, span=DayRange(start, end)))
    return FileRun(
        tuple(files), named.every, has_year=named.has_year, is_start_guessed=named.is_a_full_circle
    )


def _as_the_ids_run(given: Sequence[DatedFile], named: NamedDates) -> NamedDates:
    """Ids that count up from file to file show where a year without a gap starts."""
    ids = [_middle_id(file) for file in given]
    if not all(ids):
        return named
    titles = [file.title for _, file in sorted(zip(ids, given, strict=True), key=itemgetter(0))]
    in_turn = dates_in_names(titles)
    if len(set(ids)) < len(ids) or not in_turn or in_turn.starts != sorted(in_turn.starts):
        return named
    starts = dict(zip(titles, in_turn.starts, strict=True))
    return named._replace(starts=[starts[file.title] for file in given], is_a_full_circle=False)


def _middle_id(file: DatedFile) -> tuple[int, str] | tuple[()]:
    """With its length first, so that 900 comes before 1000."""
    cases = file.kept.shaped.first
    ids = sorted((len(each), each) for each in cases.table.sample.get(cases.plans[0].id or "", ()))
    return ids[len(ids) // 2] if ids else ()


def _as_given(given: list[DatedFile]) -> FileRun:
    """Files with no date that were added to a dated run come after it."""
    for count in range(len(given) - 1, 1, -1):
        if named := dates_in_names([file.title for file in given[:count]]):
            return FileRun((*_by_names(given[:count], named).files, *given[count:]))
    return FileRun(tuple(given))


def _by_contents(
    given: list[DatedFile], reader: DateReader, column: str | None, order: DateOrder | None
) -> _Contents | None:
    if column == "":
        return None
    sets = [file.kept.shaped.first for file in given]
    places = [place for cases in sets if (place := date_column_of(cases, column))]
    if len(places) < len(given):
        return None
    columns = [reader.read(*place, is_chosen=bool(column)) for place in places]
    order = order_in(columns, order)
    if order is None:
        return None
    files = []
    for file, cases, dates in zip(given, sets, columns, strict=True):
        rows = rows_by_day(dates.days(order), dates.sizes_at(cases.origins[0].rows))
        usual = usual_range(rows)
        if usual is None:
            return None
        days = frozenset(filter(usual.holds, rows))
        files.append(replace(file, span=bulk_range(usual.within(rows)), days=days))
    files.sort(key=lambda file: file.span or ())
    every = _calendar_length(files, max(dates.finest for dates in columns))
    name = columns[-1].column
    swapped = any(were_swapped(order, dates.written) for dates in columns)
    overlap = _sharing_days(files)
    run = FileRun(tuple(files), every, name, overlap=overlap, has_swapped_dates=swapped)
    return _Contents(run, is_sure=bool(column or dates_the_case(Header(name))))


def _calendar_length(files: list[DatedFile], finest: int) -> Every | None:
    """Return the shortest period of which each file holds one."""
    spans = [file.span for file in files if file.span]
    if finest == DAY and all(span.first == span.last for span in spans):
        if any(span.first.day != 1 for span in spans):
            return None
        finest = FEWEST_DAYS_IN[Every.MONTH]
    for every in Every:
        numbers = [number_of(span.first, every) for span in spans]
        fits = numbers == [number_of(span.last, every) for span in spans]
        if fits and FEWEST_DAYS_IN[every] >= finest:
            return every if len(set(numbers)) == len(spans) else None
    return None


def _sharing_days(files: list[DatedFile]) -> tuple[str, ...]:
    """One may start on the day on which the last one ends."""
    for earlier, later in pairwise(files):
        assert earlier.span and later.span
        if later.span.first < earlier.span.last or later.span.first == earlier.span.first:
            return earlier.title, later.title
    return ()


def _sharing_cases(files: Sequence[DatedFile]) -> tuple[str, ...]:
    for earlier, later in pairwise(files):
        ours, theirs = earlier.kept.shaped.first, later.kept.shaped.first
        if are_mostly_same(ours, theirs) or are_same_rows_reordered(ours, theirs):
            return earlier.title, later.title
    return ()


def _have_a_model_in_common(files: Sequence[DatedFile]) -> bool:
    names = [_model_names(file.kept.shaped) for file in files]
    return all(len(own) == 1 for own in names) or bool(set.intersection(*names))


def _model_names(shaped: Shaped) -> set[tuple[str, ...]]:
    return {tokens(model.name) for cases in shaped.case_sets for model in cases.models}
