"""An "unsure" answer is neither right, nor a mistake, nor rightly ruled out."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from core.analysis.comparison import Standing
from core.analysis.real_use import in_real_use
from core.analysis.selection import Selection
from core.analysis.task import ErrorKind
from core.analysis.unsure import most_often_unsure
from core.choices.model import (
    Checked,
    Choices,
    Cutoff,
    Design,
    Grouping,
    LabelRules,
    Pairing,
    Roles,
    Scenario,
    Source,
    Target,
)
from core.problems import Problem
from core.review import Reviewer
from core.stats.binary import Cell
from core.stats.measures import NPV, PRECISION, SPECIFICITY
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from reporting.parts import class_tables, classes
from reporting.wording.voice import Voice
from tests.core.figures.builders import csv_text
from tests.reporting.reading import drawn, pages_of, pdf_of, texts_of

LABELS = ("fraud", "legit", "unsure")


def columns_of(counts, labels):
    cells = np.repeat(np.arange(np.size(counts)), np.ravel(counts))
    truth, said = np.divmod(cells, len(labels))
    return {"actual": np.take(labels, truth), "predicted": np.take(labels, said)}


def review_of(columns, **chosen):
    answers = tuple(name for name in columns if name.startswith("pred"))
    source = Source(text=csv_text(columns), title="cases.csv")
    roles = Roles("actual", answers, ("score",) if "score" in columns else ())
    return Reviewer().review(Choices((source,), roles, **chosen))


def fraud(counts=((345, 5, 150), (5, 345, 150)), **chosen):
    return review_of(columns_of(counts, LABELS), **chosen)


def test_the_verdict_gives_both_halves():
    review = fraud()
    assert result_of(review)["headline"] == (
        "The model answers 70% of the 1,000 cases, and is right on 99% of those. "
        "It leaves 300 as “unsure”."
    )
    page = pages_of(pdf_of(review).content)[0]
    assert "The five measures, of the 700 cases answered" in page
    for selection, rows in (
        (Selection(mistakes=True), 10),
        (Selection(Cell.TRUE_NEGATIVE), 345),
        (Selection(Cell.FALSE_NEGATIVE), 5),
        (Selection(unsure=True, positives=True), 150),
    ):
        assert len(review.rows_behind(selection)) == rows


def test_it_says_when_the_unsure_ones_are_those_sought():
    headline = result_of(fraud(((20, 0, 80), (2, 888, 10))))["headline"]
    assert "but it finds 20 of the 100 that are “fraud”." in headline
    assert "among them 80 of the 100 that are “fraud”: 80%, against 1% of the rest" in headline


def test_chance_seldom_singles_out_a_class():
    random = np.random.default_rng(1)
    named = 0
    for _ in range(60):
        unsure = random.binomial(40, 0.3, 6)
        counts = np.column_stack([np.diag(40 - unsure), unsure])
        named += (
            most_often_unsure(review_of(columns_of(counts, [*"abcdef", "unsure"])).focus)
            is not None
        )
    assert named <= 3


def test_several_words_are_one_answer():
    counts = [[30, 2, 3, 4, 1], [2, 30, 1, 1, 1]]
    words = ["fraud", "legit", "Not sure", "INCONCLUSIVE", "I don’t know"]
    assert review_of(columns_of(counts, words)).focus.confusion.unsure == [8, 3]


def test_a_word_is_a_class_if_the_truth_has_it_or_the_user_pairs_it():
    assert not fraud(((30, 2, 3), (2, 30, 1), (1, 1, 9))).focus.abstains
    columns = columns_of([[30, 0, 3], [2, 0, 30]], ("healthy", "ill", "refer"))
    labels = LabelRules(same=(Pairing("refer", "ill"),))
    assert review_of(columns, labels=labels, sought="ill").focus.confusion.right == 60


def test_the_choice_overrules_the_guess():
    assert fraud(labels=LabelRules(unsure=())).focus.confusion.wrong == 310
    columns = columns_of([[30, 2, 3], [2, 30, 1]], ("fraud", "legit", "unknown"))
    chosen = review_of(columns, labels=LabelRules(unsure=("unknown",)))
    assert chosen.focus.confusion.unsure_total == 4
    with pytest.raises(Problem, match="cannot mean"):
        fraud(labels=LabelRules(unsure=("legit",)))
    with pytest.raises(Problem, match="no class to look for"):
        fraud(sought="unsure")


def test_other_codes_are_paired_without_asking_about_unsure():
    columns = {"actual": ["cat", "dog"] * 30, "predicted": ["x", "y", "unsure", "y"] * 15}
    labels = LabelRules(same=(Pairing("x", "cat"), Pairing("y", "dog")))
    assert review_of(columns, labels=labels, sought="cat").focus.confusion.unsure_total == 15


@settings(max_examples=25, deadline=None, database=None)
@given(st.integers(2, 4), st.integers(0, 10**6), st.booleans())
def test_figures_match_scikit_learn(size, seed, is_weighted):
    random = np.random.default_rng(seed)
    names = [*"abcd"[:size], "unsure"]
    columns = columns_of(random.integers(1, 12, (size, size + 1)), names)
    truth, said = np.array(columns["actual"]), np.array(columns["predicted"])
    weights = random.integers(1, 9, len(truth)) if is_weighted else np.ones(len(truth))
    design = Design(weight="w" if is_weighted else "")
    review = review_of(columns | {"w": weights}, design=design, sought="a" if size == 2 else "")
    (model,) = result_of(review)["models"]
    labels = ["a"] if size == 2 else names[:-1]
    answered = said != "unsure"
    assert model["answered"]["share"]["value"] == pytest.approx(np.average(answered, None, weights))
    for own, rows in ((model["metrics"], slice(None)), (model["answered"]["metrics"], answered)):
        y, p, w = truth[rows], said[rows], weights[rows]
        precision, recall, f1, _ = metrics.precision_recall_fscore_support(
            y, p, labels=labels, average="macro", sample_weight=w
        )
        ruled_out = [
            metrics.recall_score(y != each, (p != each) & (p != "unsure"), sample_weight=w)
            for each in labels
        ]
        wanted = {"precision": precision, "recall": recall, "f1": f1}
        wanted["accuracy"] = metrics.accuracy_score(y, p, sample_weight=w)
        wanted["specificity"] = np.mean(ruled_out)
        assert {key: own[key]["value"] for key in wanted} == pytest.approx(wanted)


def test_a_target_must_hold_over_all_cases():
    targets = (Target("recall", 0.9), Target("specificity", 0.9), Target("precision", 0.9))
    (model,) = result_of(fraud(scenario=Scenario(targets=targets)))["models"]
    assert model["targets"] == {"recall": "missed", "precision": "met", "specificity": "missed"}


def test_real_use_allows_for_who_is_left_unsure():
    model = fraud(((40, 10, 50), (10, 80, 10))).focus
    assert in_real_use(model, PRECISION, 0.1).value == pytest.approx(0.04 / (0.04 + 0.09))
    assert in_real_use(model, NPV, 0.1).value == pytest.approx(0.72 / (0.72 + 0.01))


def test_it_is_no_grade():
    counts = [[30, 3, 0, 5], [3, 30, 3, 6], [0, 3, 30, 7]]
    columns = columns_of(counts, ["mild", "moderate", "severe", "inconclusive"])
    review = review_of(columns)
    assert review.focus.grading.within_one.value == 1
    assert pdf_of(review)
    joined = review_of(columns, labels=LabelRules(at_least="moderate"))
    assert joined.focus.confusion.unsure == [13, 5]
    assert pdf_of(joined)


def test_a_class_that_is_never_answered_is_not_called_absent():
    text = " ".join(texts_of(fraud(((0, 0, 30), (3, 200, 0)))))
    assert "Every case that it answers is actually “legit”." in text
    assert "in this file is" not in text


@pytest.mark.parametrize("checked", [Checked.RANDOM, Checked.SELECTED])
def test_unchecked_cases_may_be_unsure_too(checked):
    columns = columns_of([[40, 2, 5], [10, 60, 5], [0, 240, 40]], ("fraud", "legit", "unsure"))
    columns["actual"] = np.where(columns["actual"] == "unsure", "", columns["actual"])
    review = review_of(columns, design=Design(checked=checked))
    assert result_of(review)["models"][0]["metrics"]["precision"]["value"] == pytest.approx(0.8)
    assert pdf_of(review)


def two_models(bold_is_right):
    """They agree on 800 cases. The shy one is unsure of the other 200."""
    truth = ["fraud", "legit"] * 500
    wrong = ["legit", "fraud"] * 500
    bold = truth[: 800 + bold_is_right] + wrong[800 + bold_is_right :]
    columns = {"actual": truth, "pred bold": bold, "pred shy": truth[:800] + ["unsure"] * 200}
    return review_of(columns, scenario=Scenario(cost_miss=1, cost_false_alarm=9))


@pytest.mark.parametrize(
    ("bold_is_right", "standing"),
    [(0, Standing.UNDECIDED), (100, Standing.TRADE_OFF), (200, Standing.FIRST_AHEAD)],
)
def test_no_model_gets_ahead_by_abstaining(bold_is_right, standing):
    review = two_models(bold_is_right)
    assert review.comparison.pairs[0].standing is standing
    result = result_of(review)
    assert result["comparisons"][0]["cheaper"] is None
    assert "answers 80%, and is right on 100% of those" in result["headline"]
    assert pdf_of(review)


@pytest.mark.parametrize("design", [Design(), Design(weight="w", cluster="patient")])
def test_it_works_with_everything_else(design, tmp_path):
    random = np.random.default_rng(3)
    size = 1200
    is_fraud = random.random(size) < 0.3
    score = (1 / (1 + np.exp(1 - 2.5 * is_fraud - random.normal(size=size)))).round(3)
    site = random.choice(["north", "south", "dark"], size, p=[0.48, 0.48, 0.04])
    month = random.integers(1, 7, size)
    unsure = (abs(score - 0.5) < 0.1) | (site == "dark") | (month == 3)
    columns = {
        "actual": np.where(is_fraud, "fraud", "legit"),
        "predicted": np.where(unsure, "unsure", np.where(score > 0.5, "fraud", "legit")),
        "score": np.where(site == "dark", "", score.astype(str)),
        "site": site,
        "date": [f"2026-{each:02}-15" for each in month],
        "w": random.integers(1, 4, size),
        "patient": np.arange(size) // 4,
    }
    scenario = Scenario(5, 1, prevalence=0.02, volume=900, targets=(Target("accuracy", 0.8),))
    chosen = {"design": design, "grouping": Grouping("site"), "scenario": scenario}
    for cutoffs, left in (((), unsure), ((Cutoff(0.4),), site == "dark")):
        review = review_of(columns, cutoffs=cutoffs, **chosen)
        assert review.focus.confusion.counted.unsure_total == left.sum()
        assert len(review.rows_behind(Selection(unsure=True))) == left.sum()
        assert [group.name for group in review.groups.members] == ["north", "south", "dark"]
        assert {spot.kind for spot in review.weak_spots.spots} <= {ErrorKind.UNSURE}
        assert "Unsure answers are more common in “dark”" in " ".join(texts_of(review))
        ruled_out = review.focus.over_all.estimate(SPECIFICITY)
        assert ruled_out.high < review.focus.estimate(SPECIFICITY).high
        assert pdf_of(review)
        save_figures(tmp_path / "figures.xlsx", review)


@pytest.mark.parametrize("size", [3, 20, 120])
def test_every_matrix_has_a_column_that_leads_to_the_cases(size):
    counts = np.column_stack([9 * np.eye(size, dtype=int), np.arange(size) % 3 + 1])
    counts[0, 0] = 0  # a class that is never answered
    review = review_of(columns_of(counts, [*(f"kind {n:03}" for n in range(size)), "unsure"]))
    voice = Voice.of(review)
    chart = classes.numbered(voice)[1] if size == 3 else classes.picture(voice, 240)
    keys = [spot.key for spot in drawn(chart, 500).spots if spot.key.unsure]
    assert len(keys) == min(size, 40)
    assert len(review.rows_behind(keys[-1])) == counts[keys[-1].truth, -1]
    assert class_tables.whole_matrix(voice).header[-2:] == ["unsure", "Total"]
    assert pdf_of(review)
