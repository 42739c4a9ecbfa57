"""Small widgets, made so that the user's text stays text and screen readers can name each."""

import html
from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QSlider, QWidget

from core.text import shortened

Widget = TypeVar("Widget", bound=QWidget)


def plain_label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """Return a label that never reads its text as markup. The style sheet knows the roles."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    if wrap:
        widget.setMinimumWidth(1)  # a long word must not widen the window
    return widget


def literal(text: str, most: int = 70) -> str:
    """Return text for a button or a menu, where an ampersand would mark a shortcut."""
    return shortened(text, most).replace("&", "&&")


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def button(text: str, pressed: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(literal(text))
    widget.setProperty("role", role)
    widget.setAutoDefault(True)  # Enter presses it when it has the focus
    widget.clicked.connect(lambda: pressed())
    return widget


class _ActionButton(QPushButton):
    def __init__(self, text: str, action: QAction) -> None:
        super().__init__(text, autoDefault=True)
        self._action = action
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setToolTip(tooltip(self._action.toolTip()))
        self.setAccessibleName(self._action.toolTip())


def action_button(text: str, action: QAction) -> QPushButton:
    """Return a button that keeps its short text, and tells the action's own in its tooltip."""
    return _ActionButton(text, action)


def named(name: str, widget: Widget) -> Widget:
    widget.setAccessibleName(name)
    return widget


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet tests, and have the sheet applied again."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def pop_up(parent: QWidget, position: QPoint, actions: Mapping[str, Callable[[], object]]) -> None:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for text, action in actions.items():
        menu.addAction(literal(text)).triggered.connect(lambda _=False, action=action: action())
    menu.popup(position)


class Slider(QSlider):
    def __init__(self, name: str, low: int, high: int, moved: Callable[[int], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setMinimum(low)
        self.setMaximum(high)
        self.valueChanged.connect(moved)

    def show_value(self, value: int, high: int | None = None) -> None:
        """Move the handle without calling back."""
        with QSignalBlocker(self):
            if high is not None:
                self.setMaximum(high)
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a result
