"""Closing up the empty rows of an xlsx sheet that has a stray cell far below its table.

calamine sets memory aside for every cell up to the last: gigabytes, for one at row 1,048,576.
"""

import io
import re
import shutil
import zipfile
from typing import Any, BinaryIO, NamedTuple

from core import progress
from core.reading.formats.workbook_size import stated_cells
from core.reading.formats.xlsx_marks import WORKBOOK_MEMBER, sheet_members

_MOST_CELLS_LEFT_ALONE = 2_000_000
_ROW_NUMBER = re.compile(rb'<row r="(\d{1,9})"')
_ANY_ROW_NUMBER = re.compile(rb'(<row r="|<c r="[A-Z]{1,3})(\d{1,9})')
_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(?:row|c)[\s>/]")


class ClosedUp(NamedTuple):
    workbook: BinaryIO
    row_numbers: dict[str, list[int]]  # what each row's was, for the sheets that were closed up


def closed_up(stream: BinaryIO) -> ClosedUp:
    """Return a copy in memory, or the workbook itself if no sheet is mostly empty."""
    if not zipfile.is_zipfile(stream):
        return ClosedUp(stream, {})
    with zipfile.ZipFile(stream) as archive:
        if WORKBOOK_MEMBER not in archive.namelist():
            return ClosedUp(stream, {})
        row_numbers = {}
        rewritten = {}
        for name, member in sheet_members(archive).items():
            if _is_mostly_empty(archive, member) and (sheet := _renumbered(archive.read(member))):
                rewritten[member], row_numbers[name] = sheet
        return ClosedUp(_copy_with(archive, rewritten) if rewritten else stream, row_numbers)


def opened_out(rows: list[list[Any]], numbers: list[int]) -> list[list[Any]]:
    """Put the rows back in their places. The empty ones between are all one list."""
    spaced: list[list[Any]] = []
    empty = [""] * max(map(len, rows), default=0)
    for row, number in zip(rows, numbers, strict=False):
        spaced += [empty] * (number - 1 - len(spaced))
        spaced.append(row)
    return spaced


def _is_mostly_empty(archive: zipfile.ZipFile, member: str) -> bool:
    """Whether a sheet reaches over more cells than its XML has bytes."""
    if member not in archive.namelist():
        return False
    with archive.open(member) as sheet:
        return stated_cells(sheet) > max(archive.getinfo(member).file_size, _MOST_CELLS_LEFT_ALONE)


def _renumbered(xml: bytes) -> tuple[bytes, list[int]] | None:
    """Return None unless every row and cell starts with its place, as spreadsheets write them."""
    numbers = sorted({int(number) for number in _ROW_NUMBER.findall(xml)})
    new_numbers = {b"%d" % old: b"%d" % new for new, old in enumerate(numbers, 1)}

    def renumber(match: re.Match[bytes]) -> bytes:
        progress.report()
        return match[1] + new_numbers[match[2]]

    try:
        renumbered, changes = _ANY_ROW_NUMBER.subn(renumber, xml)
    except KeyError:
        return None
    if changes != sum(1 for _ in _ROW_OR_CELL.finditer(xml)):
        return None
    return renumbered, numbers


def _copy_with(archive: zipfile.ZipFile, rewritten: dict[str, bytes]) -> BinaryIO:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for member in dict.fromkeys(archive.namelist()):
            progress.report()
            if member in rewritten:
                copy.writestr(member, rewritten[member])
            else:
                with archive.open(member) as source, copy.open(member, "w") as target:
                    shutil.copyfileobj(source, target)
    return stream
