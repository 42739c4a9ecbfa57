"""Each slider, box and button acts on the thing that it names, and in the way that it says."""

import pypdfium2
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QSlider, QTableView

from tests.gui.pointing import (
    ACROSS,
    DOWN,
    cell,
    chart,
    click_cell,
    column,
    headings,
    label_before,
    open_frauds,
    open_pets,
    open_scores,
    press_key,
)
from tests.gui.user import LEFT
from tests.reporting.examples import scores


def test_moving_the_slider_right_raises_the_cutoff_and_finds_fewer(user, file):
    open_scores(user, file)
    user.go("Cut-off")
    user.type("Cut-off", "0.31")
    slider = user.named("Cut-off", QSlider)
    press_key(user, slider, Qt.Key.Key_Left)
    assert "At 0.30 it finds 18 more, for 61 more false alarms." in user.sees
    view, spread = chart(user, "How the scores are spread")
    (line,) = (line for line in spread.lines if line.points[0][0] == line.points[1][0])
    assert abs(line.points[0][0] / view.width() - slider.value() / slider.maximum()) < 0.05
    press_key(user, slider, Qt.Key.Key_Right, times=30)
    assert user.named("Cut-off", QLineEdit).text() == "0.60"
    is_fraud, score = scores()
    fewer = (is_fraud & (score >= 0.5) & (score < 0.6)).sum()
    assert f"At 0.60 it finds {fewer} fewer" in user.sees
    _, matrix = chart(user, "Confusion matrix")
    assert matrix.words_in(matrix.cell("fraud", "fraud"))[0] == str((score[is_fraud] >= 0.6).sum())


def test_each_box_on_what_if_sets_the_thing_written_before_it(user, file):
    open_frauds(user, file)
    user.go("What if")
    assert "If it is rarer in real use, more of the model’s flags will be false" in user.sees
    for name, words, text in (
        ("Cost of a miss", "A miss costs", "20"),
        ("Cost of a false alarm", "and a false alarm", "7"),
        ("1 in how many", "In real use, 1 in", "50"),
        ("Cases a month", "and we see", "3000"),
        ("Recall target", "Recall", "80"),
        ("Specificity target", "Specificity", "85"),
    ):
        assert label_before(user, user.named(name, QLineEdit)) == words
        user.type(name, text)
    assert "real use, the model’s mistakes cost 139, which is 59.50 more than" in user.sees
    assert "Where 1 in 50 is “fraud”, expect 10.9%" in user.sees
    assert user.named("Cost of a miss", QLineEdit).text() == "20"
    targets = user.named("Targets", QTableView)
    assert cell(targets, "Recall of 80%", "Outcome").data() == "Missed"
    assert cell(targets, "Specificity of 85%", "Outcome").data() == "Met"


def test_four_typed_counts_go_to_the_cells_that_their_headings_name(user):
    def area(widget):
        return widget.rect().translated(widget.mapToGlobal(QPoint(0, 0)))

    user.press("Type four counts")
    labels = {" ".join(label.text().split()): area(label) for label in user.all(QLabel)}
    for truth, answer, name, short, count in (
        ("positive", "positive", "Found", "true positives, TP", 20),
        ("positive", "negative", "Missed", "false negatives, FN", 30),
        ("negative", "positive", "False alarms", "false positives, FP", 10),
        ("negative", "negative", "Rightly ruled out", "true negatives, TN", 140),
    ):
        box = area(user.named(name, QLineEdit))
        crossing = QPoint(
            labels[f"Model said {answer}"].left() + 5, labels[f"Actually {truth}"].center().y()
        )
        assert box.contains(crossing)
        assert box.united(labels[name]).united(labels[short]).height() < 3 * box.height()
        user.type(name, str(count))
    user.press("Explain them")
    _, matrix = chart(user, "Confusion matrix")
    assert matrix.words_in(matrix.cell("positive", "negative"))[:2] == ["30", "missed"]
    assert matrix.words_in(matrix.cell("negative", "positive"))[:2] == ["10", "false alarms"]


