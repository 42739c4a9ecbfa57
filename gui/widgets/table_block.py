"""A table block as a real table, which scrolls with its page.

Only one that is too large to read without its headings in view scrolls by itself.
"""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, QModelIndex, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.widgets import theme
from gui.widgets.controls import plain_label
from gui.widgets.layouts import scroll_page_to
from gui.widgets.text_table import ModelIndex, TextTableView
from gui.widgets.theme import px, text_width
from reporting.document import Entry, TableBlock
from reporting.palette import Ink, On

_MOST_ROWS_IN_FULL = 250
_ROWS_IN_VIEW = 14  # of a table that scrolls by itself
_FAR_TOO_WIDE = 1.5  # times the room
_MEASURED_ROWS = 40
_MOST_MEASURED_COLUMNS = 30
_MEASURED_ROW_HEADINGS = 400
_MEASURED_TITLES = 40
_HEADINGS_WHEN_TIGHT = 300
_TALLEST_TITLE = 72
_NEVER_CUT = 12  # characters
_SCROLL_BAR = 13  # pixels, as in the style sheet
_CELL_PADDING = 20
# Plain integers: Python's flags are too slow for every cell of a scrolling matrix.
_ALIGN = Qt.AlignmentFlag
_TOP = _ALIGN.AlignTop.value
_MIDDLE = _ALIGN.AlignVCenter.value
_BOTTOM = _ALIGN.AlignBottom.value
_WRAPPED_LEFT = _ALIGN.AlignLeft.value | Qt.TextFlag.TextWordWrap.value
_RIGHT = _ALIGN.AlignRight.value | Qt.TextFlag.TextDontClip.value
_SELECTED = QStyle.StateFlag.State_Selected.value
_FOCUSED = QStyle.StateFlag.State_HasFocus.value


def _entry_at(table: TableBlock, index: ModelIndex) -> Entry:
    """The block's first column is the view's row headings, so the view counts from its second."""
    return table.entry(index.row(), index.column() + 1)


def _width_on_two_lines(title: str) -> float:
    words = title.split()
    widths = [text_width(title, 13)]
    for count in range(1, len(words)):
        lines = (" ".join(words[:count]), " ".join(words[count:]))
        widths.append(max(text_width(line, 13) for line in lines))
    return min(widths) + 1


def _column_width(title: str, entries: list[Entry]) -> int:
    """Return room for the entries, and for the title on two lines."""
    widths = [min(_width_on_two_lines(title), 200)]
    for entry in entries:
        widths += [text_width(entry.text, 14, entry.bold), text_width(entry.under, 12)]
    return px(min(max(widths), 330)) + _CELL_PADDING


def _column_widths(table: TableBlock, measured: list[list[Entry]]) -> list[int]:
    """Return a width for each column after the row headings, from its first entries."""
    widths = list(map(_column_width, table.header[1:], measured[1:]))
    if len(measured) == len(table.header):
        return widths
    # A large matrix: its columns are all alike, and the last holds the totals.
    last = len(table.header) - 1
    totals = [table.entry(row, last).text for row in range(min(table.rows, _MEASURED_ROWS))]
    widest_total = max(text_width(total, 14, bold=True) for total in totals)
    return [max(*widths, px(widest_total) + _CELL_PADDING)] * last


def _wrapped_height(text: str, size: int, column_width: int) -> int:
    room = QRect(0, 0, column_width - _CELL_PADDING + 2, 0)
    return QFontMetrics(theme.font(px(size))).boundingRect(room, _WRAPPED_LEFT, text).height()


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, view: "TableBlockView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        table = self._view.table
        area = option.rect
        state = option.state.value
        entry = _entry_at(table, index)
        if state & _SELECTED or (entry.key and entry.key == self._view.selected):
            painter.fillRect(area, theme.colour(Ink.PANEL))
        if entry.fill:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(entry.fill))
            painter.drawRoundedRect(area.adjusted(2, 2, -2, -3), 4, 4)
            painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, theme.colour(Ink.RULE))
        if state & _FOCUSED:
            painter.setPen(theme.colour(Ink.TEXT))
            painter.drawRect(area.adjusted(1, 1, -2, -2))
        inner = area.adjusted(8, 3, -8, -4)
        side = _WRAPPED_LEFT if table.holds_words(index.column() + 1) else _RIGHT
        if entry.under:
            self._write(painter, inner, entry.under, theme.font(px(12)), Ink.QUIET, side | _BOTTOM)
        ink = On(entry.fill) if entry.fill else Ink.TEXT
        level = _TOP if entry.under else _MIDDLE
        self._write(painter, inner, entry.text, theme.font(px(14), entry.bold), ink, side | level)

    def _write(
        self, painter: QPainter, area: QRect, text: str, font: QFont, ink: Ink | On, flags: int
    ) -> None:
        painter.setFont(font)
        painter.setPen(theme.colour(ink))
        if len(text) > _NEVER_CUT and flags & _WRAPPED_LEFT != _WRAPPED_LEFT:
            text = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideMiddle, area.width() + 2
            )
        painter.drawText(area, flags, text)


