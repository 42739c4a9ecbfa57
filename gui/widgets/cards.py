"""Findings as cards, side by side and all of one height."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from gui.widgets.chart import ChartView
from gui.widgets.controls import button, literal, plain_label
from gui.widgets.layouts import STRETCH, discard, hbox, vbox
from reporting.document import Card, Cards, Link


class CardView(QFrame):
    """A click anywhere on it follows its link."""

    def __init__(self, follow: Callable[[Hashable], None]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._follow = follow
        self._link: Link | None = None
        self._title = plain_label(role="strong")
        self._text = plain_label(role="small")
        self._chart = ChartView(follow)
        self._more = button("", self._open, "link")
        self._words = vbox(self._title, self._text, STRETCH, spacing=3)
        self._picture = vbox(self._chart, hbox(STRETCH, self._more), spacing=2)
        self._box = vbox(self._words, self._picture, spacing=4)
        self._box.setContentsMargins(14, 10, 12, 6)
        self.setLayout(self._box)

    def display(self, card: Card, is_alone: bool) -> None:
        """A card that has the whole width puts its chart beside its words."""
        self._link = card.link
        self._title.setText(card.title)
        self._text.setText(card.text)
        self._chart.setVisible(card.chart is not None)
        if card.chart:
            self._chart.display(card.chart, None)
        self._more.setVisible(card.link is not None)
        if card.link:
            self._more.setText(f"{literal(card.link.label)} ›")
            self._more.setAccessibleName(f"{card.link.label}: {card.title}")
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        self._arrange(beside=is_alone and card.chart is not None)

    def _arrange(self, beside: bool) -> None:
        ways = self._box.Direction
        self._box.setDirection(ways.LeftToRight if beside else ways.TopToBottom)
        self._box.setSpacing(28 if beside else 4)
        self._box.setStretchFactor(self._words, 1)
        self._box.setStretchFactor(self._picture, 1 if beside else 0)

    def _open(self) -> None:
        if self._link:
            self._follow(self._link.key)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._open()


class CardsView(QWidget):
    def __init__(self, follow: Callable[[Hashable], None]) -> None:
        super().__init__()
        self._follow = follow
        self._box = hbox(spacing=14)
        self._views: list[CardView] = []
        self.setLayout(self._box)

    def display(self, block: Cards) -> None:
        count = len(block.cards)
        discard(*self._views[count:])
        del self._views[count:]
        while len(self._views) < count:
            self._views.append(CardView(self._follow))
            self._box.addWidget(self._views[-1], stretch=1)
        for view, card in zip(self._views, block.cards, strict=True):
            view.display(card, is_alone=count == 1)
