"""A list of bars of any length, which has no scroll bar of its own and paints only what is seen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.analysis.selection import Selection
from gui.widgets import theme
from gui.widgets.chart import copy_picture, paint_sketch
from gui.widgets.controls import pop_up, tooltip
from gui.widgets.theme import Look
from reporting.charts.class_bars import BarList
from reporting.palette import Ink
from reporting.sketch import Sketch

_ROW_HEIGHT = 32
_NARROWEST = 300
_ROWS_IN_A_PAGE = 15
_MOST_COPIED_ROWS = 50
_KEY = Qt.Key
_STEPS = {
    _KEY.Key_Down: 1,
    _KEY.Key_Up: -1,
    _KEY.Key_PageDown: _ROWS_IN_A_PAGE,
    _KEY.Key_PageUp: -_ROWS_IN_A_PAGE,
}


class BarListView(QWidget):
    """`choose` and `activate` are given an item: what the `BarList` knows a row by."""

    def __init__(
        self, name: str, choose: Callable[[int], None], activate: Callable[[int], None]
    ) -> None:
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(name)
        self._choose = choose
        self._activate = activate
        self.bars: BarList | None = None
        self.items: Sequence[int] = ()
        self.shown = 0  # the keys reach the items past these too
        self.chosen: int | None = None
        self._header = Sketch(0, theme.text_width)
        self._rows: dict[int, Sketch] = {}

    def display(self, bars: BarList, items: Sequence[int], shown: int, chosen: int) -> None:
        self.bars = bars
        self.items = items
        self.shown = min(shown, len(items))
        self.chosen = chosen
        self._lay_out()

    def middle_of(self, item: int) -> int:
        """Return how far down an item's row lies, in pixels."""
        return theme.px(self._top_of(self.items.index(item) + 0.5))

    def _lay_out(self) -> None:
        if self.bars is None:
            return
        self._rows = {}
        self._header = Sketch(max(self.width() / Look.zoom, _NARROWEST), theme.text_width)
        self._columns = self.bars.columns(self._header)
        self.bars.draw_header(self._header, self._columns)
        self.setFixedHeight(theme.px(self._top_of(self.shown) + 1))
        self.update()

    def _top_of(self, row: float) -> float:
        return self._header.height + row * _ROW_HEIGHT

    def _row_at(self, y: float) -> int:
        return int((y / Look.zoom - self._header.height) // _ROW_HEIGHT)

    def _item_at(self, event: QMouseEvent) -> int | None:
        row = self._row_at(event.position().y())
        return self.items[row] if 0 <= row < self.shown else None

    def row_sketch(self, item: int) -> Sketch:
        assert self.bars
        if item not in self._rows:
            sketch = Sketch(self._header.width, theme.text_width, Selection(truth=self.chosen))
            self.bars.draw_row(sketch, self._columns, item, 0, _ROW_HEIGHT)
            self._rows[item] = sketch
        return self._rows[item]

    def copy(self) -> None:
        """Copy the first rows as a picture, with none of them marked."""
        assert self.bars
        sketch = Sketch(self._header.width, theme.text_width)
        self.bars.draw_header(sketch, self._columns)
        for row, item in enumerate(self.items[: min(self.shown, _MOST_COPIED_ROWS)]):
            self.bars.draw_row(sketch, self._columns, item, self._top_of(row), _ROW_HEIGHT)
        copy_picture(self, sketch)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, event.globalPos(), {"Copy as a picture": self.copy})

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        first = max(self._row_at(event.rect().top()), 0)
        end = min(self._row_at(event.rect().bottom() + 1) + 1, self.shown)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with QPainter(self) as painter:
            painter.scale(Look.zoom, Look.zoom)
            paint_sketch(painter, self._header, Look.dark)
            painter.translate(0, self._top_of(first))
            for row in range(first, end):
                paint_sketch(painter, self.row_sketch(self.items[row]), Look.dark)
                if self.items[row] == self.chosen and self.hasFocus() and by_keyboard:
                    painter.setPen(QPen(theme.colour(Ink.ACCENT), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    area = QRectF(1, 1, self._header.width - 2, _ROW_HEIGHT - 2)
                    painter.drawRoundedRect(area, 5, 5)
                painter.translate(0, _ROW_HEIGHT)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        item = self._item_at(event)
        self.setToolTip("" if item is None else tooltip(self._words_for(item)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self._item_at(event)
        if item is not None and event.button() == Qt.MouseButton.LeftButton:
            self._choose(item)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        item = self._item_at(event)
        if item is not None and event.button() == Qt.MouseButton.LeftButton:
            self._activate(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.chosen is None or self.chosen not in self.items:
            super().keyPressEvent(event)
        elif key in _STEPS:
            self._go_to(self.items.index(self.chosen) + _STEPS[_KEY(key)])
        elif key in (_KEY.Key_Home, _KEY.Key_End):
            self._go_to(0 if key == _KEY.Key_Home else len(self.items))
        elif key in (_KEY.Key_Return, _KEY.Key_Enter):
            self._activate(self.chosen)
        else:
            super().keyPressEvent(event)

    def _go_to(self, row: int) -> None:
        item = self.items[min(max(row, 0), len(self.items) - 1)]
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        self._choose(item)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self._words_for(item)))

    def _words_for(self, item: int) -> str:
        return self.row_sketch(item).spots[0].tip
