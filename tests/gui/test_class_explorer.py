"""Many classes on the Summary page."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollBar, QTableView

from gui.widgets.bar_list import BarListView
from tests.core.figures.builders import csv_text
from tests.gui.pointing import cases_shown, cell, chart, open_pets, press_key
from tests.gui.user import LEFT
from tests.reporting.examples import kinds_counts
from tests.reporting.shapes import centre, holds


def open_kinds(user, file, size=27):
    rows = [
        (f"kind {truth:03}", f"kind {answer:03}")
        for truth, counts in enumerate(kinds_counts(size))
        for answer, count in enumerate(counts)
        for _ in range(count)
    ]
    user.window.resize(1366, 768)
    user.drop(
        file(csv_text(dict(zip(("actual", "predicted"), zip(*rows, strict=True), strict=True))))
    )
    return user.named("Each class, weakest first", BarListView)


def is_in_view(user, widget, y):
    viewport = user.window.page.viewport()
    return 0 <= widget.mapTo(viewport, QPoint(0, y)).y() <= viewport.height()


def test_the_first_screen_has_the_list_and_the_whole_matrix_and_no_inner_scroll_bar(user, file):
    classes = open_kinds(user, file)
    picture, _ = chart(user, "Confusion matrix of 27")
    assert is_in_view(user, picture, picture.height())
    assert is_in_view(user, classes, classes.height())
    assert set(user.all(QScrollBar)) <= {user.window.page.verticalScrollBar()}
    assert "What it says for the 71 that are “kind 003”" in user.sees


def test_a_clicked_class_is_marked_in_the_matrix_and_can_be_looked_for(user, file):
    classes = open_kinds(user, file)
    QTest.mouseClick(classes, LEFT, pos=QPoint(30, classes.middle_of(11)))
    assert "What it says for the 61 that are “kind 011”" in user.sees
    _, picture = chart(user, "Confusion matrix of 27")
    (outline,) = picture.outlines
    marked = [spot for spot in picture.spots if holds(outline, (spot.x + 1, spot.y + 2))]
    assert {spot.key.truth for spot in marked} == {11}
    assert abs(centre(picture.text("kind 011"))[1] - centre(outline)[1]) < 6
    user.press("Look for this class")
    assert user.window.session.choices.sought == "kind 011"
    user.press("Look at every class")
    assert "Mean recall" in user.sees


def test_a_square_and_a_bar_lead_to_their_cases(user, file):
    open_kinds(user, file)
    user.point_at("Actually “kind 011”, model said “kind 003”: 20 of 61")
    assert cases_shown(user) == [("kind 011", "kind 003")] * 20
    user.go("Summary")
    answers, _ = chart(user, "What it says")
    press_key(user, answers, Qt.Key.Key_Down)
    press_key(user, answers, Qt.Key.Key_Return)
    assert cases_shown(user) == [("kind 003", "kind 011")] * 30


def test_a_class_is_found_by_part_of_its_name(user, file):
    classes = open_kinds(user, file)
    user.type("Find a class", "D 026")
    assert classes.items == [26]
    assert "that are “kind 026”" in user.sees
    user.type("Find a class", "<b>zebra")
    assert "No class has “<b>zebra” in its name." in user.sees


def test_the_keys_reach_the_last_class_and_the_matrix_follows(user, file):
    classes = open_kinds(user, file, 120)
    press_key(user, classes, Qt.Key.Key_End)
    last = classes.items[-1]
    picture, _ = chart(user, "Confusion matrix of 120")
    assert is_in_view(user, classes, classes.middle_of(last))
    assert is_in_view(user, picture, 0)
    press_key(user, classes, Qt.Key.Key_Return)
    assert {truth for truth, _ in cases_shown(user)} == {f"kind {last:03}"}


def test_the_matrix_opens_with_numbers_and_as_a_table(user, file):
    open_kinds(user, file)
    user.press("Show with numbers")
    _, matrix = chart(user, "Confusion matrix: rows")
    assert matrix.tip_at(matrix.box_around(matrix.all("30")[0])).startswith("Actually “kind 003”")
    user.press("Show as a table")
    assert cell(user.named("Confusion matrix", QTableView), "kind 011", "kind 003").data() == "20"
    user.press("‹ Back")
    assert user.all(BarListView)


def test_a_few_classes_keep_their_numbers_and_a_tile_opens_its_explanation(user, file):
    open_pets(user, file)
    _, matrix = chart(user, "Confusion matrix: rows")
    assert matrix.words_in(matrix.cell("cat", "fox")) == ["38"]
    assert "The plain mean" not in user.sees
    user.point_at("Mean precision")
    assert "It runs from 45.3% for “fox”" in user.sees


def test_the_list_copies_as_a_picture(user, file):
    classes = open_kinds(user, file)
    classes.setFocus()
    user.shortcut("Ctrl+C")
    assert QApplication.clipboard().image().height() > 2 * classes.height()
