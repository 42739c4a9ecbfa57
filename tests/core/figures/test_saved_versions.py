"""Reviews as earlier releases wrote them, with every field filled. Never rewrite those files."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from core.choices import saved
from core.choices.model import (
    Axis,
    Checked,
    Choices,
    Cutoff,
    DateOrder,
    Design,
    Grouping,
    LabelRules,
    Paper,
    ReportDetails,
    Roles,
    Scenario,
    Source,
    Timing,
)

FOLDER = Path(__file__).resolve().parent
ONE = Choices(
    sources=(
        Source(
            str(FOLDER / "data" / "march.xlsx"),
            sheet="Test",
            header_row=3,
            separator=";",
            encoding="cp1252",
        ),
        Source(text="id,said\n1,yes\n", title="Pasted table"),
    ),
    roles=Roles(
        truth="audit",
        answers=("old", "new"),
        scores=("risk",),
        count="n",
        id="invoice",
        model_column="",
        truth_file=1,
        matrix_rows=Axis.ANSWERS,
    ),
    labels=LabelRules(
        same=(("yes", "1"),),
        merged=(("2", "1"),),
        apart=("01",),
        keep=("NA",),
        missing=("later",),
        names=(("1", "απάτη"),),
        order=("1", "0"),
        score_for="1",
    ),
    sought="1",
    noun="invoices",
    model="new",
    cutoffs=(Cutoff(0.3, tuned=True, model="new"),),
    scenario=Scenario(500, 20, "€", 0.02, 30_000, (("recall", 0.8),)),
    grouping=Grouping("paid", "2025-02", DateOrder.DAY_FIRST),
    report=ReportDetails(
        title="Invoice screening",
        author="Audit team",
        date="3 March",
        model_name="Screen 2",
        cases_from="The ledger",
        truth_from="An audit",
        notes="One line\nand another",
        recommendation="Approve",
        logo=str(FOLDER / "logo.png"),
        signature=True,
        paper=Paper.LETTER,
        brief=True,
        omitted=("questions", "method"),
        marbles=True,
    ),
    timing=Timing(files=False),
)
TWO = replace(
    ONE,
    sources=(replace(ONE.sources[0], skip_hidden_rows=True), ONE.sources[1]),
    roles=replace(ONE.roles, matrix=2, right="ok"),
    design=Design((("split", ("test", "holdout")),), "weight", "supplier", Checked.RANDOM),
)


@pytest.mark.parametrize(("version", "choices"), [(1, ONE), (2, TWO)])
def test_every_field_opens_and_survives_a_save(version, choices, tmp_path):
    review = saved.load(FOLDER / f"review-version-{version}-full.plainscore")
    mark = review.choices.report.written_for  # old words are tied to their data as they are read
    expected = replace(choices, report=replace(choices.report, written_for=mark))
    assert mark
    assert review == saved.SavedReview(expected, ("a" * 64, "b" * 64))
    saved.save(again := tmp_path / "again.plainscore", review)
    assert saved.load(again) == review


def test_a_version_1_review_is_saved_as_one_that_the_first_release_calls_newer(tmp_path):
    """1.0.0 looks at these two keys before any other."""
    review = saved.load(FOLDER / "review-version-1-full.plainscore")
    saved.save(again := tmp_path / "again.plainscore", review)
    document = json.loads(again.read_bytes())
    assert (document["format"], document["version"]) == ("plainscore review", 2)
