"""Nothing leaves the window unannounced if its file has changed, or its words are out of date."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from core.choices.carrying import with_words_set_aside
from core.choices.edits import SetReportDetails
from core.choices.own_words import marked
from core.text import agree, quoted_list
from gui.state.disk_watch import DiskChanges, DiskWatch, changes_in
from gui.state.session import Session
from gui.widgets import dialogs
from reporting.wording.carrying import words_to_check

if TYPE_CHECKING:
    from core.review import Review

READ_AGAIN = "Read it again"
STILL_HOLDS = "It still holds"


def what_happened(changes: DiskChanges) -> str:
    if gone := changes.gone:
        return f"{quoted_list(gone, 3)} can no longer be found."
    changed = changes.changed
    return f"{quoted_list(changed, 3)} {agree(len(changed), 'has', 'have')} changed on disk."


class Freshness:
    def __init__(self, window: QWidget, session: Session, show_words: Callable[[], None]) -> None:
        self.watch = DiskWatch(session)
        self.show_words = show_words
        self._window = window
        self._session = session

    def with_figures(self, use: Callable[[Review], None]) -> None:
        """Call back with the current review, after asking if its files are not as they were."""

        def look(review: Review) -> None:
            if all(file.is_untouched for file in review.files):
                use(review)
                return
            work = partial(changes_in, review.files)
            done = partial(self._ask_about_files, partial(use, review))
            self._session.lanes.export.start("Checking the data", work, done)

        self._session.when_current(look)

    def with_figures_and_words(self, use: Callable[[Review], None]) -> None:
        """The same, for what also prints the user's own words."""
        self.with_figures(partial(self._ask_about_words, use))

    def read_again(self) -> None:
        """Keep every choice. The user's words then know that they are of earlier figures."""
        if self._session.review:
            self._session.open(self._session.choices, self._session.opening.afresh())

    def confirm_words(self) -> None:
        if review := self._session.review:
            report = marked(self._session.choices.report, review.data_mark)
            self._session.change(SetReportDetails(report), called="check of the report’s words")

    def set_words_aside(self) -> None:
        report = with_words_set_aside(self._session.choices)
        self._session.change(SetReportDetails(report), called="clearing of the report’s words")

    def _ask_about_files(self, go_on: Callable[[], None], changes: DiskChanges) -> None:
        if not changes:
            go_on()
            return
        self.watch.look()
        actions: dict[str, Callable[[], object] | None] = {}
        if not changes.gone:
            actions[READ_AGAIN] = self.read_again
        actions["Use the earlier figures"] = go_on
        actions["Cancel"] = None
        advice = "The figures in the window are from before that."
        dialogs.tell(self._window, what_happened(changes), advice, actions)

    def _ask_about_words(self, use: Callable[[Review], None], review: Review) -> None:
        if not review.words_need_check:
            use(review)
            return

        def go_on() -> None:
            if self._session.review is review:
                self.confirm_words()
            use(review)

        dialogs.tell(
            self._window,
            words_to_check(review.choices.report),
            "The data is no longer the same. Check your words before they go out with the new "
            "figures.",
            {"Check it": self.show_words, STILL_HOLDS: go_on, "Cancel": None},
        )
