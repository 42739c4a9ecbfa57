"""Telling a table of cases from a matrix, and both from what holds neither."""

from collections.abc import Callable

from core.choices.model import Roles
from core.columns.tag_columns import has_tag_columns
from core.problems import ColumnsNotFound, Problem
from core.reading.table import Table
from core.shapes.cases import Shaped
from core.shapes.four_counts import read_captioned_counts
from core.shapes.matrix_cells import is_long_list, names_its_cases


def read_matrix_or_cases(table: Table, roles: Roles, read_cases: Callable[[], Shaped]) -> Shaped:
    """Most headers name a truth and an answer, and then the other readers are not even imported."""
    if names_its_cases(table) or has_tag_columns(table):
        return read_cases()
    return _read_unnamed(table, roles, read_cases)


def _read_unnamed(table: Table, roles: Roles, read_cases: Callable[[], Shaped]) -> Shaped:
    """A table is called a summary or free text only where reading its cases fails or is unsure."""
    from core.shapes.matrix import read_matrix, read_matrix_in_list
    from core.shapes.no_cases import (
        check_is_no_free_text,
        check_is_no_summary,
        may_be_misread_summary,
    )

    is_list = is_long_list(table)
    matrix = None if is_list else read_matrix(table, roles)
    if matrix:
        return matrix
    try:
        shaped = read_cases()
    except Problem as problem:
        matrix = read_matrix_in_list(table, roles) if is_list else None
        if counts := matrix or read_captioned_counts(table):
            return counts
        check_is_no_summary(table)
        if isinstance(problem, ColumnsNotFound) or not is_list:
            check_is_no_free_text(table)
        raise
    matrix = read_matrix_in_list(table, roles) if is_list and shaped.is_unsure else None
    if not matrix and may_be_misread_summary(shaped):
        check_is_no_summary(table)
    return matrix or shaped
