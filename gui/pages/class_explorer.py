"""Many classes on the Summary page: their list, the matrix, and what is said for the one chosen.

The page alone scrolls. Beside a long list, the matrix follows it down.
"""

from collections.abc import Callable, Hashable
from enum import Enum
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QSizePolicy, QWidget

from core.analysis.selection import Selection
from core.choices.edits import SeekClass
from core.review import Review
from core.text import counted, quoted
from gui.pages.page import Page
from gui.widgets.bar_list import BarListView
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import button, named, plain_label
from gui.widgets.layouts import STRETCH, framed, hbox, vbox
from gui.widgets.theme import px
from reporting.charts.class_bars import class_list
from reporting.charts.class_matrix import compact_matrix
from reporting.document import Block
from reporting.parts import class_tables, classes
from reporting.wording.voice import Voice

_ROWS_AT_FIRST = 11
_PICTURE_SIDE = 236
_NUMBERED_HEIGHT = 300
_GRADES_HEIGHT = 200  # their distances stand above the matrix
_MOST_NUMBERED = 30
_ROOM_ABOVE = 10


class _Form(Enum):
    """What the whole width can show, by the words that lead to it."""

    BARS = "‹ Back to the bars"
    NUMBERS = "Show with numbers ›"
    TABLE = "Show as a table ›"
    FIGURES = "Show every figure ›"


