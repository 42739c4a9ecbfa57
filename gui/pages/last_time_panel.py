"""What the Report page holds from the data before this: a title to edit, and a conclusion."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QFrame

from core.choices.model import ReportDetails
from core.text import quoted, shortened
from gui.widgets.controls import button, plain_label
from gui.widgets.layouts import STRETCH, framed, hbox, vbox
from reporting.wording.carrying import LAST_TIME, conclusions, where_from

_MOST_LETTERS_SHOWN = 400


class LastTimePanel(QFrame):
    def __init__(self, change: Callable[[ReportDetails, str], None]) -> None:
        """`change` takes the new details, and the name of the step."""
        super().__init__()
        self.setProperty("role", "panel")
        self._change = change
        self._report = ReportDetails()
        self._title = plain_label()
        self._origin = plain_label(role="quiet")
        self._words = plain_label()
        take_title = hbox(button("Start from that title", self._take_title), STRETCH)
        remove = hbox(button("Remove from the report", self._remove), STRETCH)
        self._title_offer = framed(vbox(self._title, take_title, spacing=4))
        self._conclusion = framed(vbox(self._origin, self._words, remove, spacing=4))
        box = vbox(plain_label(LAST_TIME, "strong"), self._conclusion, self._title_offer)
        box.setContentsMargins(12, 10, 12, 12)
        self.setLayout(box)

    def display(self, report: ReportDetails) -> None:
        self._report = report
        last = report.last_time
        offers_title = bool(report.earlier_title) and not report.title
        self._title.setText(f"The title was {quoted(report.earlier_title)}.")
        self._title_offer.setVisible(offers_title)
        if last:
            self._origin.setText(where_from(last))
            said = "\n".join(" ".join(each).strip() for each in conclusions(last))
            self._words.setText(shortened(said, _MOST_LETTERS_SHOWN))
        self._conclusion.setVisible(last is not None)
        self.setVisible(offers_title or last is not None)

    def _take_title(self) -> None:
        self._change(replace(self._report, title=self._report.earlier_title), "title")

    def _remove(self) -> None:
        self._change(replace(self._report, last_time=None), f"removal of “{LAST_TIME}”")
