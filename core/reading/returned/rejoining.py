"""Putting the model's answers back beside the truths, by each row's key."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.choices.model import Roles
from core.names import vocabulary
from core.names.headers import tokens
from core.names.spelling import comparable, is_missing, spelling_key
from core.problems import Problem
from core.reading.datafile import DataFile
from core.reading.formats import format_of
from core.reading.grid import Grid, as_text, grid_of_rows
from core.reading.layout import Layout, unique_names
from core.reading.returned.record import (
    KEY_COLUMN,
    RECORD_SHEET,
    TRUTH_HEADER,
    DrawRecord,
    Returned,
)
from core.reading.table import Table
from core.text import quoted

_SEARCHED_ROWS = 50
_NOT_KNOWING = {"notsure", "dontknow", "donotknow", "idontknow", "canttell", "cannottell", "skip"}
_NO_TRUTH = vocabulary.NOT_YET_KNOWN | vocabulary.DECLINING | _NOT_KNOWING
_USE_THE_ORIGINAL = (
    "Open the workbook that Plainscore wrote, paste these rows over its own with their keys, "
    "and save it as a workbook (xlsx or ods)."
)


class _FilledSheet(NamedTuple):
    grid: Grid
    rows: list[list[str]]
    header: int  # positions count from 0
    key: int
    truth: int


def rejoined(file: DataFile, grids: list[Grid]) -> Table | None:
    """Return the one table of a sample's workbook, or None for any other file."""
    if not grids or RECORD_SHEET not in grids[0].sheets:
        _check_is_no_bare_sample(file, grids)
        return None
    record = _record_in(file)
    sheet = _filled_sheet(file, [each for each in grids if each.sheet != RECORD_SHEET], record)
    return _table_of(file, sheet, record)


def _check_is_no_bare_sample(file: DataFile, grids: list[Grid]) -> None:
    for grid in grids:
        for row in (grid.names or (), *grid.head[:_SEARCHED_ROWS]):
            if KEY_COLUMN in map(str.strip, row):
                cause = (
                    f"It has lost the hidden sheet {quoted(RECORD_SHEET)}, which holds them."
                    if grid.sheets
                    else "They are on a hidden sheet, which is lost on saving as CSV or text."
                )
                raise Problem(
                    f"{quoted(file.name)} is a sample to check, without the model’s answers.",
                    f"{cause} {_USE_THE_ORIGINAL}",
                )


def _record_in(file: DataFile) -> DrawRecord:
    hidden = replace(file, source=replace(file.source, sheet=RECORD_SHEET))
    (grid,) = format_of(file).read(hidden)
    try:
        return DrawRecord.of_rows(_all_rows(grid))
    except (ValueError, LookupError):
        raise Problem(
            f"In {quoted(file.name)}, the hidden sheet {quoted(RECORD_SHEET)} has been changed, "
            "or was written by a newer Plainscore.",
            f"It holds the model’s answers. {_USE_THE_ORIGINAL}",
        ) from None


def _all_rows(grid: Grid) -> list[list[str]]:
    width = max(map(len, grid.head), default=1)
    rows: list[list[str]] = []
    for read in grid.chunks():
        columns = [as_text(column).to_pylist() for column in read(range(width), width).columns]
        rows += map(list, zip(*columns, strict=True))
    return rows


def _key(cell: str) -> str:
    return cell.strip().upper()


def _filled_sheet(file: DataFile, grids: list[Grid], record: DrawRecord) -> _FilledSheet:
    """Sheets and columns may have been renamed or moved, so the keys are found by what they are."""
    sheets = [sheet for grid in grids for sheet in _as_filled(file, grid, record)]
    if not sheets:
        raise Problem(
            f"In {quoted(file.name)}, the rows have lost their keys.",
            f"The column {quoted(KEY_COLUMN)} ties each row to the model’s answer. Put it back "
            "from a copy of the workbook whose rows are in the same order.",
        )
    filled = [each for each in sheets if any(row[each.truth].strip() for row in _body(each))]
    if len(filled) > 1:
        raise Problem(
            f"In {quoted(file.name)}, the sheets {quoted(filled[0].grid.sheet)} and "
            f"{quoted(filled[1].grid.sheet)} both hold truths for the sample.",
            "Put all the rows on one sheet, and delete the other.",
        )
    return (filled or sheets)[0]


def _body(sheet: _FilledSheet) -> list[list[str]]:
    return sheet.rows[sheet.header + 1 :]


