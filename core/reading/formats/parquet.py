"""Parquet, read a row group and a column at a time."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from core import limits, progress
from core.problems import refusing_unreadable
from core.reading.datafile import DataFile
from core.reading.grid import HEAD_ROWS, SPREAD_ROWS, Chunk, ChunkReader, Grid, as_text

_FAULTS = (pa.ArrowException, OSError, UnicodeError)
_CONVERSION_FAULTS = (pa.ArrowException, ValueError, OverflowError, LookupError)
_BUFFER_BYTES = 1 << 16  # so that the start of a row group is read without the rest
# Rows cannot be skipped inside a group, so this is how much may be read for the sake of a sample.
_MOST_SAMPLED_CELLS = 10_000_000
_MOST_SAMPLED_BYTES = 200 << 20
_MOST_SAMPLED_GROUPS = 250
_BATCH_ROWS = 1 << 15


def read(file: DataFile) -> list[Grid]:
    with _opened(file) as stream:
        parquet = pq.ParquetFile(stream, buffer_size=_BUFFER_BYTES, pre_buffer=False)
        metadata = parquet.metadata
        limits.check_rows(metadata.num_rows, file.name)
        names = parquet.schema_arrow.names
        head = _head(parquet)
        spread = _spread(parquet)

    def read_group(group: int, columns: Sequence[int], _width: int) -> Chunk:
        wanted = list({names[index] for index in columns})
        with _opened(file) as stream:
            reopened = pq.ParquetFile(stream, metadata=metadata)
            table = reopened.read_row_group(group, wanted, use_threads=False)
            return Chunk([_plain(_column(table, names, index)) for index in columns])

    def chunks() -> Iterator[ChunkReader]:
        for group in range(metadata.num_row_groups):
            progress.report(group / metadata.num_row_groups)
            yield partial(read_group, group)

    return [Grid(head, chunks, names=names, spread=spread)]


@contextmanager
def _opened(file: DataFile) -> Iterator[BinaryIO]:
    with file.stream() as stream, refusing_unreadable(file.name, "a Parquet file", *_FAULTS):
        yield stream


def _column(table: pa.Table, names: list[str], index: int) -> pa.Array:
    """Pick a column by its place in the file, since names may be repeated."""
    namesakes_before = names[:index].count(names[index])
    places = table.schema.get_all_field_indices(names[index])
    return table.column(places[namesakes_before]).combine_chunks()


def _plain(column: pa.Array) -> pa.Array:
    """Keep the types that every later step can handle, and turn the others into text."""
    is_number = pa.types.is_integer(column.type) or column.type in (pa.float32(), pa.float64())
    return column if is_number or column.type == pa.string() else _text(column)


def _text(column: pa.Array) -> pa.Array:
    """Return a column as text. One that cannot be shown is blank, and so gets no role."""
    try:
        text = as_text(column)
        text.validate(full=True)
    except _CONVERSION_FAULTS:
        return pa.repeat("", len(column))
    return text


def _text_rows(batch: pa.RecordBatch) -> list[list[str]]:
    columns = [_text(column).to_pylist() for column in batch.columns]
    return [list(row) for row in zip(*columns, strict=True)]


def _head(parquet: pq.ParquetFile) -> list[list[str]]:
    rows: list[list[str]] = []
    for batch in parquet.iter_batches(HEAD_ROWS):
        rows += _text_rows(batch[: HEAD_ROWS - len(rows)])
        if len(rows) == HEAD_ROWS:
            break
    return rows


def _spread(parquet: pq.ParquetFile) -> list[list[str]]:
    """Return evenly spaced rows past the head. In a large file, from the start of each group."""
    metadata = parquet.metadata
    if metadata.num_rows <= HEAD_ROWS:
        return []
    groups = [metadata.row_group(number) for number in range(metadata.num_row_groups)]
    starts = np.cumsum([0, *(group.num_rows for group in groups)]).tolist()
    share_read = min(
        _MOST_SAMPLED_CELLS / max(metadata.num_rows * metadata.num_columns, 1),
        _MOST_SAMPLED_BYTES / max(sum(group.total_byte_size for group in groups), 1),
        1,
    )
    sampled = _evenly(0, len(groups), _MOST_SAMPLED_GROUPS)
    sampled_rows = sum(groups[number].num_rows for number in sampled)
    pieces = []
    for number in sampled:
        size = groups[number].num_rows
        count = math.ceil(SPREAD_ROWS * size / max(sampled_rows, 1))
        first = max(HEAD_ROWS - starts[number], 0)
        stop = min(max(math.ceil(share_read * size), first + count), size)
        pieces += _rows_at(parquet, number, _evenly(first, stop, count))
    return [row for piece in pieces for row in _text_rows(piece)]


def _evenly(start: int, stop: int, most: int) -> list[int]:
    """Return evenly spaced positions, ending with the last."""
    count = max(min(most, stop - start), 0)
    return sorted(np.linspace(stop - 1, start, count).round().astype(int).tolist())


def _rows_at(parquet: pq.ParquetFile, group: int, positions: list[int]) -> list[pa.RecordBatch]:
    """Return some rows of a group, reading no further than the last of them."""
    if not positions:
        return []
    pieces = []
    start = 0
    for batch in parquet.iter_batches(min(_BATCH_ROWS, positions[-1] + 1), row_groups=[group]):
        progress.report()
        wanted = [at - start for at in positions if start <= at < start + len(batch)]
        if wanted:
            columns = [_taken(column, wanted) for column in batch.columns]
            pieces.append(pa.RecordBatch.from_arrays(columns, batch.schema.names))
        start += len(batch)
        if start > positions[-1]:
            break
    return pieces


def _taken(column: pa.Array, positions: list[int]) -> pa.Array:
    try:
        return column.take(positions)
    except pa.ArrowNotImplementedError:  # for the "view" types
        return pa.concat_arrays([column[at : at + 1] for at in positions])
