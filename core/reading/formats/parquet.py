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
from core.reading.grid import Chunk, ChunkReader, Grid, SampleSize, as_text, sample_size

_FAULTS = (pa.ArrowException, OSError, UnicodeError)
_CONVERSION_FAULTS = (pa.ArrowException, ValueError, OverflowError, LookupError)
_BUFFER_BYTES = 1 << 16  # so that the start of a row group is read without the rest
# Rows cannot be skipped inside a group, so this is how much may be read for the sake of a sample.
_MOST_SAMPLED_CELLS = 10_000_000
_MOST_SAMPLED_BYTES = 200 << 20
_MOST_SAMPLED_GROUPS = 250
_BATCH_ROWS = 1 << 15
_COLUMNS_AT_ONCE = 100  # each open column holds pages of the file in memory


def read(file: DataFile) -> list[Grid]:
    with _opened(file) as stream:
        parquet = pq.ParquetFile(stream, buffer_size=_BUFFER_BYTES, pre_buffer=False)
        metadata = parquet.metadata
        limits.check_rows(metadata.num_rows, file.name)
        names = parquet.schema_arrow.names
        sample = sample_size(len(names))
        rows = _sampled_rows(parquet, names, _sampled_positions(metadata, sample))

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

    head, spread = rows[: sample.head], rows[sample.head :]
    return [Grid(head, chunks, names=names, spread=spread, stated_rows=metadata.num_rows)]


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


def _sampled_rows(
    parquet: pq.ParquetFile, names: list[str], positions: dict[int, list[int]]
) -> list[list[str]]:
    """Return the rows at some positions in each group, as text."""
    columns = []
    for start in range(0, len(names), _COLUMNS_AT_ONCE):
        stop = min(start + _COLUMNS_AT_ONCE, len(names))
        wanted = list(set(names[start:stop]))
        pieces = []
        for group, own_positions in positions.items():
            pieces += _texts_at(parquet, group, own_positions, wanted)
        if pieces:
            table = pa.Table.from_batches(pieces)
            columns += [_column(table, names, index).to_pylist() for index in range(start, stop)]
    return [list(row) for row in zip(*columns, strict=True)]


def _sampled_positions(metadata: pq.FileMetaData, sample: SampleSize) -> dict[int, list[int]]:
    """The head, then evenly spaced rows. In a large file, those are at the start of each group."""
    groups = [metadata.row_group(number) for number in range(metadata.num_row_groups)]
    share_read = min(
        _MOST_SAMPLED_CELLS / max(metadata.num_rows * metadata.num_columns, 1),
        _MOST_SAMPLED_BYTES / max(sum(group.total_byte_size for group in groups), 1),
        1,
    )
    sampled = set(_evenly(0, len(groups), _MOST_SAMPLED_GROUPS))
    sampled_rows = sum(groups[number].num_rows for number in sampled)
    positions = {}
    rows_before = 0
    for number, group in enumerate(groups):
        size = group.num_rows
        in_head = min(max(sample.head - rows_before, 0), size)
        positions[number] = list(range(in_head))
        if number in sampled:
            count = math.ceil(sample.spread * size / max(sampled_rows, 1))
            stop = min(max(math.ceil(share_read * size), in_head + count), size)
            positions[number] += _evenly(in_head, stop, count)
        rows_before += size
    return positions


def _evenly(start: int, stop: int, most: int) -> list[int]:
    """Return evenly spaced positions, ending with the last."""
    count = max(min(most, stop - start), 0)
    return sorted(np.linspace(stop - 1, start, count).round().astype(int).tolist())


def _texts_at(
    parquet: pq.ParquetFile, group: int, positions: list[int], names: list[str]
) -> list[pa.RecordBatch]:
    """Return some rows of a group, reading no further than the last of them."""
    if not positions:
        return []
    pieces = []
    start = 0
    for batch in parquet.iter_batches(min(_BATCH_ROWS, positions[-1] + 1), [group], names):
        progress.report()
        wanted = [at - start for at in positions if start <= at < start + len(batch)]
        if wanted:
            columns = [_text(_taken(column, wanted)) for column in batch.columns]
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
