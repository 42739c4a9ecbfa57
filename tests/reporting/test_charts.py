"""The matrices, the tree, the sums and the jar: each number and colour is where its labels say."""

import pytest
from pytest import approx

from core.choices.model import ReportDetails
from reporting.parts.class_tables import whole_matrix
from reporting.wording.voice import Voice
from tests.core.figures.builders import columns_of, review_of
from tests.reporting.examples import PET_COUNTS, PETS, fraud, pets
from tests.reporting.shapes import (
    centre,
    darkness,
    entries_of,
    holds,
    hue,
    picture_of,
)

CELLS = [
    ("fraud", "fraud", ["20", "found", "40.0% of the 50"], "blue"),
    ("fraud", "legit", ["30", "missed", "60.0% of the 50"], "orange"),
    ("legit", "fraud", ["10", "false alarms", "6.7% of the 150"], "orange"),
    ("legit", "legit", ["140", "rightly ruled out", "93.3% of the 150"], "blue"),
]


@pytest.mark.parametrize(("truth", "answer", "words", "colour"), CELLS)
def test_a_cell_lies_beside_its_truth_and_under_its_answer(truth, answer, words, colour):
    matrix = picture_of(fraud(), "Confusion matrix")
    cell = matrix.cell(truth, answer)
    assert matrix.words_in(cell) == words
    assert hue(cell.fill) == colour
    assert matrix.tip_at(cell) == "{} {}: {}".format(*words)


@pytest.mark.parametrize("example", [fraud, pets])
def test_columns_are_headed_model_said_and_rows_actually(example):
    matrix = picture_of(example(), "Confusion matrix")
    left, top = min(box.x for box in matrix.boxes), min(box.y for box in matrix.boxes)
    assert {text.x > left and text.baseline < top for text in matrix.all("Model said")} == {True}
    assert {text.x < left for text in matrix.all("Actually")} == {True}


def test_each_cell_gives_its_rows_total_and_the_margins_give_none():
    matrix = picture_of(fraud(21, 34, 12, 140), "Confusion matrix")
    assert "38.2% of the 55" in matrix.words_in(matrix.cell("fraud", "fraud"))
    assert "7.9% of the 152" in matrix.words_in(matrix.cell("legit", "fraud"))
    assert not matrix.all("Total")


def test_a_cell_is_darker_the_more_of_its_row_it_holds():
    matrix = picture_of(fraud(45, 5, 20, 380), "Confusion matrix")
    misses, alarms = matrix.cell("fraud", "legit"), matrix.cell("legit", "fraud")
    assert darkness(misses.fill) > darkness(alarms.fill)  # 10% of its row, against 5%


def test_many_classes_have_the_truth_in_the_rows_of_the_chart():
    matrix = picture_of(pets(), "Confusion matrix: rows are the truth and columns are the model’s")
    for truth, counts in zip(PETS, PET_COUNTS, strict=True):
        for answer, count in zip(PETS, counts, strict=True):
            cell = matrix.cell(truth, answer)
            assert matrix.words_in(cell) == [str(count)]
            assert hue(cell.fill) == ("blue" if truth == answer else "orange")
    # 21 of the 60 foxes is a larger share than 38 of the 200 cats.
    assert darkness(matrix.cell("fox", "cat").fill) > darkness(matrix.cell("cat", "fox").fill)


def test_long_names_are_numbered_alike_down_the_side_and_across_the_top():
    names = [f"{pet} of the larger and more troublesome kind" for pet in PETS]
    matrix = picture_of(review_of(columns_of(PET_COUNTS, names)), "Confusion matrix")
    heading = next(text for text in matrix.texts if text.text.startswith("1. cat"))
    top = min(box.y for box in matrix.boxes)
    columns = {text.text: centre(text)[0] for text in matrix.texts if text.baseline < top}
    for number, count in zip("123", PET_COUNTS[0], strict=True):
        cell = matrix.box_around(matrix.text(str(count)))
        assert holds(cell, (columns[number], centre(heading)[1]))


def test_very_many_classes_have_the_truth_in_the_rows_of_the_table():
    names = [f"kind {letter}" for letter in "abcdefghijklmnopqrstu"]
    counts = [[1 + row + 30 * column for column in range(21)] for row in range(21)]
    table = entries_of(whole_matrix(Voice.of(review_of(columns_of(counts, names)))))
    for truth, row in zip(names, counts, strict=True):
        assert next(iter(table[truth])).split() == ["Actually", "↓", "Model", "said", "→"]
        assert table[truth]["Total"].text == f"{sum(row):,}"
        for answer, count in zip(names, row, strict=True):
            assert table[truth][answer].text == str(count)
            assert hue(table[truth][answer].fill) == ("blue" if truth == answer else "orange")
    first, last = (table["kind k"][answer].fill for answer in ("kind a", "kind u"))
    assert darkness(first) < darkness(last)  # by the share of the row, not of the column


