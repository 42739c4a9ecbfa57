"""Choosing the columns that no search may use, and no report may name."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from core.analysis.spots.candidates import columns_without_role
from core.names.headers import is_among
from core.review import Review
from gui.widgets.controls import named
from gui.widgets.dialogs import MessageDialog


def ask_which_to_keep_out(
    parent: QWidget, review: Review, chosen: Callable[[tuple[str, ...]], None]
) -> None:
    kept_out = review.choices.kept_out
    columns = columns_without_role(review.focus.cases)
    ticks = named("Columns to keep out", QListWidget())
    for column in columns:
        is_out = is_among(column.name, kept_out)
        item = QListWidgetItem(column.name, ticks)
        item.setCheckState(Qt.CheckState.Checked if is_out else Qt.CheckState.Unchecked)
    # Another file of the review may have these.
    absent = [name for name in kept_out if not any(is_among(each.name, [name]) for each in columns)]

    def confirm() -> None:
        items = [ticks.item(at) for at in range(ticks.count())]
        ticked = [item.text() for item in items if item.checkState() is Qt.CheckState.Checked]
        chosen((*absent, *ticked))

    MessageDialog(
        parent,
        "Which columns should be kept out?",
        "No weak spot or group will be drawn from a ticked column, here or in the report. "
        "The Cases page still shows every column.",
        {"Keep them out": confirm, "Cancel": None},
        ticks,
    )
    ticks.setFocus()
