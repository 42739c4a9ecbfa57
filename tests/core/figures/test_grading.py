"""The figures of grades, against scikit-learn and in simulation."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from core.stats.confusion import Confusion
from core.stats.grading import OFF_SCALE, TOO_HIGH, TOO_LOW, Distance, Grading
from core.stats.sampling import Sampling
from tests.core.figures.builders import confusion_of, repeatable

STEPS = 5


def grading_of(truth, said, weights=None, clusters=None):
    sampling = None
    if weights is not None or clusters is not None:
        sampling = Sampling.of(truth, [said], None, weights, clusters)
    confusion = Confusion.count(tuple("abcde"), truth, said, None, sampling)
    return Grading(confusion, tuple(range(STEPS)))


steps = st.integers(0, STEPS - 1)


@repeatable
@given(st.lists(st.tuples(steps, steps, st.floats(1, 9)), min_size=2, max_size=60), st.booleans())
def test_the_figures_match_scikit_learn(rows, is_weighted):
    truth, said, weights = map(np.array, zip(*rows, strict=True))
    assume(len({*truth, *said}) > 1)
    weights = weights if is_weighted else None
    grading = grading_of(truth, said, weights)
    kappa = cohen_kappa_score(
        truth, said, labels=range(STEPS), weights="quadratic", sample_weight=weights
    )
    assert grading.kappa.value == pytest.approx(kappa, abs=1e-9)
    assert grading.kappa.low - 1e-9 <= kappa <= grading.kappa.high + 1e-9
    for rate, holds in (
        (grading.within_one, abs(said - truth) <= 1),
        (grading.share(*TOO_HIGH), said > truth),
        (grading.share(*TOO_LOW), said < truth),
    ):
        assert rate.value == pytest.approx(np.average(holds, weights=weights))


def test_an_answer_off_the_scale_is_neither_near_nor_high_nor_low():
    grading = Grading(confusion_of([[5, 1, 4], [2, 6, 0], [0, 0, 2]]), (0, 1, OFF_SCALE))
    assert grading.within_one.part == 16
    assert grading.share(Distance.UNGRADED).part == 4
    assert (grading.share(*TOO_HIGH).part, grading.share(*TOO_LOW).part) == (1, 2)
    assert grading.kappa == Grading(confusion_of([[5, 1], [2, 6]]), (0, 1)).kappa


def draw(random, size, noise, design="plain", wild=0.02):
    clusters = np.arange(size) // 8 if design == "clusters" else None
    truth = random.choice(STEPS, size, p=[0.4, 0.25, 0.2, 0.1, 0.05])
    error = random.normal(0, noise, size)
    if clusters is not None:
        truth, error = truth[clusters], 0.8 * error[clusters] + 0.6 * random.normal(0, noise, size)
    said = np.clip(np.rint(truth + error), 0, STEPS - 1).astype(int)
    said = np.where(random.random(size) < wild, random.integers(0, STEPS, size), said)
    if design != "weights":
        return grading_of(truth, said, None, clusters)
    weights = np.where(said == 0, 5.0, 1.0)
    kept = random.random(size) < 1 / weights
    return grading_of(truth[kept], said[kept], weights[kept])


@pytest.mark.parametrize(
    ("size", "noise", "design"),
    [(40, 0.6, "plain"), (300, 0.3, "plain"), (300, 2, "plain"), (400, 0.6, "weights"),
     (320, 0.6, "clusters")],
)  # fmt: skip
def test_the_range_of_kappa_covers(size, noise, design):
    random = np.random.default_rng(1)
    true = draw(random, 300_000, noise).kappa.value
    found = [draw(random, size, noise, design).kappa for _ in range(400)]
    assert 0.93 <= np.mean([each.low <= true <= each.high for each in found]) < 1


def test_chance_seldom_gives_a_lean_even_where_a_patients_images_err_together():
    random = np.random.default_rng(2)
    clusters = np.arange(240) // 8
    truth = np.full(240, 2)
    leans = {"plain": 0, "clusters": 0}
    for _ in range(300):
        error = random.integers(-1, 2, 240)
        leans["plain"] += grading_of(truth, truth + error).lean is not None
        together = grading_of(truth, truth + error[clusters], None, clusters)
        leans["clusters"] += together.lean is not None
    assert max(leans.values()) <= 0.07 * 300
