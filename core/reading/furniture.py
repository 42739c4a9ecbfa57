"""Rows inside a table that are not data: blank rows, repeated headers, totals and footers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core import vocabulary
from core.arrays import Mask
from core.columns.headers import tokens
from core.reading.numbers import looks_numeric
from core.words import tidy


@dataclass(frozen=True)
class Furniture:
    """Positions in a block."""

    blank: Mask
    other: list[int]  # worth telling the user about
    reordered: list[int]  # repeated headers with the columns in another order


def find_furniture(columns: list[pa.Array], header: Sequence[str], titles: set[str], ends: bool) -> Furniture:
    """Look through all the columns of a block, as text. `ends` says that the table ends with this block."""
    columns = [pc.utf8_trim_whitespace(column) for column in columns]
    empty = [pc.equal(column, "").to_numpy(zero_copy_only=False) for column in columns]
    blank: Mask = np.logical_and.reduce(empty)
    names = [tidy(name).lower() for name in header]
    headers: list[int] = []
    reordered: list[int] = []
    if any(names):
        known = pa.array(["", *names])
        like_header = ~blank
        for column in columns:
            if like_header.any():
                like_header &= pc.is_in(pc.utf8_lower(column), known).to_numpy(zero_copy_only=False)
        for at in np.flatnonzero(like_header).tolist():
            cells = [cell.lower() for cell in _row(columns, at)]
            if sorted(filter(None, cells)) == sorted(filter(None, names)):
                (headers if [*filter(None, cells)] == [*filter(None, names)] else reordered).append(at)
    other = {*headers, *_subtotals(columns)}
    for edge in [*headers, *([len(blank)] if ends else [])]:
        at = edge - 1
        while at >= 0 and (blank[at] or at in other or _is_margin(columns, at, titles, len(headers))):
            if not blank[at]:
                other.add(at)
            at -= 1
    return Furniture(blank, sorted(other), reordered)


def _row(columns: list[pa.Array], at: int) -> list[str]:
    return [column[at].as_py() for column in columns]


def _subtotals(columns: list[pa.Array]) -> list[int]:
    marked = pc.starts_with(columns[0], "Subtotal").to_numpy(zero_copy_only=False)
    return [
        at for at in np.flatnonzero(marked).tolist() if all(map(looks_numeric, filter(None, _row(columns, at)[1:])))
    ]


def _is_margin(columns: list[pa.Array], at: int, titles: set[str], repeats: int) -> bool:
    """Whether a row just above the end of a table, or above a repeated header, is a total or a line of text."""
    row = _row(columns, at)
    filled = [(index, cell) for index, cell in enumerate(row) if cell]
    if filled[0][1] in titles:
        return True
    texts = [(index, cell) for index, cell in filled if not looks_numeric(cell)]
    if len(texts) != 1:
        return False
    index, cell = texts[0]
    if pc.sum(pc.equal(columns[index], cell)).as_py() > repeats + 1:
        return False  # an ordinary value of its column
    words = tokens(cell)
    is_total = len(words) <= 3 and not vocabulary.TOTAL.isdisjoint(words)
    return is_total or cell.startswith("```") or (len(row) > 1 and filled == [(0, cell)] and len(words) > 2)
