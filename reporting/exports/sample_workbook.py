"""The workbook of a sample to check: the cases, the instructions, and a hidden record."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from core.drawing.draw import Drawn
from core.output import whole_file
from core.reading.returned.record import KEY_COLUMN, RECORD_SHEET, TRUTH_HEADER
from core.text import shortened
from reporting.exports.spreadsheets import LONGEST_CELL, cell_value
from reporting.exports.xlsx import PickList, SheetLook, SheetRow, Sheets, write_workbook
from reporting.wording.drawing import instructions

_CASES = "Cases"
_INSTRUCTIONS = "Instructions"
_LONGEST_PLAIN_NUMBER = 11  # characters; a spreadsheet shows a longer id as 1.2E+11
_NARROWEST = 12
_WIDEST = 70
_TRUTH_WIDTH = 22
_PAGE_WIDTH = 105


def save_sample(path: Path, drawn: Drawn, question: str, inputs: Iterable[Path]) -> None:
    """Never over a file that holds anything: someone may have begun to fill it in."""
    record = drawn.record
    rows = list(_case_rows(drawn))
    steps = [
        *instructions(question, len(drawn.rows), record.has_tags),
        "",
        "The list to pick from:",
    ]
    sheets: Sheets = {
        _CASES: rows,
        _INSTRUCTIONS: [[line or None] for line in (*steps, *record.labels)],
        RECORD_SHEET: record.as_rows(),
    }
    choices = f"{_INSTRUCTIONS}!$A${len(steps) + 1}:$A${len(steps) + len(record.labels)}"
    widths = [*map(_width_of, list(zip(*rows, strict=True))[:-1]), _TRUTH_WIDTH]
    picks = PickList(len(widths) - 1, len(rows), choices, question, warns=not record.has_tags)
    looks = {
        _CASES: SheetLook(widths, picks),
        _INSTRUCTIONS: SheetLook([_PAGE_WIDTH]),
        RECORD_SHEET: SheetLook(is_hidden=True),
    }
    with whole_file(path, inputs) as stream:
        write_workbook(stream, sheets, looks=looks)


def _case_rows(drawn: Drawn) -> Iterator[SheetRow]:
    """A column of the file's that is itself called "Truth" must not be taken for ours."""
    own = (KEY_COLUMN.casefold(), TRUTH_HEADER.casefold())
    names = [f"{name} (in the file)" if name.casefold() in own else name for name in drawn.names]
    yield [KEY_COLUMN, *names, TRUTH_HEADER]
    for key, row in zip(drawn.record.cases, drawn.rows, strict=True):
        yield [key, *map(_cell, row), None]


def _cell(text: str) -> str | float | None:
    if len(text) <= _LONGEST_PLAIN_NUMBER:
        return cell_value(text)
    return text if len(text) <= LONGEST_CELL else shortened(text, LONGEST_CELL)


def _width_of(cells: SheetRow) -> float:
    longest = max(len(str(cell)) for cell in cells)
    return min(max(longest + 3, _NARROWEST), _WIDEST)
