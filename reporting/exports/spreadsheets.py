"""Rows for Excel, Word and CSV readers, in which text stays text and never becomes a formula."""

import csv
import html
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from core import progress
from core.output import whole_file
from core.problems import Problem
from core.reading.text_rows import TextRows
from reporting.exports.xlsx import SheetRow, write_workbook

SHEET_ROWS = 1_048_576
_SHEET_COLUMNS = 16_384
LONGEST_CELL = 32_767
_BATCH = 20_000
_FORMULA = r"^\s*[=+\-@]"
_SIGNED_NUMBER = r"^[+-]?\d+([.,]\d+)?([eE][+-]?\d+)?%?$"
_EXACT_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})|-?(0|[1-9]\d*)\.\d*[1-9]", re.ASCII)
_LONGEST_NUMBER = 19  # characters


def defused(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if re.match(_FORMULA, text) and not re.match(_SIGNED_NUMBER, text) else text


def _defused_column(column: pa.ChunkedArray) -> pa.ChunkedArray:
    text = column.cast(pa.string())
    risky = pc.and_not(
        pc.match_substring_regex(text, _FORMULA), pc.match_substring_regex(text, _SIGNED_NUMBER)
    )
    return pc.if_else(risky, pc.binary_join_element_wise("'", text, ""), text)


def clipboard_forms(rows: Sequence[Sequence[str]]) -> tuple[str, str]:
    """Return cells as tab-separated text and as an HTML table."""
    safe = [[defused(cell) for cell in row] for row in rows]
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(safe)
    body = "".join(map(_html_row, safe))
    return text.getvalue(), f'<meta charset="utf-8"><table>{body}</table>'


def _html_row(row: Sequence[str]) -> str:
    cells = "".join(f"<td>{html.escape(cell)}</td>" for cell in row)
    return f"<tr>{cells}</tr>"


def _batches(rows: TextRows) -> Iterator[list[pa.ChunkedArray]]:
    if rows.shown is not None:  # taking from many chunks would join them again for every batch
        rows = TextRows(rows.names, tuple(rows.slice(0, len(rows))))
    for start in range(0, len(rows), _BATCH):
        progress.report(start / len(rows))
        yield rows.slice(start, start + _BATCH)


def _sheet_rows(rows: TextRows) -> Iterator[SheetRow]:
    yield rows.names
    for columns in _batches(rows):
        for row in zip(*(column.cast(pa.string()).to_pylist() for column in columns), strict=True):
            if max(map(len, row)) > LONGEST_CELL:
                raise Problem(
                    "A cell holds more text than an Excel cell can.", "Save these rows as CSV."
                )
            yield [cell_value(cell) for cell in row]


def cell_value(text: str) -> str | float | None:
    """Text becomes a number only where Excel would show it the same: not "007" or "1.50"."""
    if len(text) <= _LONGEST_NUMBER and _EXACT_NUMBER.fullmatch(text):
        return float(text)
    return text or None


def save_rows(
    path: Path, rows: TextRows, inputs: Iterable[Path], *, confirmed: bool = False
) -> None:
    """Save as xlsx or, under any other name, as CSV."""
    as_workbook = path.suffix.lower() == ".xlsx"
    if as_workbook and (len(rows) >= SHEET_ROWS or len(rows.names) > _SHEET_COLUMNS):
        raise Problem(
            f"These {len(rows):,} rows are more than an Excel sheet holds.", "Save them as CSV."
        )
    with whole_file(path, inputs, confirmed=confirmed) as stream:
        if as_workbook:
            write_workbook(stream, {"Cases": _sheet_rows(rows)})
        else:
            _write_csv(stream, rows)


def _write_csv(stream: BinaryIO, rows: TextRows) -> None:
    stream.write("\ufeff".encode())  # so that Excel reads it as UTF-8
    schema = pa.schema([(defused(name), pa.string()) for name in rows.names])
    with arrow_csv.CSVWriter(stream, schema) as writer:
        for columns in _batches(rows):
            writer.write_table(pa.table(list(map(_defused_column, columns)), schema=schema))
