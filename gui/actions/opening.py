"""Every way to open something: files, samples, pasted tables, typed counts and saved reviews."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.choices.model import REVIEW_SUFFIX, Choices, Paper, ReportDetails, Source, is_review
from core.choices.own_words import has_words
from core.problems import Problem
from gui.actions.folders import working_folder
from gui.actions.recent import RecentFiles
from gui.actions.saving import Saver
from gui.state.attempts import Attempt, Opening
from gui.state.session import Session, reading_caption
from gui.widgets import dialogs
from resources.samples import Sample

if TYPE_CHECKING:
    from core.choices.edits import Edit
    from core.choices.saved import DataDiffers, SavedReview
    from core.review import Review

NEW_OR_CORRECTED = (
    "If it holds new data, the set-up is kept, and not what you wrote about the old. "
    "If it was only corrected, your words are kept too, for you to check."
)
_LETTER_COUNTRIES = (
    QLocale.Country.UnitedStates,
    QLocale.Country.Canada,
    QLocale.Country.Mexico,
    QLocale.Country.Chile,
    QLocale.Country.Colombia,
    QLocale.Country.Philippines,
)


def local_paper() -> Paper:
    return Paper.LETTER if QLocale.system().territory() in _LETTER_COUNTRIES else Paper.A4


def _first_choices(*sources: Source) -> Choices:
    return Choices(sources, report=ReportDetails(paper=local_paper()))


def _data_patterns() -> str:
    from core.reading.formats import OFFERED_SUFFIXES

    others = [suffix for suffix in OFFERED_SUFFIXES if suffix != ".csv"]
    return " ".join(f"*{suffix}" for suffix in [".csv", *others])


class Opener:
    def __init__(
        self, window: QWidget, session: Session, recent: RecentFiles, saver: Saver
    ) -> None:
        self._window = window
        self._session = session
        self._recent = recent
        self._saver = saver

    def choose(self) -> None:
        if entries := self._recent.entries:
            latest_paths = entries[0]
            folder = latest_paths[0].parent
        else:
            folder = working_folder(self._session)
        kinds = f"Predictions and saved reviews ({_data_patterns()} *{REVIEW_SUFFIX})"
        dialogs.choose_files(self._window, "Open predictions", folder, kinds, self.open_paths)

    def open_paths(self, paths: list[Path]) -> None:
        """Open data, a saved review, or a saved review on the data that comes with it."""
        if any(map(is_review, paths)):
            self._open_with_review([path.absolute() for path in paths])
        elif paths:
            self._find_data(paths, lambda sources: self._start(_first_choices(*sources)))

    def open_sample(self, sample: Sample) -> None:
        choices = _first_choices(*Source.of_paths([sample.path]))
        self._start(replace(choices, noun=sample.noun, sought=sample.sought))

    def open_content(self, content: QMimeData | None) -> None:
        """Open what was dropped or pasted: files, or a table as text."""
        urls = content.urls() if content else []
        paths = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        if paths:
            self.open_paths(paths)
        elif content and len(content.text().strip().splitlines()) > 1:
            pasted = Source(text=content.text(), title="Pasted table", encoding="utf-8")
            self._start(_first_choices(pasted))
        else:
            dialogs.tell(
                self._window,
                "That is not a table.",
                "In your spreadsheet, select the cells with their headers and copy them. "
                "Then paste again.",
            )

    def paste(self) -> None:
        self.open_content(QGuiApplication.clipboard().mimeData())

    def open_counts(self, counts: Source) -> None:
        self._start(_first_choices(counts))

    def add_files(self, attempt: Attempt | None = None) -> None:
        """Add files to compare with the open review, or to an attempt that lacked them."""
        if attempt:
            self.choose_more(partial(self._session.retry, attempt))
        else:
            self.choose_more(self._session.change, to_compare=True)

    def choose_more(self, chosen: Callable[[Edit], None], to_compare: bool = False) -> None:
        """Call back with the edit that adds the files which the user picks."""
        from core.choices.source_edits import AddSources

        def add(paths: list[Path]) -> None:
            chosen(AddSources(Source.of_paths(paths), to_compare))

        self._choose_data("Add a file to this review", working_folder(self._session), add)

    def use_with_another_file(self) -> None:
        """Repeat the open review on other data."""
        self._choose_other_data(working_folder(self._session), self._repeat_open_review)

    def add_next_period(self) -> None:
        from reporting.wording.next_period import why_no_next_period
        from reporting.wording.periods import files_in_short

        def extend(paths: list[Path], review: Review) -> None:
            added = Source.of_paths(paths)
            if problem := why_no_next_period(review, added):
                dialogs.refuse(self._window, problem)
            else:
                carry = partial(Attempt.extending, review, added, files_in_short(review))
                self._session.open_carried(added[0], carry)

        def chosen(paths: list[Path]) -> None:
            self._carrying_on(partial(extend, paths))

        review = self._session.review
        if problem := review and why_no_next_period(review, ()):
            dialogs.refuse(self._window, problem)
        else:
            self._choose_data("Add the next period", working_folder(self._session), chosen)

    def take_as_new_data(self) -> None:
        """Repeat the open review on what its own files hold now."""
        self._repeat_open_review(self._session.choices.sources)

    def close(self) -> None:
        self._saver.keeping_work(self._session.close)

    def _start(self, choices: Choices) -> None:
        self._saver.keeping_work(lambda: self._session.open(choices))

    def _find_data(self, paths: list[Path], found: Callable[[tuple[Source, ...]], None]) -> None:
        """A folder stands for the data in it, and looking through one may take a while."""
        if not any(map(os.path.isdir, paths)):
            found(Source.of_paths(paths))
            return
        from core.reading.folders import sources_at

        self._session.prepare("Looking for data", partial(sources_at, paths), found)

    def _choose_data(self, title: str, folder: Path, chosen: Callable[[list[Path]], None]) -> None:
        dialogs.choose_files(self._window, title, folder, f"Tables ({_data_patterns()})", chosen)

    def _open_with_review(self, paths: list[Path]) -> None:
        from core.choices import saved

        try:
            review = saved.review_among(paths)
        except Problem as problem:
            dialogs.refuse(self._window, problem)
            return
        assert review

        def found(data: tuple[Source, ...]) -> None:
            self._saver.keeping_work(partial(self._open_saved_on, review, data))

        self._find_data([path for path in paths if path != review], found)

    def _open_saved_on(self, path: Path, data: tuple[Source, ...]) -> None:
        """A review that comes with its own files is simply opened."""
        from core.choices import saved

        def loaded(review: SavedReview) -> None:
            own = {os.path.realpath(source.path) for source in review.choices.sources}
            if not data or own == {os.path.realpath(source.path) for source in data}:
                self._open_saved(path)
            else:
                self._repeat(lambda: review, data)

        self._session.prepare(reading_caption(path), partial(saved.load, path), loaded)

    def _open_saved(self, path: Path, relocated: SavedReview | None = None) -> None:
        """`relocated` is the review at `path`, once the user has pointed out its data."""

        def find_data() -> Choices:
            from core.choices import saved

            return saved.with_data_found(relocated or saved.load(path), path.parent).choices

        def found(choices: Choices) -> None:
            self._session.open(choices, Opening(path, choices, data_differs=relocated is not None))

        refused = partial(self._not_opened, path)
        self._session.prepare(reading_caption(path), find_data, found, refused)

    def _choose_other_data(
        self, folder: Path, chosen: Callable[[tuple[Source, ...]], None]
    ) -> None:
        title = "Repeat this review on another file"
        self._choose_data(title, folder, lambda paths: chosen(Source.of_paths(paths)))

    def _repeat_open_review(self, sources: tuple[Source, ...]) -> None:
        from core.choices.saved import SavedReview

        def repeat(review: Review) -> None:
            self._repeat(lambda: SavedReview(review.choices, review.checksums), sources)

        self._carrying_on(repeat)

    def _carrying_on(self, carry: Callable[[Review], None]) -> None:
        """First offer to save whatever would not go along."""
        go_on = partial(self._session.when_current, carry)
        choices = self._session.choices
        if self._session.opening.saved_as or choices.is_pasted or has_words(choices.report):
            self._saver.keeping_work(go_on)
        else:  # all that was chosen goes along
            go_on()

    def _repeat(self, earlier: Callable[[], SavedReview], sources: tuple[Source, ...]) -> None:
        """Open other data with an earlier review's set-up, as a review that is yet to be saved."""

        def carry() -> Attempt:
            return Attempt.carrying(earlier(), sources, Opening())

        self._session.open_carried(sources[0], carry)

    def _not_opened(self, path: Path, problem: Problem) -> None:
        from core.choices.saved import DataDiffers

        if not isinstance(problem, DataDiffers):
            dialogs.refuse(self._window, problem)
            return
        choices = problem.saved.choices
        repeat = partial(self._repeat, lambda: problem.saved)
        locate = partial(self._locate, path, problem)
        ways_on: dict[str, Callable[[], object]] = {}
        advice = problem.advice
        if problem.missing:
            ways_on["Find the file…"] = locate
            ways_on["Use with another file…"] = partial(
                self._choose_other_data, path.parent, repeat
            )
        else:
            advice = NEW_OR_CORRECTED
            opening = Opening(path, choices, data_differs=True)
            ways_on["It is new data"] = partial(repeat, choices.sources)
            ways_on["It was corrected"] = partial(self._session.open, choices, opening)
            ways_on["Find the old file…"] = locate
        dialogs.tell(self._window, problem.what, advice, {**ways_on, "Cancel": None})

    def _locate(self, path: Path, problem: DataDiffers) -> None:
        def found(paths: list[Path]) -> None:
            self._open_saved(path, problem.saved.with_path(problem.index, paths[0]))

        self._choose_data("Find the review’s data", path.parent, found)
