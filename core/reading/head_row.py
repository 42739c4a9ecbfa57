"""What one of a table's first rows looks like, on its own and against the rows below it."""

import re
from dataclasses import dataclass
from functools import cached_property

from core.names import vocabulary
from core.names.headers import Header, TruthStrength
from core.names.numbers import looks_numeric
from core.names.spelling import is_missing

_COMPARED_ROWS = 200  # a row and those below it
_MOST_NAMES = 500
_NAME_LENGTH_LIMIT = 80
_SAMPLED_CELLS = 20
_NUMERIC_SHARE = 0.9
_UNIT = re.compile(r"[(\[].*[)\]]|%|[-–]|[-:+]{3,}")  # "(kg)", "%", a dash, or a ruled line


@dataclass(frozen=True, eq=False)
class HeadRow:
    head: list[list[str]]
    position: int

    @property
    def cells(self) -> list[str]:
        return self.head[self.position]

    @cached_property
    def filled(self) -> dict[int, str]:
        """The cells that are not blank, without padding, by column."""
        return {index: cell.strip() for index, cell in enumerate(self.cells) if cell.strip()}

    @property
    def is_export_detail(self) -> bool:
        """Whether this is a comment, or a line such as "Exported by:"."""
        first = self.filled.get(0, "")
        if first.startswith("# "):  # NumPy writes its header as a comment
            return len(self.filled) < 2 or self.roles_named < 2
        return first.endswith(":") or first.startswith("```")

    @cached_property
    def roles_named(self) -> int:
        """How many of the two roles, truth and answer, are named here."""
        headers = [Header(cell) for cell in self.cells[:_MOST_NAMES] if _may_be_name(cell)]
        roles = 0
        if any(header.truth_strength > TruthStrength.NONE for header in headers):
            roles += 1
        if any(header.predicts or header.scores for header in headers):
            roles += 1
        if any(header.cell for header in headers):
            roles += 2  # a count such as "TP" speaks of both
        return roles

    @property
    def recurs(self) -> bool:
        """Whether the cells turn up again in their own columns, as labels do and names do not."""
        own = _keys(self.cells)
        below = [_keys(row) for row in self._rows_below]
        if len(self.filled) == 1 and own in below:
            return True
        # A repeated header, in any order, is no sign of a label.
        others = [row for row in below if sorted(row) != sorted(own)]
        recurring = 0
        for index in self.filled:
            if any(index < len(row) and row[index] == own[index] for row in others):
                recurring += 1
        return recurring >= 2 or recurring >= len(self.filled) / 2

    @property
    def is_pandas_numbering(self) -> bool:
        """Whether this is the 0, 1, 2 that pandas writes over columns that have no names."""
        if list(self.filled.values()) != [str(number) for number in range(len(self.filled))]:
            return False
        for column in self._columns_below.values():
            if column and not any(cell.isdigit() for cell in column):
                return True
        row_index_follows = _column(self._rows_below[:2], 0) == ["0", "1"]
        return 0 not in self.filled and row_index_follows

    @property
    def is_mostly_numbers(self) -> bool:
        numbers = [cell for cell in self.filled.values() if looks_numeric(cell)]
        return len(numbers) >= len(self.filled) / 2

    @property
    def words_over_numbers(self) -> list[str]:
        """The cells that are not numbers, though their columns are."""
        return [
            cell
            for index, cell in self.filled.items()
            if not looks_numeric(cell) and _holds_numbers(self._columns_below[index])
        ]

    @property
    def has_cell_seen_below(self) -> bool:
        columns = self._columns_below
        return any(cell.casefold() in columns[index] for index, cell in self.filled.items())

    @property
    def has_distinct_cells(self) -> bool:
        return len({cell.casefold() for cell in self.filled.values()}) == len(self.filled)

    @property
    def gives_units(self) -> bool:
        """Whether every cell is a unit or a type, and not the first of a column of lists."""
        cells = self.filled.values()
        if not all(_UNIT.fullmatch(cell) or cell in vocabulary.COLUMN_KINDS for cell in cells):
            return False
        lists = [self._columns_below[at] for at, cell in self.filled.items() if cell[0] in "[("]
        return not any(below and all(map(_UNIT.fullmatch, below)) for below in lists)

    @property
    def describes_columns(self) -> bool:
        """Whether this gives units or types: it has no number, and no label that comes again."""
        cells = self.filled.values()
        if not cells or any(looks_numeric(cell) for cell in cells) or self.has_cell_seen_below:
            return False
        if self.gives_units:
            return True
        return any(not is_missing(word) for word in self.words_over_numbers)

    @cached_property
    def _rows_below(self) -> list[list[str]]:
        return self.head[self.position + 1 : self.position + _COMPARED_ROWS]

    @cached_property
    def _columns_below(self) -> dict[int, list[str]]:
        return {index: _column(self._rows_below, index) for index in self.filled}


def _may_be_name(cell: str) -> bool:
    return 0 < len(cell) < _NAME_LENGTH_LIMIT and not looks_numeric(cell)


def _keys(cells: list[str]) -> list[str]:
    """Return cells as they are compared: without padding or letter case."""
    return [cell.strip().casefold() for cell in cells]


def _column(rows: list[list[str]], index: int) -> list[str]:
    """Return the keys of a column's filled cells."""
    cells = [row[index] for row in rows if index < len(row)]
    return [key for key in _keys(cells) if key]


def _holds_numbers(column: list[str]) -> bool:
    sample = column[:_SAMPLED_CELLS]
    numbers = [cell for cell in sample if looks_numeric(cell)]
    return len(sample) > 2 and len(numbers) > _NUMERIC_SHARE * len(sample)
