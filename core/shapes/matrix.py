"""A finished confusion matrix, with or without labels and totals."""

import re
from dataclasses import dataclass, replace

import numpy as np

from core import vocabulary
from core.choices import Axis
from core.columns.headers import Header, folded
from core.labels.spelling import comparable
from core.notes import Note, Switch
from core.reading.layout import Layout, unique_names
from core.reading.numbers import looks_numeric, parse_count
from core.reading.table import Table
from core.shapes.part import Shaped
from core.shapes.tallies import Entry, count_in, tallied_part
from core.words import capital, tidy

_HEADING_WORDS = vocabulary.TRUTH | vocabulary.PREDICTED | {"actually", "model", "said", "as"}


def _is_total(heading: str) -> bool:
    return Header(heading).is_one_of(vocabulary.TOTAL | {"grandtotal"})


def _heading_axis(text: str) -> Axis | None:
    """Return what a heading such as "Actual" or "Actual \\ Predicted" first speaks of."""
    for word in Header(text).words:
        if word in vocabulary.PREDICTED | {"model"}:
            return Axis.ANSWERS
        if word in vocabulary.TRUTH | {"actually"}:
            return Axis.TRUTH
    return None


def _split_headings(headings: list[str]) -> tuple[list[str], Axis | None]:
    """Take "Predicted" out of "Predicted cat", "Predicted dog"."""
    labels = []
    for heading in headings:
        pieces = re.split(r"([\s:_.()]+)", tidy(heading))
        while len(pieces) > 2 and folded(pieces[0]) in _HEADING_WORDS:
            del pieces[:2]
        labels.append("".join(pieces).rstrip(")") if len("".join(pieces)) < len(tidy(heading)) else tidy(heading))
    if headings and all(label != tidy(heading) for label, heading in zip(labels, headings, strict=True)):
        return labels, _heading_axis(headings[0])
    return [tidy(heading) for heading in headings], None


@dataclass(frozen=True)
class _Matrix:
    columns: dict[int, str]  # labels by position
    rows: dict[int, str]
    axis: Axis | None


def read_matrix(table: Table, chosen: Axis | None) -> Shaped | None:
    named = table.grid.names
    grid = [list(named), *table.grid.head] if named else table.grid.head
    width = max(map(len, grid))
    if sum(any(row) for row in grid) > width + 12:
        return None
    if width > 100:  # the first rows may not be all of them
        bare = replace(table, layout=Layout(unique_names([""] * width), 0, 1))
        columns = [column.to_pylist() for column in bare.fetch(bare.names, np.arange(1, width + 12))]
        grid = grid[: bool(named)] + [list(row) for row in zip(*columns, strict=True)]
    grid = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in grid]
    layouts = (_labelled(grid, top, left) for top in range(min(len(grid), 10)) for left in range(min(width, 3)))
    matrix = next(filter(None, layouts), None) or _unlabelled(grid)
    if not matrix:
        return None
    axis = chosen or matrix.axis or Axis.TRUTH
    entries = []
    for at, side in matrix.rows.items():
        for index, top in matrix.columns.items():
            row = at + (not named)
            truth, answer = (side, top) if axis is Axis.TRUTH else (top, side)
            entries.append(Entry(row, truth, answer, count_in(grid[at][index] or "0", table, row, top)))
    rows, other = ("truth", Axis.ANSWERS) if axis is Axis.TRUTH else ("model's answers", Axis.TRUTH)
    assumed = not chosen and not matrix.axis
    note = Note(
        f"{capital(table.place)} was read as a finished matrix whose rows are the {rows}.",
        "Its headings do not say so. The other way round, recall and precision swap places." * assumed,
        assumed,
        Switch.setting("Swap rows and columns", "roles", matrix_rows=other),
    )
    return [tallied_part(table, "Model", entries)], [note]


def _labelled(grid: list[list[str]], top: int, left: int) -> _Matrix | None:
    """Try a matrix with its column labels in row `top` and its row labels in column `left`."""
    across = {index: cell for index, cell in enumerate(grid[top]) if index > left and cell and not _is_total(cell)}
    below = {at: row[left] for at, row in enumerate(grid) if at > top and row[left] and not _is_total(row[left])}
    down = {at: label for at, label in below.items() if any(grid[at][index] for index in across)}
    if len(down) < 2 or not across or looks_numeric(grid[top][left]):
        return None
    (tops, top_axis), (sides, side_axis) = _split_headings([*across.values()]), _split_headings([*down.values()])
    top_keys, side_keys = set(map(comparable, tops)), set(map(comparable, sides))
    numeric = all(looks_numeric(grid[at][index] or "0") for at in down for index in across)
    if not numeric or len(set(sides)) < len(sides) or not (top_keys <= side_keys or side_keys <= top_keys):
        return None
    beside = " ".join(
        [*(cell for row in grid[top:] for cell in row[:left]), *(row[left] for row in grid[top : min(down)])]
    )
    side_axis = side_axis or _heading_axis(beside)
    top_axis = top_axis or _heading_axis(" ".join(grid[top - 1][left + 1 :]) if top else "")
    if top_axis and (not side_axis or side_axis is top_axis):
        side_axis = Axis.TRUTH if top_axis is Axis.ANSWERS else Axis.ANSWERS
    return _Matrix(dict(zip(across, tops, strict=True)), dict(zip(down, sides, strict=True)), side_axis)


def _unlabelled(grid: list[list[str]]) -> _Matrix | None:
    """Try a square of counts, under one row of labels or none."""
    filled = [at for at, row in enumerate(grid) if any(row)]
    size = len(grid[0])
    if size < 2 or len(filled) not in (size, size + 1):
        return None
    body = filled[-size:]
    counts = [parse_count(cell) for at in body for cell in grid[at]]
    if any(count is None for count in counts) or max(count or 0 for count in counts) < size + 1:
        return None
    labels, axis = _split_headings(grid[filled[0]]) if len(filled) > size else ([*map(str, range(size))], None)
    headers = [Header(label) for label in labels]
    if len(set(labels)) < size or not all(labels) or any(h.predicts or h.scores or h.identifies for h in headers):
        return None
    rows_are = axis and (Axis.TRUTH if axis is Axis.ANSWERS else Axis.ANSWERS)
    return _Matrix(dict(enumerate(labels)), dict(zip(body, labels, strict=True)), rows_are)
