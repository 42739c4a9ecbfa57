"""Reading whole columns of a table into pandas, and fetching single rows again."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, pairwise
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa

from core import limits
from core.names.headers import tokens
from core.notes import Note
from core.problems import Problem
from core.reading.categories import concatenated
from core.reading.days import days_of
from core.reading.formulas import check_columns_calculated
from core.reading.grid import Chunk, ChunkReader
from core.reading.held import DAYS, IDS, LABELS, NUMBERS, TEXTS, DataRows, Form, Request
from core.reading.non_data_rows import NonDataRows
from core.reading.notes import CellSpansRows, RowsSkipped, notes_on_format
from core.reading.numbers import numbers_in
from core.reading.table import Table
from core.reading.wide_rows import texts_in_rows
from core.stats.arrays import Ints, Mask

PerChunk = TypeVar("PerChunk")
_MOST_SPELLINGS = 2 * limits.CLASSES  # a class may have several
_THREADS = min(os.cpu_count() or 1, 4)


@dataclass(frozen=True)
class Wanted:
    """The columns to load, by the form in which each is to be held."""

    labels: Sequence[str] = ()
    numbers: Sequence[str] = ()
    texts: Sequence[str] = ()
    ids: Sequence[str] = ()

    @property
    def requests(self) -> list[Request]:
        forms: dict[Form[Any], Sequence[str]] = {
            LABELS: self.labels,
            NUMBERS: self.numbers,
            TEXTS: self.texts,
            IDS: self.ids,
        }
        return [Request(form, name) for form, names in forms.items() for name in names]


@dataclass(frozen=True, eq=False)
class Loaded:
    """Whole columns under their own names, without the rows that are not data."""

    rows: Ints  # each row's number, as the user sees it
    labels: pd.DataFrame  # categoricals
    numbers: pd.DataFrame
    texts: pd.DataFrame
    ids: pd.DataFrame  # fingerprints
    overfull: Ints  # the rows left out for having more cells than the header
    notes: tuple[Note, ...]


@dataclass
class _Piece:
    """One chunk's share of the columns. Positions count from the chunk's first row."""

    size: int
    overfull: Sequence[int]
    spanning: Sequence[int]
    columns: dict[Request, Any] = field(default_factory=dict)
    faults: dict[Request, Problem] = field(default_factory=dict)
    non_data: NonDataRows | None = None


@dataclass
class _RowSurvey:
    """Which rows of a whole table are data. The lists hold row numbers."""

    is_data: Mask
    skipped: list[int] = field(default_factory=list)
    overfull: list[int] = field(default_factory=list)
    spanning: list[int] = field(default_factory=list)


def load_columns(table: Table, wanted: Wanted) -> Loaded:
    """Return columns that have a role, or refuse one that cannot serve in it."""
    check_columns_calculated(table, [request.name for request in wanted.requests])
    held = table.held
    for name in wanted.numbers:
        labels = held.get(LABELS, name)
        if labels is not None and Request(NUMBERS, name) not in held:
            held.put(NUMBERS, name, numbers_in(labels))
    hold_columns(table, wanted.requests, are_needed=True)
    assert held.rows

    def frame(form: Form[Any], names: Sequence[str]) -> pd.DataFrame:
        return pd.DataFrame({name: held.get(form, name) for name in names}, copy=False)

    return Loaded(
        held.rows.numbers,
        frame(LABELS, wanted.labels),
        frame(NUMBERS, wanted.numbers),
        frame(TEXTS, wanted.texts),
        frame(IDS, wanted.ids),
        held.rows.overfull,
        held.rows.notes,
    )


def hold_columns(table: Table, requests: Sequence[Request], are_needed: bool = False) -> None:
    """Go through the file once for the columns that `table.held` lacks.

    A column that does not suit its form is noted there as a fault, and refused only if needed.
    """
    held = table.held
    missing = [request for request in dict.fromkeys(requests) if request not in held]
    if are_needed:
        _refuse_faults(held.faults, requests)
    if not missing:
        return
    pieces = _read_pieces(table, missing, are_needed)
    held.rows = held.rows or _data_rows(table, pieces)
    for request in missing:
        # Each column is taken out of the pieces as it is joined, so that only one is held twice.
        parts = [piece.columns.pop(request, None) for piece in pieces]
        if request.form is DAYS:
            held.days[request.name] = DAYS.join(parts)
        elif request not in held.faults:
            held.put(request.form, request.name, request.form.join(parts)[held.rows.kept])


def each_chunk_of(
    table: Table, names: Sequence[str], work: Callable[[Sequence[pa.Array]], PerChunk]
) -> tuple[list[PerChunk], DataRows]:
    """Apply `work` to some columns of labels, and learn in the same pass which rows are data."""
    places = {name: place for place, name in enumerate(table.names)}
    wanted = [places[name] for name in names]

    def read_chunk(read: ChunkReader, is_last: bool) -> tuple[PerChunk, _Piece]:
        chunk = read(wanted, len(places))
        first = replace(chunk, columns=chunk.columns[:1])
        piece = _piece_of(table, [Request(LABELS, names[0])], first, read, is_last)
        return work(chunk.columns), piece

    results, pieces = zip(*each_chunk(table, read_chunk), strict=True)
    limits.check_rows(sum(piece.size for piece in pieces) - 1, table.file.name)
    return list(results), table.held.rows or _data_rows(table, list(pieces))


def _refuse_faults(faults: dict[Request, Problem], requests: Sequence[Request]) -> None:
    for request in requests:
        if request in faults:
            raise faults[request]


def _read_pieces(table: Table, requests: list[Request], are_needed: bool) -> list[_Piece]:
    faults = table.held.faults
    spellings: dict[Request, set[str]] = {each: set() for each in requests if each.form is LABELS}
    pieces = []
    rows = 0
    for piece in each_chunk(table, partial(_piece, table, requests)):
        pieces.append(piece)
        rows += piece.size
        limits.check_rows(rows - 1, table.file.name)
        faults.update(piece.faults)
        for request, seen in spellings.items():
            if request not in faults:
                labels = piece.columns[request].categories.tolist()
                seen.update(labels)
                if len(seen) > _MOST_SPELLINGS and request.name not in table.held.tag_lists:
                    faults[request] = limits.too_many_classes(request.name)
                elif max(map(len, labels), default=0) > limits.CELL_BYTES:
                    faults[request] = limits.cell_too_large(table.file.name)
        if are_needed:
            _refuse_faults(faults, requests)
    return pieces


def fetch_rows(table: Table, names: Sequence[str], rows: Ints) -> list[pa.ChunkedArray]:
    """Return some rows as text, in the order given. Row 0 stands for no row, and is blank."""
    if not np.all(rows[1:] >= rows[:-1]):
        order = np.argsort(rows, kind="stable")
        return [column.take(np.argsort(order)) for column in fetch_rows(table, names, rows[order])]
    if table.parts:
        return _fetched_from_parts(table, names, rows)
    indices = [table.names.index(name) for name in names]
    done = int(np.count_nonzero(rows == 0))
    found = [[pa.repeat("", done)] for _ in names]
    first_row = 1
    for chunk in each_chunk(table, lambda read, _: read(indices, len(table.names))):
        next_row = first_row + len(chunk.columns[0])
        stop = int(rows.searchsorted(rows.dtype.type(next_row)))  # another type would copy `rows`
        texts = texts_in_rows(chunk.columns, rows[done:stop] - first_row)
        for pieces, column in zip(found, texts, strict=True):
            pieces.append(column)
        done = stop
        first_row = next_row
        if done == len(rows):
            break
    return [pa.chunked_array(pieces) for pieces in found]


def _fetched_from_parts(table: Table, names: Sequence[str], rows: Ints) -> list[pa.ChunkedArray]:
    """`rows` are in order. A column that one of the parts lacks is blank there."""
    places, numbers = table.find_rows(rows)
    edges = places.searchsorted(np.arange(len(table.parts) + 1))
    found: list[list[pa.Array]] = [[] for _ in names]
    for part, (start, stop) in zip(table.originals, pairwise(edges), strict=True):
        spellings = {tokens(own): own for own in part.names if tokens(own)}
        own_names = [name if name in part.names else spellings.get(tokens(name)) for name in names]
        present = [name for name in own_names if name] if stop > start else []
        fetched = iter(fetch_rows(part, present, numbers[start:stop]) if present else [])
        for pieces, name in zip(found, own_names, strict=True):
            pieces += next(fetched).chunks if name in present else [pa.repeat("", stop - start)]
    return [pa.chunked_array(pieces) for pieces in found]


def load_days(table: Table, name: str) -> pd.Categorical:
    """Return a column of dates without their times, from the table's first row on."""
    if name in table.held.days:
        return table.held.days[name]
    place = [table.names.index(name)]
    width = len(table.names)
    chunks = each_chunk(table, lambda read, _: days_of(read(place, width).columns[0]))
    return concatenated(list(chunks))


