"""Parsing one block of delimited text. Every row keeps the number that Excel gives it.

pyarrow parses the block, and hands the odd ragged row to the slower csv module. That takes a whole
block only when pyarrow cannot. A very wide block with no quoting is merely cut at its separators.
"""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from core import limits
from core.reading.formats import decoding, quotes
from core.reading.formats.delimited_blocks import DelimitedText, RawBlock, count_byte
from core.reading.formats.dialect import split_rows
from core.reading.grid import Chunk, ChunkReader, check_cell_sizes, chunk_of_rows
from core.reading.wide_rows import FEWEST_WIDE_COLUMNS, WideColumns, plain_cells

_MOST_RAGGED_ROWS = 5_000


@dataclass(frozen=True)
class _ArrowRows:
    """A block as pyarrow read it."""

    regular: pa.Table  # with each column named by its index
    ragged: dict[int, str]  # the text of the longer and shorter rows, by position

    def column(self, index: int) -> pa.Array:
        """Return a column of the regular rows, blank if they are too short to have it."""
        if self.regular.schema.get_field_index(str(index)) < 0:
            return pa.repeat("", len(self.regular))
        return self.regular[str(index)].combine_chunks()

    def has_text_in(self, index: int) -> bool:
        return any(value.strip() for value in self.column(index).unique().to_pylist())


@dataclass(frozen=True)
class BlockParser:
    text: DelimitedText
    usual_width: int  # of the rows, which the header's width may differ from

    def chunks(self) -> Iterator[ChunkReader]:
        for block in self.text.blocks():
            yield partial(self._parse, block)

    def _parse(self, block: RawBlock, columns: Sequence[int], width: int) -> Chunk:
        # Exports that were joined each bring their own byte order mark.
        if not block.data.isascii():
            block = replace(block, data=block.data.replace(codecs.BOM_UTF8, b""))
        chunk = self._parse_tidy(block.data, columns, width)
        if chunk is None:
            return self._parse_untidy(block, columns, width)
        return chunk

    def _parse_tidy(self, data: bytes, columns: Sequence[int], width: int) -> Chunk | None:
        """Parse with pyarrow, or return None if the block is beyond it."""
        if _has_long_line(data) or _has_padding(data, self.text.separator):
            return None
        if width == self.usual_width >= FEWEST_WIDE_COLUMNS:
            cells = plain_cells(data, self.text.separator, width)
            if cells is not None:
                return Chunk(WideColumns(cells, width, columns))
        chunk = self._by_arrow(data, columns, width)
        if chunk is None:
            return None
        cells_span_lines = b'"' in data and len(chunk.columns[0]) != _line_count(data)
        if not cells_span_lines:
            return chunk
        whole = self._by_arrow(data, range(width), width)
        if whole is None:
            return None
        return replace(chunk, spanning=self._spanning(whole))

    def _by_arrow(self, data: bytes, columns: Sequence[int], width: int) -> Chunk | None:
        past_header = range(width, self.usual_width)
        # The first column stands in for any that the rows lack, so that the rows are counted.
        wanted = {index if index < self.usual_width else 0 for index in columns}
        try:
            rows = self._arrow_rows(data, wanted.union(past_header))
        except pa.ArrowInvalid:
            return None
        if any(rows.has_text_in(index) for index in past_header):
            return None
        regular = Chunk([rows.column(index) for index in columns])
        if not rows.ragged:
            return regular
        ragged_rows = [self._split(line)[0] for line in rows.ragged.values()]
        return _interleaved(regular, chunk_of_rows(ragged_rows, columns, width), list(rows.ragged))

    def _arrow_rows(self, data: bytes, wanted: set[int]) -> _ArrowRows:
        """Raise ArrowInvalid if the block is not UTF-8, or has too many ragged rows."""
        ragged: dict[int, str] = {}

        def set_aside(row: arrow_csv.InvalidRow) -> str:
            ragged[row.number - 1] = row.text
            return "skip" if len(ragged) < _MOST_RAGGED_ROWS else "error"

        # Checked beforehand, since a ragged row must be valid text to be handed over.
        pa.array([data], pa.binary()).cast(pa.string())
        names = [str(index) for index in range(self.usual_width)]
        table = arrow_csv.read_csv(
            pa.BufferReader(data),
            arrow_csv.ReadOptions(use_threads=False, block_size=len(data) + 1, column_names=names),
            arrow_csv.ParseOptions(
                delimiter=self.text.separator,
                ignore_empty_lines=False,
                invalid_row_handler=set_aside,
            ),
            arrow_csv.ConvertOptions(
                check_utf8=False,
                column_types=dict.fromkeys(names, pa.string()),
                include_columns=[names[index] for index in wanted],
            ),
        )
        return _ArrowRows(table, ragged)

    def _parse_untidy(self, block: RawBlock, columns: Sequence[int], width: int) -> Chunk:
        self.text.check_quotes(block)
        try:
            rows = self._split(block.data.decode())
        except UnicodeDecodeError as fault:
            raise decoding.wrong_encoding(self.text.file, self.text.encoding) from fault
        chunk = chunk_of_rows(rows, columns, width)
        if b'"' not in block.data:
            return chunk
        whole = chunk_of_rows(rows, range(width), width)
        return replace(chunk, spanning=self._spanning(whole))

    def _split(self, content: str) -> list[list[str]]:
        rows = split_rows(io.StringIO(content, newline=""), self.text.separator)
        try:
            # A comprehension, unlike list(), lets other threads run meanwhile.
            return [row for row in rows]  # noqa: C416
        except csv.Error as fault:
            raise limits.cell_too_large(self.text.file.name) from fault

    def _spanning(self, whole: Chunk) -> list[int]:
        check_cell_sizes(whole.columns, self.text.file.name)
        return quotes.swallowing_rows(list(whole.columns), self.text.separator)


def _line_end(data: bytes) -> bytes:
    return b"\n" if b"\n" in data else b"\r"


def _line_count(data: bytes) -> int:
    line_end = _line_end(data)
    ended_lines = count_byte(data, line_end)
    return ended_lines if data.endswith(line_end) else ended_lines + 1


def _has_long_line(data: bytes) -> bool:
    """Whether a line may hold a cell over the limit, which only the csv module checks."""
    line_end = _line_end(data)
    stretch = limits.CELL_BYTES // 2
    starts = range(0, len(data) - stretch, stretch)
    return any(data.find(line_end, start, start + stretch) < 0 for start in starts)


def _has_padding(data: bytes, separator: str) -> bool:
    """Whether spaces come before a quotation mark or align columns. pyarrow knows neither."""
    if b'"' in data and f'{separator} "'.encode() in data:
        return True
    if separator != " ":
        return False
    return b"  " in data or _line_end(data) + b" " in data or data.startswith(b" ")


def _interleaved(regular: Chunk, ragged: Chunk, ragged_places: list[int]) -> Chunk:
    """Put the rows that pyarrow set aside back in their places."""
    row_count = len(regular.columns[0]) + len(ragged_places)
    regular_places = np.delete(np.arange(row_count), ragged_places)
    order = np.argsort(np.concatenate([regular_places, ragged_places]), kind="stable")
    pairs = zip(regular.columns, ragged.columns, strict=True)
    columns = [pa.concat_arrays(pair).take(order) for pair in pairs]
    return Chunk(columns, overfull=[ragged_places[at] for at in ragged.overfull])