def test_move_down_and_move_up_carry_a_class_with_its_count(user, file):
    open_pets(user, file)
    user.go("Data")
    view = user.named("Classes", QTableView)
    click_cell(user, view, view.model().index(0, 0))
    for button, order in (
        ("Move down", ["dog", "cat", "fox"]),
        ("Move down", ["dog", "fox", "cat"]),
        ("Move up", ["dog", "cat", "fox"]),
    ):
        user.press(button)
        assert column(view, "Class") == order
    assert column(view, "Cases") == ["100", "200", "60"]
    user.go("Summary")
    user.press("Show as a table")
    matrix = user.named("Confusion matrix", QTableView)
    assert headings(matrix, DOWN) == headings(matrix, ACROSS)[:3] == order
    assert cell(matrix, "cat", "dog").data() == "12"


def test_each_slider_on_learn_moves_its_own_marbles_or_measure(user):
    user.shortcut("F1")
    for name, steps in (
        ("Black in the jar", 5),
        ("Black that you take", 1),
        ("White that you take", 5),
    ):
        press_key(user, user.named(name, QSlider), Qt.Key.Key_Right, steps)
    assert "You took 4 of the 10 black, and 7 of the 90 white." in user.sees
    assert "10 of 100 Black that you take 4 of 10 White that you take 7 of 90" in user.sees
    assert "6 black, 83 white In your hand 4 black, 7 white" in user.sees
    press_key(user, user.named("Precision", QSlider), Qt.Key.Key_Left, 2)
    press_key(user, user.named("Recall", QSlider), Qt.Key.Key_Right, 2)
    assert "recall 0.03 precision 0.48" in user.sees
    assert "Precision 48% Recall 3%" in user.sees


def test_the_jar_is_filled_in_the_proportions_of_the_file(user, file):
    open_frauds(user, file)
    user.go("Learn")
    user.press("Fill the jar like my file")
    assert "You took 10 of the 25 black, and 5 of the 75 white." in user.sees


def test_the_lowest_cost_button_lowers_the_cutoff_when_misses_are_dear(user, file):
    open_scores(user, file)
    user.go("What if")
    user.type("Cost of a miss", "10")
    user.type("Cost of a false alarm", "1")
    user.go("Cut-off")
    user.press("The lowest cost")
    assert float(user.named("Cut-off", QLineEdit).text()) < 0.4
    (fixed,) = user.all(QCheckBox)
    assert not fixed.isChecked()
    user.press("It was fixed before")
    assert fixed.isChecked()
    user.go("Summary")
    assert "chosen on this same file" not in user.sees


def test_a_merged_class_takes_the_name_of_the_one_that_it_goes_into(user, file):
    open_pets(user, file)
    user.go("Data")
    view = user.named("Classes", QTableView)
    click_cell(user, view, view.model().index(0, 0))
    user.press("Merge into")
    user.pick("Merge into", "fox")
    user.press("Merge")
    user.press("dog")  # with two classes left, it asks which one to look for
    sizes = dict(zip(column(view, "Class"), column(view, "Cases"), strict=True))
    assert sizes == {"dog": "100", "fox": "260"}


def test_the_glossary_gives_each_mistake_its_technical_name(user):
    user.shortcut("F1")
    assert (
        "Missed. A case sought that the model does not flag. Also called: false negative"
        in user.sees
    )
    assert (
        "False alarm. Another case that the model flags. Also called: false positive" in user.sees
    )


def test_the_length_and_paper_that_are_picked_are_the_ones_printed(user, file, tmp_path):
    open_frauds(user, file)
    user.go("Report")
    user.pick("Length", "One-page brief")
    user.pick("Paper", "Letter")
    user.press("Export PDF")
    with pypdfium2.PdfDocument(tmp_path / "data review.pdf") as document:
        assert [page.get_size() for page in document] == [(612, 792)]


def test_larger_text_is_larger_and_smaller_text_smaller(user):
    sizes = []
    for entry in ("Larger Text", "Normal Size", "Smaller Text", "Normal Size"):
        user.menu(entry)
        sizes.append(user.window.fontMetrics().height())
    assert sizes[0] > sizes[1] > sizes[2]


def test_clicking_near_the_right_end_of_the_slider_raises_the_cutoff(user, file):
    open_scores(user, file)
    user.go("Cut-off")
    slider = user.named("Cut-off", QSlider)
    QTest.mouseClick(slider, LEFT, pos=QPoint(slider.width() - 30, slider.height() // 2))
    user.wait()
    assert float(user.named("Cut-off", QLineEdit).text()) > 0.5
