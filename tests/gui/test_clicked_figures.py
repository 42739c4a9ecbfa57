"""Charts and tables are painted as they are laid out, and a click leads to what was clicked."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from tests.core.figures.builders import csv_text
from tests.gui.pointing import (
    ACROSS,
    EVEN_REGIONS,
    REGIONS,
    cases_shown,
    cell,
    chart,
    click,
    click_cell,
    column,
    headings,
    open_frauds,
    open_pets,
    open_scores,
    press_key,
)
from tests.gui.user import LEFT
from tests.reporting.examples import PET_COUNTS, PETS, model_columns


def test_a_clicked_cell_shows_the_cases_of_its_row_and_column(user, file):
    open_frauds(user, file)
    for truth, answer, count, word in (
        ("fraud", "legit", 30, "Missed"),
        ("legit", "fraud", 10, "False alarms"),
        ("fraud", "fraud", 20, "Found"),
    ):
        user.go("Summary")
        view, matrix = chart(user, "Confusion matrix")
        click(user, view, matrix.cell(truth, answer))
        assert cases_shown(user) == [(truth, answer)] * count
        assert f"{word}: actually “{truth}”, model said “{answer}”" in user.sees


def test_the_tree_the_links_and_the_arrow_keys_lead_to_their_own_cases(user, file):
    open_frauds(user, file, EVEN_REGIONS)
    view, tree = chart(user, "Of the 200 cases")
    click(user, view, tree.box_around(tree.text("false alarms")))
    assert cases_shown(user) == [("legit", "fraud")] * 10
    user.go("Summary")
    user.follow("Show the 30 misses")
    assert cases_shown(user) == [("fraud", "legit")] * 30
    for key, expected in (
        (Qt.Key.Key_Right, ("fraud", "legit")),
        (Qt.Key.Key_Down, ("legit", "fraud")),
        (Qt.Key.Key_Left, ("fraud", "legit")),
        (Qt.Key.Key_Up, ("fraud", "fraud")),
    ):
        user.go("Summary")
        view, _ = chart(user, "Confusion matrix")
        press_key(user, view, key)
        press_key(user, view, Qt.Key.Key_Return)
        assert set(cases_shown(user)) == {expected}


def test_a_clicked_measure_marks_its_own_cells_in_the_painted_matrix(user, file):
    open_frauds(user, file)
    view, measures = chart(user, "The five measures")
    click(user, view, measures.text("Precision · 20 of 30"))
    view, matrix = chart(user, "Confusion matrix")
    assert {matrix.words_in(box)[0]: box.dashed for box in matrix.outlines} == {
        "20": False,
        "10": True,
    }
    image = view.grab().toImage()
    right, wrong = (
        image.pixelColor(round(box.x + box.width - 12), round(box.y + 12))
        for box in (matrix.cell("fraud", "fraud"), matrix.cell("legit", "fraud"))
    )
    assert right.blue() > right.red()
    assert wrong.red() > wrong.blue()


def test_the_table_of_many_classes_shows_copies_and_opens_truth_by_answer(user, file):
    open_pets(user, file)
    user.press("Show as a table")
    view = user.named("Confusion matrix", QTableView)
    for truth, counts in zip(PETS, PET_COUNTS, strict=True):
        assert [int(cell(view, truth, answer).data()) for answer in PETS] == counts
    view.setFocus()
    user.shortcut("Ctrl+C")
    assert "cat\t150\t12\t38\t200" in QApplication.clipboard().text()
    click_cell(user, view, cell(view, "cat", "dog"))
    assert cases_shown(user) == [("cat", "dog")] * 12
    assert "Actually “cat”, model said “dog”" in user.sees
    user.go("Summary")
    click_cell(user, view, cell(view, "cat", "Total"))
    assert [truth for truth, _ in cases_shown(user)] == ["cat"] * 200
    user.go("Summary")
    user.press("‹ Back")
    user.point_at("Actually “cat”, model said “fox”")
    assert cases_shown(user) == [("cat", "fox")] * 38


def test_the_sort_arrow_agrees_with_the_order_of_the_rows(user, file):
    user.drop(file("actual,predicted,size\nyes,no,9\nyes,no,100\nno,yes,20\nno,no,1\n"))
    user.go("Cases")
    view = user.named("Cases", QTableView)
    header = view.horizontalHeader()
    place = QPoint(header.sectionViewportPosition(headings(view, ACROSS).index("size")) + 15, 8)
    for sizes, arrow in (
        (["9", "20", "100"], Qt.SortOrder.AscendingOrder),
        (["100", "20", "9"], Qt.SortOrder.DescendingOrder),
    ):
        QTest.mouseClick(header.viewport(), LEFT, pos=place)
        user.wait()
        assert (column(view, "size"), header.sortIndicatorOrder()) == (sizes, arrow)


def test_a_clicked_group_shows_its_own_matrix_and_cases(user, file):
    open_frauds(user, file)
    user.go("Groups")
    user.pick("Group by", "group")
    for name, (_, missed, _, _) in REGIONS.items():
        user.go("Groups")
        view, bars = chart(user, "Each group’s error rates")
        click(user, view, bars.text(name))
        view, matrix = chart(user, "Confusion matrix")
        click(user, view, matrix.cell("fraud", "legit"))
        assert (
            cases_shown(user, ("group", "actual", "predicted"))
            == [(name, "fraud", "legit")] * missed
        )
        assert f"in the group “{name}”" in user.sees


def test_a_clicked_model_is_the_one_described(user, file):
    user.drop(file(csv_text(model_columns(pred_old=(50, 30), pred_new=(80, 10)))))
    for name, counts in (("pred_new", "80 found, 20 missed"), ("pred_old", "50 found, 50 missed")):
        view, bars = chart(user, "The five measures for each model")
        click(user, view, bars.text(name))
        assert counts in user.named("Confusion matrix").accessibleName()


def test_a_clicked_class_becomes_the_one_sought(user, file):
    open_pets(user, file)
    user.press("Show every figure")
    view = user.named("Each class against the rest", QTableView)
    click_cell(user, view, cell(view, "fox", "Recall"))
    assert (
        "looking for “fox”: 34 found, 26 missed, 41 false alarms"
        in chart(user, "Confusion matrix, ")[0].accessibleName()
    )


def test_among_many_classes_a_groups_cell_shows_only_that_groups_cases(user, file):
    rows = (
        "cat,dog,north\ncat,dog,south\ncat,dog,south\ndog,cat,north\nfox,fox,north\nfox,fox,south\n"
    )
    user.drop(file("actual,predicted,group\n" + rows * 20))
    user.go("Groups")
    user.pick("Group by", "group")
    user.point_at("north")
    view = user.named("Confusion matrix", QTableView)
    click_cell(user, view, cell(view, "cat", "dog"))
    assert cases_shown(user, ("actual", "predicted", "group")) == [("cat", "dog", "north")] * 20


def test_a_chart_is_painted_where_its_shapes_lie(user, file):
    open_scores(user, file)
    user.go("Cut-off")
    view, roc = chart(user, "ROC curve")
    image = view.grab().toImage()
    curve = max(roc.lines, key=lambda line: len(line.points))
    for x, y in curve.points[5:50:5]:
        colour = image.pixelColor(int(x + 1), int(y + 1))
        assert colour.blue() > colour.red() + 40
    title = roc.text("Share of the rest wrongly flagged")
    x, y = round(title.x), round(title.baseline) - 3
    # The other axis's title is shorter, so only this one can put ink here.
    assert min(image.pixelColor(x + step, y).lightness() for step in range(130, 170)) < 150


def test_a_table_paints_right_answers_blue_and_mix_ups_orange(user, file):
    open_pets(user, file)
    user.press("Show as a table")
    view = user.named("Confusion matrix", QTableView)
    image = view.viewport().grab().toImage()
    for answer in PETS:
        colour = image.pixelColor(
            view.visualRect(cell(view, "cat", answer)).topLeft() + QPoint(4, 4)
        )
        assert (colour.blue() > colour.red()) == (answer == "cat")


def test_the_chosen_model_is_the_one_highlighted(user, file):
    user.drop(file(csv_text(model_columns(pred_old=(50, 30), pred_new=(80, 10)))))
    user.point_at("pred_new")
    view, bars = chart(user, "The five measures for each model")
    (band,) = (box for box in bars.boxes if box.width > view.width() / 2)
    assert bars.words_in(band)[0] == "pred_new"


def test_a_clicked_row_of_the_groups_table_shows_that_groups_matrix(user, file):
    open_frauds(user, file)
    user.go("Groups")
    user.pick("Group by", "group")
    for name, (found, missed, _, _) in REGIONS.items():
        view = user.named("Each group’s figures", QTableView)
        click_cell(user, view, cell(view, name, "Cases"))
        assert f"{found} found, {missed} missed" in user.named("Confusion matrix").accessibleName()
