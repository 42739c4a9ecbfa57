"""Reading one file: which of its sheets hold the predictions, and in which shape."""

from typing import NamedTuple

import numpy as np

from core.choices.model import Roles
from core.columns.planner import Planner
from core.columns.split_tables import find_truth_table
from core.names import vocabulary
from core.names.headers import Header
from core.notes import Note
from core.problems import Problem
from core.questions import Question
from core.reading.table import Table
from core.shapes.cases import Shaped
from core.shapes.four_counts import read_four_counts
from core.shapes.kinds import read_matrix_or_cases
from core.shapes.notes import SheetsPassedOver, SheetsRead
from core.shapes.rows import read_rows
from core.shapes.same_cases import paired, same_truth


class _ReadSheet(NamedTuple):
    table: Table
    shaped: Shaped

    @property
    def is_unsure(self) -> bool:
        return self.shaped.is_unsure

    @property
    def is_tally(self) -> bool:
        """Whether the sheet sums up cases, as a matrix or a pivot table does."""
        plan = self.shaped.first.plans[0]
        words = Header(plan.truth).words
        is_pivot = len(words) > 2 and words[0] in vocabulary.AGGREGATES and words[1] == "of"
        return is_pivot or self.shaped.first.tallied


class _RefusedSheet(NamedTuple):
    table: Table
    problem: Problem

    @property
    def names_predictions(self) -> bool:
        return any(Header(name).predicts for name in self.table.names)


def read_table(table: Table, roles: Roles) -> Shaped:
    """Try each shape in turn."""
    if counts := read_four_counts(table):
        # Far down a sheet, they may be workings beside one of several matrices.
        is_whole_sheet = table.layout.header_row <= 1
        return counts if is_whole_sheet else _matrices_or(counts, table, roles)

    def read_cases() -> Shaped:
        return read_rows(Planner(table, roles).plan())

    if roles.truth or roles.right or roles.answers or roles.scores or table.grid.returned:
        return read_cases()
    return read_matrix_or_cases(table, roles, read_cases)


def _matrices_or(counts: Shaped, table: Table, roles: Roles) -> Shaped:
    from core.shapes.matrix import read_matrix

    matrices = read_matrix(table, roles)
    if not matrices or matrices.is_unsure or len(matrices.case_sets) < len(counts.case_sets):
        return counts
    return matrices


def read_file(tables: list[Table], roles: Roles) -> Shaped:
    """Open the first sheet of predictions, and any that hold other models of the same cases."""
    read = []
    refused = []
    for table in tables:
        try:
            read.append(_ReadSheet(table, read_table(table, roles)))
        except Problem as problem:
            refused.append(_RefusedSheet(table, problem))
    # Cases come before a summary of them, and both before what only might be predictions.
    read.sort(key=lambda sheet: (sheet.is_unsure, sheet.is_tally))
    best = read[0] if read else None
    passed_over = [sheet for sheet in refused if sheet.names_predictions]
    if best is None or best.is_unsure or best.is_tally:
        joined = _join_two_sheets(tables, roles)
        if joined:
            return joined
    if best is None:
        raise max(passed_over or refused, key=lambda sheet: len(sheet.table.grid.head)).problem
    _ask_about_likelier_sheet(best, passed_over, tables)
    return _with_other_models(best, read[1:], passed_over)


def _join_two_sheets(tables: list[Table], roles: Roles) -> Shaped | None:
    """Join a sheet of true labels to a sheet of predictions, when just two sheets have ids."""
    if len(tables) < 2:
        return None
    planners = [Planner(table, roles) for table in tables if any(table.sample.values())]
    with_ids = [planner for planner in planners if planner.id]
    truth_side = find_truth_table(with_ids) if len(with_ids) == 2 else None
    if not truth_side:
        return None
    from core.shapes.joining import join

    return join(truth_side, with_ids)


def _ask_about_likelier_sheet(
    best: _ReadSheet, passed_over: list[_RefusedSheet], tables: list[Table]
) -> None:
    """A longer sheet that only needs a question answered beats one that happened to be readable."""
    for sheet in passed_over:
        has_priority = best.is_unsure or tables.index(sheet.table) < tables.index(best.table)
        is_longer = len(sheet.table.grid.head) > len(best.table.grid.head)
        if isinstance(sheet.problem, Question) and has_priority and is_longer:
            raise sheet.problem


def _with_other_models(
    best: _ReadSheet, others: list[_ReadSheet], passed_over: list[_RefusedSheet]
) -> Shaped:
    shaped = best.shaped
    used = [best.table.grid.sheet]
    unused = []
    for sheet in others:
        if _holds_same_cases(best, sheet) and not _is_a_copy(best, sheet):
            shaped += sheet.shaped
            used.append(sheet.table.grid.sheet)
        elif not sheet.is_unsure:
            unused.append(sheet.table.grid.sheet)
    if len(best.table.grid.sheets) < 2:
        return shaped
    unused += [sheet.table.grid.sheet for sheet in passed_over]
    sheets_read = SheetsRead(best.table.file.name, tuple(used))
    note: Note = SheetsPassedOver(sheets_read, tuple(unused)) if unused else sheets_read
    return Shaped(shaped.case_sets, (note, *shaped.notes))


def _is_a_copy(best: _ReadSheet, other: _ReadSheet) -> bool:
    """Whether a sheet gives the very same answers and scores again, row by row."""
    first, second = best.shaped.first.models, other.shaped.first.models
    if len(first) != len(second):
        return False
    for one, twin in zip(first, second, strict=True):
        if not np.array_equal(one.scores, twin.scores, equal_nan=True):
            return False
        if not np.array_equal(np.asarray(one.answers), np.asarray(twin.answers)):
            return False
    return True


def _holds_same_cases(best: _ReadSheet, other: _ReadSheet) -> bool:
    if other.is_tally or (other.is_unsure and not best.is_unsure):
        return False
    first = best.shaped.first
    return bool(paired(first, other.shaped.first)) or same_truth(first, other.shaped.first)
