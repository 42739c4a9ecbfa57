"""The cells of a table, and the text of its file, where they might hold a matrix."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from core.names.headers import Header, TruthStrength
from core.names.numbers import parse_count
from core.reading.formats import decoding
from core.reading.layout import Layout, unique_names
from core.reading.loading import fetch_rows
from core.reading.table import Table
from core.shapes.matrix_block import CellRows, CellSheet
from core.shapes.matrix_headings import class_key

_RULED_LINE = re.compile(r"[-:+=]{3,}")
_SPARE_ROWS = 20  # for titles, totals and remarks
_WIDEST_WITHIN_HEAD = 100
_ROWS_SAMPLED = 41
_MOST_NAMES_READ = 30
_LONGEST_STACK = 300  # of matrices, in rows
_MOST_CELLS_OF_LIST_SEARCHED = 20_000
_LEAST_SHARE_ALIKE = 0.9
_LARGEST_PRINTOUT_BYTES = 1 << 20


def names_its_cases(table: Table) -> bool:
    """Whether the header names a truth and an answer, whose first cells are the same labels."""
    if table.grid.separator == " ":  # the header may be any line of a printout
        return False
    first = table.layout.first_row - 1
    rows = [row for row in table.grid.head[first : first + _ROWS_SAMPLED] if any(row)]
    truths: set[str] = set()
    answers = {}
    for position, name in enumerate(table.names[:_MOST_NAMES_READ]):
        header = Header(name)
        if header.predicts or header.truth_strength >= TruthStrength.LIKELY:
            cells = {row[position] for row in rows if position < len(row)} - {""}
            if header.predicts:
                answers[name] = cells
            else:
                truths |= cells
    if len(truths) < 2 or not set(map(class_key, truths)).isdisjoint(map(class_key, answers)):
        return False  # "Predicted cat" heads a column of a matrix
    return any(len(cells) > 1 and cells <= truths for cells in answers.values())


def is_long_list(table: Table) -> bool:
    """Whether a table runs on in like rows for longer than a matrix could. This samples them."""
    head = table.grid.head
    length = max(len(head), table.grid.stated_rows)
    if length <= len(table.names) + _SPARE_ROWS:
        return False
    rows = [head[at * len(head) // _ROWS_SAMPLED] for at in range(_ROWS_SAMPLED)]
    lengths = Counter(len(row) for row in rows if any(row))
    usual = max(lengths.values(), default=0)
    if length <= _LONGEST_STACK:
        return usual >= _LEAST_SHARE_ALIKE * _ROWS_SAMPLED and not _labels_rows_by_header(table)
    if table.grid.separator == " ":
        return usual >= _LEAST_SHARE_ALIKE * lengths.total()
    # So long a table may have blank or short rows all through it.
    alike = max(lengths[1], lengths.total() - lengths[1])
    return alike >= _LEAST_SHARE_ALIKE * lengths.total()


def _labels_rows_by_header(table: Table) -> bool:
    """Whether the first rows start with the columns' names, as those of stacked matrices do."""
    first = table.layout.first_row - 1
    starts = [set(row[:2]) & set(table.names) for row in table.grid.head[first : first + 2]]
    return len(starts) == 2 and all(starts) and starts[0] != starts[1]


def is_worth_searching(table: Table) -> bool:
    """Whether a long list is small, and has rows unlike the rest, where a matrix might stand."""
    head = table.grid.head
    if len(head) * len(table.names) > _MOST_CELLS_OF_LIST_SEARCHED:
        return False
    return len({(len(row), row.count("")) for row in head[1:]}) > 1


def is_very_wide(table: Table) -> bool:
    return len(table.names) > _WIDEST_WITHIN_HEAD


def printed_text(table: Table) -> str:
    """Return the text of a small plain text file, and nothing for any other."""
    file = table.file
    if not table.grid.separator or file.size > _LARGEST_PRINTOUT_BYTES:
        return ""
    start = next(decoding.utf8_chunks(file, table.grid.encoding, _LARGEST_PRINTOUT_BYTES), b"")
    if len(start) >= _LARGEST_PRINTOUT_BYTES:  # it was packed
        return ""
    return start.decode(errors="replace").removeprefix("\ufeff")


def sheet_of(table: Table) -> CellSheet:
    """Where a format names its columns, they stand in the cells as an unnumbered first row."""
    names = [list(table.grid.names)] if table.grid.names else []
    rows = names + table.grid.head
    width = max(map(len, rows))
    rows = _with_corner(rows, width)
    if is_very_wide(table):
        if sum(map(any, rows)) > width + _SPARE_ROWS:
            return CellSheet([], [])
        middle = rows[len(rows) // 2]
        if sum(parse_count(cell or "0") is None for cell in middle) > width / 2:
            return CellSheet([], [])
        if len(rows) < width + _SPARE_ROWS:
            rows = rows[: len(names)] + _first_rows(table, width)
    trimmed = {cell: _trimmed(cell) for cell in set().union(*rows)}
    first_number = 0 if names else 1
    numbers = list(range(first_number, first_number + len(rows)))
    return CellSheet([[trimmed[cell] for cell in row] for row in rows], numbers)


def _trimmed(cell: str) -> str:
    text = cell.strip()
    return "" if _RULED_LINE.fullmatch(text) else text.replace("**", "")


def _with_corner(rows: CellRows, width: int) -> CellRows:
    """R writes no cell above the row labels."""
    header, *body = rows
    are_full = all(len(row) == width and row[-1].strip() for row in body if row)
    if len(header) == width - 1 and are_full:
        return [["", *header], *body]
    return rows


def _first_rows(table: Table, width: int) -> CellRows:
    """Read the file again, since the head of a very wide one may be only a few of its rows."""
    bare = replace(table, layout=Layout(unique_names([""] * width), 0, 1))
    columns = fetch_rows(bare, bare.names, np.arange(1, width + _SPARE_ROWS))
    return [list(row) for row in zip(*(column.to_pylist() for column in columns), strict=True)]
