"""Tables on paper. A long one repeats its header, and a wide one its first column."""

from dataclasses import dataclass

from reporting.document import Entry, TableBlock
from reporting.palette import Colour, Ink, On
from reporting.pdf.column_widths import ColumnNeed, fitted_widths, split_to_fit
from reporting.pdf.fonts import text_width
from reporting.pdf.strip import Strip, tagged_together, under_header
from reporting.pdf.tags import Scope, Tag, TagRole
from reporting.sketch import LEFT, RIGHT, Box, Sketch

_SECOND_LINE_SIZE = 11.5
_SIDE_PADDING = 6
_TOP_PADDING = 4  # and bottom
_SLACK = 1  # so that rounding never wraps text that just fits
_MOST_LINES_IN_CELL = 40
_SPACE_ABOVE = 7
_SPACE_BETWEEN_PARTS = 16

# However crowded the table, a column keeps enough width for its title and for short entries.
_TITLE_LINES = 3
_WIDEST_KEPT_TITLE = 84
_WIDEST_KEPT_ENTRY = 96
_WIDEST_KEPT_ENTRY_SHARE = 0.22  # of the table's width, where that is more


@dataclass(frozen=True)
class _RowStyle:
    size: float
    ink: Ink
    rule: Ink


_HEADER = _RowStyle(size=12, ink=Ink.QUIET, rule=Ink.EDGE)
_BODY = _RowStyle(size=13, ink=Ink.TEXT, rule=Ink.RULE)


@dataclass(frozen=True)
class _PlacedColumn:
    index: int  # in the whole table
    left: float
    width: float
    align: float
    indent: float

    @property
    def text_room(self) -> float:
        return self.width - self.indent - 2 * _SIDE_PADDING

    @property
    def text_x(self) -> float:
        """Where its text is aligned."""
        return self.left + self.indent + _SIDE_PADDING + self.align * self.text_room


def table_strips(table: TableBlock, width: float) -> list[Strip]:
    """Return a strip for each row. The parts of a wide table follow one another."""
    rows = [_entries_of(table, row) for row in range(table.rows)]
    needs = [_need_of(index, title, rows, width) for index, title in enumerate(table.header)]
    titles = [Entry(title) for title in table.header]
    strips: list[Strip] = []
    for part in split_to_fit(needs, width):
        columns = _placed(table, part, width)
        header = _row_strip(titles, columns, _HEADER) if any(table.header) else None
        part_strips = under_header(header, [_row_strip(row, columns, _BODY) for row in rows])
        part_strips[0].space_above = _SPACE_BETWEEN_PARTS if strips else _SPACE_ABOVE
        strips += tagged_together(part_strips, Tag(TagRole.TABLE, table.description))
    return strips


def _entries_of(table: TableBlock, row: int) -> list[Entry]:
    return [table.entry(row, column) for column in range(len(table.header))]


def _need_of(index: int, title: str, rows: list[list[Entry]], table_width: float) -> ColumnNeed:
    widest_entry = max((_entry_width(row[index]) for row in rows), default=0)
    widest_kept = max(table_width * _WIDEST_KEPT_ENTRY_SHARE, _WIDEST_KEPT_ENTRY)
    wanted = max(widest_entry, _title_width(title))
    least = max(min(widest_entry, widest_kept), _wrapped_title_width(title))
    return ColumnNeed(index, wanted=_padded(wanted), least=_padded(least))


def _entry_width(entry: Entry) -> float:
    return max(
        text_width(entry.text, _BODY.size, entry.bold),
        text_width(entry.under, _SECOND_LINE_SIZE, bold=False),
    )


def _title_width(title: str) -> float:
    return text_width(title, _HEADER.size, bold=False)


def _wrapped_title_width(title: str) -> float:
    widest_word = max(_title_width(word) for word in title.split(" "))
    wrapped = max(widest_word, _title_width(title) / _TITLE_LINES)
    return min(wrapped, _WIDEST_KEPT_TITLE)


def _padded(width: float) -> float:
    return width + 2 * _SIDE_PADDING + _SLACK


def _placed(table: TableBlock, needs: list[ColumnNeed], width: float) -> list[_PlacedColumn]:
    """Set columns side by side: figures from the right, and words from the left."""
    columns: list[_PlacedColumn] = []
    previous_align = LEFT
    for need, column_width in zip(needs, fitted_widths(needs, width, table.prose), strict=True):
        holds_words = table.holds_words(need.index)
        align = LEFT if holds_words else RIGHT
        # Figures and the words after them would otherwise run together.
        indent = 2 * _SIDE_PADDING if holds_words and previous_align == RIGHT else 0
        left = _total_width(columns)
        columns.append(_PlacedColumn(need.index, left, column_width, align, indent))
        previous_align = align
    return columns


def _total_width(columns: list[_PlacedColumn]) -> float:
    return sum(column.width for column in columns)


def _row_strip(entries: list[Entry], columns: list[_PlacedColumn], style: _RowStyle) -> Strip:
    """Write the words first, since their height is that of the fills that go beneath them."""
    width = _total_width(columns)
    words = Strip()
    for column in columns:
        entry = entries[column.index]
        cell = Sketch(width, text_width)
        _write_entry(cell, entry, column, style)
        words.place(Strip.of(cell).tagged(_cell_tag(entry, column, style)), 0, 0)
    height = words.height + _TOP_PADDING

    ground = Sketch(width, text_width)
    for column in columns:
        fill = entries[column.index].fill
        if fill:
            ground.add(Box(column.left + 1, 1, column.width - 2, height - 2, fill))
    ground.rule(height, style.rule, weight=0.8)

    strip = Strip.of(ground)
    strip.place(words, 0, 0)
    return strip.tagged(Tag(TagRole.ROW))


def _cell_tag(entry: Entry, column: _PlacedColumn, style: _RowStyle) -> Tag:
    if style is _HEADER:
        return Tag(TagRole.HEADER_CELL, scope=Scope.COLUMN)
    if column.index == 0 and entry.text:
        return Tag(TagRole.HEADER_CELL, scope=Scope.ROW)
    return Tag(TagRole.CELL)


def _write_entry(sketch: Sketch, entry: Entry, column: _PlacedColumn, style: _RowStyle) -> None:
    ink: Colour = On(entry.fill) if entry.fill else style.ink
    bottom = sketch.text(
        column.text_x,
        _TOP_PADDING,
        entry.text,
        style.size,
        ink,
        bold=entry.bold,
        align=column.align,
        width=column.text_room,
        lines=_MOST_LINES_IN_CELL,
    )
    if entry.under:
        sketch.text(
            column.text_x,
            bottom - 1,
            entry.under,
            _SECOND_LINE_SIZE,
            Ink.QUIET,
            align=column.align,
            width=column.text_room,
        )
