"""Saving the review. Nothing typed is lost without asking."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.choices.model import REVIEW_SUFFIX, Choices, is_review
from core.output import free_name
from core.problems import Problem
from gui.actions.folders import are_own_files, suggested_path
from gui.actions.freshness import Freshness
from gui.actions.recent import RecentFiles
from gui.state.attempts import Opening
from gui.state.session import Session
from gui.state.setting_up import SettingUp
from gui.widgets import dialogs

if TYPE_CHECKING:
    from core.review import Review

_LOST = "What you have typed and chosen would otherwise be lost."
_REMEMBERED = (
    "Plainscore remembers your choices for recent files, on this computer. "
    "Only a saved review keeps them for good."
)


class Saver(QObject):
    saved = Signal(object)  # the path

    def __init__(
        self,
        window: QWidget,
        session: Session,
        recent: RecentFiles,
        freshness: Freshness,
        setting_up: SettingUp,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._recent = recent
        self._setting_up = setting_up
        self._freshness = freshness
        self._is_saving = False
        self._after_saving: list[Callable[[], object]] = []

    @property
    def has_work_to_keep(self) -> bool:
        return self._session.has_unsaved_work or self._setting_up.has_work

    def keeping_work(self, go_on: Callable[[], object]) -> None:
        """Do something that ends the open review, after offering to save any unsaved work."""
        if self._is_saving:
            self._after_saving.append(partial(self.keeping_work, go_on))
            return
        if self._setting_up.has_work:
            self._ask_about_set_up(go_on)
            return
        if not self._session.has_unsaved_work:
            go_on()
            return
        save = partial(self.save, then=partial(self.keeping_work, go_on))  # more may be typed
        session = self._session
        is_remembered = not session.opening.saved_as and are_own_files(session.choices.sources)
        dialogs.tell(
            self._window,
            "Save this review first?",
            _REMEMBERED if is_remembered else _LOST,
            {"Save the review": save, "Don’t save": go_on, "Cancel": None},
        )

    def _ask_about_set_up(self, go_on: Callable[[], object]) -> None:
        def leave() -> None:
            self._setting_up.has_work = False
            self.keeping_work(go_on)

        dialogs.tell(
            self._window,
            "Leave this set-up unfinished?",
            "What you have pasted or chosen here would be lost.",
            {"Go back": None, "Leave it": leave},
        )

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self._is_saving:
            self._after_saving.append(partial(self.save, then))
        elif path := self._session.opening.saved_as:
            self._save_to(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        if not self._session.choices.sources:  # the review closed while the user was being asked
            if then:
                then()
            return
        dialogs.choose_target(
            self._window,
            "Save the review",
            suggested_path(self._session, "", REVIEW_SUFFIX),
            f"Plainscore review (*{REVIEW_SUFFIX})",
            lambda path: self._save_to(path, then, confirmed=True),
            self._session.choices.input_paths,
        )

    def _save_to(
        self, path: Path, then: Callable[[], object] | None, confirmed: bool = False
    ) -> None:
        if not is_review(path):
            path = free_name(path.parent, path.name, REVIEW_SUFFIX)
        opening = self._session.opening

        def finish(choices: Choices) -> None:
            waiting = self._end_saving()
            opening.note_saved(path, choices)
            current = self._session.opening
            if current.lineage is opening.lineage:  # its files may have been read again meanwhile
                current.note_saved(path, choices)
                self._recent.remember_open_review()
            self.saved.emit(path)
            if then:
                then()
            for go_on in waiting:
                go_on()

        def start(review: Review) -> None:
            self._is_saving = True
            work = partial(_write, path, review, _last_seen(opening, path), confirmed)
            stopped = partial(self._not_saved, path, then)
            self._session.lanes.export.start("Saving the review", work, finish, stopped)

        self._freshness.with_figures(start)

    def _end_saving(self) -> list[Callable[[], object]]:
        """Return what was asked for in the meantime."""
        waiting = self._after_saving
        self._after_saving = []
        self._is_saving = False
        return waiting

    def _not_saved(
        self, path: Path, then: Callable[[], object] | None, problem: Problem | None
    ) -> None:
        from core.choices.saved import SavedElsewhere, SavedForOtherData

        self._end_saving()
        if isinstance(problem, SavedElsewhere):
            copy = free_name(path.parent, path.stem, REVIEW_SUFFIX)
            save_copy = partial(self._save_to, copy, then)
            actions = {"Save mine as a copy": save_copy, "Cancel": None}
            dialogs.tell(self._window, problem.what, problem.advice, actions)
        elif isinstance(problem, SavedForOtherData):
            ways = {
                "Save as a new review…": partial(self.save_as, then),
                "Replace it": partial(self._save_to, path, then, confirmed=True),
                "Cancel": None,
            }
            dialogs.tell(self._window, problem.what, problem.advice, ways)
        elif problem:
            elsewhere = partial(self.save_as, then)
            dialogs.refuse(self._window, problem, {"Choose another place…": elsewhere})


def _last_seen(opening: Opening, path: Path) -> Choices | None:
    """What this window knows the file to hold, if it is the open review's own."""
    if opening.saved_as and opening.saved_as.resolve() == path.resolve():
        return opening.saved_choices
    return None


def _write(path: Path, review: Review, last_seen: Choices | None, confirmed: bool) -> Choices:
    from core.choices import saved

    to_save = saved.SavedReview(review.choices, review.checksums)
    if last_seen:
        saved.check_is_as_last_seen(path, last_seen, review.choices)
    if last_seen and not confirmed:
        saved.check_is_for_same_data(path, to_save)
    saved.save(path, to_save, confirmed=confirmed)
    return review.choices
