"""The strip that offers unsaved work to recover, or a file's earlier choices."""

from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton

from gui.actions.offering import Offerer
from gui.widgets.controls import button, plain_label
from gui.widgets.layouts import discard, hbox


class OfferStrip(QFrame):
    """It takes no focus, so that Enter and typing go on as they would without it."""

    def __init__(self, offerer: Offerer) -> None:
        super().__init__()
        self.setVisible(False)
        self.setProperty("role", "notice")
        self._offerer = offerer
        self._text = plain_label()
        self._buttons: list[QPushButton] = []
        self._box = hbox(self._text)
        self._box.setContentsMargins(16, 7, 16, 7)
        self._box.setStretchFactor(self._text, 1)
        self.setLayout(self._box)
        offerer.changed.connect(self._show_offer)

    def _show_offer(self) -> None:
        offer = self._offerer.offer
        self.setVisible(offer is not None)
        text = offer.text if offer else ""
        if text == self._text.text():
            return
        self._text.setText(text)
        discard(*self._buttons)
        self._buttons = [
            button(label, partial(self._choose, label), "" if place else "primary")
            for place, label in enumerate(offer.actions if offer else ())
        ]
        for each in self._buttons:
            self._box.addWidget(each)

    def _choose(self, label: str) -> None:
        offer = self._offerer.offer
        if offer and label in offer.actions:
            offer.actions[label]()
