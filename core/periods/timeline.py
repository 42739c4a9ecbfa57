"""All the cases with their periods, and the way back to the rows of any one period."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from core.choices.model import Choices, Every
from core.dataset.dataset import Dataset
from core.dataset.periods import Period, Periods
from core.design.kept_rows import KeptRows
from core.design.setting_aside import set_aside
from core.names.dates import DAY
from core.notes import Note
from core.periods import notes
from core.periods.by_column import ColumnPeriods, DateReader, periods_by_column
from core.periods.by_file import file_periods, goes_by_rows, lengths_of
from core.periods.file_dates import FileRun
from core.periods.gathering import possible_lengths
from core.periods.pooling import Pooled, pooled
from core.shapes.cases import Cases, Cause, Reason, Shaped
from core.stats.arrays import Ints, code_type, tally


@dataclass(frozen=True, eq=False)
class DatedCases:
    whole: Dataset
    periods: Periods | None
    notes: tuple[Note, ...]
    rows_of: Callable[[Period], KeptRows]


def dated_cases_of_rows(
    kept: KeptRows, dataset: Dataset, dates: DateReader, choices: Choices
) -> DatedCases:
    """For one file, or for several that are models."""
    found = _by_column(dataset, dates, choices)
    if found.periods and not _run_side_by_side(found.periods):
        found = ColumnPeriods()
    return DatedCases(
        dataset, found.periods, found.notes, lambda period: _within(period, kept, found)
    )


def dated_cases_of_files(
    run: FileRun, kept: KeptRows, apart: Dataset, dates: DateReader, choices: Choices
) -> DatedCases:
    """`kept` and `apart` hold each file's sets of cases, in the order of the run."""
    whole = pooled(apart, choices.design.cluster)
    wanted = choices.timing.every
    said: list[Note] = [
        notes.FilesArePeriods(len(run.files), run.column, run.is_dated, len(choices.sources) == 1)
    ]
    if run.overlap:
        said.append(notes.FilesOverlap(*run.overlap))
    by_rows = _by_column(apart, dates, choices) if goes_by_rows(run, wanted) else None
    if by_rows and by_rows.periods:
        found = by_rows
        periods = replace(
            by_rows.periods, codes=_pooled(by_rows.periods.codes, whole), are_files=True
        )
        said += [note for note in found.notes if not isinstance(note, notes.DatedByColumn)]
        return DatedCases(
            whole.dataset, periods, tuple(said), lambda one: _within(one, kept, found)
        )
    lengths = lengths_of(run)
    every = wanted if wanted in lengths else run.every
    if wanted and wanted is not every:
        said.append(notes.LengthUnfit(wanted, every))
    each = file_periods(run, every, apart)
    places = {
        cases.table: place
        for place, (_, files) in enumerate(each)
        for file in files
        for cases in file.kept.shaped.case_sets
    }
    kind = code_type(len(each))
    codes = {
        cases: np.full(len(cases.frame), places[cases.table], kind) for cases in apart.case_sets
    }
    offered = tuple(one for one in Every if one in lengths or one in _finer(run))
    periods = Periods(
        tuple(period for period, _ in each),
        _pooled(codes, whole),
        every,
        run.column,
        (),
        offered,
        True,
    )

    def rows_of(period: Period) -> KeptRows:
        place = periods.each.index(period)
        sets = tuple(cases for cases in kept.shaped.case_sets if places[cases.table] == place)
        own = [file.kept for file in each[place].files]
        return KeptRows(Shaped(sets, tuple(n for f in own for n in f.shaped.notes)), own[-1].only)

    return DatedCases(whole.dataset, periods, tuple(said), rows_of)


def _run_side_by_side(periods: Periods) -> bool:
    """Models that were tested at different times have no periods to be compared in."""
    if len(periods.codes) == 1:
        return True
    filled = (tally(codes + 1, len(periods.each) + 1)[1:] > 0 for codes in periods.codes.values())
    return all(each.mean() > 0.5 for each in filled)


def _finer(run: FileRun) -> tuple[Every, ...]:
    """Return the lengths that the rows' own dates can give."""
    days = {day for file in run.files for day in file.days}
    return possible_lengths(days, DAY) if len(days) > len(run.files) else ()


def _by_column(dataset: Dataset, dates: DateReader, choices: Choices) -> ColumnPeriods:
    columns = dates.of(dataset, choices.timing.column)
    return periods_by_column(dataset, columns, choices.timing.date_order, choices.timing.every)


def _pooled(codes: dict[Cases, Ints], whole: Pooled) -> dict[Cases, Ints]:
    return {
        cases: np.concatenate([codes[part] for part in parts])
        for cases, parts in whole.parts.items()
    }


def _within(period: Period, kept: KeptRows, found: ColumnPeriods) -> KeptRows:
    cause = Cause(Reason.OTHER_PERIOD, period.in_sentence)
    return KeptRows(set_aside(kept.shaped, found.rows_outside(period), cause), kept.only)
