"""Page one where several things meet: splits, patients, samples, costs, targets and real use."""

import re

import numpy as np
import pytest
from sklearn import metrics

from core.choices.model import Choices, Grouping, Scenario, Source
from core.review import Reviewer
from tests.core.figures.builders import csv_text
from tests.reporting.reading import pages_of, pdf_of


def review_of(columns, **chosen):
    source = Source(text=csv_text(columns), title="cases.csv")
    return Reviewer().review(Choices((source,), **chosen))


def pages(columns, **chosen):
    return pages_of(pdf_of(review_of(columns, **chosen)).content)


def cells(*counts):
    """Found, missed, false alarms and rightly ruled out."""
    return {
        "actual": np.repeat(["fraud", "fraud", "ok", "ok"], counts),
        "predicted": np.repeat(["fraud", "ok", "fraud", "ok"], counts),
    }


def split_by_row():
    rows = np.arange(600)
    split = np.where(rows % 2, "test", "train")
    return cells(180, 20, 20, 380) | {
        "split": split,
        "slice": rows % 10,
        "patient_id": 100 + rows // 10,
    }


def test_patients_on_both_sides_of_the_split_are_a_caution():
    assert (
        "share values of “patient_id” with the rows judged: 60 of 60." in pages(split_by_row())[0]
    )


@pytest.mark.parametrize(
    "change",
    [
        {"split": np.where(np.arange(600) // 10 % 2, "test", "train")},
        {"patient_id": np.arange(600) // 2},
        {"fold": np.arange(600) // 2 % 5},
    ],
)
def test_a_split_by_patient_or_numbered_anew_or_within_folds_is_none(change):
    assert "share values of" not in pages(split_by_row() | change)[0]


@pytest.mark.parametrize("alarms", [10, 500])
def test_a_sample_without_a_miss_does_not_find_them_all(alarms):
    columns = cells(300, 0, alarms, 200)
    columns["sample_weight"] = np.where(columns["predicted"] == "ok", 100, 1)
    first, *others = pages(columns)
    assert "finds all" not in first
    most = re.search(r"No miss turned up in the sample, but it could miss up to (\d+)%", first)
    assert 45 < int(most[1]) < 60  # three unseen rows of weight 100 would be half
    assert "missed nothing" not in " ".join(others)


def test_few_patients_are_a_limit_however_many_rows_they_have():
    patient = np.concatenate([np.arange(300) % 12, 12 + np.arange(700) % 28])
    first, *others = pages(cells(240, 60, 70, 630) | {"patient_id": 100 + patient})
    assert "Those that are “fraud” come from only 12 values of “patient_id”" in first
    assert "The rows belong to only 40 people or things." in " ".join(others)


def test_weights_that_change_little_do_not_hide_patients_that_change_much():
    rows = np.arange(1000)
    more = {"patient_id": 100 + rows // 25, "sample_weight": 2 + rows % 2}
    first = pages(cells(250, 100, 100, 550) | more)[0]
    assert "changes little" not in first
    assert "where separate cases would give" in first


def test_no_one_figure_is_expected_in_real_use_from_a_handful():
    first = pages(cells(2, 0, 0, 4), scenario=Scenario(prevalence=0.01))[0]
    assert "expect 100%" not in first
    assert "to 100% of its flags could be right" in first


@pytest.mark.parametrize(
    ("counts", "share", "is_said"),
    [
        ((5, 45, 40, 910), None, True),
        ((450, 50, 50, 450), None, False),
        ((450, 50, 50, 450), 0.01, True),
    ],
)
def test_a_target_that_needs_no_model_says_so(counts, share, is_said):
    scenario = Scenario(prevalence=share, targets=(("accuracy", 0.8),))
    first = pages(cells(*counts), scenario=scenario)[0]
    assert ("Always saying “ok” would meet the accuracy target too" in first) == is_said


def scored(size=3000):
    random = np.random.default_rng(1)
    is_fraud = random.random(size) < 0.2
    score = 1 / (1 + np.exp(-1.5 * is_fraud - random.normal(size=size)))
    return {"actual": np.where(is_fraud, "fraud", "ok"), "score": score.round(3)}


def test_a_cutoff_that_meets_a_target_shows_what_it_gives_up():
    columns = scored()
    review = review_of(columns, scenario=Scenario(targets=(("precision", 0.7),)))
    truth, flags = columns["actual"] == "fraud", columns["score"] >= review.cutoff_for_targets
    before, after = (metrics.recall_score(truth, each) for each in (columns["score"] >= 0.5, flags))
    assert (
        f"recall would fall from {before:.1%} to {after:.1%}" in pages_of(pdf_of(review).content)[1]
    )


def test_the_cheaper_of_two_useless_models_is_not_the_headline():
    columns = cells(30, 70, 750, 1750)
    columns["predicted b"] = np.repeat("ok", 2600)
    first = pages(columns, scenario=Scenario(cost_miss=500, cost_false_alarm=20))[0]
    assert first.index("Neither model is shown to be better than guessing.") < first.index("cost")
    assert "would cost about as much as" in first


def test_findings_past_the_third_are_named_and_left_to_their_sections():
    columns = scored()
    site = np.where(np.arange(3000) % 4, "north", "south")
    columns["score"] = np.where(
        site == "south", 1 - columns["score"] / 1.5, columns["score"]
    ).round(3)
    scenario = Scenario(cost_miss=100, cost_false_alarm=20, prevalence=0.01)
    first, *later = pages(columns | {"site": site}, scenario=scenario, grouping=Grouping("site"))
    assert "The model’s mistakes cost" in first
    assert "they promise" not in first
    assert "The probabilities are too high." in first.partition("Also:")[2]
    assert "Do the probabilities mean what they say?" in " ".join(later)


def test_the_precision_of_some_flags_is_not_given_as_that_of_all():
    columns = cells(100, 0, 300, 600)
    columns["actual"][150:] = ""
    assert "Precision of those checked" in pages(columns)[0]


def test_a_rate_that_no_group_can_show_is_not_passed_as_alike():
    columns = cells(8, 4, 40, 400) | {"site": np.where(np.arange(452) % 2, "north", "south")}
    text = " ".join(pages(columns, grouping=Grouping("site")))
    assert "There is too little to compare their miss rates." in text
    assert "their false-alarm rates" not in text
