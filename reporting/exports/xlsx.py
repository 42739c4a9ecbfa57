"""Plain workbooks, streamed. The libraries that stream spool every row to the temporary folder."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import escape
from typing import BinaryIO

from core.problems import Problem

SheetRow = Sequence[str | float | None]
Sheets = dict[str, Iterable[SheetRow]]  # by title

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_OFFICE_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_PACKAGE_TYPE = "application/vnd.openxmlformats-package"
_SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_SHEET_START = (
    f'{_DECLARATION}<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    '</sheetView></sheetViews><cols><col min="1" max="31" width="18.7" customWidth="1"/></cols>'
    "<sheetData>"
)
_FONT = '<sz val="11"/><name val="Calibri"/>'
_STYLES = (  # style 0 is plain, and style 1 bold
    f'<styleSheet {_MAIN}><fonts count="2"><font>{_FONT}</font><font><b/>{_FONT}</font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    '<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
    "</styleSheet>"
)
# What XML cannot hold is written as _x0001_, and so is the first _ of text that looks like that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")
_LARGEST_SHEET = 2_000_000_000  # bytes, within what a plain zip archive can hold
_LETTERS = 26


def write_workbook(stream: BinaryIO, sheets: Sheets, maker: str = "") -> None:
    """Write strings as text and numbers as numbers. Each sheet's first row is its header."""
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as package:
        for name, xml in _fixed_parts(list(sheets), maker).items():
            package.writestr(name, _DECLARATION + xml)
        for number, rows in enumerate(sheets.values(), start=1):
            with package.open(f"xl/worksheets/sheet{number}.xml", "w") as part:
                size = 0
                for xml in _sheet_xml(rows):
                    size += part.write(xml.encode())
                    if size > _LARGEST_SHEET:
                        raise Problem("That is too much text for a workbook.", "Save it as CSV.")


def _sheet_xml(rows: Iterable[SheetRow]) -> Iterator[str]:
    yield _SHEET_START
    for number, row in enumerate(rows, start=1):
        style = ' s="1"' if number == 1 else ""
        cells = [
            _cell_xml(f'r="{_column_letters(column)}{number}"{style}', value)
            for column, value in enumerate(row)
            if value is not None
        ]
        yield f'<row r="{number}">{"".join(cells)}</row>'
    yield "</sheetData></worksheet>"


def _cell_xml(attributes: str, value: str | float) -> str:
    if isinstance(value, bool):
        return f'<c {attributes} t="b"><v>{value:d}</v></c>'
    if not isinstance(value, str):
        return f"<c {attributes}><v>{value:.16G}</v></c>"
    text = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(value, quote=False))
    return f'<c {attributes} t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'


@cache
def _column_letters(column: int) -> str:
    before, last = divmod(column, _LETTERS)
    return (_column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _fixed_parts(titles: list[str], maker: str) -> dict[str, str]:
    types = {
        "xl/workbook.xml": f"{_SHEET_TYPE}.sheet.main+xml",
        "xl/styles.xml": f"{_SHEET_TYPE}.styles+xml",
        "docProps/core.xml": f"{_PACKAGE_TYPE}.core-properties+xml",
    }
    book_links = {}
    entries = ""
    for number, title in enumerate(titles, start=1):
        types[f"xl/worksheets/sheet{number}.xml"] = f"{_SHEET_TYPE}.worksheet+xml"
        book_links[f"worksheets/sheet{number}.xml"] = f"{_OFFICE_LINKS}/worksheet"
        entries += f'<sheet name="{escape(title)}" sheetId="{number}" r:id="rId{number}"/>'
    book_links["styles.xml"] = f"{_OFFICE_LINKS}/styles"
    package_links = {
        "xl/workbook.xml": f"{_OFFICE_LINKS}/officeDocument",
        "docProps/core.xml": f"{_SCHEMAS}/package/2006/relationships/metadata/core-properties",
    }
    return {
        "[Content_Types].xml": _types_xml(types),
        "_rels/.rels": _links_xml(package_links),
        "docProps/core.xml": (
            f'<cp:coreProperties xmlns:cp="{_SCHEMAS}/package/2006/metadata/core-properties">'
            f"<cp:lastModifiedBy>{escape(maker)}</cp:lastModifiedBy></cp:coreProperties>"
        ),
        "xl/workbook.xml": (
            f'<workbook {_MAIN} xmlns:r="{_OFFICE_LINKS}">'
            f"<bookViews><workbookView/></bookViews><sheets>{entries}</sheets></workbook>"
        ),
        "xl/_rels/workbook.xml.rels": _links_xml(book_links),
        "xl/styles.xml": _STYLES,
    }


def _types_xml(types: dict[str, str]) -> str:
    overrides = "".join(
        f'<Override PartName="/{part}" ContentType="{kind}"/>' for part, kind in types.items()
    )
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_PACKAGE_TYPE}.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
    )


def _links_xml(kinds: dict[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{kind}" Target="{target}"/>'
        for number, (target, kind) in enumerate(kinds.items(), start=1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'
