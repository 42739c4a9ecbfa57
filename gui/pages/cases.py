"""The Cases page: the rows behind a figure, to sort, search, copy and save."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from core.analysis.evaluation import Evaluation
from core.analysis.selection import Selection
from core.choices.model import Checked
from core.dataset.group_column import GroupColumn
from core.labels.scale import GradeScale
from core.problems import Problem
from core.reading.text_rows import TextRows
from core.review import Review
from core.stats.binary import Cell
from core.stats.grading import Distance
from core.text import counted
from gui.actions.folders import suggested_path
from gui.pages.page import Desk, Page
from gui.widgets import dialogs
from gui.widgets.case_rows import CaseRowsView, WholeRowView
from gui.widgets.controls import button, named, plain_label
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.layouts import hbox
from reporting.exports.spreadsheets import save_rows
from reporting.wording.periods import period_name
from reporting.wording.selection import selection_title

_MISTAKES = Selection(mistakes=True)


class _Numbering(NamedTuple):
    """What a selection's numbers refer to. When this changes, the selection no longer holds."""

    labels: tuple[str, ...]
    group_column: GroupColumn | None
    has_four_cells: bool
    scale: GradeScale | None

    @staticmethod
    def of(review: Review) -> "_Numbering":
        return _Numbering(
            review.focus.confusion.whole.labels,
            review.groups.group_column if review.groups else None,
            has_four_cells=review.focus.task.seeks_class,
            scale=review.focus.task.scale,
        )


class _Request(NamedTuple):
    model: Evaluation
    numbering: _Numbering
    selection: Selection


class CasesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._selection = _MISTAKES
        self._numbering: _Numbering | None = None
        self._requested: _Request | None = None
        self._fetched: TextRows | None = None
        self._shown: TextRows | None = None  # the fetched rows, searched and sorted
        self._sort_column: int | None = None
        self._descending = False

        self._title = plain_label(role="headline")
        self._remark = plain_label(role="quiet")
        self._which = DropDown("Which cases", self.select, widest=340)
        self._search = named(
            "Search", QLineEdit(placeholderText="Search these rows", clearButtonEnabled=True)
        )
        self._search.textChanged.connect(self._arrange)
        self.rows = CaseRowsView()
        self.rows.selectionModel().currentChanged.connect(self._show_whole_row)
        self._whole_row = WholeRowView()
        self.rows.horizontalHeader().sectionClicked.connect(self._sort_by)
        sort = button("Sort by this column", self._sort_by_current_column, "link")
        copy = button("Copy", self.rows.copy)
        save = button("Save…", self._save)
        self._buttons = (sort, copy, save)
        tools = hbox(self._which, self._search, copy, save)
        foot = hbox(self._remark, sort)
        foot.setStretchFactor(self._remark, 1)
        self.fill(self._title, tools, self.rows, self._whole_row, foot)

    def select(self, selection: Selection) -> None:
        if review := self.session.review:
            self._selection = selection
            self._numbering = _Numbering.of(review)
            self._search.clear()
            self.display(review)

    def display(self, review: Review) -> None:
        numbering = _Numbering.of(review)
        spots = review.weak_spots.spots if review.weak_spots else ()
        if numbering != self._numbering or self._selection.spot not in (None, *spots):
            self._selection = _MISTAKES
            self._numbering = numbering
        self._which.offer(self._selections_offered(review, numbering), self._selection)
        title = selection_title(review, self._selection)
        self._title.setText(f"{title} · {period}" if (period := period_name(review)) else title)
        request = _Request(review.focus, numbering, self._selection)
        if request != self._requested:
            self._requested = request
            self._fetch(review)

    def _selections_offered(
        self, review: Review, numbering: _Numbering
    ) -> list[ListItem[Selection]]:
        selections = [Selection(), _MISTAKES]
        if numbering.has_four_cells:
            selections += [Selection(cell) for cell in Cell]
        if grading := review.focus.grading:
            wrong = (kind for kind in Distance if kind is not Distance.EXACT)
            selections += [Selection(distance=kind) for kind in wrong if grading.share(kind).part]
        if review.focus.abstains:
            selections.append(Selection(unsure=True))
        if review.dataset.rows_left_out:
            selections.append(Selection(left_out=True))
        if self._selection not in selections:
            selections.append(self._selection)
        return [ListItem(selection_title(review, each), each) for each in selections]

    def _fetch(self, review: Review) -> None:
        self._fetched = None
        self._sort_column = None
        self._show_no_rows("Fetching the rows…")
        work = partial(review.rows_behind, self._selection)
        self.session.lanes.cases.start("Fetching the rows", work, self._arrived, self._stopped)

    def _arrived(self, rows: TextRows) -> None:
        self._fetched = rows
        self._arrange()

    def _stopped(self, problem: Problem | None) -> None:
        self._requested = None
        self._show_no_rows(str(problem or "Stopped. Choose the cases again to see them."))

    def _sort_by_current_column(self) -> None:
        self._sort_by(max(self.rows.currentIndex().column(), 0))

    def _sort_by(self, column: int) -> None:
        """Sorting by the same column again turns the order round."""
        self._descending = column == self._sort_column and not self._descending
        self._sort_column = column
        self._arrange()

    def _arrange(self) -> None:
        if self._fetched is None:
            return
        search = self._search.text().strip()
        work = partial(self._fetched.arranged, search, self._sort_column, self._descending)
        show = partial(self._show_rows, total=len(self._fetched))
        self.session.lanes.cases.start("Arranging the rows", work, show, self._stopped)

    def _set_shown(self, rows: TextRows | None) -> None:
        self._shown = rows
        self._whole_row.reset()
        for each in self._buttons:
            each.setEnabled(bool(rows))

    def _show_no_rows(self, remark: str) -> None:
        self._set_shown(None)
        self.rows.clear()
        self._remark.setText(remark)

    def _show_rows(self, rows: TextRows, total: int) -> None:
        self._set_shown(rows)
        self.rows.show_rows(rows)
        self._show_whole_row()
        order = Qt.SortOrder.DescendingOrder if self._descending else Qt.SortOrder.AscendingOrder
        header = self.rows.horizontalHeader()
        header.setSortIndicatorShown(self._sort_column is not None)
        header.setSortIndicator(self._sort_column or 0, order)
        self._remark.setText(self._count_remark(len(rows), total))

    def _show_whole_row(self) -> None:
        """Until one is chosen, the first row is shown."""
        row = max(self.rows.currentIndex().row(), 0)
        if self._shown and row < len(self._shown):
            self._whole_row.show_row(self._shown, row)

    def _count_remark(self, shown: int, total: int) -> str:
        all_rows = counted(total, "row", "rows")
        sentences = [
            f"{shown:,} of {all_rows}." if shown < total else f"{all_rows}.",
            "“Row” is the row’s number in your file.",
        ]
        review = self.session.review
        if review and review.dataset.design.checked is not Checked.ALL:
            sentences.append("Only the checked cases are listed, so there may be more like them.")
        if review and review.dataset.holds_decisions:
            sentences.append("A row is listed once, however many of its tags belong here.")
        elif review and review.focus.cases.counts is not None:
            sentences.append("Each row of this file stands for a count of cases.")
        if review and review.focus.confusion.is_estimated:
            sentences.append("These are the real rows; the other pages weight them.")
        return " ".join(sentences)

    def _save(self) -> None:
        rows = self._shown
        if rows is None:
            return
        inputs = self.session.choices.input_paths

        def write(path: Path) -> None:
            work = partial(save_rows, path, rows, inputs, confirmed=True)
            desk = self.desk
            desk.freshness.with_figures(lambda _: desk.exporter.write(path, work, self._save))

        suggested = suggested_path(self.session, "cases", ".xlsx")
        kinds = "Excel workbook (*.xlsx);;CSV (*.csv)"
        dialogs.choose_target(self, "Save these rows", suggested, kinds, write, inputs)
