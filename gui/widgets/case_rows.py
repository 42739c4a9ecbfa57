"""The table of cases, in which the truth and the answer stand out, and one row of it in full."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QBrush, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTextEdit

from core.reading.text_rows import ANSWER_COLUMN, TRUTH_COLUMN, TextRows
from core.text import isolated
from gui.widgets import theme
from gui.widgets.rows import RowsView
from gui.widgets.text_table import ModelIndex
from gui.widgets.theme import px
from reporting.palette import Ink, shade

_CAPTIONS = {TRUTH_COLUMN: "Actually", ANSWER_COLUMN: "Model said"}
_WIDEST_CLASS = 300
_TINT = 0.25
_LONGEST_IN_LINE = 40  # characters; a longer value gets a paragraph to itself
_MOST_CHARACTERS = 100_000
_LEAST_HEIGHT = 40
_MOST_OF_THE_PAGE = 0.3
_GAP = "\u2003\u2003 "


def _titles(rows: TextRows) -> list[str]:
    """The truth and the answer are headed as in the matrix, above the file's own headers."""
    titles = list(rows.names)
    if rows.are_judged:
        for column, caption in _CAPTIONS.items():
            if titles[column] != caption:
                titles[column] = f"{caption}\n({titles[column]})"
    return titles


class _CaseDelegate(QStyledItemDelegate):
    def __init__(self, view: "CaseRowsView") -> None:
        super().__init__(view)
        self._view = view

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        view = self._view
        row = index.row()
        if row == view.currentIndex().row():
            option.backgroundBrush = QBrush(theme.colour(Ink.PANEL))
        if not view.are_judged or index.column() not in _CAPTIONS:
            return
        option.font = theme.font(px(14), bold=True)
        option.textElideMode = Qt.TextElideMode.ElideMiddle
        is_wrong = view.cells.text(row, TRUTH_COLUMN) != view.cells.text(row, ANSWER_COLUMN)
        if is_wrong and index.column() == ANSWER_COLUMN:
            option.backgroundBrush = QBrush(theme.colour(shade(right=False, share=_TINT)))


class CaseRowsView(RowsView):
    widest_column = 340

    def __init__(self) -> None:
        super().__init__("Cases")
        self.are_judged = False
        self.setItemDelegate(_CaseDelegate(self))
        self.selectionModel().currentRowChanged.connect(lambda: self.viewport().update())

    def show_rows(self, rows: TextRows) -> None:
        self.are_judged = rows.are_judged
        self.display(_titles(rows), len(rows), rows.text)
        if not rows.are_judged:
            return
        widths = [theme.text_width(label, 14, bold=True) for label in rows.classes]
        room = px(min(max(widths), _WIDEST_CLASS)) + 24
        for column in _CAPTIONS:  # any class may come further down
            self.setColumnWidth(column, max(room, min(self.columnWidth(column), px(_WIDEST_CLASS))))


class WholeRowView(QTextEdit):
    """Every cell of one row, wrapped. It grows to fit, and does not shrink as the choice moves."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("The chosen row in full")
        self.setProperty("role", "panel")
        self.document().setDocumentMargin(px(10))
        self._cells: Sequence[tuple[str, str]] = ()
        self.reset()

    def reset(self) -> None:
        self.setFixedHeight(px(_LEAST_HEIGHT))
        self.hide()

    def show_row(self, rows: TextRows, row: int) -> None:
        names = [title.split("\n")[0] for title in _titles(rows)[: ANSWER_COLUMN + 1]]
        names += rows.names[ANSWER_COLUMN + 1 :]
        self._cells = [(name, rows.text(row, column)) for column, name in enumerate(names)]
        self._write()
        self.show()
        self._grow()

    def _write(self) -> None:
        self.clear()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()  # or the whole text is laid out again for each cell
        name_style, value_style = _ink(Ink.QUIET), _ink(Ink.TEXT)
        paragraph = QTextBlockFormat()
        paragraph.setTopMargin(px(5))
        was_long = False
        for column, (name, text) in enumerate(self._cells):
            is_long = len(text) > _LONGEST_IN_LINE
            if is_long or was_long:
                cursor.insertBlock(paragraph)
            elif column:
                cursor.insertText(_GAP)
            was_long = is_long
            shown = text[:_MOST_CHARACTERS] if is_long else text.replace(" ", "\u00a0")
            cursor.insertText(isolated(name).replace(" ", "\u00a0") + "\u00a0\u00a0", name_style)
            cursor.insertText(isolated(shown) or "–", value_style)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _grow(self) -> None:
        needed = round(self.document().size().height()) + 2 * self.frameWidth() + 2
        most = round(self.window().height() * _MOST_OF_THE_PAGE)
        self.setFixedHeight(min(max(needed, self.height()), most))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._grow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._write()


def _ink(ink: Ink) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(theme.colour(ink))
    return style
