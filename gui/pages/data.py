"""The Data page: the file as it was read, its classes, and every repair."""

from functools import partial

from PySide6.QtWidgets import QLayout

from core.analysis.selection import Selection
from core.choices.model import Source
from core.choices.source_edits import RemoveSource, RereadSource
from core.notes import Note
from core.problems import Problem
from core.reading.table import Table
from core.reading.text_rows import TextRows, first_rows
from core.review import Review
from core.setup_roles import ModelRoles, is_tally, role_edits, roles_in_use, roles_reviewed
from gui.pages.answer_kind import AnswerKind
from gui.pages.class_list import ClassList
from gui.pages.how_chosen import HowChosen, design_uses
from gui.pages.page import Desk, Page
from gui.pages.unknown_answers import UnknownAnswersPanel
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import button, plain_label
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.layouts import STRETCH, framed, hbox, vbox
from gui.widgets.reading_settings import ReadingSettings
from gui.widgets.role_rows import RoleOffers, RoleRowsView
from gui.widgets.theme import px
from reporting.document import Block, Heading, Link, Paragraph
from reporting.sections import method
from reporting.wording.notes import worded
from reporting.wording.setup import role_offer

_MOST_PARAGRAPHS = 30
_MOST_CELLS_SHOWN = 1_000_000
_FEW_ROWS = 6
_FEW_ROWS_HEIGHT = 236  # with their header, and a scroll bar under them
_ANY_HEIGHT = 100_000
_SHOW_LEFT_OUT = Link("Show every row that was left out", Selection(left_out=True))


def _most_rows_shown(table: Table) -> int:
    return _MOST_CELLS_SHOWN // len(table.names)


def _in_full(note: Note) -> list[Paragraph]:
    """Thousands of paragraphs would stall the page, so the end of a long list shares one."""
    parts = [worded(part) for part in note.in_full]
    paragraphs = [Paragraph(str(part), links=part.links) for part in parts[:_MOST_PARAGRAPHS]]
    if rest := parts[_MOST_PARAGRAPHS:]:
        paragraphs.append(Paragraph(" ".join(map(str, rest))))
    return paragraphs


def _repairs(review: Review) -> list[Block]:
    blocks: list[Block] = [*method.left_out(review)]
    if blocks:
        blocks.append(Paragraph("", links=(_SHOW_LEFT_OUT,)))
    for note in review.notes:
        blocks += _in_full(note)
    if not blocks:
        blocks.append(Paragraph("There were none: the file was read as it stands."))
    return [Heading(f"Repairs and rows left out ({method.rows_line(review)})"), *blocks]


class DataPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table: Table | None = None
        self._first_rows: TextRows | None = None
        self._which = DropDown("Table shown", self._show_table, widest=240)
        self._remove = button("Remove this file", self._remove_file)
        self._settings = ReadingSettings(self._reread)
        self._rows = RoleRowsView("The file as it was read", self._offers_for, numbered=True)
        self._shows_all_rows = False
        self._switch = button("", self._switch_rows)
        self._remark = plain_label(role="quiet")
        self._set_role = button("Set this column’s role…", self._rows.offer_for_current_column)
        self._unknown = UnknownAnswersPanel(self.session)
        self._answer_kind = AnswerKind(self.session)
        self._how_chosen = HowChosen(self.session)
        self._classes = ClassList(self.session)
        self._repairs = BlockStack(desk.follow)
        classes = plain_label("Classes", "heading")
        self._lower = framed(
            vbox(
                self._answer_kind,
                self._how_chosen,
                self._repairs,
                classes,
                self._classes,
                STRETCH,
                spacing=12,
            )
        )
        self.fill(
            self._build_title(),
            self._unknown,
            self._settings,
            self._rows,
            self._build_line_under_rows(),
            self._lower,
            spacing=12,
        )
        self._arrange()

    def _arrange(self) -> None:
        """All the rows take the page to themselves, so that one thing scrolls at a time."""
        self._lower.setVisible(not self._shows_all_rows)
        self._switch.setText("Show fewer rows" if self._shows_all_rows else "Show more rows")
        self._rows.setMinimumHeight(px(_FEW_ROWS_HEIGHT))
        self._rows.setMaximumHeight(_ANY_HEIGHT if self._shows_all_rows else px(_FEW_ROWS_HEIGHT))

    def _switch_rows(self) -> None:
        self._shows_all_rows = not self._shows_all_rows
        self._arrange()
        if self._first_rows is not None:
            self._show_rows(self._first_rows)

    def _build_title(self) -> QLayout:
        title = plain_label("The file as it was read", "headline", wrap=False)
        set_up = button("Set it up again…", self.desk.setting_up.start)
        return hbox(title, STRETCH, self._which, self._remove, set_up)

    def _build_line_under_rows(self) -> QLayout:
        line = hbox(self._remark, self._switch, self._set_role)
        line.setStretchFactor(self._remark, 1)
        return line

    def display(self, review: Review) -> None:
        tables = review.dataset.tables
        self._show_table(self._table if self._table in tables else tables[0])
        self._which.offer([ListItem(table.place, table) for table in tables], self._table)
        self._which.setVisible(len(tables) > 1)
        self._remove.setVisible(len(review.choices.sources) > 1)
        self._set_role.setVisible(not review.focus.cases.tallied)
        self._unknown.display(review.whole)
        self._answer_kind.display(review)
        self._how_chosen.display(review)
        self._classes.display(review.whole)
        self._repairs.display(_repairs(review))

    def scroll_to_how_chosen(self) -> None:
        """Wait until the page has been laid out, as only then is the place known."""
        if self._shows_all_rows:
            self._switch_rows()
        self.later(lambda: self.ensureWidgetVisible(self._how_chosen))

    def _show_table(self, table: Table) -> None:
        self._settings.display(table.file.source, table)
        if table is not self._table:
            self._table = table
            self._first_rows = None
            self._rows.clear()
            self._fetch_rows(table)
        elif self._first_rows is not None:
            self._show_rows(self._first_rows)
        elif not self.session.lanes.data.jobs:
            self._fetch_rows(table)

    def _fetch_rows(self, table: Table) -> None:
        work = partial(first_rows, table, _most_rows_shown(table))
        self.session.lanes.data.start("Fetching the rows", work, self._show_rows, self._stopped)

    def _stopped(self, problem: Problem | None) -> None:
        self._remark.setText(str(problem or "Stopped."))

    def _show_rows(self, rows: TextRows) -> None:
        self._first_rows = rows
        review = self.session.review
        table = self._table
        if not review or not table:
            return
        roles = None if is_tally(table, review) else roles_reviewed(table, review)
        uses = design_uses(review.dataset.design)
        if review.history:
            uses[review.history.periods.column] = "date"
        shown = len(rows) if self._shows_all_rows else min(len(rows), _FEW_ROWS)
        self._switch.setVisible(self._shows_all_rows or shown < len(rows))
        self._rows.show_roles(table.names, roles, shown, rows.text, other_uses=uses)
        self._rows.scroll_to_truth()
        remark = "Click a column’s header to change its role."
        if shown >= _most_rows_shown(table):
            remark = f"The first {len(rows):,} rows; the Cases page has them all. {remark}"
        self._remark.setText(remark)

    def _offers_for(self, name: str) -> RoleOffers:
        review = self.session.review
        if review is None:
            return {}
        edits = role_edits(name, roles_in_use(review), ModelRoles.of(review.focus))
        return {role_offer(edit): partial(self.session.change, edit) for edit in edits}

    def _reread(self, source: Source) -> None:
        if not self._table:
            return
        shown = self._table.file.source
        if shown in self.session.choices.sources and source != shown:
            self.session.change(RereadSource(shown, source))

    def _remove_file(self) -> None:
        if self._table:
            self.session.change(RemoveSource(self._table.file.source))
