"""Rows inside a table that are not data: blank rows, repeated headers, totals and footers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from statistics import median_high

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core.names import vocabulary
from core.names.headers import Header
from core.names.numbers import looks_numeric
from core.stats.arrays import Mask
from core.text import tidy

_SAMPLED_ROWS = 300
_EXAMPLE_CASES = 5
_FEW_ROWS = 3
_MOST_WORKING_ROWS = 30
_CAPTION_COLUMNS = 4  # a subtotal's caption is in one of the first columns
_MOST_CAPTION_WORDS = 4
_FEWEST_REMARK_WORDS = 3
_TABLE_BORDERS = ("```", "+--")
_SUBTOTAL = "|".join(sorted(vocabulary.SUBTOTAL))


@dataclass(frozen=True)
class NonDataRows:
    """Positions in a block."""

    blank: Mask
    other: list[int]  # worth telling the user about
    reordered: list[int]  # repeated headers with the columns in another order


class _CellContent(Enum):
    BLANK = auto()
    NUMBER = auto()
    WORDS = auto()


def _content(cell: str) -> _CellContent:
    if not cell:
        return _CellContent.BLANK
    return _CellContent.NUMBER if looks_numeric(cell) else _CellContent.WORDS


@dataclass(frozen=True)
class Habits:
    """What a table's first rows look like, so that no case is dropped for saying "total"."""

    header: Sequence[str]
    titles: frozenset[str]  # the first cells of the lines above the header
    rows: Sequence[Sequence[str]]

    @cached_property
    def _full_rows(self) -> list[list[str]]:
        """The sampled rows that have at least the usual number of filled cells."""
        rows = [[cell.strip() for cell in row] for row in self.rows[:_SAMPLED_ROWS]]
        rows = [row for row in rows if any(row)]
        if not rows:
            return []
        fills = [len(row) - row.count("") for row in rows]
        usual_fill = median_high(fills)
        return [row for row, fill in zip(rows, fills, strict=True) if fill >= usual_fill]

    @cached_property
    def _labels(self) -> dict[int, set[str]]:
        """The recurring values of each column that mostly holds such values."""
        labels = {}
        for index, column in enumerate(zip(*self._full_rows, strict=False)):
            counts = Counter(cell for cell in column if cell)
            recurring = {value for value, count in counts.items() if count > 1}
            if sum(counts[value] for value in recurring) > counts.total() / 2:
                labels[index] = recurring
        return labels

    def is_label(self, index: int, cell: str) -> bool:
        return cell in self._labels.get(index, ())

    def labels_in(self, row: list[str]) -> int:
        return len([cell for index, cell in enumerate(row) if self.is_label(index, cell)])

    def is_case(self, row: list[str]) -> bool:
        """Whether a row has two labels, or one where only one column holds labels."""
        needed = 2 if len(self._labels) > 1 else 1
        return self.labels_in(row) >= needed

    def is_total_in_words(self, row: list[str]) -> bool:
        """Whether a row is like "Total, 62 of 76 right", where a case would have two labels."""
        is_captioned = Header(next(filter(None, row))).sums_up
        return is_captioned and len(self._labels) > 1 and not self.labels_in(row)

    def is_misshapen(self, row: list[str]) -> bool:
        """Whether a row has gaps, or words and numbers in other columns than a case has."""
        if not self._labels:
            return False
        contents = [_content(cell) for cell in row]
        for case in self._full_rows[:_EXAMPLE_CASES]:
            if [_content(cell) for cell in case] == contents[: len(case)]:
                return False
        return True


@dataclass(frozen=True)
class _TrimmedBlock:
    """All the columns of a block, as text without padding."""

    columns: list[pa.Array]
    blank: Mask  # rows with no filled cell
    gapped: Mask  # rows with an empty cell

    @staticmethod
    def of(columns: list[pa.Array]) -> "_TrimmedBlock":
        trimmed = [pc.utf8_trim_whitespace(column) for column in columns]
        empty = [_mask(pc.equal(column, "")) for column in trimmed]
        return _TrimmedBlock(trimmed, np.logical_and.reduce(empty), np.logical_or.reduce(empty))

    def row(self, at: int) -> list[str]:
        return [column[at].as_py() for column in self.columns]


@dataclass(frozen=True)
class _RepeatedHeaders:
    same_order: list[int]
    reordered: list[int]


