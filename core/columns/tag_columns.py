"""A column of 0 and 1 for each tag, on each side. Each side becomes one column of lists."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from core.choices.model import Roles
from core.columns.derived import derived_labels, role_word, shared_ends
from core.columns.lookup import find_column
from core.columns.profile import Profile
from core.names.headers import Header
from core.names.spelling import comparable, is_missing
from core.reading.categories import labelled
from core.reading.held import DataRows
from core.reading.loading import each_chunk_of
from core.reading.table import Table
from core.reading.wide_rows import cells_other_than
from core.stats.arrays import Ints

_UNKNOWN = "#N/A"
_MOST_SPELLINGS = 12
_FEWEST_TAGS = 3  # two pairs of columns are likelier two tasks, and are asked about
_NO, _YES, _BLANK, _OTHER = range(4)


class _Side(NamedTuple):
    """What stands before and after each tag in the headers of the truth, or of one model."""

    start: str
    end: str

    def names(self, tags: list[str]) -> tuple[str, ...]:
        return tuple(f"{self.start}{tag}{self.end}" for tag in tags)

    @property
    def header(self) -> Header:
        return Header(f"{self.start} {self.end}")


class _Marks(NamedTuple):
    """One chunk of one side."""

    lists: list[str]
    has_blank: Ints  # the positions of such rows
    has_zero: bool
    has_several: bool


def has_tag_columns(table: Table) -> bool:
    """Going by the headers and a sample of the rows."""
    return bool(_find_sides(table)[1])


def tag_columns(table: Table, roles: Roles) -> list[Profile]:
    """Return the truth and then each model, or nothing if the table is not of this kind."""
    tags, sides = _find_sides(table)
    if not sides or roles.truth or roles.right or roles.scores:
        return []
    if chosen := {find_column(table, name) for name in roles.answers}:
        sides = [sides[0], *(side for side in sides[1:] if chosen.issuperset(side.names(tags)))]
    if len(sides) < 2:
        return []
    marks, rows = _read_marks(table, tags, sides)
    if not any(chunk.has_several for chunk in marks[0]):
        return []
    table.held.rows = rows
    columns = []
    for side, chunks in zip(sides, marks, strict=True):
        is_truth = side is sides[0]
        name = f"{side.start}…{side.end}" if side.start or side.end else f"{tags[0]}, …"
        header = Header("actual" if is_truth else "predicted")
        lists = _joined(chunks, rows, is_truth)
        columns.append(derived_labels(table, name, header, lists, side.names(tags)))
    return columns


def _find_sides(table: Table) -> tuple[list[str], list[_Side]]:
    flags = {name: None for name, cells in table.sample.items() if _are_flags(cells)}
    families: dict[str, list[str]] = {}
    for name in flags:
        if role := role_word(Header(name)):
            families.setdefault(role, []).append(name)
    for names in families.values():
        if len(names) < _FEWEST_TAGS:
            continue
        start, end = shared_ends(tuple(names))
        tags = [name.removeprefix(start).removesuffix(end) for name in names]
        around = (name.partition(tags[0]) for name in flags if tags[0] and tags[0] in name)
        sides = [_Side(before, after) for before, _, after in around]
        sides = [side for side in sides if all(name in flags for name in side.names(tags))]
        models = [side for side in sides if side.header.predicts or side.header.names_model]
        others = [side for side in sides if side not in models]
        truths = [side for side in others if side.header.truth_strength]
        truths = truths or [side for side in others if side.header.words in ((), ("y",))]
        if len(truths) == 1 and models and _takes_all(sides, tags, families):
            return tags, [*truths, *models]
    return [], []


def _takes_all(sides: list[_Side], tags: list[str], families: dict[str, list[str]]) -> bool:
    """A tag that only one side has must not be dropped in silence."""
    taken = {name for side in sides for name in side.names(tags)}
    return all(taken.isdisjoint(names) or taken.issuperset(names) for names in families.values())


def _mark_of(cell: str) -> int:
    if is_missing(cell):
        return _BLANK
    return {"0": _NO, "1": _YES, "x": _YES}.get(comparable(cell), _OTHER)


def _are_flags(cells: list[str]) -> bool:
    """A stray cell, as in a row of totals, spoils only its own row."""
    distinct = set(cells)
    if len(distinct) > _MOST_SPELLINGS:
        return False
    odd = [cell for cell in distinct if _mark_of(cell) == _OTHER]
    return sum(map(cells.count, odd[:3])) <= min(2, len(cells) // 10)


def _read_marks(
    table: Table, tags: list[str], sides: list[_Side]
) -> tuple[list[list[_Marks]], DataRows]:
    """Go through the file once, holding only one chunk's flags at a time."""
    wanted = [name for side in sides for name in side.names(tags)]
    written = np.array([json.dumps(tag, ensure_ascii=False) for tag in tags], object)
    unticked = _usual_unticked(table.sample[wanted[0]])

    def read_chunk(columns: Sequence[pa.Array]) -> list[_Marks]:
        found = cells_other_than(unticked, columns)
        cells = found.texts.dictionary_encode()
        meanings = np.array([_mark_of(cell) for cell in cells.dictionary.to_pylist()], np.int8)
        marks = np.full((len(columns[0]), len(wanted)), _mark_of(unticked), np.int8)
        marks[found.rows, found.columns] = meanings[cells.indices.to_numpy()]
        return [_marks_in(side, written) for side in np.hsplit(marks, len(sides))]

    chunks, rows = each_chunk_of(table, wanted, read_chunk)
    return [list(side) for side in zip(*chunks, strict=True)], rows


def _usual_unticked(cells: list[str]) -> str:
    """Nearly every cell holds this, so only the others need to be looked up."""
    by_use = (cell for cell, _ in Counter(cells).most_common())
    return next((cell for cell in by_use if _mark_of(cell) != _YES), "")


def _marks_in(marks: Ints, written: NDArray[np.object_]) -> _Marks:
    """`marks` has a row for each case, and a column for each tag."""
    rows, tags = np.divmod(np.flatnonzero(marks == _YES), len(written))
    ticked = written[tags].tolist()
    starts = rows.searchsorted(np.arange(len(marks) + 1))
    lists = [f"[{', '.join(ticked[start:stop])}]" for start, stop in pairwise(starts.tolist())]
    for row in np.flatnonzero((marks == _OTHER).any(axis=1)).tolist():
        lists[row] = _UNKNOWN
    has_blank = np.flatnonzero((marks == _BLANK).any(axis=1))
    return _Marks(lists, has_blank, _NO in marks, bool(np.any(np.diff(starts) > 1)))


def _joined(chunks: list[_Marks], rows: DataRows, is_truth: bool) -> pd.Categorical:
    """Where the truth spells out its zeros, a blank is a tag that nobody checked."""
    if is_truth and any(chunk.has_zero for chunk in chunks):
        for chunk in chunks:
            for row in chunk.has_blank:
                chunk.lists[row] = _UNKNOWN
    lists = np.array([cell for chunk in chunks for cell in chunk.lists], object)
    codes, distinct = pd.factorize(lists[rows.kept])
    return labelled(codes, distinct.tolist())
