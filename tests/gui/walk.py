"""A seeded random walk of clicks and keys through the real window.

Now and then it undoes everything and redoes it, or kills the window and recovers its work.
"""

import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from core.review import Reviewer
from gui.pages.claim import ClaimPage
from gui.widgets.blocks import ParagraphView
from gui.widgets.chart import ChartView
from gui.widgets.text_table import TextTableView
from reporting.exports.result import result_of
from reporting.report import status_line
from tests.gui.restarting import kill
from tests.gui.user import LEFT

KEY = Qt.Key
KEYS = (
    KEY.Key_Left,
    KEY.Key_Right,
    KEY.Key_Down,
    KEY.Key_End,
    KEY.Key_Home,
    KEY.Key_Space,
    KEY.Key_Return,
    KEY.Key_Tab,
)
TEXTS = ("", "0", "1", "0.3", "50", "-2", "1e400", "999999", "<b>&", "{x}", "a/b", "100", "95")
SHORTCUTS = [f"Ctrl+{key}" for key in "123456789" * 4 + "EEKWSCOTZZZZZYY"] + [
    "Ctrl+Shift+C",
    "Ctrl+Shift+O",
    "F5",
    "Escape",
]
KINDS = (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    ChartView,
    TextTableView,
    ParagraphView,
)
WITHOUT_A_SHORTCUT = ("Add the Next Period", "Use with Another File", "Export Slides", "Export All")
LEAVES_THE_APP = ("Open the PDF", "Open it", "Show the folder", "Print")


def walk(user, files, folder, seed, steps):
    rng = random.Random(seed)
    first = _FirstResult(user)
    for step in range(steps):
        _act(user, rng, files, folder / f"out {seed} {step}")
        user.breathe()
        if rng.random() < 0.5:  # otherwise the next action lands in the middle of the work
            user.wait()
        if step % 40 == 39:
            _check_nothing_is_stale(user)
        if step % 60 == 59:
            _check_undoing_everything(user, first)
        if rng.random() < 0.01:
            first = _kill_and_recover(user, is_in_mid_work=rng.random() < 0.3)


class _FirstResult:
    """What the open review showed when it opened."""

    def __init__(self, user):
        self._session = user.window.session
        self._lineage = None
        self.result = None
        self._session.opened.connect(self._note)

    def _note(self):
        session = self._session
        if session.review and session.opening.lineage is not self._lineage:
            self._lineage = session.opening.lineage
            self.result = session.choices, result_of(session.review)


def _come_to_rest(user):
    """Leave whatever menu, dialog or set-up screen is open."""
    user.wait()
    while on_top := QApplication.activePopupWidget() or user.dialog:
        on_top.close()
        user.wait()
    while user.is_setting_up or isinstance(user.window.page, ClaimPage):
        user.press("Back")


def _repeat(user, action):
    times = 0
    while action.isEnabled():
        action.trigger()
        _come_to_rest(user)
        times += 1
        assert times < 1000, "a step cannot be passed"


def _check_undoing_everything(user, first):
    _come_to_rest(user)
    session = user.window.session
    undoer = user.window.desk.undoer
    if session.review:
        _repeat(user, undoer.redo)
        last = session.choices, result_of(session.review)
        _repeat(user, undoer.undo)
        assert (session.choices, result_of(session.review)) == first.result
        _check_nothing_is_stale(user)
        _repeat(user, undoer.redo)
        assert (session.choices, result_of(session.review)) == last


def _kill_and_recover(user, is_in_mid_work):
    """In mid-work the last change may be lost, but whatever is offered must open."""
    if not is_in_mid_work:
        _come_to_rest(user)
    session = user.window.session
    must_return = not is_in_mid_work and session.has_unsaved_work
    expected = (session.choices, result_of(session.review)) if must_return else None
    if popup := QApplication.activePopupWidget():
        popup.close()
    kill(user)
    first = _FirstResult(user)
    if expected or user.window.desk.offerer.offer:
        is_claim = "you were checking a claim" in user.sees
        user.press("Recover it")
        session = user.window.session
        assert isinstance(user.window.page, ClaimPage) if is_claim else session.review
        assert not expected or (session.choices, result_of(session.review)) == expected
    return first


def _act(user, rng, files, output):
    if popup := QApplication.activePopupWidget():
        for key in [KEY.Key_Down] * rng.randrange(6) + [KEY.Key_Return]:
            QTest.keyClick(popup.focusWidget() or popup, key)
        if popup := QApplication.activePopupWidget():
            popup.close()
    elif isinstance(user.dialog, QPrintDialog):  # its buttons lead out of the app
        user.dialog.close()
    elif isinstance(dialog := user.dialog, QFileDialog):
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        choices = [output] if saving else [path for path in files if path.is_file()]
        user.choose_file(rng.choice(choices), wait=False)
    elif not user.dialog and (roll := rng.random()) < 0.25:
        if roll < 0.035:
            user.drop(*rng.sample(files, 1 + (rng.random() < 0.1)), wait=False)
        elif roll < 0.055:
            _choose_from_menu(user, rng.choice(WITHOUT_A_SHORTCUT))
        else:
            user.shortcut(rng.choice(SHORTCUTS), wait=False)
    elif controls := [
        each for each in user.all(QWidget) if isinstance(each, KINDS) and each.isEnabled()
    ]:
        _use(rng, rng.choice(controls))


def _choose_from_menu(user, text):
    actions = user.window.findChildren(QAction)
    next(each for each in actions if each.text().replace("&", "").startswith(text)).trigger()


def _use(rng, control):
    somewhere = QPoint(
        rng.randrange(max(control.width(), 1)), rng.randrange(max(control.height(), 1))
    )
    if isinstance(control, QAbstractButton):
        if not control.text().replace("&", "").startswith(LEAVES_THE_APP):
            QTest.mouseClick(control, LEFT, pos=QPoint(10, control.height() // 2))
    elif isinstance(control, QLineEdit | QPlainTextEdit):
        control.selectAll()
        QTest.keyClicks(control, rng.choice(TEXTS))
        QTest.keyClick(control, KEY.Key_Return)
    elif isinstance(control, ParagraphView):
        control.setFocus()
        QTest.keyClick(control, KEY.Key_Tab)
        QTest.keyClick(control, KEY.Key_Return)
    elif rng.random() < 0.4:
        QTest.keyClick(control, rng.choice(KEYS))
    elif isinstance(control, TextTableView):
        QTest.mouseClick(
            rng.choice([control, control.horizontalHeader()]).viewport(), LEFT, pos=somewhere
        )
    else:
        QTest.mouseClick(control, LEFT, pos=somewhere)


def _check_nothing_is_stale(user):
    user.wait()
    session = user.window.session
    if session.review:
        fresh = Reviewer().review(session.choices)
        assert result_of(session.review) == result_of(fresh)
        assert user.window.status.line.text() == status_line(fresh)