def find_non_data_rows(columns: list[pa.Array], habits: Habits, ends: bool) -> NonDataRows:
    """Look through all the columns of a block, as text. `ends` says that it is the last block."""
    block = _TrimmedBlock.of(columns)
    headers = _repeated_headers(block, habits.header)
    found = {*headers.same_order, *_subtotals(block, habits)}
    # A repeated header shows that tables were pasted together. Each may have its own footer.
    pasted = bool(headers.same_order)
    table_ends = list(headers.same_order)
    if ends:
        found.update(_workings(block, habits))
        table_ends.append(len(block.blank))
    for end in table_ends:
        for at in reversed(range(end)):
            if block.blank[at] or at in found:
                continue
            if not _is_margin(block.row(at), habits, pasted):
                break
            found.add(at)
    return NonDataRows(block.blank, sorted(found), headers.reordered)


def _mask(flags: pa.Array) -> Mask:
    mask: Mask = flags.to_numpy(zero_copy_only=False)
    return mask


def _repeated_headers(block: _TrimmedBlock, header: Sequence[str]) -> _RepeatedHeaders:
    names = [tidy(name).lower() for name in header if tidy(name)]
    repeats = _RepeatedHeaders(same_order=[], reordered=[])
    # Under a header such as "0,1", a row that repeats it is a case.
    if all(looks_numeric(name) for name in names):
        return repeats
    for at in _rows_like_header(names, block):
        cells = [cell.lower() for cell in block.row(at) if cell]
        if cells == names:
            repeats.same_order.append(at)
        elif sorted(cells) == sorted(names):
            repeats.reordered.append(at)
    return repeats


def _rows_like_header(names: list[str], block: _TrimmedBlock) -> list[int]:
    """Rule out rows with a filled cell that is none of these lower-case names, until few remain."""
    allowed = pa.array(["", *names])
    possible = ~block.blank
    for column in block.columns:
        if np.count_nonzero(possible) <= _FEW_ROWS:
            break
        possible &= _mask(pc.is_in(pc.utf8_lower(column), allowed))
    return np.flatnonzero(possible).tolist()


def _subtotals(block: _TrimmedBlock, habits: Habits) -> list[int]:
    """Return the rows that have gaps, a word such as "Subtotal", and otherwise numbers."""
    gapped = np.flatnonzero(block.gapped)
    captioned = np.zeros(len(gapped), bool)
    for column in block.columns[:_CAPTION_COLUMNS]:
        cells = column.take(gapped)
        captioned |= _mask(pc.match_substring_regex(cells, _SUBTOTAL, ignore_case=True))
    return [at for at in gapped[captioned].tolist() if _sums_up(block.row(at), habits)]


def _sums_up(row: list[str], habits: Habits) -> bool:
    """Whether a row is one short caption, such as "Total" or "Accuracy", among numbers."""
    worded = [index for index, cell in enumerate(row) if _content(cell) is _CellContent.WORDS]
    if len(worded) != 1:
        return False
    index = worded[0]
    if habits.is_label(index, row[index]) or habits.is_case(row):
        return False
    caption = Header(row[index])
    return len(caption.words) <= _MOST_CAPTION_WORDS and caption.sums_up


def _workings(block: _TrimmedBlock, habits: Habits) -> list[int]:
    """Return the rows of the workings that people put under a table, after a blank row."""
    last_rows = np.flatnonzero(~block.blank)[-_MOST_WORKING_ROWS:].tolist()
    found: list[int] = []
    pending: list[int] = []  # odd rows, until a blank row is met above them
    for at in reversed(last_rows):
        row = block.row(at)
        if habits.is_case(row) or not habits.is_misshapen(row):
            break
        pending.append(at)
        follows_blank = at > 0 and block.blank[at - 1]
        # One odd row with a label in it is more likely a case with a gap.
        may_be_case = len(pending) == 1 and habits.labels_in(row) > 0
        if follows_blank and not may_be_case:
            found += pending
            pending = []
    # Half of a table is not its workings.
    return found if len(found) < len(habits.rows) / 2 else []


def _is_margin(row: list[str], habits: Habits, pasted: bool) -> bool:
    """Whether a row at the end of a table is a total, a line of text or the next one's title."""
    filled = [cell for cell in row if cell]
    first = filled[0]
    if pasted and first in habits.titles and not habits.is_case(row):
        return True
    if _sums_up(row, habits) or habits.is_total_in_words(row):
        return True
    if len(filled) > 1 or habits.labels_in(row) > 0:
        return False
    return first.startswith(_TABLE_BORDERS) or _starts_with_remark(row)


def _starts_with_remark(row: list[str]) -> bool:
    """Whether the first of several cells is a sentence."""
    if len(row) < 2 or _content(row[0]) is not _CellContent.WORDS:
        return False
    return len(Header(row[0]).words) >= _FEWEST_REMARK_WORDS
