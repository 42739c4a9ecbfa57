"""Grades, from the file to the words and the exports."""

import json

import numpy as np
import openpyxl
import pytest
from sklearn.metrics import roc_auc_score

import main
from core.choices.model import Checked, Choices, Design, LabelRules, Source
from core.problems import Problem
from core.review import Reviewer
from reporting.charts.class_fill import class_fill
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from reporting.talk import build_deck
from tests.core.figures.builders import columns_of, csv_text, review_of
from tests.reporting.reading import pages_of, pdf_of

GRADES = ("none", "mild", "moderate", "severe")
COUNTS = [[80, 10, 0, 0], [30, 60, 10, 0], [2, 28, 60, 10], [1, 3, 26, 70]]


def graded(counts=COUNTS, labels=GRADES, **rules):
    return review_of(columns_of(counts, labels), labels=LabelRules(**rules))


def read(columns, **chosen):
    return Reviewer().review(Choices((Source(text=csv_text(columns), title="a.csv"),), **chosen))


@pytest.mark.parametrize(
    ("header", "labels", "steps"),
    [
        ("actual", "severe,None,mild", "None,mild,moderate,severe"),
        ("actual", "High risk,Low risk,Medium risk", "Low risk,Medium risk,High risk"),
        ("actual", "Mild NPDR,No DR,PDR", "No DR,Mild NPDR,moderate,severe,PDR"),
        ("actual", "good,poor,fair,ungradable", "poor,fair,good"),
        ("true rating", "5,1,2,4", "1,2,3,4,5"),
        ("actual", "Stage III,Stage I,Stage II", "Stage I,Stage II,Stage III"),
        ("actual", "1 star,2 stars,3 stars", "1 star,2 stars,3 stars"),
        ("actual", "1,2,3,4", None),
        ("true grade", "0,1,2,99", None),
        ("true rating", "negative,neutral,positive", None),
        ("actual", "low battery,high temperature,normal", None),
        ("actual", "low,medium,high,billing", None),
        ("actual", "low,high", None),
    ],
)
def test_which_classes_are_grades(header, labels, steps):
    cells = labels.split(",") * 9
    review = read({header: cells, "predicted": cells[:-2] + cells[:2]}, sought=cells[0])
    scale = review.dataset.classes.scale
    assert (scale and ",".join(scale.names)) == steps


def test_an_order_for_display_makes_no_grades_and_changes_no_distance():
    assert graded(labels=tuple("abcd"), order=tuple("dcba")).focus.grading is None
    shuffled = graded(order=("severe", "none", "moderate", "mild"))
    assert shuffled.focus.confusion.labels[0] == "severe"
    ordered = [result_of(each)["models"][0]["ordered"] for each in (shuffled, graded())]
    assert ordered[0]["by_distance"] == ordered[1]["by_distance"]
    assert graded(grades=()).focus.grading is None


def test_the_verdict_says_how_far_out_which_way_and_what_a_fixed_answer_scores():
    assert result_of(graded())["headline"] == (
        "The model gives the exact grade for 69% of the 390 cases, and is within one grade on 98%. "
        "It leans low: it grades 90 too low and 30 too high. "
        "It puts 4 of the 100 that are “severe” two or more grades too low. "
        "Always saying “moderate” would be within one grade on 77%."
    )


@pytest.mark.parametrize(
    ("counts", "labels", "words"),
    [
        ([[50, 9, 1], [9, 50, 9], [1, 8, 50]], ("low", "medium", "high"), "two or more grades out"),
        ([[50, 9, 1], [9, 50, 9], [1, 8, 50]], ("low", "medium", "high"), "no clear lean"),
        ([[50, 9, 3], [9, 50, 9], [1, 8, 50]], ("poor", "fair", "good"), "62 that are “poor”"),
        ([[900, 5, 0], [20, 30, 0], [5, 30, 5]], GRADES[:3], "but finds 5 of the 40"),
        ([[800, 99, 0], [20, 30, 0], [0, 10, 30]], GRADES[:3], "saying “none” would be exact"),
        ([[0, 50, 0, 0], [0, 0, 50, 0], [0, 0, 0, 50], [0, 0, 0, 9]], GRADES, "It leans high"),
        ([[9, 9, 9], [9, 9, 9], [9, 9, 9]], GRADES[:3], "cannot tell it from guessing"),
    ],
)
def test_each_situation_has_its_words(counts, labels, words):
    assert words in result_of(graded(counts, labels))["headline"]


def test_a_cell_is_darker_the_further_out_it_is():
    strengths = [class_fill(graded().focus, 3, said, COUNTS[3][said]).strength for said in range(3)]
    assert strengths == sorted(set(strengths), reverse=True)


