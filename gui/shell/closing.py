"""Closing the window: unsaved work is asked about, and an export finishes first."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.choices.model import Choices
from gui.pages.page import Desk
from gui.state.claim_draft import ClaimDraft
from gui.widgets import dialogs


class Closer(QObject):
    def __init__(
        self, window: QWidget, desk: Desk, claim: ClaimDraft, show_claim: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._window = window
        self._desk = desk
        self._session = desk.session
        self._claim = claim
        self._show_claim = show_claim
        self._given_up: Choices | None = None  # what the user has agreed to lose
        self._waits_for_export = False
        self._session.lanes.export.idle.connect(self._exports_finished)

    def close_if_safe(self) -> bool:
        """Return whether the window may go. If not, it is closed again once the way is clear."""
        saver = self._desk.saver
        self._waits_for_export = False
        if saver.has_work_to_keep and self._given_up != self._session.choices:
            saver.keeping_work(self._close_anyway)
        elif self._session.lanes.export.jobs:
            self._waits_for_export = True
        elif self._claim.would_be_lost:
            self._ask_about_claim()
        else:
            self._desk.offerer.rememberer.leave()
            self._desk.offerer.claims.leave()
            self._session.shut_down()
            return True
        return False

    def _ask_about_claim(self) -> None:
        def close() -> None:
            self._claim.texts.clear()
            self._close_anyway()

        self._given_up = None  # until this question, too, is answered
        dialogs.tell(
            self._window,
            "Close without keeping the claim?",
            "The figures that you typed would be lost. Its PDF keeps them.",
            {"Go back to it": self._show_claim, "Close anyway": close},
        )

    def _close_anyway(self) -> None:
        self._given_up = self._session.choices
        self._window.close()

    def _exports_finished(self) -> None:
        if self._waits_for_export:
            self._window.close()