class TableBlockView(TextTableView):
    def __init__(self, follow: Callable[[Hashable], None]) -> None:
        super().__init__()
        self._follow = follow
        self.table = TableBlock([""], 0, lambda row, column: Entry(""), "")
        self.selected: Hashable = None
        self._widths: list[int] = []
        self._headings_width = 0  # with none cut
        self._corner = plain_label(role="quiet")
        self._corner.setParent(self)
        self.setCornerButtonEnabled(False)
        self.setShowGrid(False)
        self.setProperty("role", "figures")
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setProperty("role", "figures")
        self.setItemDelegate(_EntryDelegate(self))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def display(self, table: TableBlock, selected: Hashable) -> None:
        def text(row: int, column: int) -> str:
            entry = table.entry(row, column)
            return f"{entry.text} ({entry.under})" if entry.under else entry.text

        same_shape = (table.rows, list(table.header)) == (self.table.rows, list(self.table.header))
        self.table = table
        self.selected = selected
        self.setAccessibleName(table.description)
        if same_shape:  # keep the scrolling and the keyboard's place
            self.cells.text = text
            self.verticalHeader().viewport().update()
            self.viewport().update()
        else:
            self.cells.fill(list(table.header), table.rows, text, headed_rows=True)
        self._corner.setText(table.header[0].replace("  ", "\n"))
        self._measure()

    def _measure(self) -> None:
        """Work out the sizes that depend on the text alone."""
        table = self.table
        rows = range(min(table.rows, _MEASURED_ROWS))
        columns = range(min(len(table.header), _MOST_MEASURED_COLUMNS))
        measured = [[table.entry(row, column) for row in rows] for column in columns]
        self._widths = _column_widths(table, measured)
        self._headings_width = self._row_headings_width()
        two_lines = any(entry.under for entries in measured for entry in entries)
        self.verticalHeader().setDefaultSectionSize(px(42 if two_lines else 29))
        side = _ALIGN.AlignLeft if table.prose else _ALIGN.AlignRight
        wrapped = _ALIGN(Qt.TextFlag.TextWordWrap.value)
        self.horizontalHeader().setDefaultAlignment(side | _ALIGN.AlignVCenter | wrapped)
        self.cells.left_aligned = {at - 1 for at in table.word_columns}
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideNone)
        self._fit()

    def _row_headings_width(self) -> int:
        widths = [text_width(line, 14) for line in self._corner.text().split("\n")]
        for row in range(min(self.table.rows, _MEASURED_ROW_HEADINGS)):
            widths.append(text_width(self.table.entry(row, 0).text, 14, bold=True))
        return px(max(widths)) + 32

    def _fit(self) -> None:
        """Share the view's width among the columns, and take the height that the rows need."""
        spare = self.width() - sum(self._widths) - _SCROLL_BAR - 2
        headings_width = min(self._headings_width, max(spare, px(_HEADINGS_WHEN_TIGHT)))
        self.verticalHeader().setFixedWidth(headings_width)
        room = self.width() - headings_width - 2
        rows_shown = self._rows_in_view(room)
        if rows_shown < self.table.rows:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            room -= _SCROLL_BAR
        else:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        widths = self._widths_filling(room)
        self._set_column_widths(widths)
        header_height = self._header_height(widths)
        self.horizontalHeader().setFixedHeight(header_height)
        self._corner.setGeometry(9, 1, headings_width - 10, header_height)
        self._fit_rows(widths)
        height = header_height + sum(map(self.rowHeight, range(rows_shown))) + 3
        if sum(widths) > room:
            height += _SCROLL_BAR
        self.setFixedHeight(height)

    def _fit_rows(self, widths: list[int]) -> None:
        """Rows with words in them are as tall as those need."""
        table = self.table
        worded = [at for at in range(1, len(table.header)) if table.holds_words(at)]
        if not worded:
            return
        least = self.verticalHeader().defaultSectionSize()
        for row in range(min(table.rows, _MOST_ROWS_IN_FULL)):
            heights = [
                _wrapped_height(table.entry(row, at).text, 14, widths[at - 1]) for at in worded
            ]
            self.setRowHeight(row, max(max(heights) + px(14), least))

    def _rows_in_view(self, room: int) -> int:
        is_far_too_wide = not self.table.prose and sum(self._widths) > _FAR_TOO_WIDE * room
        if is_far_too_wide or self.table.rows > _MOST_ROWS_IN_FULL:
            return min(self.table.rows, _ROWS_IN_VIEW)
        return self.table.rows

    def currentChanged(self, current: ModelIndex, previous: ModelIndex) -> None:
        """The page follows the keyboard down a long table."""
        super().currentChanged(current, previous)
        if self.hasFocus() and not QGuiApplication.mouseButtons():
            scroll_page_to(self.viewport(), self.visualRect(current))

    def _widths_filling(self, room: int) -> list[int]:
        """Figures share the spare room evenly. A last column of words makes up any lack."""
        spare = room - sum(self._widths)
        ends_in_words = self.table.holds_words(len(self._widths))
        if self._widths and ends_in_words and (self.table.prose or spare < 0):
            return [*self._widths[:-1], max(self._widths[-1] + spare, px(180))]
        return [width + max(spare, 0) // len(self._widths) for width in self._widths]

    def _set_column_widths(self, widths: list[int]) -> None:
        if len(widths) > _MOST_MEASURED_COLUMNS:
            self.horizontalHeader().setDefaultSectionSize(widths[0])
            return
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def _header_height(self, widths: list[int]) -> int:
        titles = zip(self.table.header[1:_MEASURED_TITLES], widths, strict=False)
        tallest = max((_wrapped_height(title, 13, width) for title, width in titles), default=0)
        corner = _wrapped_height(self._corner.text(), 13, self._headings_width)
        return min(max(tallest, corner, px(18)), px(_TALLEST_TITLE)) + px(10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._measure()

    def _choose(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        key = _entry_at(self.table, index).key
        if key is not None:
            self._follow(key)
