"""The class list: rename, merge, separate, reorder, or mark as missing."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from core.choices.label_edits import (
    MarkMissing,
    MergeClasses,
    OrderClasses,
    RenameClass,
    SeparateClass,
    SetLabelRules,
)
from core.choices.model import LabelRules, Merge
from core.dataset.dataset import Dataset
from core.labels.classes import LabelClass
from core.text import quoted
from gui.state.session import Session
from gui.widgets.controls import button, named
from gui.widgets.dialogs import MessageDialog
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.flow import Flow
from gui.widgets.layouts import vbox
from gui.widgets.rows import ROW_HEIGHT, RowsView
from gui.widgets.theme import px

_HEADER = ("Class", "Cases", "As the file spells it")
_HEADER_HEIGHT = 34
_MOST_ROWS_SHOWN = 8


class ClassList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._members: tuple[LabelClass, ...] = ()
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
        self.setLayout(vbox(self._table, Flow(*buttons, gap=6)))

    def _build_table(self) -> RowsView:
        table = RowsView("Classes")
        table.setSelectionBehavior(RowsView.SelectionBehavior.SelectRows)
        table.setSelectionMode(RowsView.SelectionMode.SingleSelection)
        table.activated.connect(lambda: self._rename())
        table.selectionModel().currentChanged.connect(lambda: self._enable())
        return table

    def display(self, dataset: Dataset) -> None:
        chosen = self._current.label if self._members else ""
        members = dataset.classes.members
        sizes = dataset.class_sizes
        self._members = members

        def text(row: int, column: int) -> str:
            member = members[row]
            cells = (member.name, f"{sizes[row]:,}", "  ·  ".join(member.spellings))
            return cells[column]

        self._table.display(_HEADER, len(members), text)
        rows_shown = min(len(members), _MOST_ROWS_SHOWN)
        self._table.setFixedHeight(px(_HEADER_HEIGHT + ROW_HEIGHT * rows_shown))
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
