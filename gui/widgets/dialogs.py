"""Messages, questions and file choosers. None blocks: each calls back."""

import os
import platform
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QLayout, QPlainTextEdit, QWidget

from core import VERSION
from core.output import check_is_not_input
from core.problems import Problem
from core.text import quoted
from gui.widgets.controls import button, named, plain_label
from gui.widgets.layouts import STRETCH, hbox, vbox
from gui.widgets.theme import px

# By each button's text. None only closes the dialog.
ButtonActions = Mapping[str, Callable[[], object] | None]


def _selectable(text: str, role: str = "") -> QLabel:
    line = plain_label(text, role)
    line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    line.setMinimumWidth(px(480))
    return line


class MessageDialog(QDialog):
    """The first action is the default. Escape does nothing but close."""

    def __init__(
        self,
        parent: QWidget,
        what: str,
        advice: str,
        actions: ButtonActions,
        body: QWidget | None = None,
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Plainscore")
        self.setAccessibleName(what)
        self.setAccessibleDescription(advice)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = [
            button(text, partial(self._choose, action)) for text, action in actions.items()
        ]
        self.buttons[0].setProperty("role", "primary")
        self.buttons[0].setDefault(True)
        layout = vbox(_selectable(what, "heading"), _selectable(advice), spacing=14)
        if body:
            layout.addWidget(body)
        layout.addLayout(hbox(STRETCH, *reversed(self.buttons)))
        layout.setContentsMargins(24, 20, 24, 18)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.buttons[0].setFocus()
        self.open()

    def _choose(self, action: Callable[[], object] | None) -> None:
        self.accept()
        if action:
            action()


def tell(parent: QWidget, what: str, advice: str, actions: ButtonActions | None = None) -> None:
    MessageDialog(parent, what, advice, actions or {"OK": None})


def refuse(parent: QWidget, problem: Problem, ways_on: ButtonActions | None = None) -> None:
    tell(parent, problem.what, problem.advice, {"OK": None, **(ways_on or {})})


class _Apology(MessageDialog):
    def __init__(self, parent: QWidget, details: str) -> None:
        copy = partial(QGuiApplication.clipboard().setText, details)
        super().__init__(
            parent,
            "Sorry, something went wrong in Plainscore.",
            "Your review is still open, and your files are unchanged. "
            "These details would help to find the cause.",
            {"Close": None, "Copy the details": copy},
            named("Details", QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)),
        )


def apologise(parent: QWidget, fault: BaseException) -> None:
    """Show an unexpected error, unless one is being shown already."""
    if any(apology.isVisible() for apology in parent.findChildren(_Apology)):
        return
    trace = "".join(traceback.format_exception(fault))
    _Apology(parent, f"Plainscore {VERSION} on {platform.platform()}\n{trace}")


def _chooser(parent: QWidget, title: str, folder: Path, kinds: str) -> QFileDialog:
    dialog = QFileDialog(parent.window(), title, str(folder), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def choose_files(
    parent: QWidget, title: str, folder: Path, kinds: str, chosen: Callable[[list[Path]], object]
) -> None:
    dialog = _chooser(parent, title, folder, f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.accepted.connect(lambda: chosen([Path(name) for name in dialog.selectedFiles()]))
    dialog.open()


def _suffix_in(kind: str) -> str:
    """Return the "csv" of Qt's filter "CSV (*.csv)"."""
    return kind.rpartition(".")[2].rstrip(")")


def choose_target(
    parent: QWidget,
    title: str,
    suggested: Path,
    kinds: str,
    chosen: Callable[[Path], object],
    inputs: Sequence[Path],
) -> None:
    """Call back with a free name, or with a file that the user has agreed to replace."""

    def confirm(path: Path) -> None:
        if not os.path.lexists(path):
            chosen(path)
            return
        choose_again = partial(choose_target, parent, title, path, kinds, chosen, inputs)
        try:
            check_is_not_input(path, inputs)
        except Problem as problem:
            refuse(parent, problem, {"Choose another name…": choose_again})
            return
        actions: ButtonActions = {
            "Choose another name…": choose_again,
            "Replace it": partial(chosen, path),
            "Cancel": None,
        }
        what = f"{quoted(path.name)} already exists."
        tell(parent, what, "If you replace it, what it holds now is lost.", actions)

    dialog = _chooser(parent, title, suggested.parent, kinds)
    # Some systems' choosers ask before the ending is added, and so about another file.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix.removeprefix("."))
    dialog.selectFile(suggested.name)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(_suffix_in(kind)))
    dialog.accepted.connect(lambda: confirm(Path(dialog.selectedFiles()[0])))
    dialog.open()
