"""Sending the review out: the PDF, the slides, the printer, the figures and the clipboard."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.output import write_whole
from core.problems import Problem
from gui.actions.folders import suggested_path
from gui.actions.freshness import Freshness
from gui.state.session import Session
from gui.widgets import dialogs

if TYPE_CHECKING:
    from core.review import Review
    from reporting.pdf.writer import Pdf


def build_pdf(review: Review) -> Pdf:
    from reporting.pdf.writer import render
    from reporting.report import build_document

    return render(build_document(review))


class Exporter(QObject):
    written = Signal(object)  # the path

    def __init__(self, window: QWidget, session: Session, freshness: Freshness) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._freshness = freshness

    def export_pdf(self) -> None:
        """Write the PDF beside the data, under a name that is not taken, without asking."""

        def export(_: Review) -> None:
            path = suggested_path(self._session, "review", ".pdf")
            if os.access(path.parent, os.W_OK):
                self._export_to(path)
            else:
                self.export_pdf_as()

        self._session.when_current(export)  # the name holds the period

    def export_pdf_as(self) -> None:
        suggested = suggested_path(self._session, "review", ".pdf")
        export = partial(self._export_to, confirmed=True)
        self._choose_target("Export the PDF", suggested, "PDF (*.pdf)", export)

    def export_slides(self) -> None:
        def save(path: Path, review: Review, inputs: list[Path]) -> None:
            from reporting.slides.writer import render_slides
            from reporting.talk import build_deck

            write_whole(path, render_slides(build_deck(review)), inputs, confirmed=True)

        def start(path: Path, review: Review) -> None:
            self.write(path, partial(save, path, review, self.inputs()), self.export_slides)

        def chosen(path: Path) -> None:
            self._freshness.with_figures_and_words(partial(start, path))

        suggested = suggested_path(self._session, "slides", ".pptx")
        self._choose_target("Export the slides", suggested, "PowerPoint slides (*.pptx)", chosen)

    def export_figures(self) -> None:
        def save(path: Path, review: Review) -> None:
            from reporting.exports.figures import save_figures

            save_figures(path, review, confirmed=True)

        def chosen(path: Path) -> None:
            self._freshness.with_figures(
                lambda review: self.write(path, partial(save, path, review), self.export_figures)
            )

        suggested = suggested_path(self._session, "figures", ".xlsx")
        self._choose_target("Export all figures", suggested, "Excel workbook (*.xlsx)", chosen)

    def _choose_target(
        self, title: str, suggested: Path, kinds: str, chosen: Callable[[Path], object]
    ) -> None:
        dialogs.choose_target(self._window, title, suggested, kinds, chosen, self.inputs())

    def print(self) -> None:
        from gui.actions.printing import has_printer, print_pdf

        if not has_printer():
            dialogs.tell(
                self._window,
                "No printer is set up on this computer.",
                "Add one in the system’s settings, or export the PDF and print it elsewhere.",
                {"Export PDF": self.export_pdf, "Cancel": None},
            )
            return
        self._with_pdf(
            lambda review, pdf: print_pdf(self._window, pdf.content, review.choices.report.paper)
        )

    def copy_verdict(self) -> None:
        from reporting.sections.summary import in_words

        def words(review: Review) -> str:
            return "\n\n".join(map(str, in_words(review.in_full())))

        def copy(review: Review) -> None:
            lane = self._session.lanes.export
            lane.start("Copying", partial(words, review), QGuiApplication.clipboard().setText)

        self._freshness.with_figures(copy)

    def write(self, path: Path, work: Callable[[], None], elsewhere: Callable[[], None]) -> None:
        """Queue the work that writes a file. If it is refused, offer to try `elsewhere`."""

        def stopped(problem: Problem | None) -> None:
            if problem:
                dialogs.refuse(self._window, problem, {"Choose another place…": elsewhere})

        self._session.lanes.export.start(
            f"Writing {path.name}", work, lambda _: self.written.emit(path), stopped
        )

    def inputs(self) -> list[Path]:
        inputs = self._session.choices.input_paths
        if saved_as := self._session.opening.saved_as:
            inputs.append(saved_as)
        return inputs

    def _export_to(self, path: Path, confirmed: bool = False) -> None:
        inputs = self.inputs()

        def save(_: Review, pdf: Pdf) -> None:
            work = partial(write_whole, path, pdf.content, inputs, confirmed=confirmed)
            self.write(path, work, self.export_pdf_as)

        self._with_pdf(save)

    def _with_pdf(self, use: Callable[[Review, Pdf], None]) -> None:
        """Make the PDF of the latest choices."""

        def start(review: Review) -> None:
            self.make_pdf(partial(build_pdf, review), partial(use, review))

        self._freshness.with_figures_and_words(start)

    def make_pdf(self, build: Callable[[], Pdf], use: Callable[[Pdf], None]) -> None:
        """Queue the making of a PDF, and ask before using one with a warning."""

        def built(pdf: Pdf) -> None:
            if pdf.warning:
                actions = {"Go back": None, "Continue anyway": partial(use, pdf)}
                dialogs.tell(
                    self._window, "Some characters cannot be printed.", pdf.warning, actions
                )
            else:
                use(pdf)

        self._session.lanes.export.start("Making the PDF", build, built)
