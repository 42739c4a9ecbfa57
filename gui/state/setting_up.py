"""The work behind the set-up screen. The open review is left alone until a reading is confirmed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gui.state.attempts import SET_UP, Attempt, Opening
from gui.state.session import Session, reading_caption

if TYPE_CHECKING:
    from core.choices.edits import Edit
    from core.setup import Draft, Setup


class SettingUp(QObject):
    unsettled = Signal(object, object)  # a Setup to be confirmed, and the Opening that it is of

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.has_work = False  # whether the screen holds a change, or a table that was pasted
        self._session = session
        self._lane = session.lanes.review
        self._called = SET_UP  # the name of the change that led to the screen
        self._rework_stopped: Callable[[], None] | None = None  # set while one is under way
        self._lane.started.connect(self._stop_rework)

    def start(self, attempt: Attempt | None = None) -> None:
        """Work out the likeliest reading of an attempt, or else of the open review, to be shown."""
        from core.setup import Draft, work_out
        from core.setup_again import reopened

        session = self._session
        opening = attempt.opening if attempt else session.opening
        choices = attempt.choices if attempt else session.choices
        self._called = attempt.called if attempt else SET_UP

        def work() -> Setup:
            draft = Draft(choices) if attempt else reopened(opening.reviewer, choices)
            return work_out(opening.reviewer, draft)

        def done(setup: Setup) -> None:
            session.locked.emit(False)
            self.unsettled.emit(setup, opening)
            self.has_work = choices.is_pasted and opening is not session.opening

        session.prepare(reading_caption(choices.sources[0]), work, done)

    def rework(
        self,
        opening: Opening,
        draft: Draft,
        done: Callable[[Setup], None],
        stopped: Callable[[], None],
    ) -> None:
        """Work a reading out again after a change."""
        from core.setup import work_out

        def finished(setup: Setup) -> None:
            self._rework_stopped = None
            done(setup)

        self._session.step_back()  # this job may replace that of a reading just confirmed
        self._session.locked.emit(False)
        work = partial(work_out, opening.reviewer, draft)
        caption = reading_caption(draft.choices.sources[0])
        self._lane.start(caption, work, finished, lambda _: self._stop_rework())
        self._rework_stopped = stopped
        self.has_work = True

    def leave(self) -> None:
        self.has_work = False
        if self._rework_stopped:
            self._rework_stopped = None
            self._lane.drop()

    def reply(self, opening: Opening, setup: Setup, edit: Edit) -> None:
        """Answer a reading's only question."""
        self._session.retry(Attempt(opening, setup.draft.choices, self._called), edit)

    def confirm(self, opening: Opening, setup: Setup) -> None:
        """Make a reading, with all that was guessed in it, the user's own."""
        if opening is not self._session.opening and not setup.draft.has_replies:
            opening.note_effortless(setup.choices, following=setup.draft.choices)
        self._session.make(Attempt(opening, setup.choices, self._called))

    def _stop_rework(self) -> None:
        """It was cancelled, or another job has taken its place."""
        stopped, self._rework_stopped = self._rework_stopped, None
        if stopped:
            stopped()
