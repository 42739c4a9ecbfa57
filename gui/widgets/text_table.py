"""What all tables share: they stay quick at any size, and copy as cells."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QItemSelectionRange,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableView

from gui.widgets import dialogs
from gui.widgets.controls import pop_up, tooltip
from gui.widgets.copying import copy_figures

ModelIndex = QModelIndex | QPersistentModelIndex
_MOST_COPIED_CELLS = 50_000
_MOST_CHARACTERS = 1000
_LONGEST_WITHOUT_TOOLTIP = 24
_ROLE = Qt.ItemDataRole
_TEXT_ROLES = (_ROLE.DisplayRole, _ROLE.AccessibleTextRole, _ROLE.ToolTipRole)
_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_NO_PARENT = QModelIndex()


class TextTableModel(QAbstractTableModel):
    """Cells that are written only when they are looked at."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.left_aligned: set[int] = set()  # columns whose headings differ from the rest in that
        self.fill([], 0, lambda row, column: "")

    def fill(
        self,
        header: list[str],
        rows: int,
        text: Callable[[int, int], str],
        headed_rows: bool = False,
    ) -> None:
        """With `headed_rows`, the first column is shown as the rows' fixed headings."""
        self.beginResetModel()
        self.header = header
        self.rows = rows
        self.text = text
        self.heading_columns = 1 if headed_rows else 0
        self.endResetModel()

    def rowCount(self, parent: ModelIndex = _NO_PARENT) -> int:
        return self.rows

    def columnCount(self, parent: ModelIndex = _NO_PARENT) -> int:
        return len(self.header) - self.heading_columns

    def data(self, index: ModelIndex, role: int = _ROLE.DisplayRole) -> str | None:
        if role not in _TEXT_ROLES:
            return None
        text = self.text(index.row(), index.column() + self.heading_columns)[:_MOST_CHARACTERS]
        if role != _ROLE.ToolTipRole:
            return text
        return tooltip(text) if len(text) > _LONGEST_WITHOUT_TOOLTIP else ""

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> str | int | None:
        is_across = orientation == Qt.Orientation.Horizontal
        if role == _ROLE.TextAlignmentRole and is_across and section in self.left_aligned:
            return _LEFT
        if role not in _TEXT_ROLES:
            return None
        if is_across:
            text = (
                self.header[section + self.heading_columns] if section < self.columnCount() else ""
            )
        else:
            text = self.text(section, 0) if self.heading_columns and section < self.rows else ""
        return tooltip(text) if role == _ROLE.ToolTipRole else text

    def as_texts(self, rows: Sequence[int], columns: Sequence[int]) -> list[list[str]]:
        """Return some of the view's cells, under and beside their headings."""
        own_columns = list(range(self.heading_columns))
        own_columns += [column + self.heading_columns for column in columns]
        header = [self.header[column].replace("\n", " ") for column in own_columns]
        body = [[self.text(row, column) for column in own_columns] for row in rows]
        return [header, *body]


def _rows_in(areas: list[QItemSelectionRange]) -> list[int]:
    return sorted({row for area in areas for row in range(area.top(), area.bottom() + 1)})


def _columns_in(areas: list[QItemSelectionRange]) -> list[int]:
    return sorted({column for area in areas for column in range(area.left(), area.right() + 1)})


class TextTableView(QTableView):
    def __init__(self, own_header: QHeaderView | None = None) -> None:
        super().__init__(wordWrap=False)
        if own_header:
            self.setHorizontalHeader(own_header)
        self.setTabKeyNavigation(False)
        self.cells = TextTableModel(self)
        self.setModel(self.cells)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            # A header that shares the selection asks about every row when all are selected.
            header.setSelectionModel(QItemSelectionModel(self.cells, self))
            header.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    def copy(self) -> None:
        """Copy the selection with its headings. With one cell selected or none, copy all."""
        from reporting.exports.spreadsheets import clipboard_forms

        cells = self.cells
        areas = list(self.selectionModel().selection())  # type: ignore[call-overload]
        selected = sum(area.width() * area.height() for area in areas)
        copies_all = selected <= 1
        size = cells.rows * cells.columnCount() if copies_all else selected
        if size > _MOST_COPIED_CELLS:
            what = f"That is more than {_MOST_COPIED_CELLS:,} cells."
            dialogs.tell(self, what, "Select fewer, or save them as a file.")
            return
        if copies_all:
            texts = cells.as_texts(range(cells.rows), range(cells.columnCount()))
        else:
            texts = cells.as_texts(_rows_in(areas), _columns_in(areas))
        text, markup = clipboard_forms(texts)
        content = QMimeData()
        content.setText(text)
        content.setHtml(markup)
        copy_figures(self, lambda: QGuiApplication.clipboard().setMimeData(content))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_typing = event.text().isprintable() and bool(event.text().strip())
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif not is_typing:  # Qt would search every row for what is typed
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, event.globalPos(), {"Copy as cells": self.copy})
