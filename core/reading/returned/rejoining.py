"""Putting the model's answers back beside the truths, by each row's key."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from core.choices.model import Roles
from core.names.spelling import comparable
from core.problems import Problem
from core.reading.datafile import DataFile
from core.reading.grid import Grid, grid_of_rows
from core.reading.layout import Layout, unique_names
from core.reading.returned.record import RECORD_SHEET, TRUTH_HEADER, DrawRecord, OddRows, Returned
from core.reading.returned.sheets import (
    FilledSheet,
    check_is_no_bare_sample,
    filled_sheet,
    key_in,
    record_in,
)
from core.reading.returned.truths import PickedFrom
from core.reading.table import Table
from core.text import quoted

_FEWEST_OF_A_THIRD_CLASS = 3


@dataclass
class _Matched:
    row_of: dict[str, int] = field(default_factory=dict)  # by key: the row that counts
    truth_of: dict[str, str] = field(default_factory=dict)  # only those that are filled in
    odd: OddRows = field(default_factory=OddRows)


def rejoined(file: DataFile, grids: list[Grid]) -> Table | None:
    """Return the one table of a sample's workbook, or None for any other file."""
    if not grids or RECORD_SHEET not in grids[0].sheets:
        check_is_no_bare_sample(file, grids)
        return None
    record = record_in(file)
    sheet = filled_sheet(file, [each for each in grids if each.sheet != RECORD_SHEET], record)
    picks = PickedFrom(record.labels, record.has_tags)
    found = _match(file, sheet, record, picks)
    _sort_out_unlisted(found, record, picks)
    if not found.truth_of:
        raise Problem(
            f"{quoted(file.name)} is a sample to check, and no truth has been filled in yet.",
            f"Fill in the column {quoted(TRUTH_HEADER)} from the top, save the workbook, and open "
            "it here again.",
        )
    return _table_of(file, sheet, record, found)


def _match(file: DataFile, sheet: FilledSheet, record: DrawRecord, picks: PickedFrom) -> _Matched:
    found = _Matched()
    truth_in = cache(picks.truth_in)
    for number, row in sheet.body.items():
        key, typed = key_in(row[sheet.key_at]), row[sheet.truth_at]
        truth = truth_in(typed)
        if key not in record.cases:
            if truth:
                found.odd.strangers.append(number)
            continue
        earlier = found.truth_of.get(key, "")
        if earlier and truth and comparable(earlier) != comparable(truth):
            raise Problem(
                f"Rows {found.row_of[key]:,} and {number:,} of {quoted(file.name)} are the same "
                "case, with different truths.",
                "Decide which is right, and delete the other row.",
            )
        counts = bool(truth) and not earlier
        if key in found.row_of:
            found.odd.doubled.append(found.row_of[key] if counts else number)
        found.row_of.setdefault(key, number)
        if counts:
            found.truth_of[key] = truth
            found.row_of[key] = number
            if picks.holds(truth) and not picks.holds(typed):
                found.odd.respelt[typed.strip()] = truth
    return found


def _sort_out_unlisted(found: _Matched, record: DrawRecord, picks: PickedFrom) -> None:
    """A word of the checker's own may be a class that the model never gives.

    Where the question was one of two, a rare one is likelier to be a remark.
    """
    if len(record.labels) < 2:
        return
    unlisted = {key: truth for key, truth in found.truth_of.items() if not picks.holds(truth)}
    uses = Counter(map(comparable, unlisted.values()))
    may_be_remarks = len(record.labels) == 2 and len(unlisted) < len(found.truth_of)
    for key, truth in unlisted.items():
        if may_be_remarks and uses[comparable(truth)] < _FEWEST_OF_A_THIRD_CLASS:
            found.odd.remarks.append(found.row_of[key])
            del found.truth_of[key]
        else:
            found.odd.unlisted.append(found.row_of[key])


def _table_of(file: DataFile, sheet: FilledSheet, record: DrawRecord, found: _Matched) -> Table:
    """Rows keep their numbers. Those that a filter hides count, as it may go by the truth."""
    others = [at for at, name in enumerate(sheet.header) if at != sheet.truth_at and name.strip()]
    hidden = (*record.answers, *record.scores)
    names = tuple(unique_names([TRUTH_HEADER, *hidden, *(sheet.header[at] for at in others)]))
    rows = [[""] * len(names) for _ in sheet.rows]
    rows[sheet.header_at] = list(names)
    for key, number in found.row_of.items():
        cells = [sheet.rows[number - 1][at] for at in others]
        rows[number - 1] = [found.truth_of.get(key, ""), *record.cases[key].cells, *cells]
    truth, models = names[0], names[1 : 1 + len(hidden)]
    roles = Roles(truth, models[: len(record.answers)], models[len(record.answers) :])
    returned = _account(sheet, record, roles, found)
    grid = replace(grid_of_rows(file.name, rows), sheet=sheet.grid.sheet, returned=returned)
    return Table(file, grid, Layout(names, sheet.header_at + 1, sheet.header_at + 2))


def _account(sheet: FilledSheet, record: DrawRecord, roles: Roles, found: _Matched) -> Returned:
    """Each checked case stands for an equal share of all the cases in its stratum."""
    checked = Counter(record.cases[key].stratum for key in found.truth_of)
    weights = np.zeros(len(sheet.rows) + 1)
    unseen_rows = []
    for key, row in found.row_of.items():
        stratum = record.cases[key].stratum
        if key in found.truth_of:
            weights[row] = record.strata[stratum].size / checked[stratum]
        elif not checked[stratum]:
            unseen_rows.append(row)
    return Returned(
        record,
        roles,
        weights,
        checked=tuple(checked[stratum] for stratum in range(len(record.strata))),
        unseen_rows=tuple(unseen_rows),
        has_truth=tuple(key in found.truth_of for key in record.cases),
        columns=_columns_handed_out(sheet, record, found),
        odd=found.odd,
    )


def _columns_handed_out(
    sheet: FilledSheet, record: DrawRecord, found: _Matched
) -> dict[str, list[str]]:
    """The file's columns stand between the key and the truth. Any beyond are the checker's."""
    deleted = [""] * len(sheet.header)
    body = sheet.body
    rows = [body[found.row_of[key]] if key in found.row_of else deleted for key in record.cases]
    shown = range(sheet.key_at + 1, sheet.truth_at)
    columns = {sheet.header[at]: [row[at] for row in rows] for at in shown}
    for at, name in enumerate((*record.answers, *record.scores)):
        columns[name] = [case.cells[at] for case in record.cases.values()]
    return columns
