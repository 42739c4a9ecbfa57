"""After each change, keeping a recovery copy, and the choices that go with the files."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from core.choices.model import Choices, Source
from core.problems import Problem
from gui.actions.folders import are_own_files
from gui.state.session import Session
from gui.state.shelf import Shelf

if TYPE_CHECKING:
    from core.choices.remembered import Remembered
    from core.review import Review


class _State(NamedTuple):
    """What is to be remembered. It is written when it changes."""

    lineage: object
    choices: Choices
    is_unsaved: bool
    is_slight: bool
    is_bare: bool  # nothing at all was chosen
    files: tuple[Source, ...]  # that the choices go with; none for a sample or a saved review
    saved_as: str
    saved_choices: Choices | None

    def remembered(self, review: Review) -> Remembered:
        """This may wait for the checksums of large files."""
        from core.choices.remembered import Remembered
        from core.choices.saved import SavedReview

        return Remembered(
            SavedReview(self.choices, review.checksums),
            datetime.now().astimezone(),
            self.is_slight,
            self.saved_as,
            self.saved_choices,
        )


class Rememberer(QObject):
    failed = Signal()  # once, when unsaved work could not be copied

    def __init__(self, session: Session, shelf: Shelf) -> None:
        super().__init__(session)
        self._session = session
        self._shelf = shelf
        self._state: _State | None = None
        self._superseded = Event()
        self._has_worked = False  # whether this review has ever had unsaved work
        self._has_failed = False
        session.opened.connect(self._opened)
        session.reviewed.connect(self.update)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.commitDataRequest.connect(self._finish_writing)

    def update(self) -> None:
        review = self._session.review
        state = self._state_of(review) if review else None
        if state == self._state:
            return
        if state and self._state and state.lineage is self._state.lineage:
            self._superseded.set()
        else:
            self._has_worked = False
        self._state = state
        self._superseded = Event()
        if review and state:
            self._has_worked |= state.is_unsaved
            self._queue(partial(self._write, review, state, self._has_worked, self._superseded))
        else:
            self._queue(self._shelf.drop_copy)

    def once_safe(self, work: Callable[[], None]) -> None:
        """Do something to the shelf, unless the open review could not be copied to it."""

        def queue(_: None) -> None:
            if not self._has_failed:
                self._queue(work)

        self._session.lanes.history.start("", lambda: None, queue)

    def leave(self) -> None:
        """The user has closed the window, having saved or declined to. Nothing is to recover."""
        self._queue(self._shelf.drop_copy)

    def _opened(self) -> None:
        if self._state and self._state.lineage is self._session.opening.lineage:
            self._state = self._state._replace(choices=Choices())  # read again: new checksums
        self.update()

    def _finish_writing(self) -> None:
        """The user is logging out, and the process may be ended at any moment from now."""
        self._session.lanes.history.wait()

    def _state_of(self, review: Review) -> _State:
        opening = self._session.opening
        choices = review.choices
        first = self._session.steps.done[0].choices.sources
        began_with_data = bool(opening.effortless) or not opening.saved_as
        return _State(
            opening.lineage,
            choices,
            is_unsaved=opening.would_lose(choices),
            is_slight=opening.is_effortless(choices),
            is_bare=choices in opening.effortless[:1],
            files=first if began_with_data and are_own_files(first) else (),
            saved_as=str(opening.saved_as or ""),
            saved_choices=opening.saved_choices,
        )

    def _queue(self, work: Callable[[], None]) -> None:
        def succeeds() -> bool:
            try:
                work()
            except (OSError, Problem):
                return False
            return True

        self._session.lanes.history.start("", succeeds, self._written)

    def _written(self, succeeded: bool) -> None:
        if not succeeded and not self._has_failed and self._session.has_unsaved_work:
            self._has_failed = True
            self.failed.emit()

    def _write(self, review: Review, state: _State, has_worked: bool, superseded: Event) -> None:
        """Runs on the history lane."""
        if superseded.is_set():
            return
        if state.is_unsaved:
            self._shelf.keep_copy(state.remembered(review))
        else:
            self._shelf.drop_copy()
        if not state.files:
            return
        if state.is_bare:
            if has_worked:  # and took it all back
                self._shelf.drop_earlier(state.files)
        elif has_worked or not self._holds_earlier_work(state.files):
            self._shelf.keep_earlier(state.files, state.remembered(review))

    def _holds_earlier_work(self, files: tuple[Source, ...]) -> bool:
        """A mere look at a file must not wipe out what was chosen for it last time."""
        earlier = self._shelf.earlier(files)
        return earlier is not None and not earlier.is_slight
