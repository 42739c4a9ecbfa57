"""What calamine does not tell of an xlsx sheet: hidden rows and formulas, and merged cells cheaply.

Patterns are run only over the stretches that hold their key word, so an ordinary sheet costs little
more than unpacking it.
"""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree

from core import progress
from core.reading.formats.sheet import MergedRange, SheetMarks
from core.reading.formats.workbook_size import column_number

WORKBOOK_MEMBER = "xl/workbook.xml"
_LINKS_MEMBER = "xl/_rels/workbook.xml.rels"
_PIECE_BYTES = 1 << 20
_TRUE = ("1", "true")

_PREFIXED_ROOT = re.compile(rb"<(\w+:)worksheet\b")
_MERGED = re.compile(rb'<mergeCell ref="([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})"')
_HIDDEN_ROW = re.compile(rb'<row (?=[^>]*\bhidden="(?:1|true)")[^>]*?\br="(\d{1,9})"')
_FORMULA_START = re.compile(rb"<f[ >/]")
_FORMULA_CELL = re.compile(
    rb'<c (?P<before>[^>]*?)r="(?P<column>[A-Z]{1,3})(?P<row>\d{1,9})"(?P<after>[^>]*+)>\s*+'
    rb"<f\b[^>]*+(?:(?<=/)>|>[^<]*+</f>)\s*+"
    rb"(?:(?P<has_value><v\b)[^>]*+>(?P<value>[^<]*+))?"
)


def sheet_members(archive: zipfile.ZipFile) -> dict[str, str]:
    """Return where in the archive each sheet is, by its name."""
    book = ElementTree.fromstring(archive.read(WORKBOOK_MEMBER))
    links = ElementTree.fromstring(archive.read(_LINKS_MEMBER))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    members = {}
    for sheet in book.iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        target = targets.get(link, "").removeprefix("/").removeprefix("xl/")
        members[sheet.get("name", "")] = f"xl/{target}"
    return members


class XlsxMarks:
    """Reads the marks of a workbook's sheets."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        book = ElementTree.fromstring(archive.read(WORKBOOK_MEMBER))
        self._members = sheet_members(archive)
        # A program that cannot calculate asks the spreadsheet to do so when the file is opened.
        settings = book.find("{*}calcPr")
        self._awaits_calculation = settings is not None and settings.get("fullCalcOnLoad") in _TRUE

    def of_sheet(self, name: str) -> SheetMarks:
        marks = SheetMarks()
        if self._members.get(name) not in self._archive.namelist():
            return marks
        formulas = _Formulas()
        with self._archive.open(self._members[name]) as sheet:
            for piece in _whole_rows(sheet):
                # One letter is found far faster than a word, and most pieces lack even that.
                if b"h" in piece and b"hidden=" in piece:
                    marks.hidden_rows += [int(row) - 1 for row in _HIDDEN_ROW.findall(piece)]
                if b"g" in piece and b"<mergeCell " in piece:
                    marks.merged += _merged_ranges(piece)
                if b"f" in piece and _FORMULA_START.search(piece):
                    formulas.add(piece)
        marks.uncalculated = formulas.uncalculated(self._awaits_calculation)
        return marks


class _Formulas:
    """The rows of the formulas that have no result, or 0, by their column's letters."""

    def __init__(self) -> None:
        self._empty: dict[bytes, list[int]] = defaultdict(list)
        self._zero: dict[bytes, list[int]] = defaultdict(list)
        self._with_results: set[bytes] = set()

    def add(self, piece: bytes) -> None:
        for before, column, row, after, has_value, value in _FORMULA_CELL.findall(piece):
            if value == b"0":
                self._zero[column].append(int(row) - 1)
            elif value or (has_value and b't="str"' in before + after):  # "" is a result too
                self._with_results.add(column)
            else:
                self._empty[column].append(int(row) - 1)

    def uncalculated(self, awaits_calculation: bool) -> dict[int, list[int]]:
        """Zeros are stand-ins only where their column has no other result."""
        found = {}
        for column in sorted({*self._empty, *self._zero}, key=column_number):
            rows = self._empty[column]
            if awaits_calculation and column not in self._with_results:
                rows = sorted(rows + self._zero[column])
            if rows:
                found[column_number(column) - 1] = rows
        return found


def _merged_ranges(piece: bytes) -> list[MergedRange]:
    return [
        MergedRange(column_number(column) - 1, int(top) - 1, int(bottom) - 1)
        for column, top, bottom in _MERGED.findall(piece)
    ]


def _whole_rows(sheet: IO[bytes]) -> Iterator[bytes]:
    """Yield the XML in pieces that stop at row ends, without any prefix on its tags."""
    piece = sheet.read(_PIECE_BYTES)
    root = _PREFIXED_ROOT.search(piece[:1000])
    prefix = root[1] if root else b""
    row_end = b"</%brow>" % prefix
    while piece:
        progress.report()
        more = sheet.read(max(_PIECE_BYTES, len(piece) // 2))
        rows, _, rest = piece.rpartition(row_end) if more else (piece, b"", b"")
        if prefix:
            rows = rows.replace(b"<" + prefix, b"<").replace(b"</" + prefix, b"</")
        yield rows
        piece = rest + more
