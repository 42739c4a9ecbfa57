"""The pages, of which one is in view. Each is built on first use."""

from __future__ import annotations

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget

from gui.pages.page import Desk, Page
from gui.pages.welcome import WelcomePage
from gui.shell.contents import PAGES
from gui.widgets.layouts import discard
from reporting.places import Place

if TYPE_CHECKING:
    from gui.pages.claim import ClaimPage
    from gui.pages.setup import SetupPage

_COLLECT_AFTER_MS = 100


class PageStack(QStackedWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setup: SetupPage | None = None
        self.claim_draft = desk.offerer.claims.draft
        self._claim: ClaimPage | None = None
        self._pages: dict[type[Page], Page] = {}
        self.welcome = WelcomePage(desk)
        self.addWidget(self.welcome)

    @property
    def current(self) -> Page:
        page = self.currentWidget()
        assert isinstance(page, Page)
        return page

    @property
    def is_setting_up(self) -> bool:
        return self.setup is not None

    @property
    def is_checking_claim(self) -> bool:
        return self.currentWidget() is self._claim

    @property
    def is_covered(self) -> bool:
        """Whether a screen that takes the whole window is in view."""
        return self.is_setting_up or self.is_checking_claim

    def show_claim(self, leave: Callable[[], None]) -> ClaimPage:
        """A set-up under way waits behind it."""
        from gui.pages.claim import ClaimPage

        if self._claim is None:
            self._claim = ClaimPage(self._desk, self.claim_draft, leave)
            self.addWidget(self._claim)
        self.setCurrentWidget(self._claim)
        return self._claim

    def show_place(self, place: Place | None) -> None:
        """Show a page, or the welcome screen for None. The set-up screen is put away."""
        self._put_setup_away()
        if place is None:
            self.setCurrentWidget(self.welcome)
            return
        kind = PAGES[place].page_class(self._desk.session.review)
        if kind not in self._pages:
            self._pages[kind] = kind(self._desk)
            self.addWidget(self._pages[kind])
        self.setCurrentWidget(self._pages[kind])

    def show_setup(self, page: SetupPage) -> None:
        self._put_setup_away()
        self.setup = page
        self.addWidget(page)
        self.setCurrentWidget(page)

    def _put_setup_away(self) -> None:
        if self.setup:
            self.setup.dismiss()
            self.setup = None

    def drop_pages(self) -> None:
        """Let go of the pages, and with them of all that belongs to the last review."""
        for lane in self._desk.session.lanes.of_pages:
            lane.drop()
        if not self._pages:
            return
        discard(*self._pages.values())
        self._pages = {}
        # A page and its callbacks refer to each other, and would keep the last file's arrays alive.
        QTimer.singleShot(_COLLECT_AFTER_MS, self, gc.collect)

    def drop_claim(self) -> None:
        """Its page is built again from the draft."""
        if self._claim:
            self._desk.session.lanes.claim.drop()
            discard(self._claim)
            self._claim = None

    def rebuild_screens(self) -> None:
        self.drop_claim()
        discard(self.welcome)
        self.welcome = WelcomePage(self._desk)
        self.addWidget(self.welcome)