class ClassExplorer(QWidget):
    _review: Review
    _voice: Voice

    def __init__(self, page: Page, follow: Callable[[Hashable], None]) -> None:
        super().__init__()
        self._page = page
        self._follow = follow
        self._labels: tuple[str, ...] = ()
        self._chosen = 0
        self._shows_all = False
        self._form = _Form.BARS
        self._build_chosen_class()
        self._build_list()
        self._build_matrix()
        self._build_whole_width()
        self._columns = hbox(self._list_column, self._matrix_column, spacing=32)
        self._beside = framed(self._columns)
        self.setLayout(vbox(self._beside, self._whole_width))
        page.verticalScrollBar().valueChanged.connect(self._keep_matrix_in_view)

    def _build_chosen_class(self) -> None:
        self._answers_title = plain_label(role="strong")
        self._answers = BlockStack(self._follow)
        self._seek = button("Look for this class ›", self._seek_chosen, "link")
        self._cases = button("Show its cases ›", lambda: self._show_cases(self._chosen), "link")
        links = hbox(self._seek, self._cases, STRETCH, spacing=14)
        self._chosen_class = framed(vbox(self._answers_title, self._answers, links, spacing=2))

    def _build_list(self) -> None:
        self._find = named("Find a class", QLineEdit(placeholderText="Find a class"))
        self._find.setClearButtonEnabled(True)
        self._find.textChanged.connect(lambda: self._show_list())
        self._list = BarListView("Each class, weakest first", self._choose, self._show_cases)
        self._find.returnPressed.connect(self._list.setFocus)
        self._none_found = plain_label(role="quiet")
        self._more = button("", self._show_all_or_fewer, "link")
        figures = button(_Form.FIGURES.value, partial(self._switch, _Form.FIGURES), "link")
        self._list_title = plain_label("", "heading", False)
        top = hbox(self._list_title, STRETCH, self._find)
        links = hbox(self._more, STRETCH, figures)
        self._under_list = vbox(top, self._list, self._none_found, links, STRETCH, spacing=4)
        self._list_column = _column(self._under_list)

    def _build_matrix(self) -> None:
        self._matrix_title = plain_label(role="heading")
        self._matrix = BlockStack(self._follow)
        self._closer = button("", lambda: self._switch(self._closer_form), "link")
        top = hbox(self._matrix_title, self._closer)
        top.setStretch(0, 1)
        self._under_matrix = vbox(top, self._matrix, spacing=4)
        self._follower = framed(self._under_matrix)
        self._drop = QWidget()  # as tall as the matrix has followed the list down
        self._drop.setFixedHeight(0)
        self._matrix_column = _column(vbox(self._drop, self._follower, STRETCH, spacing=0))

    def _build_whole_width(self) -> None:
        self._wide = BlockStack(self._follow)
        self._back = button(_Form.BARS.value, partial(self._switch, _Form.BARS), "link")
        self._as_table = button(_Form.TABLE.value, partial(self._switch, _Form.TABLE), "link")
        links = hbox(self._back, STRETCH, self._as_table)
        self._whole_width = framed(vbox(links, self._wide, spacing=4))

    def display(self, review: Review) -> None:
        self._review = review
        self._voice = voice = Voice.of(review)
        card = voice.card
        if card.confusion.labels != self._labels:
            self._start_afresh()
        if card.sought is not None and card.sought in card.weakest_first:
            self._chosen = card.sought
        self._bars = class_list(voice)
        self._order = classes.matrix_order(voice)
        if self._is_few:
            height = _GRADES_HEIGHT if card.grading else _NUMBERED_HEIGHT
            self._chart = compact_matrix(voice, self._order, height)
        else:
            self._chart = classes.picture(voice, _PICTURE_SIDE)
        self._arrange()
        self._show_list()
        self._show_form()

    def _start_afresh(self) -> None:
        self._labels = self._voice.card.confusion.labels
        self._chosen = self._voice.card.weakest_first[0]
        self._shows_all = False
        self._form = _Form.BARS
        with QSignalBlocker(self._find):
            self._find.clear()

    @property
    def _is_few(self) -> bool:
        return len(self._labels) <= classes.FEW_CLASSES

    @property
    def _closer_form(self) -> _Form:
        return _Form.TABLE if self._is_few else _Form.NUMBERS

    def _arrange(self) -> None:
        """A numbered matrix comes first, and a picture second."""
        few = self._is_few
        self._columns.insertWidget(0 if few else 1, self._matrix_column)
        self._columns.setStretch(0, 10 if few else 13)
        self._columns.setStretch(1, 10)
        if few:
            self._under_list.insertWidget(self._under_list.count() - 1, self._chosen_class)
        else:
            self._under_matrix.addWidget(self._chosen_class)
        self._find.setVisible(not few)
        self._find.setFixedWidth(px(170))
        self._closer.setText(self._closer_form.value)
        self._list_title.setText(classes.list_title(self._voice))
        self._list.setAccessibleName(self._list_title.text())
        self._matrix_title.setText(classes.matrix_heading(self._voice).text)

    def _show_list(self) -> None:
        sought = self._find.text().strip()
        found = [
            index
            for index in self._voice.listed_classes()
            if sought.casefold() in self._labels[index].casefold()
        ]
        if found and self._chosen not in found:
            self._chosen = found[0]
        is_long = len(found) > _ROWS_AT_FIRST + 1
        shown = _ROWS_AT_FIRST if is_long and not self._shows_all else len(found)
        self._list.display(self._bars, found, shown, self._chosen)
        self._list.setVisible(bool(found))
        self._none_found.setText(f"No class has {quoted(sought)} in its name.")
        self._none_found.setVisible(not found)
        every = f"Show all {counted(len(found), 'class', 'classes')}"
        fewer = "Show fewer" if self._voice.lists_by_grade() else "Show only the weakest"
        self._more.setText(fewer if self._shows_all else every)
        self._more.setVisible(is_long)
        self._show_chosen()
        self._keep_matrix_in_view()

    def _show_chosen(self) -> None:
        voice = self._voice
        self._matrix.display([self._chart], Selection(truth=self._chosen))
        self._answers_title.setText(classes.answers_title(voice, self._chosen))
        self._answers.display(classes.answers(voice, self._chosen))
        is_sought = self._chosen == voice.card.sought
        self._seek.setText("Look at every class ›" if is_sought else "Look for this class ›")

    def _show_form(self) -> None:
        is_wide = self._form is not _Form.BARS
        self._wide.display(self._wide_blocks() if is_wide else [])
        self._as_table.setVisible(self._draws_numbers)
        self._whole_width.setVisible(is_wide)
        self._beside.setVisible(not is_wide)

    @property
    def _draws_numbers(self) -> bool:
        return self._form is _Form.NUMBERS and len(self._labels) <= _MOST_NUMBERED

    def _wide_blocks(self) -> list[Block]:
        if self._form is _Form.FIGURES:
            return class_tables.each_class(self._review)
        if self._draws_numbers:
            return classes.numbered(self._voice)
        return [classes.matrix_heading(self._voice), class_tables.whole_matrix(self._voice)]

    def _switch(self, form: _Form) -> None:
        self._form = form
        self._show_form()
        (self._list if form is _Form.BARS else self._back).setFocus()
        self._page.bring_height_into_view(self, 0)

    def _show_all_or_fewer(self) -> None:
        self._shows_all = not self._shows_all
        self._show_list()
        if not self._shows_all:
            self._page.bring_height_into_view(self, 0)

    def _choose(self, index: int) -> None:
        self._chosen = index
        if self._list.items.index(index) >= self._list.shown:
            self._shows_all = True
        self._show_list()
        self._page.bring_height_into_view(self._list, self._list.middle_of(index))

    def _show_cases(self, index: int) -> None:
        """A class that is never true has only the cases for which it is said."""
        is_true = bool(self._voice.card.confusion.actual[index])
        self._follow(Selection(truth=index) if is_true else Selection(answer=index))

    def _seek_chosen(self) -> None:
        label = self._review.dataset.classes.members[self._chosen].label
        self._follow(SeekClass("" if self._chosen == self._voice.card.sought else label))

    def _keep_matrix_in_view(self) -> None:
        drop = 0
        if self._shows_all and self.isVisible():
            hidden = -self.mapTo(self._page.viewport(), QPoint(0, 0)).y() + _ROOM_ABOVE
            drop = max(min(hidden, self._list.height() - self._follower.height()), 0)
        self._drop.setFixedHeight(drop)


def _column(layout: QBoxLayout) -> QWidget:
    column = framed(layout)
    column.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return column
