"""Opening a recovery copy, whose data may have moved or changed since it was written."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.choices.saved import DataDiffers, SavedReview, with_data_found
from core.problems import Problem
from core.text import quoted
from gui.actions.opening import NEW_OR_CORRECTED
from gui.state.attempts import Attempt, Opening
from gui.state.session import Session, reading_caption
from gui.widgets import dialogs


class Recovery:
    def __init__(self, window: QWidget, session: Session, opening: Opening) -> None:
        self._window = window
        self._session = session
        self._opening = opening

    def start(self, review: SavedReview) -> None:
        first = review.choices.sources[0]
        find = partial(with_data_found, review, Path(first.path).parent)
        self._session.prepare(reading_caption(first), find, self._open, self._not_found)

    def _open(self, review: SavedReview) -> None:
        self._session.open(review.choices, self._opening.afresh())

    def _carry(self, old: SavedReview) -> None:
        unsaved = Opening(lineage=self._opening.lineage)  # not to be saved over the old review
        carry = partial(Attempt.carrying, old, old.choices.sources, unsaved)
        self._session.open_carried(old.choices.sources[0], carry)

    def _not_found(self, problem: Problem) -> None:
        assert isinstance(problem, DataDiffers)
        source = problem.saved.choices.sources[problem.index]
        ways_on: dict[str, Callable[[], object]] = {}
        if problem.missing:
            what = f"{quoted(source.name)} is no longer in {Path(source.path).parent}."
            advice = "Find it, and your review opens as you left it."
        else:
            what = f"{quoted(source.name)} has changed since you reviewed it."
            advice = NEW_OR_CORRECTED
            ways_on["It was corrected"] = partial(self._open, problem.saved)
            ways_on["It is new data"] = partial(self._carry, problem.saved)
        ways_on["Find the file…"] = partial(self._locate, problem)
        dialogs.tell(self._window, what, advice, {**ways_on, "Cancel": None})

    def _locate(self, problem: DataDiffers) -> None:
        def found(paths: list[Path]) -> None:
            self.start(problem.saved.with_path(problem.index, paths[0]))

        source = problem.saved.choices.sources[problem.index]
        kinds = f"The same kind of file (*{Path(source.path).suffix})"
        folder = Path(source.path).parent
        dialogs.choose_files(self._window, "Find the review’s data", folder, kinds, found)
