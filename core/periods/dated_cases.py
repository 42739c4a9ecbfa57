"""All the cases with their periods, and the way back to the rows of any one period."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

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
    return DatedCases(dataset, found.periods, found.notes, partial(_within, kept, found))


def dated_cases_of_files(
    run: FileRun, kept: KeptRows, apart: Dataset, dates: DateReader, choices: Choices
) -> DatedCases:
    """`kept` and `apart` hold each file's sets of cases, in the order of the run."""
    whole = pooled(apart, choices.design.cluster)
    wanted = choices.timing.every
    by_rows = _by_column(apart, dates, choices) if goes_by_rows(run, wanted) else ColumnPeriods()
    if periods := by_rows.periods:
        own = tuple(note for note in by_rows.notes if not isinstance(note, notes.DatedByColumn))
        found = DatedCases(apart, periods, own, partial(_within, kept, by_rows))
    else:
        found = _by_whole_files(run, kept, apart, wanted)
    assert found.periods
    are_sheets = len(choices.sources) == 1
    said: list[Note] = [notes.FilesArePeriods(len(run.files), run.column, run.is_dated, are_sheets)]
    if run.has_swapped_dates and not by_rows.periods:
        said.append(notes.DatesSwappedBack(run.column))
    if run.is_start_guessed:
        said.append(notes.StartGuessed(run.files[0].title, run.files[-1].title))
    if run.overlap:
        said.append(notes.FilesOverlap(*run.overlap))
    periods = replace(found.periods, codes=_pooled(found.periods.codes, whole), are_files=True)
    return DatedCases(whole.dataset, periods, (*said, *found.notes), found.rows_of)


def _by_whole_files(
    run: FileRun, kept: KeptRows, apart: Dataset, wanted: Every | None
) -> DatedCases:
    lengths = lengths_of(run)
    every = wanted if wanted in lengths else run.every
    found = file_periods(run, every, apart)
    each = tuple(period for period, _ in found)
    places = {
        cases.table: place
        for place, (_, files) in enumerate(found)
        for file in files
        for cases in file.kept.shaped.case_sets
    }
    codes: dict[Cases, Ints] = {
        cases: np.full(len(cases.frame), places[cases.table], code_type(len(each)))
        for cases in apart.case_sets
    }

    def rows_of(period: Period) -> KeptRows:
        place = each.index(period)
        sets = tuple(cases for cases in kept.shaped.case_sets if places[cases.table] == place)
        files = [file.kept for file in found[place].files]
        own_notes = tuple(note for file in files for note in file.shaped.notes)
        rescaled = (note for note in kept.shaped.notes if isinstance(note, notes.ScoresRescaled))
        return KeptRows(Shaped(sets, (*own_notes, *rescaled)), files[-1].only)

    possible = {*lengths, *_finer(run)}
    offered = tuple(length for length in Every if length in possible)
    said = (notes.LengthUnfit(wanted, every),) if wanted and wanted is not every else ()
    return DatedCases(
        apart, Periods(each, codes, every, run.column, lengths=offered), said, rows_of
    )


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


def _within(kept: KeptRows, found: ColumnPeriods, period: Period) -> KeptRows:
    cause = Cause(Reason.OTHER_PERIOD, period.in_sentence)
    return KeptRows(set_aside(kept.shaped, found.rows_outside(period), cause), kept.only)
