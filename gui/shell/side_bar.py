"""The side bar: the review's contents, each page with its finding or what it needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPen
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from gui.shell.contents import PAGES, Chapter, notes_on
from gui.shell.page_notes import PageNote, Readiness
from gui.state.jobs import Lane
from gui.widgets import theme
from gui.widgets.controls import button, named, restyle, tooltip
from gui.widgets.layouts import vbox
from gui.widgets.text_table import ModelIndex
from gui.widgets.theme import px
from reporting.palette import Ink
from reporting.places import Place

if TYPE_CHECKING:
    from core.review import Review

_NO_NOTE = PageNote("")
_ROOMY = 204
_NARROW = 172
_WINDOW_FOR_ROOMY = 1200
_DOT_RADIUS = 4


class _Row(NamedTuple):
    text: str
    place: Place | None = None  # None: the welcome screen, or a heading
    is_heading: bool = False
    has_note: bool = False


def _rows_of_review() -> list[_Row]:
    rows = []
    for chapter in Chapter:
        if chapter is not Chapter.NONE:
            rows.append(_Row(chapter.value, is_heading=True))
        for entry in PAGES.values():
            if entry.chapter is chapter and entry.place is not Place.LEARN:
                rows.append(_Row(entry.place.value, entry.place, has_note=bool(entry.note)))
    return rows


_WITH_REVIEW = _rows_of_review()
_WITHOUT_REVIEW = [_Row("Start")]


def _write(painter: QPainter, area: QRect, text: str, font: QFont, ink: Ink) -> None:
    painter.setFont(font)
    painter.setPen(theme.colour(ink))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, shown)


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, bar: SideBar) -> None:
        super().__init__(bar)
        self._bar = bar

    def sizeHint(self, _: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        row = self._bar.rows[index.row()]
        if row.is_heading:
            return QSize(0, px(30))
        return QSize(0, px(46 if row.has_note else 34))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        row = self._bar.rows[index.row()]
        inner = option.rect.adjusted(12, 0, -6, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        if row.is_heading:
            inner.setTop(inner.top() + px(8))
            _write(painter, inner, row.text.upper(), theme.font(px(11), True), Ink.QUIET)
        else:
            self._paint_ground(painter, option)
            self._paint_page(painter, inner, row, QStyle.StateFlag.State_Selected in option.state)
        painter.restore()

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        state = QStyle.StateFlag
        by_keys = self._bar.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        painter.setPen(Qt.PenStyle.NoPen)
        if by_keys and state.State_HasFocus in option.state:
            painter.setPen(QPen(theme.colour(Ink.ACCENT), 2))
        if state.State_Selected in option.state:
            painter.setBrush(theme.colour(theme.CHOSEN))
        elif state.State_MouseOver in option.state:
            painter.setBrush(theme.colour(Ink.TRACK))
        painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6)

    def _paint_page(self, painter: QPainter, inner: QRect, row: _Row, is_chosen: bool) -> None:
        note = self._bar.note_on(row.place)
        name_ink = Ink.DIMMED if note.readiness is Readiness.WAITING and not is_chosen else Ink.TEXT
        name_font = theme.font(px(15), is_chosen)
        if not row.has_note:
            _write(painter, inner, row.text, name_font, name_ink)
            return
        name_line = QRect(inner.left(), inner.top() + px(4), inner.width(), px(21))
        note_line = QRect(inner.left(), name_line.bottom(), inner.width(), px(17))
        note_ink = Ink.DIMMED if name_ink is Ink.DIMMED else Ink.QUIET
        if note.readiness is Readiness.FINDING:
            note_ink = Ink.WARNING
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(Ink.WARNING))
            centre = QPointF(name_line.right() - px(8), name_line.center().y() + 1)
            painter.drawEllipse(centre, px(_DOT_RADIUS), px(_DOT_RADIUS))
        _write(painter, name_line, row.text, name_font, name_ink)
        _write(painter, note_line, note.text, theme.font(px(12)), note_ink)


class SideBar(QFrame):
    def __init__(self, go: Callable[[Place | None], None], lane: Lane) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.rows: list[_Row] = []
        self._go = go
        self._lane = lane
        self._notes: dict[Place, PageNote] = {}
        self._list = named("Pages", QListWidget())
        self._list.setProperty("role", "pages")
        self._list.setMouseTracking(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setItemDelegate(_RowDelegate(self))
        self._list.itemSelectionChanged.connect(self._row_chosen)
        self._learn = button("Learn the measures", partial(go, Place.LEARN), "foot")
        layout = vbox(self._list, self._learn, spacing=0)
        layout.setContentsMargins(8, 10, 8, 8)
        self.setLayout(layout)

    def take_focus(self) -> None:
        self._list.setFocus()

    def display(self, current: Place | None, has_review: bool) -> None:
        """Mark the page in view, without calling back."""
        rows = _WITH_REVIEW if has_review else _WITHOUT_REVIEW
        with QSignalBlocker(self._list):
            if rows is not self.rows:
                self._fill(rows)
            if current is Place.LEARN:
                self._list.clearSelection()
            else:
                self._list.setCurrentRow([row.place for row in rows].index(current))
        restyle(self._learn, "chosen", current is Place.LEARN)

    def fit_to(self, window_width: int) -> None:
        self.setFixedWidth(px(_ROOMY if window_width >= px(_WINDOW_FOR_ROOMY) else _NARROW))
        self._list.doItemsLayout()

    def note_on(self, place: Place | None) -> PageNote:
        return self._notes.get(place, _NO_NOTE) if place else _NO_NOTE

    def annotate(self, review: Review) -> None:
        self._lane.start("", partial(notes_on, review), self._show_notes)

    def forget_notes(self) -> None:
        self._lane.drop()
        self._show_notes({})

    def _fill(self, rows: list[_Row]) -> None:
        self._list.clear()
        self.rows = rows
        for row in rows:
            item = QListWidgetItem(row.text, self._list)
            if row.is_heading:
                item.setFlags(Qt.ItemFlag.NoItemFlags)

    def _show_notes(self, notes: dict[Place, PageNote]) -> None:
        self._notes = notes
        for position, row in enumerate(self.rows):
            note = self.note_on(row.place)
            said = f"Finding: {note.text}" if note.readiness is Readiness.FINDING else note.text
            item = self._list.item(position)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{row.text}. {said}".strip())
            item.setToolTip(tooltip(note.text))
        self._list.viewport().update()

    def _row_chosen(self) -> None:
        for item in self._list.selectedItems():
            self._go(self.rows[self._list.row(item)].place)
