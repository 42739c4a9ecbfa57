"""A drop-down list of typed values."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter

from core.text import shortened
from gui.widgets.theme import px

Picked = TypeVar("Picked")
_MOST_CHARACTERS = 60
_MEASURED_ITEMS = 200
_ARROW_WIDTH = 22
_PADDING = 22
_NO_ITEM = -1


class ListItem(NamedTuple, Generic[Picked]):
    text: str
    value: Picked


def items_named(names: Iterable[str]) -> list[ListItem[str]]:
    return [ListItem(name, name) for name in names]


class DropDown(QComboBox, Generic[Picked]):
    """Calls back only when the user picks, and is as wide as what it shows."""

    def __init__(self, name: str, picked: Callable[[Picked], object], widest: int = 210) -> None:
        super().__init__(maxVisibleItems=18)
        self.setAccessibleName(name)
        self._items: Sequence[ListItem[Picked]] = ()
        self._widest = widest
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda index: picked(self._items[index].value))

    def offer(self, items: Sequence[ListItem[Picked]], current: Picked | None) -> None:
        if items != self._items:
            self._items = items
            self.clear()
            self.addItems([shortened(item.text, _MOST_CHARACTERS) for item in items])
        matches = (index for index, item in enumerate(items) if item.value == current)
        self.setCurrentIndex(next(matches, _NO_ITEM))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance(self.currentText()) + px(_ARROW_WIDTH) + _PADDING
        return QSize(min(width, px(self._widest)), metrics.height() + 12)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut long text off in mid-letter, and lose the end that tells names apart."""
        room = self.width() - px(_ARROW_WIDTH) - _PADDING
        text = self.currentText()
        if self.fontMetrics().horizontalAdvance(text) <= room:
            super().paintEvent(event)
            return
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        texts = [self.itemText(index) for index in range(min(self.count(), _MEASURED_ITEMS))]
        widest = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        self.view().setMinimumWidth(widest + 36)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a result