def test_the_figures_reach_the_pdf_the_slides_and_the_workbook(tmp_path):
    review = graded()
    first, *rest = pages_of(pdf_of(review).content)
    assert "How far out, and which way" in first
    assert "none mild moderate severe" in first
    assert "Quadratic weighted kappa is 0.85" in " ".join([first, *rest])
    assert any(slide.title.startswith("It leans low") for slide in build_deck(review).slides)
    save_figures(tmp_path / "figures.xlsx", review)
    rows = openpyxl.load_workbook(tmp_path / "figures.xlsx")["Grades"].values
    assert {row[2]: row[3] for row in rows}["Two or more grades too low"] == 6


def test_a_grade_or_worse_is_a_review_of_two_classes_with_the_probabilities_summed():
    random = np.random.default_rng(3)
    truth = random.integers(0, 4, 300)
    shares = np.array([random.dirichlet(1 + 3 * np.eye(4)[each]) for each in truth])
    columns = {"actual": np.array(GRADES)[truth], "predicted": np.array(GRADES)[shares.argmax(1)]}
    columns |= {f"p_{grade}": shares[:, at] for at, grade in enumerate(GRADES)}
    model = read(columns, labels=LabelRules(at_least="Moderate")).focus
    assert model.confusion.labels == ("moderate or worse", "below moderate")
    assert model.binary.true_positives == ((truth >= 2) & (shares.argmax(1) >= 2)).sum()
    assert model.curve.auc.value == pytest.approx(roc_auc_score(truth >= 2, shares[:, 2:].sum(1)))
    overlapping = columns | {"p_mild": np.sqrt(shares[:, 1]), "p_none": np.sqrt(shares[:, 0])}
    assert read(overlapping, labels=LabelRules(at_least="moderate")).focus.curve is None


def test_a_sample_drawn_grade_by_grade_is_weighted_before_the_grades_are_joined():
    rows = [("none", "none")] * 20 + [("", "none")] * 380
    rows += [("mild", "mild")] * 20 + [("severe", "mild")] * 20
    rows += [("severe", "severe")] * 20 + [("moderate", "moderate")] * 20
    columns = dict(zip(("actual", "predicted"), zip(*rows, strict=True), strict=True))
    chosen = {"labels": LabelRules(at_least="moderate"), "design": Design(checked=Checked.RANDOM)}
    assert review_of(columns, **chosen).focus.binary.false_negatives == 20


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"at_least": "none"}, "Every grade is at least"),
        ({"at_least": "awful"}, "There is no grade"),
        ({"at_least": "mild", "grades": ()}, "must be grades"),
        ({"grades": ("none", "mild", "modrate", "severe")}, "leaves out “moderate”"),
    ],
)
def test_what_cannot_be_meant_is_refused(rules, words):
    with pytest.raises(Problem, match=words):
        graded(**rules)


def test_the_options_hold_in_every_period_and_group(tmp_path, capsys):
    rows = [
        (f"2026-0{month}-1{day}", "NS"[day % 2], truth, said)
        for month in (1, 2, 3)
        for day in range(10)
        for truth, said in ("cc", "ca", "bb", "aa", "ab")
    ]
    names = ("date", "site", "actual", "predicted")
    path = tmp_path / "marks.csv"
    path.write_text(csv_text(dict(zip(names, zip(*rows, strict=True), strict=True))))

    def run(*options):
        common = ["--order", "c,b,a", "--group", "site", "--every", "month", "--json", "-"]
        assert main.main(["report", str(path), *common, *options]) == 0
        return json.loads(capsys.readouterr().out)["models"][0]

    model = run()
    assert model["ordered"]["order"] == ["c", "b", "a"]
    assert [each["ordered"]["too_high"] for each in model["periods"]] == [10, 10, 10]
    assert model["groups"]["N"]["ordered"]["within_one"]["value"] == 0.8
    february = run("--at-least", "b", "--describe", "2026-02")
    assert february["matrix"]["b or higher"]["b or higher"] == 30
    assert february["ordered"] is None


def test_ungradable_answers_are_set_apart_with_every_grade_and_with_a_grade_or_worse():
    counts = [[*row, 5] for row in COUNTS]
    labels = (*GRADES, "ungradable")
    ordered = [
        result_of(each)["models"][0]["ordered"] for each in (graded(counts, labels), graded())
    ]
    assert ordered[0] == ordered[1]
    model = graded(counts, labels, at_least="moderate").focus
    assert model.abstains
    assert model.binary == graded(at_least="moderate").focus.binary
