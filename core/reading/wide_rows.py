"""Rows of hundreds of columns, where an array for each column would cost more than its cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core.reading.grid import as_text
from core.stats.arrays import Ints

FEWEST_WIDE_COLUMNS = 500


@dataclass(frozen=True, eq=False)
class WideColumns(Sequence[pa.Array]):
    """Some columns of a block that is held row by row. Each is gathered when it is asked for."""

    cells: pa.Array
    width: int
    places: Sequence[int]

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, at: int | slice) -> pa.Array:
        if isinstance(at, slice):
            return WideColumns(self.cells, self.width, self.places[at])
        return self.cells.take(np.arange(self.places[at], len(self.cells), self.width))


class FoundCells(NamedTuple):
    rows: Ints
    columns: Ints
    texts: pa.Array


def plain_cells(data: bytes, separator: str, width: int) -> pa.Array | None:
    """Return the cells row by row, if this is UTF-8 with no quoting and every row is as wide."""
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n")
    if b'"' in data or b"\r" in data or not data.endswith(b"\n"):
        return None
    signs = np.frombuffer(data, np.uint8)
    ends_row = signs == ord("\n")
    ends = np.flatnonzero(ends_row | (signs == ord(separator)))
    rows = np.count_nonzero(ends_row)
    if len(ends) != rows * width or not ends_row[ends[width - 1 :: width]].all():
        return None
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    # Without the separators, each cell ends earlier by the number of cells before it.
    offsets = np.arange(-1, len(ends), dtype=np.int32)
    np.subtract(ends, offsets[1:], out=offsets[1:], casting="unsafe")
    offsets[0] = 0
    text = data.translate(None, f"{separator}\n".encode())
    return pa.StringArray.from_buffers(len(ends), pa.py_buffer(offsets), pa.py_buffer(text))


def texts_in_rows(columns: Sequence[pa.Array], rows: Ints) -> list[pa.Array]:
    """Return some rows of each column, as text."""
    if isinstance(columns, WideColumns):
        places = np.add.outer(list(columns.places), rows.astype(np.int64) * columns.width)
        cells = columns.cells.take(places.ravel())
        return [cells.slice(at * len(rows), len(rows)) for at in range(len(columns))]
    is_whole = np.array_equal(rows, np.arange(len(columns[0])))
    return [as_text(column if is_whole else column.take(rows)) for column in columns]


def cells_other_than(usual: str, columns: Sequence[pa.Array]) -> FoundCells:
    """No column may be given twice."""
    if not isinstance(columns, WideColumns):
        cells = pa.concat_arrays([as_text(column) for column in columns])
        found = _places_other_than(usual, cells)
        in_columns, rows = np.divmod(found, len(columns[0]))
        return FoundCells(rows, in_columns, cells.take(found))
    found = _places_other_than(usual, columns.cells)
    rows, places = np.divmod(found, columns.width)
    column_at = np.full(columns.width, -1)
    column_at[list(columns.places)] = np.arange(len(columns))
    wanted = column_at[places] >= 0
    return FoundCells(rows[wanted], column_at[places[wanted]], columns.cells.take(found[wanted]))


def _places_other_than(usual: str, cells: pa.Array) -> Ints:
    return np.flatnonzero(pc.not_equal(cells, usual).to_numpy(zero_copy_only=False))
