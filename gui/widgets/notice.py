"""A strip across the window: one line of words, and what can be done about them."""

from PySide6.QtWidgets import QFrame, QWidget

from gui.widgets.controls import plain_label
from gui.widgets.layouts import hbox


class NoticeStrip(QFrame):
    """Hidden until it has something to say."""

    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.setVisible(False)
        self.setProperty("role", "notice")
        self.words = plain_label()
        self._line = hbox(self.words, *controls)
        self._line.setContentsMargins(16, 7, 16, 7)
        self._line.setStretchFactor(self.words, 1)
        self.setLayout(self._line)

    def add(self, *controls: QWidget) -> None:
        for control in controls:
            self._line.addWidget(control)
