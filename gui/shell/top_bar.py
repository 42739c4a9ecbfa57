"""The bar above the pages: Open and Undo, the main choices, and Export."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QSizePolicy

from gui.pages.page import Desk
from gui.widgets.controls import action_button, button, named
from gui.widgets.layouts import STRETCH, framed, hbox

if TYPE_CHECKING:
    from core.review import Review
    from gui.shell.choices_bar import ChoicesBar

_MARGIN = 14
_GAP = 10
_PAGE_MARGIN = 26  # as `Page.fill` leaves


class TopBar(QFrame):
    def __init__(self, desk: Desk, exports: Sequence[QAction]) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._session = desk.session
        self._choices_bar: ChoicesBar | None = None
        opening = button("Open…", desk.opener.choose)
        self._start = framed(hbox(opening, action_button("Undo", desk.undoer.undo), STRETCH))
        export = button("Export PDF", desk.exporter.export_pdf, "primary")
        export.setProperty("half", "left")
        split = framed(hbox(export, self._build_arrow(exports), spacing=1))
        self._box = hbox(self._start, split, spacing=_GAP)
        for end in (self._start, split):
            self._box.setAlignment(end, Qt.AlignmentFlag.AlignTop)
        self._box.setContentsMargins(_MARGIN, 8, _MARGIN, 8)
        self.setLayout(self._box)

    def _build_arrow(self, exports: Sequence[QAction]) -> QPushButton:
        menu = QMenu(self)
        menu.addActions(exports)

        def drop_down() -> None:
            corner = arrow.mapToGlobal(arrow.rect().bottomRight())
            corner.setX(corner.x() - menu.sizeHint().width())
            menu.popup(corner)

        arrow = named("Other ways to export", button("", drop_down, "primary"))
        arrow.setProperty("half", "right")
        arrow.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        arrow.setToolTip("Other ways to export")
        return arrow

    def line_up_with(self, side_bar_width: int) -> None:
        """Start the choices where the page's text starts."""
        wanted = side_bar_width + _PAGE_MARGIN - _MARGIN - _GAP
        self._start.setMinimumWidth(max(wanted, self._start.sizeHint().width()))

    def display(self, review: Review) -> None:
        if self._choices_bar is None:
            from gui.shell.choices_bar import ChoicesBar

            self._choices_bar = ChoicesBar(self._session)
            self._box.insertWidget(1, self._choices_bar, stretch=1)
        self._choices_bar.display(review)
