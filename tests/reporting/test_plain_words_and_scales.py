"""The scale of scores holds both classes, and no page speaks in a statistician's shorthand."""

import re
from dataclasses import replace

import numpy as np
import pytest

from core.choices.model import Roles
from core.review import Reviewer
from core.stats.curve import ScoreCurve
from reporting.charts.curves import score_scale
from reporting.sections.cutoff import locked
from tests.core.figures.builders import choices_of, review_of
from tests.reporting.reading import pages_of, pdf_of

PETS = ["cat", "dog", "fox"] * 40


@pytest.mark.parametrize("rising", [True, False])
def test_the_scale_holds_a_rare_class_but_not_a_far_off_score(rising):
    random = np.random.default_rng(1)
    sought = random.normal(8, 2, 60)
    scores = np.concatenate([sought, random.normal(0, 1, 5000), [1e6]])
    curve = ScoreCurve.count(scores, np.arange(len(scores)) < 60, None, rising, False)
    scale = score_scale(curve)
    assert np.count_nonzero(sought > scale.high) <= 1
    assert -5 < scale.low < -2 < scale.high < 20


def test_models_and_many_classes_are_described_without_shorthand():
    columns = {"actual": PETS, "old": PETS[:60] + ["cat"] * 60, "new": PETS[:117] + ["dog"] * 3}
    review = review_of(columns)
    text = " ".join(pages_of(pdf_of(review).content)).split("The tests between models")[0]
    assert "beyond chance" in text
    assert not re.search(r"\bp [=<]|see each class|prob_", text)


def test_columns_named_as_asked_for_are_read_as_scores():
    review = review_of({"actual": PETS, "predicted": PETS})
    assert "“probability cat”" in str(locked(review))
    scores = {
        f"probability {pet}": [0.8 if each == pet else 0.1 for each in PETS] for pet in PETS[:3]
    }
    review = Reviewer().review(
        replace(choices_of({"actual": PETS, "predicted": PETS, **scores}), roles=Roles())
    )
    assert len(review.focus.predictions.scoring.by_class) == 3
