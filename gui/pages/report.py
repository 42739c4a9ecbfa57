"""The Report page: a short form beside a live preview of the real PDF."""

from functools import partial

from PySide6.QtCore import QMargins, Qt
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QLayout

from core.problems import Problem
from core.review import Review
from core.text import counted
from gui.actions.exporting import build_pdf
from gui.actions.printing import load_pdf
from gui.pages.page import Desk, Page
from gui.pages.report_form import ReportForm
from gui.widgets.controls import button, plain_label
from gui.widgets.flow import Flow
from gui.widgets.layouts import hbox, vbox
from reporting.pdf.writer import Pdf


class ReportPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._previewed: Review | None = None
        self.form = ReportForm(self.session)
        self._page_count = plain_label(role="quiet", wrap=False)
        self._warning = plain_label(role="caution")
        self._warning.hide()
        self.preview = self._build_preview()
        self.fill(hbox(self.form, self._build_preview_side(), spacing=12), margins=(0, 0))

    def _build_preview(self) -> QPdfView:
        preview = QPdfView(self)
        preview.setAccessibleName("Preview of the PDF")
        preview.setPageMode(QPdfView.PageMode.MultiPage)
        preview.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        preview.setDocumentMargins(QMargins(18, 14, 18, 14))
        preview.setPageSpacing(12)
        preview.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        return preview

    def _build_preview_side(self) -> QLayout:
        exporter = self.desk.exporter
        exports = Flow(
            button("Save PDF as…", exporter.export_pdf_as),
            button("Slides…", exporter.export_slides),
            button("Print…", exporter.print),
            button("Figures to Excel…", exporter.export_figures),
            self._page_count,
            gap=8,
        )
        side = vbox(exports, self._warning, self.preview)
        side.setContentsMargins(0, 14, 16, 0)
        return side

    def display(self, review: Review) -> None:
        self.form.display(review)
        self._refresh()

    def _refresh(self) -> None:
        """Let each preview finish and be shown before the next, to keep up with steady typing."""
        review = self.session.review
        lane = self.session.lanes.preview
        if review and review is not self._previewed and not lane.jobs:
            self._previewed = review
            lane.start("", partial(build_pdf, review), self._show, self._stopped)

    def _show(self, pdf: Pdf) -> None:
        earlier = self.preview.document()
        scroll_bar = self.preview.verticalScrollBar()
        position = scroll_bar.value()
        self.preview.setDocument(load_pdf(self, pdf.content))
        scroll_bar.setValue(position)
        if earlier:
            earlier.deleteLater()
        self._page_count.setText(counted(pdf.pages, "page", "pages"))
        self._finish(pdf.warning)

    def _stopped(self, problem: Problem | None) -> None:
        self._finish(str(problem or "The preview could not be made."))

    def _finish(self, warning: str) -> None:
        self._warning.setText(warning)
        self._warning.setVisible(bool(warning))
        self._refresh()
