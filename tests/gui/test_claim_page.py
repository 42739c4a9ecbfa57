"""From the first screen to the PDF, holding only a vendor's slide."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QSlider

from gui.widgets import theme
from tests.gui.user import pdf_text


def keys(user, text):
    for character in text:
        if character == "\t":
            user.key("Tab")
        else:
            QTest.keyClicks(user.window.focusWidget(), character)
    user.wait()


def test_a_slide_becomes_a_page_of_questions(user, tmp_path):
    user.press("Check a claim")
    keys(user, "96%")
    assert "fits a model that finds none of the cases sought" in user.sees
    assert "40 missed" in user.sees
    assert "4 black, 96 white" in user.sees
    keys(user, "\t0.92\t\t\t\tfraud\t2,000\t100")
    assert "Read as 92%" in user.sees
    assert "finds 92% of the “fraud” cases, and 52.8 to 59.8% of its flags" in user.sees
    user.named("Share sought in your own use", QSlider).setFocus()
    user.key("Right")
    assert "If 2% of your cases are “fraud”, 30.3 to 36.6% of its flags" in user.sees
    user.shortcut("Ctrl+E")
    user.choose_file(tmp_path / "claim.pdf")
    text = pdf_text(tmp_path / "claim.pdf")
    assert "accuracy 96%, recall 92%, 2,000 cases, 100 sought" in text
    assert "30.3 to 36.6%" in text
    assert user.window.close()


def test_figures_that_clash_are_marked_under_any_name(user):
    user.press("Check a claim")
    keys(user, "96\t92\t50")
    user.pick("Another figure", "FPR")
    keys(user, "10")
    assert "cannot all be true" in user.sees
    marked = [box.accessibleName() for box in user.all(QLineEdit) if box.property("clashing")]
    assert marked == ["Accuracy", "Recall", "False-positive rate"]


def test_a_figure_that_is_not_understood_is_owned_up_to_and_never_exported(user):
    user.press("Check a claim")
    keys(user, "96\thigh")
    assert "Not understood, and so left out: Recall." in user.sees
    user.press("Export PDF")
    assert user.dialog is None


def test_typed_figures_are_not_lost_without_a_word(user):
    user.press("Check a claim")
    keys(user, "96,5")
    user.menu("Larger Text")
    theme.apply(theme.Look.dark, 1)
    assert "Accuracy of 96.5%" in user.sees
    user.press("Clear the form")
    user.press("Cancel")
    user.press("Back")
    user.press("A rare class")
    assert not user.window.close()
    user.press("Go back to it")
    assert user.named("Accuracy", QLineEdit).text() == "96,5"
    user.key("Escape")
    assert "Check a claim" not in user.sees
    user.window.close()
    user.press("Close anyway")
    assert not user.window.isVisible()
