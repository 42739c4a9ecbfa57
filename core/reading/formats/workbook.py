"""Excel (xlsx, xlsm, xlsb, xls) and OpenDocument workbooks."""

import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import replace
from itertools import islice
from typing import Any, BinaryIO
from xml.etree import ElementTree
from xml.parsers import expat

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from core import progress
from core.problems import Problem, refusing_unreadable
from core.reading.datafile import DataFile
from core.reading.formats import archive, ods_marks
from core.reading.formats.sheet import MergedRange, SheetMarks, grid_of_sheet
from core.reading.formats.workbook_size import check_size
from core.reading.formats.xlsx_gaps import closed_up, opened_out
from core.reading.formats.xlsx_marks import WORKBOOK_MEMBER, XlsxMarks
from core.reading.grid import Grid
from core.text import quoted

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_BATCH_ROWS = 2_000
_FAULTS = (CalamineError, ElementTree.ParseError, expat.ExpatError, KeyError, *archive.FAULTS)


def read(file: DataFile) -> list[Grid]:
    """Return a grid for the chosen sheet, or else for each visible one."""
    with (
        file.stream() as stream,
        refusing_unreadable(file.name, "a workbook", *_FAULTS),
        _panics_as_errors(),
    ):
        check_size(file, stream)
        workbook, row_numbers = closed_up(stream)
        book = _open(file, workbook)
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        all_names = [sheet.name for sheet in sheets]
        visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        chosen = file.chosen_sheets(all_names, usual=visible)
        if not zipfile.is_zipfile(stream) or _is_xlsb(stream):
            loaded = [book.get_sheet_by_name(name, load_merged_cells=True) for name in chosen]
            marks = [_merged_cells(sheet) for sheet in loaded]
        else:
            # The marks take a second pass over the XML, which runs beside the first.
            with ThreadPoolExecutor(1, "marks") as pool:
                scan = pool.submit(copy_context().run, _marks_in_xml, file, chosen)
                loaded = [book.get_sheet_by_name(name, load_merged_cells=False) for name in chosen]
                marks = scan.result()
        grids = []
        for name, sheet, own_marks in zip(chosen, loaded, marks, strict=True):
            grid = _grid(file, sheet, own_marks, row_numbers.get(name))
            grids.append(replace(grid, sheet=name, sheets=all_names))
        return grids


def _is_xlsb(stream: BinaryIO) -> bool:
    with zipfile.ZipFile(stream) as parts:
        return {WORKBOOK_MEMBER, ods_marks.CONTENT_MEMBER}.isdisjoint(parts.namelist())


def _merged_cells(sheet: CalamineSheet) -> SheetMarks:
    """Return all that is known of a sheet in a binary format."""
    ranges = sheet.merged_cell_ranges
    return SheetMarks([MergedRange(left, top, bottom) for (top, left), (bottom, _) in ranges])


def _marks_in_xml(file: DataFile, sheets: list[str]) -> list[SheetMarks]:
    with file.stream() as stream, zipfile.ZipFile(stream) as parts:
        if WORKBOOK_MEMBER in parts.namelist():
            reader = XlsxMarks(parts)
            return [reader.of_sheet(name) for name in sheets]
        found = ods_marks.marks_by_sheet(parts)
        return [found.get(name, SheetMarks()) for name in sheets]


def _grid(
    file: DataFile, sheet: CalamineSheet, marks: SheetMarks, row_numbers: list[int] | None
) -> Grid:
    # The rows start at the top of the sheet, but only at its first filled column.
    _, first_column = sheet.start or (0, 0)
    rows = opened_out(_rows(sheet), row_numbers) if row_numbers else _rows(sheet)
    return grid_of_sheet(file.name, rows, marks, first_column)


@contextmanager
def _panics_as_errors() -> Iterator[None]:
    """A damaged file can make the Rust reader panic, with an error that cannot be imported."""
    try:
        yield
    except BaseException as fault:
        if type(fault).__name__ == "PanicException":
            raise CalamineError(str(fault)) from fault
        raise


def _open(file: DataFile, stream: BinaryIO) -> CalamineWorkbook:
    stream.seek(0)
    try:
        return CalamineWorkbook.from_filelike(stream)
    except CalamineError as fault:
        stream.seek(0)
        if isinstance(fault, PasswordError) or _ENCRYPTED in stream.read():
            raise Problem(
                f"{quoted(file.name)} is protected by a password.",
                "Open it in Excel and save a copy without the password.",
            ) from fault
        raise


def _rows(sheet: CalamineSheet) -> list[list[Any]]:
    if not sheet.height:
        return []
    rows: list[list[Any]] = []
    remaining = sheet.iter_rows()
    # In batches, since turning a whole sheet into Python objects at once would freeze the window.
    while batch := list(islice(remaining, _BATCH_ROWS)):
        rows += batch
        progress.report(min(len(rows) / sheet.height, 1))
    return rows
