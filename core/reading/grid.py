"""What every format gives: the first rows as text, and all rows in blocks, column by column."""

import datetime
import json
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from core import limits, progress
from core.reading.returned.record import Returned
from core.reading.zones import without_zone

HEAD_ROWS = 2_000
SPREAD_ROWS = 500
CHUNK_ROWS = 20_000
_MOST_HEAD_CELLS = 500_000
_FEWEST_HEAD_ROWS = 100
_SHOWN_BYTES = 32
_ARROW_CHUNK_ROWS = 200_000  # more, since these rows need no converting


class SampleSize(NamedTuple):
    """In rows."""

    head: int
    spread: int


_FULL_SAMPLE = SampleSize(HEAD_ROWS, SPREAD_ROWS)


@dataclass(frozen=True)
class Chunk:
    """Some columns of one block. Positions count from the block's first row."""

    columns: Sequence[pa.Array]
    overfull: Sequence[int] = ()  # rows with a filled field past the last header
    spanning: Sequence[int] = ()  # rows with a cell that spans lines which look like data


# Takes the wanted columns and the table's width. Blocks are read on several threads.
ChunkReader = Callable[[Sequence[int], int], Chunk]


@dataclass(frozen=True)
class BorrowedLabels:
    """A column of codes that is shown with the value labels of another."""

    column: str
    lender: str
    had_its_own: bool


@dataclass(frozen=True, eq=False)
class Grid:
    """The cells of a file or a sheet, before its header row is known."""

    head: list[list[str]]  # the first rows
    chunks: Callable[[], Iterator[ChunkReader]]  # a reader for each block, from the first row on
    names: Sequence[str] | None = None  # when the format names its columns outside the rows
    # Rows from further down, since the head of a sorted file may show one class only.
    spread: Sequence[list[str]] = ()
    stated_rows: int = 0  # how many there are in all, where the format tells
    sheet: str = ""
    sheets: Sequence[str] = ()  # all those in the file
    separator: str = ""  # blank unless the format has one
    encoding: str = ""  # blank unless the format has a choice of them
    descriptions: Sequence[str] = ()  # one for each of `names`, where the format has them
    borrowed_labels: Sequence[BorrowedLabels] = ()
    # Rows are numbered from 1 in these.
    merged_rows: Sequence[int] = ()  # those that were filled from a merged cell above
    hidden_rows: Sequence[int] = ()
    # The rows of formulas that were never calculated, by column. Their cells are blank.
    uncalculated: Mapping[int, Sequence[int]] = field(default_factory=dict)
    returned: Returned | None = None  # for a sample that Plainscore drew


def filled_rows(rows: Iterable[list[str]]) -> list[list[str]]:
    """Return the rows that are not blank."""
    return [row for row in rows if "".join(row).strip()]


def usual_width(rows: Iterable[list[str]]) -> int:
    """Return the commonest length of the rows that are not blank. On a tie, the greater."""
    widths = Counter(len(row) for row in filled_rows(rows))
    return max(widths, key=lambda width: (widths[width], width), default=1)


