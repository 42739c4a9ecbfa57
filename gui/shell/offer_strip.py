"""The strip that offers unsaved work to recover, or a file's earlier choices."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from gui.actions.offering import Offerer
from gui.widgets.controls import button
from gui.widgets.layouts import discard
from gui.widgets.notice import NoticeStrip


class OfferStrip(NoticeStrip):
    """It takes no focus, so that Enter and typing go on as they would without it."""

    def __init__(self, offerer: Offerer) -> None:
        super().__init__()
        self._offerer = offerer
        self._buttons: list[QPushButton] = []
        offerer.changed.connect(self._show_offer)

    def _show_offer(self) -> None:
        offer = self._offerer.offer
        self.setVisible(offer is not None)
        text = offer.text if offer else ""
        if text == self.words.text():
            return
        self.words.setText(text)
        discard(*self._buttons)
        self._buttons = [
            button(label, partial(self._choose, label), "" if place else "primary")
            for place, label in enumerate(offer.actions if offer else ())
        ]
        self.add(*self._buttons)

    def _choose(self, label: str) -> None:
        offer = self._offerer.offer
        if offer and label in offer.actions:
            offer.actions[label]()
