"""The class list: rename, merge, separate, reorder, or mark as missing."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from core.choices.label_edits import (
    MarkMissing,
    MergeClasses,
    OrderClasses,
    OrderGrades,
    RenameClass,
    SeparateClass,
    SetLabelRules,
)
from core.choices.model import LabelRules, Merge
from core.dataset.dataset import Dataset
from core.labels.classes import LabelClass
from core.labels.scale import GradeScale
from core.stats.grading import OFF_SCALE
from core.text import quoted
from gui.state.session import Session
from gui.widgets.controls import button, named
from gui.widgets.dialogs import MessageDialog
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.flow import Flow
from gui.widgets.layouts import STRETCH, framed, hbox, scroll_page_to, vbox
from gui.widgets.rows import ROW_HEIGHT, RowsView
from gui.widgets.theme import px

_HEADER = ("Class", "Cases", "As the file spells it")
_HEADER_HEIGHT = 34
_MOST_ROWS_IN_FULL = 250
_ROWS_IN_VIEW = 12  # of a longer list, which scrolls by itself
_BUTTONS_WIDTH = 330
_BUTTONS_HEIGHT = 120


class ClassList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._members: tuple[LabelClass, ...] = ()
        self._scale: GradeScale | None = None
        self._table = self._build_table()
        self._merge = button("Merge into…", self._choose_target)
        self._separate = button("Separate", self._separate_class)
        self._up = button("Move up", partial(self._move, -1))
        self._down = button("Move down", partial(self._move, 1))
        self._missing = button("Mark as missing", self._mark_missing)
        self._undo = button(
            "Reset the classes", lambda: session.change(SetLabelRules(LabelRules()))
        )
        buttons = (
            button("Rename…", self._rename),
            self._merge,
            self._separate,
            self._up,
            self._down,
            self._missing,
            self._undo,
        )
        self._beside = vbox(Flow(*buttons, gap=6), STRETCH)
        beside = framed(self._beside)
        beside.setFixedWidth(px(_BUTTONS_WIDTH))
        self.setLayout(hbox(vbox(self._table, STRETCH, spacing=0), beside, spacing=14))

    def _build_table(self) -> RowsView:
        table = RowsView("Classes")
        table.setSelectionBehavior(RowsView.SelectionBehavior.SelectRows)
        table.setSelectionMode(RowsView.SelectionMode.SingleSelection)
        table.activated.connect(lambda: self._rename())
        table.selectionModel().currentChanged.connect(lambda: self._row_changed())
        return table

    def _row_changed(self) -> None:
        self._enable()
        if self._table.hasFocus():  # else a button has moved the row, and must stay under the hand
            self._follow_row()

    def _follow_row(self) -> None:
        """Keep the buttons beside the chosen row, and both in view."""
        row = self._table.visualRect(self._table.currentIndex())
        lowest = self._table.height() - px(_BUTTONS_HEIGHT)
        self._beside.setContentsMargins(0, max(min(row.top(), lowest), 0), 0, 0)
        if not QGuiApplication.mouseButtons():
            scroll_page_to(self._table.viewport(), row.adjusted(0, 0, 0, px(_BUTTONS_HEIGHT)))

    def display(self, dataset: Dataset) -> None:
        chosen = self._current.label if self._members else ""
        members = dataset.seekable.members
        sizes = dataset.tagging.sizes if dataset.tagging else dataset.class_sizes
        self._members = members
        self._scale = dataset.classes.scale
        self.setEnabled(dataset.classes.joining is None)  # the file has no such classes

        def text(row: int, column: int) -> str:
            member = members[row]
            cells = (member.name, f"{sizes[row]:,}", "  ·  ".join(member.spellings))
            return cells[column]

        self._table.display(_HEADER, len(members), text)
        rows_shown = len(members) if len(members) <= _MOST_ROWS_IN_FULL else _ROWS_IN_VIEW
        self._table.setFixedHeight(px(_HEADER_HEIGHT) + px(ROW_HEIGHT) * rows_shown)
        if self._beside.contentsMargins().top() > self._table.height():
            self._beside.setContentsMargins(0, 0, 0, 0)
        labels = [member.label for member in members]
        self._table.selectRow(labels.index(chosen) if chosen in labels else 0)
        self._enable()

    @property
    def _row(self) -> int:
        return min(max(self._table.currentIndex().row(), 0), len(self._members) - 1)

    @property
    def _current(self) -> LabelClass:
        return self._members[self._row]

    def _enable(self) -> None:
        several = len(self._members) > 1
        self._merge.setEnabled(several)
        self._missing.setEnabled(several)
        self._separate.setEnabled(len(self._current.spellings) > 1)
        self._up.setEnabled(self._row > 0)
        self._down.setEnabled(self._row < len(self._members) - 1)
        self._undo.setEnabled(self._session.choices.labels != LabelRules())

    def _separate_class(self) -> None:
        self._session.change(SeparateClass(self._current.label, self._current.spellings))

    def _mark_missing(self) -> None:
        member = self._current
        self._session.change(MarkMissing(member.spellings, (member.label, member.name)))

    def _move(self, step: int) -> None:
        """Among grades this changes the scale. A class that is off it joins it at the top."""
        if scale := self._scale:
            steps = list(scale.labels)
            own, other = scale.places[self._row], scale.places[self._row + step]
            if own == OFF_SCALE:
                steps.append(self._current.label)
            elif other == OFF_SCALE:
                del steps[own]
            else:
                steps[own], steps[other] = steps[other], steps[own]
            self._session.change(OrderGrades(tuple(steps)))
            return
        order = [member.label for member in self._members]
        order.insert(self._row + step, order.pop(self._row))
        self._session.change(OrderClasses(tuple(order)))

    def _rename(self) -> None:
        member = self._current
        box = named("New name", QLineEdit(member.name, maxLength=200))

        def rename() -> None:
            self._session.change(RenameClass(member.label, box.text()))

        MessageDialog(
            self,
            f"What should {quoted(member.label)} be called?",
            "Your file stays as it is.",
            {"Rename": rename, "Cancel": None},
            box,
        )
        box.setFocus()
        box.selectAll()

    def _choose_target(self) -> None:
        member = self._current
        others = [other for other in self._members if other is not member]
        box: DropDown[LabelClass] = DropDown("Merge into", lambda _: None, widest=480)
        box.offer([ListItem(other.name, other) for other in others], others[0])

        def merge() -> None:
            target = others[box.currentIndex()]
            self._session.change(MergeClasses((Merge(member.label, target.label),)))

        actions = {"Merge": merge, "Cancel": None}
        MessageDialog(
            self,
            f"Which class should {quoted(member.name)} count as?",
            "Separate undoes this.",
            actions,
            box,
        )
        box.setFocus()