def _as_filled(file: DataFile, grid: Grid, record: DrawRecord) -> Iterator[_FilledSheet]:
    keys = Counter(
        at for row in grid.head for at, cell in enumerate(row) if _key(cell) in record.cases
    )
    if not keys:
        return
    [(key, _)] = keys.most_common(1)
    rows = _all_rows(grid)
    # A sort that takes the header for a case moves it down among them.
    for at, row in enumerate(rows):
        truths = [place for place, cell in enumerate(row) if tokens(cell) == tokens(TRUTH_HEADER)]
        if truths and _key(row[key]) not in record.cases:
            if any(_key(above[key]) in record.cases for above in rows[:at]):
                raise Problem(
                    f"In {quoted(file.name)}, the header has been sorted down to row {at + 1:,}.",
                    "Move that row back to the top.",
                )
            yield _FilledSheet(grid, rows, at, key, truths[0])
            return
    raise Problem(
        f"Sheet {quoted(grid.sheet)} of {quoted(file.name)} has no column {quoted(TRUTH_HEADER)}.",
        "Give the column of truths that header again.",
    )


def _truth_in(cell: str, offered: set[str]) -> str:
    """Return "" for a word that says that the checker does not know."""
    if spelling_key(cell) in offered:
        return cell
    return "" if is_missing(cell) or "".join(tokens(cell)) in _NO_TRUTH else cell


class _Matched(NamedTuple):
    row_of: dict[str, int]  # by key: the number of the row that counts
    truth_of: dict[str, str]  # only those that are filled in
    doubled: list[int]
    strangers: list[int]


def _match(file: DataFile, sheet: _FilledSheet, record: DrawRecord) -> _Matched:
    offered = set(map(spelling_key, record.labels))
    found = _Matched({}, {}, [], [])
    for number, row in enumerate(_body(sheet), start=sheet.header + 2):
        key = _key(row[sheet.key])
        truth = _truth_in(row[sheet.truth], offered)
        if key not in record.cases:
            if truth:
                found.strangers.append(number)
            continue
        earlier = found.truth_of.get(key, "")
        if earlier and truth and comparable(earlier) != comparable(truth):
            raise Problem(
                f"Rows {found.row_of[key]:,} and {number:,} of {quoted(file.name)} are the same "
                "case, with different truths.",
                "Decide which is right, and delete the other row.",
            )
        if key in found.row_of:
            found.doubled.append(number if earlier or not truth else found.row_of[key])
        if truth and not earlier:
            found.truth_of[key] = truth
            found.row_of[key] = number
        found.row_of.setdefault(key, number)
    return found


def _table_of(file: DataFile, sheet: _FilledSheet, record: DrawRecord) -> Table:
    """Rows keep their numbers. Those that a filter hides count, as it may go by the truth."""
    found = _match(file, sheet, record)
    if not found.truth_of:
        raise Problem(
            f"{quoted(file.name)} is a sample to check, and no truth has been filled in yet.",
            f"Fill in the column {quoted(TRUTH_HEADER)} from the top, save the workbook, and open "
            "it here again.",
        )
    header = sheet.rows[sheet.header]
    others = [at for at in range(len(header)) if at != sheet.truth and header[at].strip()]
    own = (TRUTH_HEADER, *record.answers, *record.scores)
    truth, *names = unique_names([*own, *(header[at] for at in others)])
    rows = [[""] * (1 + len(names)) for _ in sheet.rows]
    rows[sheet.header] = [truth, *names]
    for key, number in found.row_of.items():
        cells = [sheet.rows[number - 1][at] for at in others]
        rows[number - 1] = [found.truth_of.get(key, ""), *record.cases[key].cells, *cells]
    answers = len(record.answers)
    roles = Roles(truth, tuple(names[:answers]), tuple(names[answers : len(own) - 1]))
    returned = _account(record, roles, found, len(rows))
    grid = replace(grid_of_rows(file.name, rows), sheet=sheet.grid.sheet, returned=returned)
    return Table(file, grid, Layout((truth, *names), sheet.header + 1, sheet.header + 2))


def _account(record: DrawRecord, roles: Roles, found: _Matched, rows: int) -> Returned:
    """Each checked case stands for an equal share of all the cases in its stratum."""
    checked = Counter(record.cases[key].stratum for key in found.truth_of)
    offered = set(map(comparable, record.labels))
    weights = np.zeros(rows + 1)
    unlisted = []
    for key, truth in found.truth_of.items():
        stratum = record.cases[key].stratum
        weights[found.row_of[key]] = record.strata[stratum].size / checked[stratum]
        if len(offered) > 1 and comparable(truth) not in offered:
            unlisted.append(found.row_of[key])
    unseen_rows = [
        row for key, row in found.row_of.items() if not checked[record.cases[key].stratum]
    ]
    reached = max(place for place, key in enumerate(record.cases, 1) if key in found.truth_of)
    return Returned(
        record,
        roles,
        weights,
        checked=tuple(checked[stratum] for stratum in range(len(record.strata))),
        unseen_rows=tuple(unseen_rows),
        skipped=reached - len(found.truth_of),
        doubled=tuple(sorted(found.doubled)),
        strangers=tuple(found.strangers),
        unlisted=tuple(sorted(unlisted)),
    )
