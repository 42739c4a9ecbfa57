"""The open review, and attempts to change or replace it. A failed attempt leaves it as it was."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.choices.model import Choices, Source
from core.problems import Problem
from gui.state.attempts import SET_UP, Attempt, Opening
from gui.state.jobs import Lanes
from gui.state.steps import Timeline, Trail

if TYPE_CHECKING:
    from core.choices.edits import Edit
    from core.review import Review

Prepared = TypeVar("Prepared")
_SETTLE_MS = 200


def _with_uncounted(choices: Choices, *, taken_from: Choices) -> Choices:
    """Take over the choices that need no recount: the noun, costs, targets and report details."""
    return replace(
        choices, noun=taken_from.noun, scenario=taken_from.scenario, report=taken_from.report
    )


def reading_caption(file: Source | Path) -> str:
    return f"Reading {file.name}"


class Session(QObject):
    """`open` starts from new choices. They then change through `change`, `undo` or `make`."""

    opened = Signal()  # another review, or none
    reviewed = Signal()  # the same review, brought up to date
    accepted = Signal()  # an attempt to change it has given a review
    searched = Signal()  # its slow findings have come
    refused = Signal(object, object)  # a Problem or a Question, and the Attempt that raised it
    stepped = Signal()  # there is something else to undo or redo
    shutting_down = Signal()
    locked = Signal(bool)  # while other files are being opened

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lanes = Lanes(self)
        self.review: Review | None = None
        self.opening = Opening()
        self._timeline = Timeline(Choices())
        self._waiting: list[Callable[[Review], None]] = []
        self._settle = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._settle.timeout.connect(self._recount)

    @property
    def choices(self) -> Choices:
        """The latest choices, which may be ahead of the review's."""
        return self.steps.choices

    @property
    def steps(self) -> Trail:
        return self._timeline.latest

    @property
    def busy(self) -> bool:
        return self.lanes.busy or self._settle.isActive()

    @property
    def has_unsaved_work(self) -> bool:
        return self.review is not None and self.opening.would_lose(self.choices)

    def open(self, choices: Choices, opening: Opening | None = None) -> None:
        self.make(Attempt(opening or Opening(effortless=[choices]), choices))

    def open_carried(self, source: Source, carry: Callable[[], Attempt]) -> None:
        """Make an attempt for which the files must be read first."""
        self.prepare(reading_caption(source), carry, self.make)

    def prepare(
        self,
        caption: str,
        work: Callable[[], Prepared],
        done: Callable[[Prepared], None],
        refused: Callable[[Problem], None] | None = None,
    ) -> None:
        """Do the slow work that comes before an opening, such as checking a saved review's data."""

        def finished(prepared: Prepared) -> None:
            done(prepared)
            if not self.lanes.review.jobs:  # the user is being asked, and may not go on
                self._come_to_rest()

        def stopped(problem: Problem | None) -> None:
            self._come_to_rest()
            self.reviewed.emit()
            if problem:
                (refused or self.lanes.review.refused.emit)(problem)

        self._settle.stop()
        self.step_back()
        self.locked.emit(True)
        self.lanes.review.start(caption, work, finished, stopped)

    def change(
        self, edit: Edit, *, settle: bool = False, called: str = "", in_run: bool = False
    ) -> None:
        """Edit the open review. With `settle`, the recount waits for the edits to pause.

        `called` names the step better than the edit can. Keystrokes and the moves of a drag are
        `in_run`: those of one name make one step, until `end_run`.
        """
        if self.review:
            edited = edit.apply(self.choices)
            self._go_to(self.steps.then(called or edit.called, edited, in_run), settle)

    def end_run(self) -> None:
        self._timeline.end_run()

    def undo(self) -> None:
        self._go_to(self.steps.back())

    def redo(self) -> None:
        self._go_to(self.steps.forward())

    def retry(self, attempt: Attempt, edit: Edit) -> None:
        """Try an attempt again, with an edit."""
        edited = edit.apply(attempt.choices)
        if attempt.opening is not self.opening:
            attempt.opening.note_effortless(edited, following=attempt.choices)
        self.make(Attempt(attempt.opening, edited, attempt.called))

    def make(self, attempt: Attempt) -> None:
        """Make an attempt. Its choices become the session's if they give a review."""
        self._settle.stop()
        self.lanes.search.drop()
        if attempt.opening is self.opening:
            choices = _with_uncounted(attempt.choices, taken_from=self.choices)
            self._timeline.latest = self.steps.then(attempt.called, choices)
            self.stepped.emit()
        else:
            self.step_back()
            self.locked.emit(True)
        self.lanes.review.start(
            reading_caption(attempt.choices.sources[0]),
            partial(attempt.opening.review, attempt.choices),
            partial(self._succeeded, attempt),
            partial(self._stopped, attempt),
        )

    def step_back(self, refused: Choices | None = None) -> None:
        """Give up the choices that the review has not caught up with."""
        self._waiting = []
        self._timeline.give_up(refused)
        self.stepped.emit()

    def when_current(self, use: Callable[[Review], None]) -> None:
        """Call back with the review as soon as it has caught up with the choices."""
        if self.review is None:
            return
        if self.review.choices == self.choices:
            use(self.review)
        else:
            self._waiting.append(use)

    def close(self) -> None:
        self._settle.stop()
        self.lanes.review.drop()
        self.lanes.search.drop()
        self.review = None
        self.opening = Opening()
        self._timeline = Timeline(Choices())
        self._waiting = []
        self.locked.emit(False)
        self.opened.emit()

    def shut_down(self) -> None:
        self.shutting_down.emit()
        self._settle.stop()
        self.lanes.history.wait()
        for lane in self.lanes.all:
            lane.shut_down()

    def _go_to(self, steps: Trail, settle: bool = False) -> None:
        before = self.choices
        if self.review is None or steps == self.steps:
            return
        self._timeline.latest = steps
        self.stepped.emit()
        if _with_uncounted(before, taken_from=steps.choices) == steps.choices:
            self._catch_up(self.review)
            self.reviewed.emit()
        elif settle:
            self.lanes.search.drop()
            self._settle.start()
        else:
            self._recount()

    def _catch_up(self, review: Review) -> None:
        choices = _with_uncounted(review.choices, taken_from=self.choices)
        # A copy loses what the review has worked out for its own choices.
        self.review = review if choices == review.choices else replace(review, choices=choices)
        self._timeline.note_reviewed(choices)

    def _recount(self) -> None:
        self.make(Attempt(self.opening, self.choices, self.steps.to_undo or SET_UP))

    def _succeeded(self, attempt: Attempt, review: Review) -> None:
        newly_opened = attempt.opening is not self.opening
        if attempt.opening.lineage is not self.opening.lineage:
            self._timeline = Timeline(review.choices)
        elif newly_opened:
            self._timeline.latest = self.steps.then(attempt.called, review.choices)
        self.opening = attempt.opening
        self._catch_up(review)
        self._come_to_rest()
        if newly_opened:
            self.opened.emit()
        else:
            self.accepted.emit()
            self.reviewed.emit()
        waiting = self._waiting
        self._waiting = []
        for use in waiting:
            self.when_current(use)

    def _come_to_rest(self) -> None:
        """Unlock the window, and start on the slow findings unless more changes are under way."""
        self.locked.emit(False)
        review = self.review
        is_at_rest = not (self._settle.isActive() or self.lanes.review.jobs)
        if review and is_at_rest and not self.lanes.search.jobs and review.is_searching:
            in_full = review.in_full()
            self.lanes.search.start(
                "", lambda: in_full.is_searching, lambda _: self.searched.emit()
            )

    def _stopped(self, attempt: Attempt, problem: Problem | None) -> None:
        if not self._settle.isActive():
            is_own = problem is not None and attempt.opening is self.opening
            self.step_back(attempt.choices if is_own else None)
        self._come_to_rest()
        self.reviewed.emit()
        if problem:
            self.refused.emit(problem, attempt)
