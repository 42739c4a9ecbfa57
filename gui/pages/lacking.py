"""What to do instead, for someone whose file lacks the truth or the model's answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.choices.role_edits import Role
from gui.actions.drawing import DRAW_A_SAMPLE
from gui.widgets.controls import button, plain_label
from gui.widgets.dialogs import MessageDialog
from gui.widgets.drop_down import DropDown, items_named
from gui.widgets.layouts import framed, grid_layout, vbox
from gui.widgets.theme import px
from reporting.wording import setup as words

# The role that can do the work of each.
_STAND_INS = {Role.TRUTH: Role.RIGHT, Role.ANSWER: Role.SCORE}


class WaysOn(NamedTuple):
    add_file: Callable[[], object]
    use_column: Callable[[str, Role], object]
    type_counts: Callable[[], object]
    draw_sample: Callable[[], object]


def explain_lack(parent: QWidget, role: Role, columns: Sequence[str], ways: WaysOn) -> None:
    def leave_for(action: Callable[[], object]) -> None:
        dialog.accept()
        action()

    def use(column: str) -> None:
        leave_for(partial(ways.use_column, column, _STAND_INS[role]))

    def copy_request() -> None:
        QGuiApplication.clipboard().setText(words.REQUESTS[role])
        copy.setText("Copied")

    column = DropDown("Use this column instead", use)
    column.setPlaceholderText("Choose that column")
    column.offer(items_named(columns), None)
    copy = button("Copy this text", copy_request)
    rows: list[tuple[str, QWidget]] = [
        (words.OTHER_FILE[role], button("Add the other file…", partial(leave_for, ways.add_file))),
        (words.OTHER_COLUMN[role], column),
        (words.FOUR_COUNTS, button("Type four counts…", partial(leave_for, ways.type_counts))),
        (words.ASK_FOR_IT, copy),
    ]
    if role is Role.TRUTH:
        draw = button(DRAW_A_SAMPLE, partial(leave_for, ways.draw_sample))
        rows.insert(0, (words.NOBODY_CHECKED, draw))
    grid = grid_layout(spacing=14)
    grid.setColumnStretch(0, 1)
    grid.setColumnMinimumWidth(1, px(200))
    for row, (text, control) in enumerate(rows):
        grid.addWidget(plain_label(text), row, 0)
        grid.addWidget(control, row, 1)
    request = framed(vbox(plain_label(words.REQUESTS[role])), "panel", margins=(14, 10))
    body = framed(vbox(grid, request))
    body.setFixedWidth(px(640))
    title, detail = words.LACKING[role]
    dialog = MessageDialog(parent, title, detail, {"Close": None}, body)
