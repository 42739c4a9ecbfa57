"""Putting widgets beside and under one another, and taking them away."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QRect
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from gui.widgets.controls import plain_label

STRETCH: Final = None  # takes up the room that is left in a box
_ROOM_AROUND = 12
BoxContent = QWidget | QLayout | None


def _fill(box: QBoxLayout, contents: Sequence[BoxContent], spacing: int) -> None:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for content in contents:
        if content is STRETCH:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content)
        else:
            box.addWidget(content)


def hbox(*contents: BoxContent, spacing: int = 8) -> QHBoxLayout:
    box = QHBoxLayout()
    _fill(box, contents, spacing)
    return box


def vbox(*contents: BoxContent, spacing: int = 8) -> QVBoxLayout:
    box = QVBoxLayout()
    _fill(box, contents, spacing)
    return box


def grid_layout(spacing: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(spacing)
    return layout


def framed(layout: QLayout, role: str = "", margins: tuple[int, int] = (0, 0)) -> QFrame:
    """Return a widget that holds a layout. The margins are at the sides, then above and below."""
    sides, ends = margins
    frame = QFrame()
    frame.setProperty("role", role)
    layout.setContentsMargins(sides, ends, sides, ends)
    frame.setLayout(layout)
    return frame


def phrase(*parts: str | QWidget) -> QFrame:
    """Return words and controls that stay on one line."""
    widgets = [plain_label(part, wrap=False) if isinstance(part, str) else part for part in parts]
    return framed(hbox(*widgets, spacing=7))


def put_before(widget: QWidget, other: QWidget) -> None:
    """Move a widget to just before another, in the box that is the layout of the other's parent."""
    parent = other.parentWidget()
    box = parent.layout() if parent else None
    assert isinstance(box, QBoxLayout)
    place = box.indexOf(other)
    if 0 <= box.indexOf(widget) < place:
        place -= 1
    if box.indexOf(widget) != place:
        box.insertWidget(place, widget)


def scroll_page_to(widget: QWidget, area: QRect) -> None:
    """Scroll no further than is needed to show part of a widget, or the top of a tall part."""
    page = widget.parentWidget()
    while page and not isinstance(page, QScrollArea):
        page = page.parentWidget()
    if isinstance(page, QScrollArea) and (content := page.widget()):
        top = widget.mapTo(content, area.topLeft()).y()
        page.ensureVisible(0, top + area.height(), 0, _ROOM_AROUND)
        page.ensureVisible(0, top, 0, _ROOM_AROUND)


def discard(*widgets: QWidget) -> None:
    """Delete widgets, which then leave their layout by themselves.

    PySide's `removeWidget`, `takeAt` and `itemAt` keep a wrapper of the layout's item after Qt has
    freed it. That corrupts the heap once the address is used again, so the window never calls them.
    """
    for widget in widgets:
        widget.hide()
        widget.deleteLater()
