"""The main window: which page is in view, and what surrounds it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QMainWindow

from core.problems import ColumnsNotFound, Problem, WrongEncoding
from gui.pages.page import Page, build_desk
from gui.shell.closing import Closer
from gui.shell.data_strips import DataStrips
from gui.shell.menus import Menus
from gui.shell.offer_strip import OfferStrip
from gui.shell.page_stack import PageStack
from gui.shell.side_bar import SideBar
from gui.shell.strips import SavedNotice, StatusStrip
from gui.shell.tab_order import order_tabs
from gui.shell.top_bar import TopBar
from gui.state.attempts import Attempt, Opening
from gui.state.session import Session
from gui.widgets import dialogs, theme
from gui.widgets.layouts import framed, hbox, vbox
from reporting.places import ClaimPart, DataPart, FindingPlace, Place

if TYPE_CHECKING:
    from core.analysis.selection import Selection
    from core.setup import Setup

_SMALLEST = QSize(860, 560)
_LARGEST_AT_FIRST = QSize(1380, 900)
_SHARE_OF_SCREEN = 0.94


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.session = Session(self)
        self.desk = build_desk(self, self.session, self.follow, self._show_words)
        self._place: Place | None = None  # None: the welcome screen

        self._stack = PageStack(self.desk)
        self._closer = Closer(self, self.desk, self._stack.claim_draft, self._show_claim)
        self._side = SideBar(self._go, self.session.lanes.contents)
        self._menus = Menus(self, self.desk, self._zoom)
        self._top = TopBar(self.desk, self._menus.exports)
        self._data_strips = DataStrips(self.desk)
        self.notice = SavedNotice()
        self.status = StatusStrip(self.session.lanes)
        self._body = self._build_body()
        self.setCentralWidget(self._body)
        self.setStatusBar(self.status)

        self._connect()
        self._opened()
        self.setMinimumSize(_SMALLEST)
        self.resize((self.screen().availableSize() * _SHARE_OF_SCREEN).boundedTo(_LARGEST_AT_FIRST))

    def _build_body(self) -> QFrame:
        pages = hbox(self._side, self._stack, spacing=0)
        offers = OfferStrip(self.desk.offerer)
        body = vbox(self._top, offers, self._data_strips, self.notice, pages, spacing=0)
        body.setStretchFactor(pages, 1)
        return framed(body)

    def _connect(self) -> None:
        session = self.session
        session.opened.connect(self._opened)
        session.accepted.connect(self._leave_setup)
        session.reviewed.connect(self._reviewed)
        session.searched.connect(self._searched)
        session.locked.connect(self._lock)
        session.refused.connect(self._refused)
        self.desk.setting_up.unsettled.connect(self._show_setup)
        for lane in (session.lanes.review, session.lanes.export):
            lane.refused.connect(lambda problem: dialogs.refuse(self, problem))
        self.desk.offerer.claims.recovered.connect(self._show_recovered_claim)
        self.desk.exporter.written.connect(self.notice.announce)
        self.desk.saver.saved.connect(self.desk.offerer.rememberer.update)
        self.desk.saver.saved.connect(lambda path: self.notice.announce(path, openable=False))

    @property
    def page(self) -> Page:
        return self._stack.current

    def follow(self, key: Hashable) -> None:
        """Act on a link: go to a page, change a choice, or show some cases."""
        if isinstance(key, Place):
            self._go(key)
            if key is Place.DATA:  # what a link leads to is at the top
                self.page.verticalScrollBar().setValue(0)
            return
        if isinstance(key, FindingPlace):
            self._go(key.place)
            self.page.reveal(key.kind)
            return
        if isinstance(key, ClaimPart):
            self._show_claim(key)
            return
        if key is DataPart.HOW_CHOSEN:
            self._show_how_chosen()
            return
        from core.analysis.selection import Selection
        from core.choices.edits import Edit

        if isinstance(key, Edit):
            self.session.change(key)
        else:
            assert isinstance(key, Selection)
            self.session.when_current(lambda _: self._show_cases(key))

    def before_copying(self, copy: Callable[[], None]) -> None:
        if self._shows_review and self._place is not Place.LEARN:
            self.desk.freshness.with_figures(lambda _: copy())
        else:
            copy()

    def _show_words(self) -> None:
        from gui.pages.report import ReportPage

        self._go(Place.REPORT)
        assert isinstance(self.page, ReportPage)
        self.page.later(self.page.form.go_to_recommendation)  # once it is laid out

    def _show_claim(self, part: ClaimPart = ClaimPart.FIGURES) -> None:
        self.notice.hide()
        page = self._stack.show_claim(self._leave_claim)
        self._fit_surroundings()
        page.take_focus(on_counts=part is ClaimPart.FOUR_COUNTS)

    def _show_recovered_claim(self) -> None:
        self._stack.drop_claim()
        self._show_claim()

    def _leave_claim(self) -> None:
        if self._stack.setup:
            self._stack.setCurrentWidget(self._stack.setup)
        else:
            self._return_to_page()

    def _show_how_chosen(self) -> None:
        from gui.pages.data import DataPage

        self._go(Place.DATA)
        assert isinstance(self.page, DataPage)
        self.page.scroll_to_how_chosen()

    def _show_cases(self, selection: Selection) -> None:
        from gui.pages.cases import CasesPage

        self._go(Place.CASES)
        assert isinstance(self.page, CasesPage)
        self.page.select(selection)

    def _go(self, place: Place | None) -> None:
        self._place = place
        self._stack.show_place(place)
        self.desk.offerer.show_for_open_review()
        self._fit_surroundings()
        if self.session.review:
            self.page.display(self.session.review)

    def _return_to_page(self) -> None:
        self._go(self._place)

    @property
    def _shows_review(self) -> bool:
        return self.session.review is not None and not self._stack.is_covered

    def _fit_surroundings(self) -> None:
        """Show the list of pages, the strips and the menu entries that suit what is in view."""
        self._side.display(self._place, has_review=self.session.review is not None)
        self._side.setVisible(self._place is not None and not self._stack.is_covered)
        self._top.setVisible(self._shows_review)
        self._data_strips.setVisible(self._shows_review)
        self.status.line.setVisible(self._shows_review)
        self._enable_menus()

    def _enable_menus(self) -> None:
        is_usable = self._shows_review and self._stack.isEnabled()
        self._menus.enable_review_entries(is_usable)
        self.desk.undoer.allow(is_usable)

    def _opened(self) -> None:
        self._stack.drop_pages()
        self._side.forget_notes()
        self.notice.hide()
        self._go(Place.SUMMARY if self.session.review else None)
        self._describe_review()
        if self.session.review:
            self._side.take_focus()
        else:
            self._stack.welcome.open_button.setFocus()

    def _leave_setup(self) -> None:
        if self.page is self._stack.setup:
            self._return_to_page()

    def _reviewed(self) -> None:
        if not self._stack.is_covered:
            self._return_to_page()
        self._describe_review()

    def _describe_review(self) -> None:
        review = self.session.review
        if review is None:
            self.setWindowTitle("Plainscore")
            self.status.line.clear()
            return
        from reporting.report import status_line
        from reporting.wording.periods import main_file

        self.setWindowTitle(f"{main_file(review)} – Plainscore")
        self._top.display(review)
        self._side.annotate(review)
        self.status.line.setText(status_line(review))

    def _searched(self) -> None:
        if review := self.session.review:
            self.page.follow_search(review)
            self._side.annotate(review)

    def _lock(self, locked: bool) -> None:
        enabled = not locked
        if enabled != self._stack.isEnabled():
            for widget in (self._top, self._data_strips, self._side, self._stack):
                widget.setEnabled(enabled)
            self._enable_menus()

    def _refused(self, problem: Problem, attempt: Attempt) -> None:
        from core.questions import Question

        if isinstance(problem, Question):
            self.desk.setting_up.start(attempt)
            return
        ways_on: dict[str, Callable[[], object]] = {}
        if isinstance(problem, ColumnsNotFound):
            ways_on["Add the other file…"] = lambda: self.desk.opener.add_files(attempt)
        readable = bool(attempt.first_tables) or isinstance(problem, WrongEncoding)
        if readable and attempt.opening is not self.session.opening:
            ways_on["Read it another way…"] = lambda: self.desk.setting_up.start(attempt)
        dialogs.refuse(self, problem, ways_on)

    def _show_setup(self, setup: Setup, opening: Opening) -> None:
        from gui.pages.setup import SetupPage

        self.notice.hide()
        page = SetupPage(self.desk, setup, opening, leave=self._return_to_page)
        self._stack.show_setup(page)
        self._fit_surroundings()
        page.take_focus()

    def _zoom(self, zoom: float) -> None:
        """Pages take their sizes as they are built, so all are built again."""
        setup_page = self._stack.setup
        was_checking_claim = self._stack.is_checking_claim
        self._stack.drop_pages()
        theme.apply(theme.Look.dark, zoom)
        self._stack.rebuild_screens()
        self._fit_side()
        self._reviewed()
        if setup_page:
            self._show_setup(setup_page.setup, setup_page.opening)
        if was_checking_claim:
            self._show_claim()

    def _fit_side(self) -> None:
        self._side.fit_to(self.width())
        self._top.line_up_with(self._side.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_side()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tabs(self._body)
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self._stack.is_checking_claim:
            self._leave_claim()
        elif self._stack.is_setting_up and self._stack.isEnabled():
            self._return_to_page()
        else:
            self.status.cancel_job()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        content = event.mimeData()
        from_outside = event.source() is None
        if from_outside and (content.hasUrls() or content.hasText()):
            self._stack.welcome.highlight(True)
            _accept_as_copy(event)

    def dragLeaveEvent(self, _: QDragLeaveEvent) -> None:
        self._stack.welcome.highlight(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._stack.welcome.highlight(False)
        _accept_as_copy(event)
        self.desk.opener.open_content(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._closer.close_if_safe())


def _accept_as_copy(event: QDropEvent) -> None:
    """A move would let the sender delete the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