def cell_text(value: Any) -> str:
    """Write a typed cell as a spreadsheet would show it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return _float_text(value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ")
    if isinstance(value, list | dict):
        return _nested_text(value)
    if isinstance(value, bytes):
        return _bytes_text(value)
    return str(value)


def _bytes_text(value: bytes) -> str:
    """Some programs store labels as bytes. Of anything else, such as a picture, show the start."""
    try:
        return value.decode()
    except UnicodeDecodeError:
        return f"0x{value[:_SHOWN_BYTES].hex()}"


def _float_text(value: float) -> str:
    if value.is_integer():
        return str(int(value))
    return "" if math.isnan(value) else repr(value)


def _nested_text(value: list[Any] | dict[Any, Any]) -> str:
    # A list of one, as tensors are often saved, is that one value.
    if isinstance(value, list) and len(value) == 1:
        return cell_text(value[0])
    return json.dumps(value, ensure_ascii=False, default=cell_text)


def as_text(column: pa.Array) -> pa.Array:
    """Return a column of any type as text, with blanks for nulls."""
    if pa.types.is_dictionary(column.type):
        column = column.dictionary_decode()
    if _needs_python(column):
        return _column_of_values([cell_text(value) for value in column.to_pylist()])
    if pa.types.is_float16(column.type):
        column = column.cast(pa.float32())
    if pa.types.is_floating(column.type):
        column = pc.if_else(pc.is_nan(column), None, column)
    text = without_zone(column).cast(pa.string())
    return text.fill_null("") if text.null_count else text


def _needs_python(column: pa.Array) -> bool:
    """Whether pyarrow cannot be relied on to cast this column to text."""
    return (
        pa.types.is_nested(column.type)
        or pa.types.is_binary(column.type)
        or pa.types.is_large_binary(column.type)
        or pa.types.is_fixed_size_binary(column.type)
        or pa.types.is_binary_view(column.type)
        or isinstance(column, pa.ExtensionArray)
    )


def _column_of_values(values: Sequence[Any]) -> pa.Array:
    """Return Python values as text, or as floats where they all are."""
    kinds = set(map(type, values))
    if kinds == {float}:
        return pa.array(values, pa.float64())
    texts = values if kinds == {str} else [cell_text(value) for value in values]
    try:
        return pa.array(texts, pa.string())
    except UnicodeEncodeError:
        # Half an emoji, where a program cut a text short before writing JSON.
        return pa.array([text.encode(errors="replace").decode() for text in texts], pa.string())


def chunk_of_rows(rows: Sequence[Sequence[Any]], columns: Sequence[int], width: int) -> Chunk:
    """Read rows of Python values. A short row is padded."""
    arrays = []
    for index in columns:
        values = [row[index] if index < len(row) else "" for row in rows]
        arrays.append(_column_of_values(values))
    overfull = [at for at, row in enumerate(rows) if len(row) > width and _has_text(row[width:])]
    return Chunk(arrays, overfull)


def _has_text(values: Sequence[Any]) -> bool:
    return any(cell_text(value).strip() for value in values)


def check_cell_sizes(columns: Iterable[pa.Array], file_name: str) -> None:
    """Refuse a text that is over the limit for one cell."""
    for column in columns:
        if not pa.types.is_string(column.type):
            continue
        if pc.max(pc.binary_length(column)).as_py() > limits.CELL_BYTES:
            raise limits.cell_too_large(file_name)


def sample_size(width: int) -> SampleSize:
    """Each sampled cell becomes a Python string, so a very wide table gives fewer rows."""
    head = min(max(_MOST_HEAD_CELLS // max(width, 1), _FEWEST_HEAD_ROWS), HEAD_ROWS)
    return SampleSize(head, head * SPREAD_ROWS // HEAD_ROWS)


def spread_positions(rows: int, size: SampleSize = _FULL_SAMPLE) -> list[int]:
    """Return evenly spaced positions past the head, ending with the last."""
    step = max((rows - size.head) // size.spread, 1)
    from_the_end = range(rows - 1, size.head - 1, -step)
    return list(reversed(from_the_end))


def text_rows(table: pa.Table) -> list[list[str]]:
    columns = [as_text(column.combine_chunks()).to_pylist() for column in table.columns]
    return [list(row) for row in zip(*columns, strict=True)]


def grid_of_rows(file_name: str, rows: Sequence[Sequence[Any]]) -> Grid:
    """Return a grid over rows of Python values."""

    def read(start: int, columns: Sequence[int], width: int) -> Chunk:
        block = rows[start : start + CHUNK_ROWS]
        if all(row is block[0] for row in block) and not _has_text(block[0]):
            cells = chunk_of_rows(block[:1], columns, width).columns  # of a long gap in a sheet
            return Chunk([pa.repeat(cell, len(block)) for (cell,) in cells])
        chunk = chunk_of_rows(block, columns, width)
        check_cell_sizes(chunk.columns, file_name)
        return chunk

    def chunks() -> Iterator[ChunkReader]:
        for start in range(0, len(rows), CHUNK_ROWS):
            progress.report(start / len(rows))
            yield partial(read, start)

    head = [_row_text(row) for row in rows[:HEAD_ROWS]]
    spread = [_row_text(rows[at]) for at in spread_positions(len(rows))]
    return Grid(head, chunks, spread=spread)


def _row_text(row: Sequence[Any]) -> list[str]:
    return [cell_text(value) for value in row]


def grid_of_table(table: pa.Table) -> Grid:
    """Return a grid over a pyarrow table, with its column names."""
    batches = table.combine_chunks().to_batches(_ARROW_CHUNK_ROWS)

    def read(batch: pa.RecordBatch, columns: Sequence[int], _width: int) -> Chunk:
        return Chunk([batch.column(index) for index in columns])

    def chunks() -> Iterator[ChunkReader]:
        for number, batch in enumerate(batches):
            progress.report(number / len(batches))
            yield partial(read, batch)

    size = sample_size(table.num_columns)
    head = text_rows(table[: size.head])
    spread = text_rows(table.take(pa.array(spread_positions(len(table), size), pa.int64())))
    return Grid(head, chunks, names=table.column_names, spread=spread, stated_rows=len(table))