def each_chunk(table: Table, work: Callable[[ChunkReader, bool], PerChunk]) -> Iterator[PerChunk]:
    """Yield `work(read, is_last)` for each chunk in order, with a few under way at once."""
    with ThreadPoolExecutor(_THREADS, "reader") as pool:
        pending: deque[Future[PerChunk]] = deque()
        for read, following in pairwise(chain(table.grid.chunks(), [None])):
            assert read
            pending.append(pool.submit(work, read, following is None))
            if len(pending) > _THREADS + 1:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _piece(table: Table, requests: list[Request], read: ChunkReader, is_last: bool) -> _Piece:
    requests = [each for each in requests if each not in table.held.faults] or requests[:1]
    chunk = read([table.names.index(request.name) for request in requests], len(table.names))
    return _piece_of(table, requests, chunk, read, is_last)


def _piece_of(
    table: Table, requests: list[Request], chunk: Chunk, read: ChunkReader, is_last: bool
) -> _Piece:
    width = len(table.names)
    piece = _Piece(len(chunk.columns[0]), chunk.overfull, chunk.spanning)
    for request, column in zip(requests, chunk.columns, strict=True):
        try:
            piece.columns[request] = request.form.convert(column)
        except Problem as fault:
            piece.faults[request] = fault
    if table.holds_only_data or table.held.rows:
        return piece
    if is_last or _may_hold_other_rows(table, piece):
        piece.non_data = table.non_data_rows(read(range(width), width), is_last)
    return piece


