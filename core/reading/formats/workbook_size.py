"""Refusing a zipped workbook that is too large, before the reader sets memory aside for it."""

import re
import zipfile
from typing import IO, BinaryIO

from core import limits, progress
from core.problems import Problem
from core.reading.datafile import DataFile
from core.text import quoted

_SHEET_MEMBER = re.compile(r"xl/worksheets/[^/]+\.xml")
_CELL_REFERENCE = rb"(?P<column>[A-Z]{1,3})(?P<row>\d{1,9})"
# Patterns take a quarter of expat's time, and calamine's own refusal does not name the cell.
_STATED_LAST_CELL = re.compile(rb'<dimension ref="\w+:%b"' % _CELL_REFERENCE)
_FILLED_CELL = re.compile(rb'<c r="%b"[^>]*(?<!/)><[^/]' % _CELL_REFERENCE)
_TOP_BYTES = 4096
_PIECE_BYTES = 1 << 20
_OVERLAP_BYTES = 200  # so that a cell which is cut in two is still seen whole


def check_size(file: DataFile, stream: BinaryIO) -> None:
    """Refuse a workbook that unpacks too far, or has a sheet that reaches too far."""
    if not zipfile.is_zipfile(stream):
        return
    with zipfile.ZipFile(stream) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise Problem(
                f"{quoted(file.name)} unpacks to more than 2 GB, "
                "the most that Plainscore reads from a workbook.",
                "Save the sheet of predictions as CSV.",
            )
        for member in archive.namelist():
            if _SHEET_MEMBER.fullmatch(member):
                with archive.open(member) as sheet:
                    _check_extent(file, sheet)


def _check_extent(file: DataFile, sheet: IO[bytes]) -> None:
    """Refuse a sheet with a stray cell far away, and say how far it reaches."""
    content = sheet.read(_TOP_BYTES)
    stated = _STATED_LAST_CELL.search(content)
    if stated and _within_limit(stated["column"], int(stated["row"])):
        return
    # The stated size includes cells that are only formatted, which cost nothing.
    last_column = b"A"
    last_row = 1
    while True:
        progress.report()
        if cells := _FILLED_CELL.findall(content):
            columns = {column for column, _ in cells}
            _, row = cells[-1]
            last_column = max(last_column, *columns, key=column_number)
            last_row = max(last_row, int(row))
        if not _within_limit(last_column, last_row):
            raise _reaches_too_far(file, f"{last_column.decode()}{last_row}")
        more = sheet.read(_PIECE_BYTES)
        if not more:
            return
        content = content[-_OVERLAP_BYTES:] + more


def stated_cells(sheet: IO[bytes]) -> int:
    """Return how many cells a sheet says that it reaches over, or 0."""
    stated = _STATED_LAST_CELL.search(sheet.read(_TOP_BYTES))
    return column_number(stated["column"]) * int(stated["row"]) if stated else 0


def _within_limit(last_column: bytes, last_row: int) -> bool:
    return column_number(last_column) * last_row <= limits.SHEET_CELLS


def column_number(letters: bytes) -> int:
    """Return 1 for A, and 27 for AA."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def too_many_cells(file: DataFile) -> Problem:
    return Problem(
        f"A table in {quoted(file.name)} reaches further than the {limits.SHEET_CELLS:,} cells "
        "that Plainscore reads from a sheet.",
        "Copy the table to a new workbook, or save it as CSV.",
    )


def _reaches_too_far(file: DataFile, last_cell: str) -> Problem:
    return Problem(
        f"A sheet of {quoted(file.name)} reaches to cell {last_cell}: "
        f"more than {limits.SHEET_CELLS:,} cells, the most that Plainscore reads from a sheet.",
        "Copy the table to a new workbook, or save it as CSV.",
    )
