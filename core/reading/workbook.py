"""Excel (xlsx, xlsm, xlsb, xls) and OpenDocument workbooks."""

import re
import zipfile
import zlib
from itertools import islice
from typing import Any, BinaryIO

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from core import limits, progress
from core.problems import Problem, reading
from core.reading.datafile import DataFile
from core.reading.grid import Grid, grid_of_rows
from core.words import names, quoted

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_BATCH_ROWS = 2_000


def read(file: DataFile) -> list[Grid]:
    faults = (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError)
    with file.stream() as stream, reading(file.name, "a workbook", *faults):
        _check_size(file, stream)
        book = _open(file, stream)
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        all_names = [sheet.name for sheet in sheets]
        wanted = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if chosen := file.source.sheet:
            wanted = [name for name in all_names if name.casefold() == chosen.casefold()]
            if not wanted:
                raise Problem(
                    f"{quoted(file.name)} has no sheet {quoted(chosen)}.",
                    f"Its sheets are {names(all_names, 20)}.",
                    "--sheet NAME",
                )
        return [grid_of_rows(file.name, _rows(book, name), sheet=name, sheets=all_names) for name in wanted]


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


def _rows(book: CalamineWorkbook, name: str) -> list[list[Any]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    rows: list[list[Any]] = []
    if sheet.height:
        remaining = sheet.iter_rows()
        # In batches, since turning a whole sheet into Python objects at once would freeze the window.
        while batch := list(islice(remaining, _BATCH_ROWS)):
            rows += batch
            progress.report(min(len(rows) / sheet.height, 1))
    return rows


def _check_size(file: DataFile, stream: BinaryIO) -> None:
    if not zipfile.is_zipfile(stream):
        return
    with zipfile.ZipFile(stream) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise Problem(
                f"{quoted(file.name)} unpacks to more than 2 GB, the most that Plainscore reads from a workbook.",
                "Save the sheet of predictions as CSV.",
            )
        for member in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", member):
                with archive.open(member) as sheet:
                    _check_extent(file, sheet.read(4096))


def _check_extent(file: DataFile, start: bytes) -> None:
    """Refuse a sheet with a stray cell far away: the reader would set memory aside for every cell up to it."""
    if corner := re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', start):
        width = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(corner[1])))
        if width * int(corner[2]) > limits.SHEET_CELLS:
            raise Problem(
                f"A sheet of {quoted(file.name)} reaches to cell {(corner[1] + corner[2]).decode()}: "
                f"more than {limits.SHEET_CELLS:,} cells, the most that Plainscore reads from a sheet.",
                "Copy the table to a new workbook, or save it as CSV.",
            )
