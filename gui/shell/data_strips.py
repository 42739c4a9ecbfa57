"""Strips about the data under a review: it has changed on disk, or is not what the words are of."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from core.choices.edits import SetReportDetails
from core.choices.own_words import rewritten
from gui.actions.freshness import READ_AGAIN, STILL_HOLDS, what_happened
from gui.pages.page import Desk
from gui.widgets.controls import button, named, plain_label, tooltip
from gui.widgets.layouts import framed, hbox, vbox
from gui.widgets.notice import NoticeStrip
from gui.widgets.theme import px
from reporting.wording.carrying import what_was_left_out, words_to_check


def _explained(control: QWidget, tip: str) -> QWidget:
    control.setToolTip(tooltip(tip))
    control.setAccessibleDescription(tip)
    return control


class DataStrips(QFrame):
    """Shows one at most, the weightiest. None takes the focus."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._session = desk.session
        self._on_disk = self._build_on_disk()
        self._words = self._build_words()
        self._carried = self._build_carried()
        self.setLayout(vbox(self._on_disk, self._words, self._carried, spacing=0))
        self._session.opened.connect(self._opened)
        self._session.reviewed.connect(self._refresh)
        desk.freshness.watch.noticed.connect(self._refresh)

    def _build_on_disk(self) -> NoticeStrip:
        self._ways_to_read = (
            _explained(
                button(READ_AGAIN, self._desk.freshness.read_again, "primary"),
                "For a corrected file. Every choice is kept, and your notes too.",
            ),
            _explained(
                button("Treat it as new data", self._desk.opener.take_as_new_data),
                "For other cases. The set-up is kept, and not what you wrote about the old ones.",
            ),
        )
        return NoticeStrip(*self._ways_to_read)

    def _build_words(self) -> NoticeStrip:
        freshness = self._desk.freshness
        return NoticeStrip(
            button("Check it", freshness.show_words, "primary"),
            button(STILL_HOLDS, freshness.confirm_words),
            _explained(
                button("Start afresh", freshness.set_words_aside),
                "Clear the title, date and notes. A recommendation is kept as last time’s.",
            ),
        )

    def _build_carried(self) -> NoticeStrip:
        self._title = named("The old title, to edit", QLineEdit(maxLength=300))
        self._title.setMinimumWidth(px(230))
        self._title.returnPressed.connect(self._use_title)
        self._title_offer = framed(
            hbox(
                plain_label("Edit the title:", wrap=False),
                self._title,
                button("Use this title", self._use_title),
            )
        )
        return NoticeStrip(self._title_offer, button("Dismiss", self._dismiss))

    def _opened(self) -> None:
        self._title.setText(self._session.choices.report.earlier_title)
        self._refresh()

    def _refresh(self) -> None:
        review = self._session.review
        report = self._session.choices.report
        changes = self._desk.freshness.watch.changes
        shown = None
        if review and changes:
            shown = self._on_disk
            shown.words.setText(f"{what_happened(changes)} These figures are from before that.")
            for way in self._ways_to_read:
                way.setVisible(not changes.gone)
        elif review and review.words_need_check:
            shown = self._words
            shown.words.setText(words_to_check(report))
        elif review and (old_data := self._session.opening.carried_from):
            shown = self._carried
            shown.words.setText(what_was_left_out(old_data))
            self._title_offer.setVisible(bool(report.earlier_title) and not report.title)
        for strip in (self._on_disk, self._words, self._carried):
            strip.setVisible(strip is shown)

    def _use_title(self) -> None:
        if review := self._session.review:
            before = self._session.choices.report
            report = rewritten(before, replace(before, title=self._title.text()), review.data_mark)
            self._session.change(SetReportDetails(report), called="title")
        self._dismiss()

    def _dismiss(self) -> None:
        self._session.opening.carried_from = ""
        self._refresh()
