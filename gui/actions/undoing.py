"""Undo and Redo, as the actions that the menu and the button share."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from gui.state.session import Session

_KEY = QKeySequence.StandardKey
_TextBox = QLineEdit | QPlainTextEdit


def _redo_keys() -> list[QKeySequence]:
    """Each system has its own, but people bring both from elsewhere."""
    keys = QKeySequence.keyBindings(_KEY.Redo)
    usual = (QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y"))
    return keys + [key for key in usual if key not in keys]


def _forget_typing(box: _TextBox) -> None:
    if isinstance(box, QPlainTextEdit):
        box.document().clearUndoRedoStacks()
    elif box.isUndoAvailable() or box.isRedoAvailable():
        position = box.cursorPosition()
        box.setText(box.text())
        box.setCursorPosition(position)


class Undoer(QObject):
    """The box being typed in takes back its own typing first. After that, the keys come here."""

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._is_allowed = False
        self.undo = QAction(self)
        self.undo.setShortcuts(QKeySequence.keyBindings(_KEY.Undo))
        self.undo.triggered.connect(lambda: self._travel(session.undo))
        self.redo = QAction(self)
        self.redo.setShortcuts(_redo_keys())
        self.redo.triggered.connect(lambda: self._travel(session.redo))
        session.stepped.connect(self._show_names)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def allow(self, is_allowed: bool) -> None:
        """There is nothing to undo while the review is out of view, or locked."""
        self._is_allowed = is_allowed
        self._show_names()

    def _travel(self, step: Callable[[], None]) -> None:
        box = self._window.focusWidget()
        if isinstance(box, _TextBox):
            _forget_typing(box)  # else its own Redo would come before the review's
        step()

    def _show_names(self) -> None:
        steps = self._session.steps
        for action, verb, called in (
            (self.undo, "&Undo", steps.to_undo),
            (self.redo, "&Redo", steps.to_redo),
        ):
            action.setText(f"{verb} {called}".strip())
            action.setEnabled(self._is_allowed and bool(called))

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is None or new.window() is not self._window:
            return
        self._session.end_run()
        if isinstance(old, _TextBox):
            _forget_typing(old)  # it is one step of the review's from now on
        if isinstance(new, _TextBox):
            new.installEventFilter(self)

    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        """A box claims the keys even when it has nothing to take back, so hide those from it."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(box, _TextBox):
            return False
        assert isinstance(event, QKeyEvent)
        typing = box if isinstance(box, QLineEdit) else box.document()
        if event.matches(_KEY.Undo):
            return not typing.isUndoAvailable()
        return event.matches(_KEY.Redo) and not typing.isRedoAvailable()
