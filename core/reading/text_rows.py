"""Rows of a file as text, with all their columns, to be shown, sorted and searched."""

from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core import progress
from core.names.numbers import looks_numeric
from core.reading.layout import unique_names
from core.reading.loading import fetch_rows
from core.reading.numbers import parse_numbers
from core.reading.table import Table
from core.stats.arrays import Ints

TRUTH_COLUMN = 1
ANSWER_COLUMN = 2
_SLICE = 1 << 18
_SAMPLED_CELLS = 200


@dataclass(frozen=True, eq=False)
class TextRows:
    """The first column holds each row's number in its file."""

    names: tuple[str, ...]
    columns: tuple[pa.ChunkedArray, ...]
    shown: Ints | None = None  # positions, once searched or sorted
    classes: tuple[str, ...] = ()  # given when the truth and the answer follow the number

    @staticmethod
    def numbered(rows: Ints, names: list[str], columns: list[pa.ChunkedArray]) -> "TextRows":
        return TextRows(unique_names(["Row", *names]), (pa.chunked_array([rows]), *columns))

    @property
    def are_judged(self) -> bool:
        return bool(self.classes)

    def __len__(self) -> int:
        return len(self.columns[0]) if self.shown is None else len(self.shown)

    def text(self, row: int, column: int) -> str:
        position = row if self.shown is None else int(self.shown[row])
        return str(self.columns[column][position].as_py())

    def slice(self, start: int, stop: int) -> list[pa.ChunkedArray]:
        if self.shown is None:
            return [column[start:stop] for column in self.columns]
        return [column.take(self.shown[start:stop]) for column in self.columns]

    def arranged(self, search: str, sort: int | None, descending: bool) -> "TextRows":
        """Return the rows that hold some text, in the order of one column."""
        shown = self._matching(search) if search else None
        if sort is None or sort >= len(self.columns):
            return replace(self, shown=shown)
        keys = self.columns[sort] if shown is None else self.columns[sort].take(shown)
        direction = "descending" if descending else "ascending"
        order = pc.array_sort_indices(_sort_keys(keys), order=direction).to_numpy()
        return replace(self, shown=order.astype(np.int64) if shown is None else shown[order])

    def _matching(self, search: str) -> Ints:
        rows = len(self.columns[0])
        matches = np.zeros(rows, bool)
        for start in range(0, rows, _SLICE):
            progress.report(start / rows)
            for column in self.columns:
                texts = column.slice(start, _SLICE).cast(pa.string())
                found = pc.match_substring(texts, search, ignore_case=True)
                matches[start : start + _SLICE] |= found.to_numpy()
        return np.flatnonzero(matches)


def _sort_keys(column: pa.ChunkedArray) -> pa.Array:
    """Sort a column of numbers by value, and any other without regard to case."""
    if pa.types.is_integer(column.type):
        return column.combine_chunks()
    some = [value for value in column[:_SAMPLED_CELLS].to_pylist() if value.strip()]
    if some and sum(map(looks_numeric, some)) >= 0.9 * len(some):
        numbers = [parse_numbers(chunk) for chunk in column.chunks if len(chunk)]
        return pa.array(np.concatenate(numbers))
    return pc.utf8_lower(column.cast(pa.large_string()).combine_chunks())


def first_rows(table: Table, most: int) -> TextRows:
    """Return the start of a table as it was read."""
    rows = np.arange(table.layout.first_row, table.layout.first_row + most)
    columns = fetch_rows(table, table.names, rows)
    return TextRows.numbered(rows[: len(columns[0])], list(table.names), columns)
