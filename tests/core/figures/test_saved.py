"""Saved reviews."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from core.checksums import checksum
from core.choices import saved
from core.choices.model import (
    Axis,
    Choices,
    Cutoff,
    DateOrder,
    Grouping,
    LabelRules,
    Paper,
    ReportDetails,
    Roles,
    Scenario,
    Source,
)
from core.problems import Problem
from core.review import Reviewer
from reporting.exports.result import result_of
from tests.core.figures.builders import csv_text

VERSION_1 = Path(__file__).with_name("review-version-1.plainscore")
ONE_MODEL = Roles("actual", ("old",), ("score",))
CHOICES = {
    "none": {"roles": Roles()},
    "models": {
        "roles": Roles("actual", ("old", "new"), count="", id="", model_column=""),
        "model": "new",
    },
    "labels": {
        "labels": LabelRules(
            names=(("yes", "απάτη"),), order=("no", "yes"), keep=("NA",), score_for="yes"
        )
    },
    "class sought": {"sought": "no", "noun": "mouse/mice"},
    "cut-off": {"cutoffs": (Cutoff(0.1 + 0.2, tuned=True, model="old"),)},
    "what if": {"scenario": Scenario(500, 0.1, "€", 1 / 3, 30_000, (("recall", 0.8), ("f1", 0.5)))},
    "groups": {"grouping": Grouping("day", "2025-02", DateOrder.DAY_FIRST)},
    "report": {
        "report": ReportDetails(
            "标题",
            notes="a\nb",
            written_for="5f",
            model_name="v2",
            paper=Paper.LETTER,
            omitted=("method",),
        )
    },
    "hidden rows and marks": {
        "sources": (Source(text="said,ok\ncat,yes\ndog,no\n", title="A", skip_hidden_rows=True),),
        "roles": Roles(answers=("said",), right="ok"),
        "sought": "",
    },
    "typed counts": {"sources": (Source.of_counts(20, 30, 10, 940),), "roles": Roles()},
    "pasted matrix": {
        "sources": (Source(text=",cat,dog\ncat,5,1\ndog,2,7\n", title="Pasted"),),
        "roles": Roles(matrix_rows=Axis.ANSWERS),
    },
}


@pytest.fixture
def data(tmp_path):
    random = np.random.default_rng(7)
    score = random.random(200).round(3)
    labels = [np.where(score > random.random(200), "yes", "no") for _ in range(3)]
    days = [f"{1 + row % 9}/{1 + row % 7}/2025" for row in range(200)]
    columns = dict(
        zip(("actual", "old", "new", "score", "day"), (*labels, score, days), strict=True)
    )
    path = tmp_path / "project" / "data" / "cases.csv"
    path.parent.mkdir(parents=True)
    path.write_text(csv_text(columns))
    return path


def save(data, **chosen):
    choices = replace(Choices(Source.of_paths([data]), ONE_MODEL, sought="yes"), **chosen)
    path = data.parent.parent / "march.plainscore"
    saved.save(path, saved.SavedReview(choices, (checksum(data),)))
    return path, choices


def reopen(path):
    return saved.with_data_found(saved.load(path), path.parent).choices


@pytest.mark.parametrize("kind", CHOICES)
def test_a_review_reopens_to_the_same_result(data, kind):
    chosen = CHOICES[kind] | ({"sought": ""} if "sources" in CHOICES[kind] else {})
    path, choices = save(data, **chosen)
    assert reopen(path) == choices
    before, after = (
        json.dumps(result_of(Reviewer().review(each))) for each in (choices, reopen(path))
    )
    assert before == after


def test_version_1_still_opens(tmp_path):
    (tmp_path / "cases.csv").write_bytes(b"actual,score\n1,0.9\n1,0.4\n0,0.35\n0,0.1\n")
    result = result_of(Reviewer().review(reopen(Path(shutil.copy(VERSION_1, tmp_path)))))
    assert result["models"][0]["matrix"] == {"fraud": {"fraud": 2}, "0": {"fraud": 1, "0": 1}}
    # At the saved share of 2%, half of the other 98% of 4 cases are false alarms, at 20 each.
    assert result["models"][0]["costs"]["model"] == pytest.approx(0.5 * 0.98 * 4 * 20)


def test_a_folder_can_move_as_a_whole(data, tmp_path):
    path, _ = save(data)
    moved = path.parent.rename(tmp_path / "archive")
    assert reopen(moved / path.name).sources[0].path == str(moved / "data" / "cases.csv")


def test_data_renamed_beside_the_review_is_found_by_its_checksum(data):
    path, _ = save(data)
    renamed = data.rename(path.with_name("renamed.csv"))
    assert reopen(path).sources[0].path == str(renamed)


def test_missing_data_is_named(data):
    path, _ = save(data)
    data.unlink()
    with pytest.raises(saved.DataDiffers, match=r"“cases\.csv”, is no longer in"):
        reopen(path)


def test_changed_data_is_not_passed_off_as_the_same(data):
    path, _ = save(data)
    data.write_text(data.read_text().replace("yes", "no", 1))
    with pytest.raises(saved.DataDiffers, match="has changed"):
        reopen(path)


def test_a_review_is_never_saved_over_its_data(data):
    with pytest.raises(Problem, match="is an input"):
        saved.save(data, saved.SavedReview(Choices(Source.of_paths([data])), (checksum(data),)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 3', "newer Plainscore"),
        ('"version": 1', '"version": "1"', "damaged"),
        ('"version": 1', '"version": 0', "damaged"),
        ("plainscore review", "something else", "damaged"),
        ("\n}", "", "damaged"),
        ('"noun"', '"verb"', "damaged"),
        ('"value": 0.3', '"value": NaN', "damaged"),
        ('"value": 0.3,', "", "damaged"),
        ('"cost_miss": 500.0', '"cost_miss": -1', "damaged"),
        ('"volume": 30000', '"volume": 0', "damaged"),
        ('"recall"', '"Recall "', "damaged"),
        ('"letter"', '"a0"', "damaged"),
        ("data/cases.csv", "data\\u0000", "damaged"),
        ('"data/cases.csv"', '""', "damaged"),
        ('"header_row": null', '"header_row": -4', "damaged"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_and_left_alone(tmp_path, old, new, message):
    path = tmp_path / "review.plainscore"
    content = VERSION_1.read_bytes().replace(b"\r", b"").replace(old.encode(), new.encode())
    path.write_bytes(content)
    with pytest.raises(Problem, match=message):
        saved.load(path)
    assert path.read_bytes() == content
