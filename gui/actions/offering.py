"""Offering what the window remembers: work to recover, and the earlier choices for a file."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.choices.model import Choices
from core.text import quoted_list
from gui.actions.claim_keeping import ClaimKeeper
from gui.actions.folders import are_own_files
from gui.actions.recent import RecentFiles
from gui.actions.remembering import Rememberer
from gui.actions.saving import Saver
from gui.state.attempts import Attempt, Opening
from gui.state.session import Session
from gui.state.setting_up import SettingUp
from gui.state.shelf import Abandoned, Shelf, history_folder
from gui.widgets import dialogs

if TYPE_CHECKING:
    from core.choices.remembered import Remembered
    from core.setup import Setup


class Offer(NamedTuple):
    """One line, and its buttons. It never stands in the way of other work."""

    text: str
    actions: Mapping[str, Callable[[], object]]


class _Earlier(NamedTuple):
    opening: Opening  # that it is offered for
    remembered: Remembered


def _names(remembered: Remembered) -> str:
    names = [source.name for source in remembered.review.choices.sources]
    return quoted_list(names, 2)


def _moment(when: datetime) -> str:
    from core.periods.calendar import month_name

    today = datetime.now().astimezone().date()
    if when.date() == today:
        return f"today at {when:%H:%M}"
    year = "" if when.year == today.year else f" {when.year}"
    return f"on {when.day} {month_name(when)}{year}"


class Offerer(QObject):
    changed = Signal()

    def __init__(
        self,
        window: QWidget,
        session: Session,
        saver: Saver,
        recent: RecentFiles,
        setting_up: SettingUp,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._saver = saver
        self._recent = recent
        self._shelf = Shelf(history_folder())
        self._lane = session.lanes.history
        self.rememberer = Rememberer(session, self._shelf)
        self.claims = ClaimKeeper(session, self._shelf)
        self.claims.offer_changed.connect(self.changed)
        self._abandoned: list[Abandoned] = []
        self._recovering: tuple[Abandoned, Opening] | None = None
        self._earlier: _Earlier | None = None
        self._in_view = session.opening.lineage  # of the review, or of the set-up screen
        self._looked_up: object = None  # the lineage for which earlier choices were last sought
        self._warns = False
        session.opened.connect(self._opened)
        setting_up.unsettled.connect(self._unsettled)
        self.rememberer.failed.connect(partial(self._warn, True))
        self._lane.start("", self._shelf.abandoned, self._show_abandoned)

    @property
    def offer(self) -> Offer | None:
        if self._warns:
            text = "No recovery copy can be kept on this computer, so save your review often."
            return Offer(text, {"Dismiss": partial(self._warn, False)})
        earlier = self._earlier
        if earlier and earlier.opening.lineage is self._in_view and self._is_news(earlier):
            return self._offer_earlier(earlier)
        if self._abandoned:
            return self._offer_recovery(self._abandoned[0])
        claims = self.claims
        if claims.can_recover:
            return Offer(
                "Plainscore closed while you were checking a claim.",
                {"Recover it": claims.recover, "Later": claims.put_off, "Delete it": claims.delete},
            )
        return None

    def show_for_open_review(self) -> None:
        """The set-up screen, if there was one, has been left."""
        self._in_view = self._session.opening.lineage
        self.changed.emit()

    def clear_history(self) -> None:
        dialogs.tell(
            self._window,
            "Clear the history?",
            "Plainscore will forget the recent files, the choices that it remembers for them, and "
            "any unsaved review that waits to be recovered. Your files and saved reviews stay.",
            {"Cancel": None, "Clear the history": self._clear},
        )

    def _clear(self) -> None:
        self._recent.forget_all()
        self._session.opening.remembered = None
        self._earlier = None
        self._abandoned = []
        self.claims.put_off()
        self._lane.start("", self._shelf.clear, lambda _: None)
        self.changed.emit()

    def _warn(self, warns: bool) -> None:
        self._warns = warns
        self.changed.emit()

    def _opened(self) -> None:
        opening = self._session.opening
        if self._recovering and self._recovering[1].lineage is opening.lineage:
            copy, _ = self._recovering
            self._recovering = None
            self._drop_from_offer(copy)
            self.rememberer.once_safe(partial(self._shelf.release, copy))
        if opening.remembered:
            self._earlier = None
        self._look_up(opening, self._session.choices)

    def _unsettled(self, setup: Setup, opening: Opening) -> None:
        self._look_up(opening, setup.choices)

    def _look_up(self, opening: Opening, choices: Choices) -> None:
        def found(remembered: Remembered | None) -> None:
            self._earlier = _Earlier(opening.afresh(), remembered) if remembered else None
            self.changed.emit()

        self._in_view = opening.lineage
        is_dropped = bool(opening.effortless) and are_own_files(choices.sources)
        if is_dropped and opening.lineage is not self._looked_up:
            self._looked_up = opening.lineage
            self._lane.start("", partial(self._shelf.earlier, choices.sources), found)
        self.changed.emit()

    def _is_news(self, earlier: _Earlier) -> bool:
        """Whether it would change anything that is not on offer to be recovered."""
        review = earlier.remembered.review
        if any(copy.remembered.review == review for copy in self._abandoned[:1]):
            return False
        if earlier.opening.lineage is not self._session.opening.lineage:
            return True
        if earlier.remembered.is_slight and self._session.choices.sought:
            return False  # the question has been answered afresh
        return review.choices != self._session.choices

    def _offer_earlier(self, earlier: _Earlier) -> Offer:
        kept = earlier.remembered
        return Offer(
            f"You made choices for {_names(kept)} {_moment(kept.when)}.",
            {"Use those choices": partial(self._use, earlier), "Dismiss": self._dismiss_earlier},
        )

    def _dismiss_earlier(self) -> None:
        self._earlier = None
        self.changed.emit()

    def _use(self, earlier: _Earlier) -> None:
        """The files are read again, so that the choices are fitted to what they hold now."""
        session = self._session
        old = earlier.remembered.review
        is_open = earlier.opening.lineage is session.opening.lineage
        opening = session.opening if is_open else earlier.opening

        def fit() -> Attempt:
            attempt = Attempt.carrying(old, old.choices.sources, opening)
            attempt.opening.remembered = attempt.choices
            return replace(attempt, called="earlier choices")

        session.open_carried(old.choices.sources[0], fit)

    def _show_abandoned(self, copies: list[Abandoned]) -> None:
        self._abandoned = copies
        self.changed.emit()

    def _offer_recovery(self, copy: Abandoned) -> Offer:
        kept = copy.remembered
        return Offer(
            f"Plainscore closed before you saved your review of {_names(kept)}, "
            f"last changed {_moment(kept.when)}.",
            {
                "Recover it": partial(self._recover, copy),
                "Later": partial(self._drop_from_offer, copy),
                "Delete it": partial(self._delete, copy),
            },
        )

    def _drop_from_offer(self, copy: Abandoned) -> None:
        self._show_abandoned([each for each in self._abandoned if each is not copy])

    def _delete(self, copy: Abandoned) -> None:
        def delete() -> None:
            self._lane.start("", partial(self._shelf.discard, copy), lambda _: None)
            if self._earlier and self._earlier.remembered.review == copy.remembered.review:
                self._earlier = None
            self._drop_from_offer(copy)

        dialogs.tell(
            self._window,
            f"Delete the unsaved review of {_names(copy.remembered)}?",
            "What you typed and chose in it cannot be brought back. Your files stay as they are.",
            {"Cancel": None, "Delete the review": delete},
        )

    def _recover(self, copy: Abandoned) -> None:
        """The copy is given up only once this window has its own."""
        from gui.actions.recovering import Recovery

        kept = copy.remembered
        saved_as = Path(kept.saved_as) if kept.saved_as else None
        opening = Opening(saved_as, kept.saved_choices)
        self._recovering = (copy, opening)
        recovery = Recovery(self._window, self._session, opening)
        self._saver.keeping_work(partial(recovery.start, kept.review))
