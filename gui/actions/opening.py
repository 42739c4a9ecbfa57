"""Every way to open something: files, samples, pasted tables, typed counts and saved reviews."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.choices.model import REVIEW_SUFFIX, Choices, Paper, ReportDetails, Source, is_review
from core.problems import Problem
from gui.actions.folders import working_folder
from gui.actions.recent import RecentFiles
from gui.actions.saving import Saver
from gui.state.attempts import Attempt, Opening
from gui.state.session import Session
from gui.widgets import dialogs
from resources.samples import Sample

if TYPE_CHECKING:
    from core.choices.edits import Edit
    from core.choices.saved import DataDiffers, SavedReview

_LETTER_COUNTRIES = (
    QLocale.Country.UnitedStates,
    QLocale.Country.Canada,
    QLocale.Country.Mexico,
    QLocale.Country.Chile,
    QLocale.Country.Colombia,
    QLocale.Country.Philippines,
)


def _first_choices(*sources: Source) -> Choices:
    paper = Paper.LETTER if QLocale.system().territory() in _LETTER_COUNTRIES else Paper.A4
    return Choices(sources, report=ReportDetails(paper=paper))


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
        """Open the first saved review among the paths, or else all of them as data."""
        reviews = [path for path in paths if is_review(path)]
        if reviews:
            self._saver.keeping_work(lambda: self._open_saved(reviews[0].absolute()))
        elif paths:
            self._start(_first_choices(*Source.of_paths(paths)))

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

    def type_counts(self) -> None:
        from gui.actions.typing_counts import ask_for_counts

        ask_for_counts(self._window, lambda source: self._start(_first_choices(source)))

    def add_files(self, attempt: Attempt | None = None) -> None:
        """Add files to the open review, or to an attempt that lacked them."""
        session = self._session
        self.choose_more(partial(session.retry, attempt) if attempt else session.change)

    def choose_more(self, chosen: Callable[[Edit], None]) -> None:
        """Call back with the edit that adds the files which the user picks."""
        from core.choices.source_edits import AddSources

        def add(paths: list[Path]) -> None:
            chosen(AddSources(Source.of_paths(paths)))

        self._choose_data("Add a file to this review", working_folder(self._session), add)

    def use_with_another_file(self, choices: Choices | None = None) -> None:
        """Repeat the open review, or the given choices, on other data."""
        from core.choices.source_edits import UseOtherData

        repeated = Attempt(Opening(), choices or self._session.choices)

        def repeat(paths: list[Path]) -> None:
            self._session.retry(repeated, UseOtherData(Source.of_paths(paths)))

        folder = working_folder(self._session)
        self._choose_data("Repeat this review on another file", folder, repeat)

    def reload(self) -> None:
        self._session.open(self._session.choices, self._session.opening.afresh())

    def close(self) -> None:
        self._saver.keeping_work(self._session.close)

    def _start(self, choices: Choices) -> None:
        self._saver.keeping_work(lambda: self._session.open(choices))

    def _choose_data(self, title: str, folder: Path, chosen: Callable[[list[Path]], None]) -> None:
        dialogs.choose_files(self._window, title, folder, f"Tables ({_data_patterns()})", chosen)

    def _open_saved(self, path: Path, relocated: SavedReview | None = None) -> None:
        """`relocated` is the review at `path`, once the user has pointed out its data."""

        def find_data() -> Choices:
            from core.choices import saved

            return saved.with_data_found(relocated or saved.load(path), path.parent).choices

        def found(choices: Choices) -> None:
            self._session.open(choices, Opening(path, choices, data_differs=relocated is not None))

        refused = partial(self._not_opened, path)
        self._session.prepare(f"Reading {path.name}", find_data, found, refused)

    def _not_opened(self, path: Path, problem: Problem) -> None:
        from core.choices.saved import DataDiffers

        if not isinstance(problem, DataDiffers):
            dialogs.refuse(self._window, problem)
            return
        choices = problem.saved.choices
        ways_on: dict[str, Callable[[], object]] = {}
        ways_on["Find the file…"] = partial(self._locate, path, problem)
        if problem.missing:
            ways_on["Use with another file…"] = partial(self.use_with_another_file, choices)
        else:
            opening = Opening(path, choices, data_differs=True)
            ways_on["Use it as it is now"] = partial(self._session.open, choices, opening)
        dialogs.tell(self._window, problem.what, problem.advice, {**ways_on, "Cancel": None})

    def _locate(self, path: Path, problem: DataDiffers) -> None:
        def found(paths: list[Path]) -> None:
            self._open_saved(path, problem.saved.with_path(problem.index, paths[0]))

        self._choose_data("Find the review’s data", path.parent, found)
