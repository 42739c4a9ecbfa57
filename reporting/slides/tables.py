"""The widths and heights of a table on a slide."""

from dataclasses import replace

from reporting.document import Entry, TableBlock
from reporting.palette import Colour, Ink, On
from reporting.pdf.column_widths import ColumnNeed, fitted_widths
from reporting.sketch import LEFT, RIGHT
from reporting.slides.items import Area, Passage, SetCell, SetTable, height_of
from reporting.slides.metrics import width_on_one_line

CELL_SIDE_PADDING = 8
CELL_TOP_PADDING = 4  # and bottom
_SIZES = (20, 18, 16, 14)
_SMALL_PRINT = 0.85  # of the entries' size
_WIDEST_KEPT_SHARE = 0.2  # of the table's width: a shorter entry never wraps
_MOST_STRETCH = 2


def set_table(table: TableBlock, width: float, largest: float) -> SetTable:
    """Set a table in the largest type, up to `largest`, that breaks no word or figure."""
    for size in [size for size in _SIZES if size <= max(largest, _SIZES[-1])]:
        rows = _cells(table, size)
        needs = [_need(rows, column, width) for column in range(len(table.header))]
        may_wrap = size < _SIZES[0]
        if sum(need.least if may_wrap else need.wanted for need in needs) <= width:
            break
    widths = fitted_widths(needs, width, table.prose and len(needs) == 2)
    heights = [_row_height(row, widths) for row in rows]
    area = Area(0, 0, width, sum(heights))
    return SetTable(area, rows, widths, heights, any(table.header), table.description)


def stretched(table: SetTable, spare: float) -> SetTable:
    """Share spare height among the rows, as far as that looks well."""
    extra = min(spare / len(table.heights), min(table.heights) * (_MOST_STRETCH - 1))
    heights = [height + extra for height in table.heights]
    return replace(table, heights=heights, area=table.area._replace(height=sum(heights)))


def _cells(table: TableBlock, size: float) -> list[list[SetCell]]:
    aligns = [LEFT if table.holds_words(column) else RIGHT for column in range(len(table.header))]
    rows = [
        [_cell(table.entry(row, column), size, align) for column, align in enumerate(aligns)]
        for row in range(table.rows)
    ]
    if not any(table.header):
        return rows
    header = [
        SetCell([Passage(title, round(size * _SMALL_PRINT), Ink.QUIET, align=align)], None)
        for title, align in zip(table.header, aligns, strict=True)
    ]
    return [header, *rows]


def _cell(entry: Entry, size: float, align: float) -> SetCell:
    ink: Colour = On(entry.fill) if entry.fill else Ink.TEXT
    passages = [Passage(entry.text, size, ink, entry.bold, align=align)]
    if entry.under:
        quiet = ink if entry.fill else Ink.QUIET
        passages.append(Passage(entry.under, round(size * _SMALL_PRINT), quiet, align=align))
    return SetCell(passages, entry.fill)


def _need(rows: list[list[SetCell]], column: int, table_width: float) -> ColumnNeed:
    wanted = widest_word = 0.0
    for row in rows:
        for passage in row[column].passages:
            wanted = max(wanted, width_on_one_line(passage.text, passage.size, passage.bold))
            for word in passage.text.split(" "):
                widest_word = max(widest_word, width_on_one_line(word, passage.size, passage.bold))
    least = max(widest_word, min(wanted, table_width * _WIDEST_KEPT_SHARE))
    padding = 2 * CELL_SIDE_PADDING
    return ColumnNeed(column, wanted + padding, min(least, table_width / 2) + padding)


def _row_height(row: list[SetCell], widths: list[float]) -> float:
    return 2 * CELL_TOP_PADDING + max(
        height_of(cell.passages, width - 2 * CELL_SIDE_PADDING)
        for cell, width in zip(row, widths, strict=True)
    )
