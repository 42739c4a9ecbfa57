"""Undo and Redo, through the keys, the menu and the button."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QPushButton, QSlider

from core.choices.edits import SetNoun
from core.choices.model import Choices
from core.choices.role_edits import ChooseColumns, Role
from gui.state.steps import Trail
from reporting.exports.result import result_of
from tests.gui.user import LEFT

NOUN = "Your word for the cases"
SCORED = "actual,predicted,score,audit,site\n" + "".join(
    f"{int(row % 3 == 0)},{int(row % 4 == 0)},{0.9 - row % 4 * 0.2 + row / 1000:.3f},"
    f"{int(row % 5 == 0)},{'north' if row % 2 else 'south'}\n"
    for row in range(60)
)
ANIMALS = "actual,predicted\n" + "cat,cat\ndog,dog\nfox,fox\nfox,dog\ncat,dog\n" * 6


@pytest.fixture
def opened(user, file):
    user.drop(file(SCORED))
    user.window.activateWindow()
    user.breathe()
    return user


def entries(user):
    undoer = user.window.desk.undoer
    return [each.text().replace("&", "") for each in (undoer.undo, undoer.redo) if each.isEnabled()]


def press_keys(user, keys):
    QTest.keySequence(user.window.focusWidget() or user.window, keys)
    user.wait()


def drag(user, *shares):
    slider = user.named("Cut-off", QSlider)
    start = 10 + (slider.width() - 20) * slider.value() // slider.maximum()
    middle = slider.height() // 2
    QTest.mousePress(slider, LEFT, pos=QPoint(start, middle))
    for share in shares:
        place = QPoint(int(slider.width() * share), middle)
        QTest.mouseMove(slider, place)
        user.wait()
    QTest.mouseRelease(slider, LEFT, pos=place)
    user.wait()


def test_a_wrong_pick_of_the_truth_is_undone_with_all_that_it_wiped(opened):
    opened.go("Data")
    opened.press("Rename…")
    opened.type("New name", "fraud", enter=True)
    opened.go("Cut-off")
    opened.type("Cut-off", "0.6")
    session = opened.window.session
    choices, result = session.choices, result_of(session.review)
    opened.pick("The truth is in", "audit")
    assert session.choices.cutoffs == session.choices.labels.names == ()
    opened.press("Undo")
    assert (session.choices, result_of(session.review)) == (choices, result)
    assert opened.named("The truth is in", QComboBox).currentText() == "actual"
    assert float(opened.named("Cut-off", QLineEdit).text()) == 0.6
    assert entries(opened) == ["Undo cut-off", "Redo choice of column"]


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z"])
def test_a_merge_is_undone_and_redone_by_name(user, file, redo):
    user.drop(file(ANIMALS))
    assert not user.named("Undo", QPushButton).isEnabled()
    user.go("Data")
    user.press("Merge into…")
    user.press("Merge")
    user.key("Return")  # two classes are left, so it asks which is sought
    assert user.named("Undo merge", QPushButton).isEnabled()
    user.menu("Undo merge")
    assert len(user.window.session.review.dataset.classes.members) == 3
    assert entries(user) == ["Redo merge"]
    user.shortcut(redo)
    assert len(user.window.session.review.dataset.classes.members) == 2


def test_each_drag_is_one_step(opened):
    opened.go("Cut-off")
    slider = opened.named("Cut-off", QSlider)
    start = slider.value()
    drag(opened, 0.5, 0.4, 0.3)
    first = slider.value()
    drag(opened, 0.5, 0.6)
    assert len({start, first, slider.value()}) == 3
    press_keys(opened, "Ctrl+Z")
    assert slider.value() == first
    press_keys(opened, "Ctrl+Z")
    assert (slider.value(), entries(opened)) == (start, ["Redo cut-off"])


def test_a_run_of_typing_is_one_step_and_a_new_change_ends_redo(opened):
    opened.go("Report")
    opened.type("Title", "March review")
    opened.type("Your notes", "Looks fine")
    opened.menu("Undo typing in “Your notes”")
    assert opened.named("Your notes", QPlainTextEdit).toPlainText() == ""
    opened.menu("Undo typing in “Title”")
    assert opened.named("Title", QLineEdit).text() == ""
    opened.pick("Length", "One-page")
    assert entries(opened) == ["Undo length of the report"]


@pytest.mark.parametrize("box", ["Title", "Your notes"])
def test_a_box_takes_back_its_own_typing_and_then_passes_the_keys_on(opened, box):
    opened.go("Report")
    opened.type(box, "first")
    opened.type(NOUN, "claims")
    session = opened.window.session
    before = session.choices
    opened.named(box).setFocus()
    press_keys(opened, "End")
    QTest.keyClicks(opened.window.focusWidget(), "ly")
    press_keys(opened, "Ctrl+Z")
    assert session.choices == before
    press_keys(opened, "Ctrl+Z")
    assert opened.named(NOUN).text() == "cases"
    press_keys(opened, "Ctrl+Y")
    assert session.choices == before


def test_costs_come_back_in_their_box(opened):
    opened.go("What if")
    opened.type("Cost of a miss", "250")
    opened.type("Cost of a false alarm", "10")
    opened.type("Cost of a miss", "900")
    opened.menu("Undo cost of a miss")
    assert opened.named("Cost of a miss", QLineEdit).text() == "250"


def test_a_refused_change_is_no_step_and_keeps_what_was_typed_meanwhile(opened, file):
    session = opened.window.session
    opened.shortcut("Ctrl+Shift+O")
    opened.choose_file(file("", "empty.csv"), wait=False)
    session.change(SetNoun("claims"))
    opened.wait()
    opened.press("OK")
    assert (len(session.choices.sources), session.choices.noun) == (1, "claims")
    assert entries(opened) == ["Undo word for the cases"]
    opened.press("Undo")
    assert entries(opened) == ["Redo word for the cases"]


def test_a_cancelled_change_is_no_step_and_leaves_redo_alone(opened):
    opened.type(NOUN, "claims")
    opened.press("Undo")
    opened.window.session.change(ChooseColumns(Role.TRUTH, ("audit",)))
    opened.window.status.cancel_job()
    opened.wait()
    assert entries(opened) == ["Redo word for the cases"]


def test_an_added_file_and_a_confirmed_set_up_are_steps_that_outlast_a_reload(opened, file):
    session = opened.window.session
    first = result_of(session.review)
    opened.go("Data")
    opened.press("Set it up again")
    opened.pick("The truth", "audit")
    assert entries(opened) == []
    opened.press("Show the results")
    opened.shortcut("Ctrl+Shift+O")
    opened.choose_file(file(SCORED.replace("\n1,1,", "\n1,0,"), "other.csv"))
    opened.shortcut("F5")
    opened.menu("Undo adding a file")
    opened.menu("Undo set-up")
    assert result_of(session.review) == first


def test_a_step_that_gives_no_review_does_not_bar_the_way_back():
    first, bad, last = (Choices(noun=noun) for noun in "abc")
    trail = Trail.starting(first).then("one", bad).then("two", last)
    assert trail.without(bad).back().choices == first