def _may_hold_other_rows(table: Table, piece: _Piece) -> bool:
    """A blank or a column's name among the labels is the sign that a chunk needs a closer look."""
    labels = [column for request, column in piece.columns.items() if request.form is LABELS]
    if not labels:
        return True
    signs = table.header_spellings | {""}
    return any(label.strip().lower() in signs for label in labels[0].categories.tolist())


def _data_rows(table: Table, pieces: list[_Piece]) -> DataRows:
    rows = sum(piece.size for piece in pieces)
    survey = _survey_rows(table, pieces, rows)
    below_header = slice(table.layout.first_row - 1, None)
    kept = below_header if survey.is_data[below_header].all() else survey.is_data  # a slice is free
    return DataRows(
        kept,
        np.arange(1, rows + 1, dtype=np.int32)[kept],
        np.setdiff1d(survey.overfull, survey.skipped).astype(np.int32),
        _notes(table, survey),
    )


def _survey_rows(table: Table, pieces: list[_Piece], rows: int) -> _RowSurvey:
    first_row = table.layout.first_row
    survey = _RowSurvey(np.ones(rows, bool))
    survey.is_data[: first_row - 1] = False
    start = 1  # the number of the piece's first row
    for piece in pieces:
        if found := piece.non_data:
            if found.reordered:
                raise _reordered_header(table, start + found.reordered[0])
            survey.is_data[start - 1 : start - 1 + piece.size] &= ~found.blank
            survey.skipped += [start + at for at in found.other if start + at >= first_row]
        survey.overfull += [start + at for at in piece.overfull if start + at >= first_row]
        survey.spanning += [start + at for at in piece.spanning]
        start += piece.size
    survey.is_data[np.array(survey.skipped + survey.overfull, int) - 1] = False
    survey.is_data[np.array(table.rows_left_hidden, int) - 1] = False
    return survey


def _reordered_header(table: Table, row: int) -> Problem:
    return Problem(
        f"Row {row:,} of {table.place} repeats the header with the columns in another order.",
        "Put the columns of both parts in the same order, or save the parts as two files.",
    )


def _notes(table: Table, survey: _RowSurvey) -> tuple[Note, ...]:
    titles = []
    for number, row in enumerate(table.grid.head[: table.layout.first_row - 1], 1):
        if number not in table.layout.naming_rows and "".join(row).strip():
            titles.append(number)
    notes: list[Note] = []
    if titles or survey.skipped:
        notes.append(RowsSkipped(table, (*titles, *survey.skipped)))
    if survey.spanning:
        notes.append(CellSpansRows(table, tuple(survey.spanning)))
    return (*notes, *notes_on_format(table, set(survey.skipped)))
