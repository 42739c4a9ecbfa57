"""Plain workbooks, streamed. The libraries that stream spool every row to the temporary folder."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from html import escape
from typing import BinaryIO, NamedTuple

from core.problems import Problem

SheetRow = Sequence[str | float | None]
Sheets = dict[str, Iterable[SheetRow]]  # by title


class PickList(NamedTuple):
    """The last column, left empty: it offers a list, and takes other text too."""

    column: int
    last_row: int
    choices: str  # a reference to the cells that hold them
    prompt: str
    warns: bool  # of other text


class SheetLook(NamedTuple):
    widths: Sequence[float] = ()  # in characters. With these, long text wraps.
    pick_list: PickList | None = None
    is_hidden: bool = False


_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_OFFICE_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_PACKAGE_TYPE = "application/vnd.openxmlformats-package"
_SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_SHEET_START = (
    f'{_DECLARATION}<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    "</sheetView></sheetViews>"
)
_USUAL_WIDTHS = '<col min="1" max="31" width="18.7" customWidth="1"/>'
_BOLD = ' s="1"'
_WRAPPED = ' s="2"'
_TO_FILL = ' s="3"'
_LONGEST_PROMPT = 255
_FONT = '<sz val="11"/><name val="Calibri"/>'
_STYLES = (  # plain, bold, wrapped, and shaded text to be filled in
    f'<styleSheet {_MAIN}><fonts count="2"><font>{_FONT}</font><font><b/>{_FONT}</font></fonts>'
    '<fills count="3"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill>'
    '<fill><patternFill patternType="solid"><fgColor rgb="FFFFF6D9"/></patternFill></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    '<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>'
    '<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" applyAlignment="1">'
    '<alignment horizontal="left" vertical="top" wrapText="1"/></xf>'
    '<xf numFmtId="49" fontId="0" fillId="2" borderId="0" xfId="0" applyNumberFormat="1" '
    'applyFill="1" applyAlignment="1"><alignment vertical="top"/></xf></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
    "</styleSheet>"
)
# What XML cannot hold is written as _x0001_, and so is the first _ of text that looks like that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")
_LARGEST_SHEET = 2_000_000_000  # bytes, within what a plain zip archive can hold
_LETTERS = 26


def write_workbook(
    stream: BinaryIO, sheets: Sheets, maker: str = "", looks: Mapping[str, SheetLook] | None = None
) -> None:
    """Write strings as text and numbers as numbers. Each sheet's first row is its header."""
    own_looks = {title: (looks or {}).get(title, SheetLook()) for title in sheets}
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as package:
        for name, xml in _fixed_parts(own_looks, maker).items():
            package.writestr(name, _DECLARATION + xml)
        for number, (title, rows) in enumerate(sheets.items(), start=1):
            with package.open(f"xl/worksheets/sheet{number}.xml", "w") as part:
                size = 0
                for xml in _sheet_xml(rows, own_looks[title]):
                    size += part.write(xml.encode())
                    if size > _LARGEST_SHEET:
                        raise Problem("That is too much text for a workbook.", "Save it as CSV.")


def _sheet_xml(rows: Iterable[SheetRow], look: SheetLook) -> Iterator[str]:
    widths = "".join(
        f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>'
        for number, width in enumerate(look.widths, start=1)
    )
    yield f"{_SHEET_START}<cols>{widths or _USUAL_WIDTHS}</cols><sheetData>"
    body_style = _WRAPPED if look.widths else ""
    for number, row in enumerate(rows, start=1):
        style = _BOLD if number == 1 else body_style
        cells = [
            _cell_xml(f'r="{_column_letters(column)}{number}"{style}', value)
            for column, value in enumerate(row)
            if value is not None
        ]
        if look.pick_list and number > 1:
            cells.append(f'<c r="{_column_letters(look.pick_list.column)}{number}"{_TO_FILL}/>')
        yield f'<row r="{number}">{"".join(cells)}</row>'
    yield "</sheetData>"
    if look.pick_list:
        yield _pick_list_xml(look.pick_list)
    yield "</worksheet>"


def _pick_list_xml(picks: PickList) -> str:
    letters = _column_letters(picks.column)
    prompt = _writable(escape(picks.prompt[:_LONGEST_PROMPT]))
    return (
        '<dataValidations count="1"><dataValidation type="list" errorStyle="warning" '
        f'allowBlank="1" showInputMessage="1" showErrorMessage="{picks.warns:d}" '
        f'prompt="{prompt}" '
        f'sqref="{letters}2:{letters}{picks.last_row}"><formula1>{picks.choices}</formula1>'
        "</dataValidation></dataValidations>"
    )


def _writable(xml: str) -> str:
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", xml)


def _cell_xml(attributes: str, value: str | float) -> str:
    if isinstance(value, bool):
        return f'<c {attributes} t="b"><v>{value:d}</v></c>'
    if not isinstance(value, str):
        return f"<c {attributes}><v>{value:.16G}</v></c>"
    text = _writable(escape(value, quote=False))
    return f'<c {attributes} t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'


@cache
def _column_letters(column: int) -> str:
    before, last = divmod(column, _LETTERS)
    return (_column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _fixed_parts(looks: dict[str, SheetLook], maker: str) -> dict[str, str]:
    types = {
        "xl/workbook.xml": f"{_SHEET_TYPE}.sheet.main+xml",
        "xl/styles.xml": f"{_SHEET_TYPE}.styles+xml",
        "docProps/core.xml": f"{_PACKAGE_TYPE}.core-properties+xml",
    }
    book_links = {}
    entries = ""
    for number, (title, look) in enumerate(looks.items(), start=1):
        types[f"xl/worksheets/sheet{number}.xml"] = f"{_SHEET_TYPE}.worksheet+xml"
        book_links[f"worksheets/sheet{number}.xml"] = f"{_OFFICE_LINKS}/worksheet"
        state = ' state="veryHidden"' if look.is_hidden else ""
        entries += f'<sheet name="{escape(title)}"{state} sheetId="{number}" r:id="rId{number}"/>'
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