@pytest.mark.parametrize(
    ("measure", "in_favour", "against"),
    [
        ("accuracy", {"20", "140"}, {"30", "10"}),
        ("recall", {"20"}, {"30"}),
        ("precision", {"20"}, {"10"}),
        ("specificity", {"140"}, {"10"}),
        ("F1", {"20"}, {"30", "10"}),
    ],
)
def test_solid_outlines_count_for_a_measure_and_dashed_against(measure, in_favour, against):
    matrix = picture_of(fraud(), f"The cells that {measure} uses")
    assert {matrix.words_in(box)[0] for box in matrix.outlines if not box.dashed} == in_favour
    assert {matrix.words_in(box)[0] for box in matrix.outlines if box.dashed} == against
    coloured = {matrix.words_in(box)[0] for box in matrix.boxes if hue(box.fill) != "grey"}
    assert coloured == in_favour | against
    in_reading_order = sorted(matrix.boxes, key=lambda box: (box.y, box.x))
    assert [matrix.words_in(box) for box in in_reading_order] == [cell[2][:2] for cell in CELLS]


def test_a_sum_reads_from_left_to_right_with_the_mistakes_below_the_division():
    picture = picture_of(fraud(), "20 found ÷ ( 20 found + 30")
    terms = [text.text for text in sorted(picture.texts, key=lambda text: text.x)]
    assert " ".join(terms) == "20 found ÷ ( 20 found + 30 missed ) = 40.0%"
    assert [hue(box.fill) for box in picture.boxes] == ["blue", "blue", "orange"]
    assert [box.dashed for box in picture.outlines] == [False, False, True]


def test_the_tree_hangs_each_outcome_under_its_truth():
    tree = picture_of(fraud(), "Of the 200 cases, 50 actually “fraud”, of which 20 found")

    def parent_of(box):
        top = approx((centre(box)[0], box.y))
        (branch,) = (line for line in tree.lines if line.points[-1] == top)
        x, y = branch.points[0]
        (parent,) = (other for other in tree.boxes if holds(other, (x, y - 1)))
        return parent

    for truth, _, (count, word, _), colour in CELLS:
        leaf = tree.box_around(tree.text(word))
        assert (tree.words_in(leaf), hue(leaf.fill)) == ([count, word], colour)
        assert tree.tip_at(leaf) == f"{count} {word}"
        total = "50" if truth == "fraud" else "150"
        assert tree.words_in(parent_of(leaf)) == [total, f"actually {truth}"]
        assert tree.words_in(parent_of(parent_of(leaf))) == ["200", "cases"]


def test_f1_lies_nearer_the_weaker_measure_than_the_ordinary_average_does():
    picture = picture_of(fraud(20, 80, 5, 300), "recall 0.20, precision 0.80")
    (start, level), (end, _) = max(picture.lines, key=lambda line: line.weight).points
    assert picture.text("0").x < start < end < picture.text("1").x
    marks = {"recall": 0.2, "F1": 0.32, "ordinary average": 0.5, "precision": 0.8}
    dots = sorted(picture.dots, key=centre)
    assert [(centre(dot)[0] - start) / (end - start) for dot in dots] == approx([*marks.values()])
    assert [hue(dot.fill) == "blue" for dot in dots][1:3] == [True, False]
    for (name, value), dot in zip(marks.items(), dots, strict=True):
        (leader,) = (
            line for line in picture.lines if line.points[0] == approx((centre(dot)[0], level))
        )
        assert leader.points[1][0] == approx(centre(picture.text(f"{name} {value:.2f}"))[0])


def test_the_marbles_taken_are_in_the_hand_and_the_others_in_the_jar():
    review = fraud(report=ReportDetails(marbles=True))
    picture = picture_of(
        review, "In your hand: 3 black and 2 white. Left in the jar: 2 black and 93"
    )
    jar = max(picture.boxes, key=lambda box: box.height)
    for title, in_jar, black, white in (
        ("Left in the jar", True, 2, 93),
        ("In your hand", False, 3, 2),
    ):
        heap = [dot for dot in picture.dots if holds(jar, centre(dot)) == in_jar]
        assert sorted(darkness(dot.fill) < 400 for dot in heap) == [False] * black + [True] * white
        for words in (title, f"{black} black, {white} white"):
            assert (centre(picture.text(words))[0] < jar.x + jar.width) == in_jar
