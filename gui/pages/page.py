"""What the pages have in common."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from gui.actions.exporting import Exporter
from gui.actions.freshness import Freshness
from gui.actions.offering import Offerer
from gui.actions.opening import Opener
from gui.actions.recent import RecentFiles
from gui.actions.saving import Saver
from gui.actions.undoing import Undoer
from gui.state.session import Session
from gui.state.setting_up import SettingUp
from gui.widgets.layouts import BoxContent, framed, scroll_page_to, vbox

if TYPE_CHECKING:
    from core.review import Review

_LAYOUT_SETTLES_MS = 30
_ROOM_AROUND_A_LINE = 24


@dataclass(frozen=True)
class Desk:
    """What a page may use."""

    session: Session
    setting_up: SettingUp
    opener: Opener
    recent: RecentFiles
    saver: Saver
    exporter: Exporter
    undoer: Undoer
    freshness: Freshness
    offerer: Offerer
    follow: Callable[[Hashable], None]  # acts on a link's key


def build_desk(
    window: QWidget,
    session: Session,
    follow: Callable[[Hashable], None],
    show_words: Callable[[], None],
) -> Desk:
    setting_up = SettingUp(session)
    recent = RecentFiles(session)
    freshness = Freshness(window, session, show_words)
    saver = Saver(window, session, recent, freshness, setting_up)
    return Desk(
        session=session,
        setting_up=setting_up,
        opener=Opener(window, session, recent, saver),
        recent=recent,
        saver=saver,
        exporter=Exporter(window, session, freshness),
        undoer=Undoer(window, session),
        freshness=freshness,
        offerer=Offerer(window, session, saver, recent, setting_up),
        follow=follow,
    )


class Page(QScrollArea):
    """Only the page in view is told of a new review. The others catch up when they are shown."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.desk = desk
        self.session = desk.session
        self.finding_parts: dict[str, QWidget] = {}  # by kind, those that are not at the top
        self._steps: list[Callable[[], None]] = []
        self._pause = QTimer(self, singleShot=True, interval=1)
        self._pause.timeout.connect(self._take_step)
        self._scroll: Callable[[], None] = lambda: None
        self._settling = QTimer(self, singleShot=True, interval=_LAYOUT_SETTLES_MS)
        self._settling.timeout.connect(lambda: self._scroll())

    @property
    def unfinished(self) -> bool:
        return self._pause.isActive() or self._settling.isActive()

    def later(self, *steps: Callable[[], None]) -> None:
        """Fill in the lower parts one at a time, letting the window paint and answer in between."""
        self._steps = list(steps)
        self._pause.start()

    def _take_step(self) -> None:
        self._steps.pop(0)()
        if self._steps:
            self._pause.start()

    def reveal(self, kind: str) -> None:
        """Scroll to the part that has more on a kind of finding, once all parts are filled in."""
        part = self.finding_parts.get(kind)
        if part:
            self.later(*self._steps, lambda: self.bring_into_view(part))
        else:
            self.verticalScrollBar().setValue(0)

    def bring_into_view(self, widget: QWidget) -> None:
        """Scroll no further than is needed, once the page has been laid out."""
        self._scroll = lambda: scroll_page_to(widget, widget.rect())
        self._settling.start()

    def bring_height_into_view(self, widget: QWidget, y: int) -> None:
        """The same, for one height within a widget that may be taller than the page."""
        line = QRect(0, y - _ROOM_AROUND_A_LINE, 1, 2 * _ROOM_AROUND_A_LINE)
        self._scroll = lambda: scroll_page_to(widget, line)
        self._settling.start()

    def fill(
        self, *contents: BoxContent, spacing: int = 10, margins: tuple[int, int] = (26, 16)
    ) -> None:
        self.setWidget(framed(vbox(*contents, spacing=spacing), margins=margins))

    def display(self, review: Review) -> None:
        """Show a review. Pages that need none leave this alone."""

    def follow_search(self, review: Review) -> None:
        """Add the slow findings, which have just come. Only pages that show them do anything."""
