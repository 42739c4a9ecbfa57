"""A grid with its header found. `loading` reads its columns, and only those that are wanted."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise
from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from core.questions import Preview
from core.reading.datafile import DataFile
from core.reading.grid import Chunk, Grid, as_text, chunk_of_rows
from core.reading.held import HeldColumns
from core.reading.layout import Layout, find_layout, unique_names
from core.reading.non_data_rows import Habits, NonDataRows, find_non_data_rows
from core.stats.arrays import Ints
from core.text import quoted, tidy

_PREVIEWED_ROWS = 100
_MOST_BARE_TOTALS = 5  # rows under a table that hold nothing but formulas


class TablePart(NamedTuple):
    table: "Table"
    rows_before: int


@dataclass(frozen=True, eq=False)
class Table:
    file: DataFile
    grid: Grid
    layout: Layout
    # For several periods' tables, one under another. All else is then that of the last of them.
    parts: tuple[TablePart, ...] = ()
    held: HeldColumns = field(default_factory=HeldColumns, init=False)

    @staticmethod
    def laid_out(file: DataFile, grid: Grid) -> "Table":
        if grid.names is not None:
            return Table(file, grid, Layout(unique_names(list(grid.names)), 0, 1))
        return Table(file, grid, find_layout(grid.head, file.source.header_row))

    @property
    def names(self) -> tuple[str, ...]:
        return self.layout.names

    @property
    def originals(self) -> list["Table"]:
        return [part.table for part in self.parts] or [self]

    def find_rows(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return for some rows which of the `parts` holds each, and its number there."""
        before = np.array([part.rows_before for part in self.parts], rows.dtype)
        places = np.maximum(before.searchsorted(rows) - 1, 0)
        return places, rows - before[places]

    @property
    def title(self) -> str:
        """A name for the table's model, where nothing else names it."""
        if len(self.grid.sheets) > 1:
            return self.grid.sheet
        return self.file.source.title or PurePath(self.file.name).stem

    @property
    def place(self) -> str:
        """How a message refers to the table."""
        if len(self.grid.sheets) > 1:
            return f"sheet {quoted(self.grid.sheet)} of {quoted(self.file.name)}"
        return quoted(self.file.name)

    @property
    def descriptions(self) -> dict[str, str]:
        """What the file says of its columns besides their names, such as SPSS's variable labels."""
        described = zip(self.names, self.grid.descriptions, strict=False)
        return {name: description for name, description in described if description}

    @property
    def declared_truth(self) -> str:
        """The column that the file itself marks as the class, as Orange's headers do."""
        return self.layout.declared_truth

    @property
    def rows_left_hidden(self) -> Sequence[int]:
        """The hidden rows, if the user chose to leave them out."""
        return self.grid.hidden_rows if self.file.source.skip_hidden_rows else ()

    @cached_property
    def uncalculated(self) -> dict[str, list[int]]:
        """The rows of data with a formula that was never calculated, by column."""
        if not self.grid.uncalculated:
            return {}
        in_data = self._formula_rows_in_data()
        found = {}
        for index, name in enumerate(self.names):
            if rows := [row for row in self.grid.uncalculated.get(index, ()) if row in in_data]:
                found[name] = rows
        return found

    @property
    def holds_only_data(self) -> bool:
        """Whether the format names its columns outside the rows, so that every row is a record."""
        return self.grid.names is not None

    @property
    def header_cells(self) -> list[str]:
        return self.grid.head[self.layout.header_row - 1] if self.layout.header_row else []

    @cached_property
    def header_spellings(self) -> frozenset[str]:
        return frozenset(tidy(name).lower() for name in self.header_cells)

    @cached_property
    def sample(self) -> dict[str, list[str]]:
        """The first rows of data and some later ones, by column."""
        rows = [*self.grid.head[self.layout.first_row - 1 :], *self.grid.spread]
        chunk = chunk_of_rows(rows, range(len(self.names)), len(self.names))
        columns = chunk.columns
        if not self.holds_only_data:
            found = self.non_data_rows(chunk, is_last=True)
            is_data = ~found.blank
            is_data[[*found.other, *found.reordered]] = False
            columns = [column.filter(is_data) for column in columns]
        return {name: column.to_pylist() for name, column in zip(self.names, columns, strict=True)}

    @property
    def preview(self) -> Preview:
        columns = [cells[:_PREVIEWED_ROWS] for cells in self.sample.values()]
        return Preview(self.names, list(zip(*columns, strict=True)))

    def non_data_rows(self, chunk: Chunk, is_last: bool) -> NonDataRows:
        """Look through a chunk that holds every column."""
        columns = [as_text(column) for column in chunk.columns]
        return find_non_data_rows(columns, self._habits, is_last)

    def _formula_rows_in_data(self) -> set[int]:
        """Return the rows with uncalculated formulas, other than titles, totals and workings."""
        width = len(self.names)
        cases: set[int] = set()
        others = set(self.rows_left_hidden)
        start = 1
        for read, following in pairwise(chain(self.grid.chunks(), [None])):
            assert read
            found = self.non_data_rows(read(range(width), width), is_last=following is None)
            others.update(start + at for at in found.other)
            cases.update(start + at for at, blank in enumerate(found.blank.tolist()) if not blank)
            start += len(found.blank)
        others.update(range(self.layout.first_row))
        last_case = max(cases - others, default=0)
        rows = set(chain.from_iterable(self.grid.uncalculated.values())) - others
        under_table = {row for row in rows if row > last_case}
        are_totals = last_case > 0 and len(under_table) <= _MOST_BARE_TOTALS
        return rows - under_table if are_totals else rows

    @cached_property
    def _habits(self) -> Habits:
        above_header = self.grid.head[: max(self.layout.header_row - 1, 0)]
        titles = frozenset(row[0].strip() for row in above_header if row)
        rows = self.grid.head[self.layout.first_row - 1 :]
        # Rows from further down come early, as a sorted file starts with one class only.
        return Habits(
            self.header_cells, titles, [*rows[:200], *self.grid.spread[::-5], *rows[200:]]
        )
