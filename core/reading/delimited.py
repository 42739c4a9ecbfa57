"""CSV, TSV and text.

The file is cut into blocks at row ends. pyarrow parses a tidy block; only a block with ragged rows or cells that
span lines goes through the slower csv module. Either way every row keeps the number that Excel gives it.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from core import limits
from core.problems import Problem
from core.reading import text
from core.reading.datafile import DataFile
from core.reading.grid import HEAD_ROWS, Block, Cells, Grid, cells_of_rows, spread_positions
from core.words import quoted

SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "vertical bar", ",": "comma", " ": "space"}
_BLOCK_BYTES = 1 << 21
_HEAD_BYTES = 1 << 19
_PREAMBLE = re.compile(rb'(?:\xef\xbb\xbf)?(?:"?sep=(.)"?[\t;,]*(?:\r\n?|\n))?')
csv.field_size_limit(limits.CELL_BYTES)


def read(file: DataFile) -> list[Grid]:
    _check_length(file)
    encoding = text.encoding_of(file)
    start = next(text.utf8_chunks(file, encoding, _HEAD_BYTES), b"")
    if start.count(0) > len(start) / 8 or re.match(rb"%PDF|\s*<(\?xml|!doctype|html|table)", start, re.IGNORECASE):
        raise text.not_a_table(file)
    preamble = _PREAMBLE.match(start)
    assert preamble
    lines = io.StringIO(start[preamble.end() :].decode(errors="replace"), newline="").readlines()
    if len(start) >= _HEAD_BYTES // 4 and len(lines) > 1:
        lines.pop()  # may be cut short
    separator = file.source.separator or (preamble[1] or b"").decode(errors="replace") or _separator(lines[:200])
    if len(separator.encode()) != 1 or separator in '"\r\n':
        raise Problem(f"{quoted(separator)} cannot separate columns.", "Choose one sign, such as a comma or a tab.")
    head = list(islice(_rows(lines, separator), HEAD_ROWS))
    parser = _Parser(file, encoding, separator, _usual_width(head)[0], preamble.end())
    later = [lines[at] for at in spread_positions(len(lines))]
    if not encoding.startswith(("utf-16", "utf-32")):
        for probe in file.probes(len(start)):
            later += probe.decode(encoding, "replace").splitlines()[1:-1][:30]
    spread = [row for line in later for row in _rows([line], separator) if len(row) == parser.usual_width]
    return [Grid(head, parser.blocks, None, spread, settings={"separator": separator, "encoding": encoding})]


def _check_length(file: DataFile) -> None:
    if file.size > 2 * limits.ROWS or file.name.lower().endswith(".gz"):
        lines = -1
        for chunk in file.chunks(_BLOCK_BYTES):
            lines += _occurrences(chunk, b"\n")
            limits.check_rows(lines, file.name)


def _occurrences(data: bytes, byte: bytes) -> int:
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == byte[0]))


def _rows(lines: Sequence[str] | io.StringIO, separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _usual_width(rows: list[list[str]]) -> tuple[int, float]:
    """Return the commonest number of fields, and the share of rows that have it."""
    widths = Counter(len(row) for row in rows if "".join(row).strip())
    width = max(widths, key=lambda width: (widths[width], width), default=1)
    return width, widths[width] / max(widths.total(), 1)


def _separator(lines: list[str]) -> str:
    """Return the sign that splits the most lines. Title lines and ragged rows do not mislead it."""
    shares = {}
    for sign in SEPARATORS:
        rows = [row for row in _rows(lines, sign) if "".join(row).strip()]
        shares[sign] = sum(len(row) > 1 for row in rows) / max(len(rows), 1)
    # Labels have spaces of their own, so a space separates only where nothing else does.
    spaced = shares.pop(" ") == 1
    best = max(shares, key=lambda sign: shares[sign])
    return best if shares[best] > 0.25 else " " if spaced else ","


@dataclass(frozen=True)
class _Parser:
    file: DataFile
    encoding: str
    separator: str
    usual_width: int
    skipped: int

    def blocks(self) -> Iterator[Block]:
        rest, offset = b"", self.skipped
        for number, chunk in enumerate(text.utf8_chunks(self.file, self.encoding, _BLOCK_BYTES)):
            data = rest + (chunk if number else chunk[self.skipped :])
            end = self._last_row_end(data)
            # A short first block keeps title lines from putting a whole block on the slow path.
            first = 0 if number else self._last_row_end(data[: min(end, 1 << 14)])
            for start, stop in ((0, first), (first, end)):
                if stop > start:
                    yield partial(self._parse, data[start:stop], offset + start)
            rest, offset = data[end:], offset + end
            if len(rest) > limits.LINE_BYTES:
                self._check_quotes(rest, offset)
                raise limits.cell_too_large(self.file.name)
        if rest:
            self._check_quotes(rest, offset)
            yield partial(self._parse, rest, offset)

    def _last_row_end(self, data: bytes) -> int:
        def before(stop: int) -> int:
            return data.rfind(b"\n", 0, stop) + 1 or data.rfind(b"\r", 0, max(stop - 1, 0)) + 1

        end = before(len(data))
        if b'"' in data and (_occurrences(data, b'"') - data.count(b'"', end)) % 2:
            while (opening := self._open_quote(data[:end])) is not None:
                end = before(opening + 1)
        return end

    def _open_quote(self, data: bytes) -> int | None:
        """Return where a quoted cell starts and does not end."""
        sign = re.escape(self.separator.encode())
        field_start = rb"(?:(?<![^%b\r\n])|(?<=%b ))" % (sign, sign)
        closed = re.match(rb'(?:[^"]++|%b"(?:[^"]++|"")*+"|(?!%b)")*+' % (field_start, field_start), data)
        return closed.end() if closed and closed.end() < len(data) else None

    def _check_quotes(self, data: bytes, offset: int) -> None:
        if (opening := self._open_quote(data)) is None:
            return
        remaining, feeds, returns = offset + opening, 0, 0
        for chunk in text.utf8_chunks(self.file, self.encoding, _BLOCK_BYTES):
            feeds, returns = feeds + chunk.count(b"\n", 0, remaining), returns + chunk.count(b"\r", 0, remaining)
            if (remaining := remaining - len(chunk)) <= 0:
                break
        raise Problem(
            f'In {quoted(self.file.name)}, a quotation mark (") opens on line {max(feeds, returns) + 1:,} '
            "and never closes.",
            "The rows after it cannot be told apart. Remove the mark or close it, and save the file again.",
        )

    def _parse(self, data: bytes, offset: int, columns: Sequence[int], width: int) -> Cells:
        return self._parse_tidy(data, columns, width) or self._parse_untidy(data, offset, columns, width)

    def _parse_tidy(self, data: bytes, columns: Sequence[int], width: int) -> Cells | None:
        quotes, half_cell = b'"' in data, limits.CELL_BYTES // 2
        line_end = b"\n" if b"\n" in data else b"\r"
        long_line = any(
            data.find(line_end, at, at + half_cell) < 0 for at in range(0, len(data) - half_cell, half_cell)
        )
        if long_line or self.usual_width < width or (quotes and f'{self.separator} "'.encode() in data):
            return None
        names = [str(index) for index in range(self.usual_width)]
        wanted = [names[index] for index in columns]
        try:
            table = arrow_csv.read_csv(
                pa.BufferReader(data),
                arrow_csv.ReadOptions(use_threads=False, block_size=len(data) + 1, column_names=names),
                arrow_csv.ParseOptions(delimiter=self.separator, ignore_empty_lines=False),
                arrow_csv.ConvertOptions(
                    column_types=dict.fromkeys(names, pa.string()), include_columns=[*{*wanted, *names[width:]}]
                ),
            )
        except pa.ArrowInvalid:
            return None
        spills = any(value.strip() for name in names[width:] for value in table[name].unique().to_pylist())
        if spills or (quotes and len(table) != _occurrences(data, line_end) + (not data.endswith(line_end))):
            return None
        return Cells([table[name].combine_chunks() for name in wanted])

    def _parse_untidy(self, data: bytes, offset: int, columns: Sequence[int], width: int) -> Cells:
        self._check_quotes(data, offset)
        try:
            # A comprehension, unlike list(), lets other threads run meanwhile.
            rows = [row for row in _rows(io.StringIO(data.decode(), newline=""), self.separator)]  # noqa: C416
        except UnicodeDecodeError as fault:
            raise text.wrong_encoding(self.file, self.encoding) from fault
        except csv.Error as fault:
            raise limits.cell_too_large(self.file.name) from fault
        spanning = [at for at, row in enumerate(rows) if self._swallows_rows(row, width)] if b'"' in data else []
        return replace(cells_of_rows(rows, columns, width), spanning=spanning)

    def _swallows_rows(self, row: list[str], width: int) -> bool:
        inner_lines = (line for cell in row if "\n" in cell or "\r" in cell for line in cell.splitlines()[1:])
        return any(line.count(self.separator) == width - 1 for line in inner_lines)
