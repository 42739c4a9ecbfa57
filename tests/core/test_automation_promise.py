"""The accuracy that is promised holds on new cases."""

import numpy as np
import pytest
from statsmodels.stats.proportion import proportion_confint

from core.stats.ladder import Telling
from core.stats.ranked import Ranked
from core.stats.sampling import Sampling

WANTED = 0.95
RUNS = 100
# The chance of a mistake at a confidence, and its mean from a confidence upwards.
SHAPES = {
    "sloping": (lambda sure: 0.25 * (1 - sure), lambda level: 0.125 * (1 - level)),
    "just short": (lambda sure: np.full(len(sure), 0.0505), lambda _: 0.0505),
}


def ranked(sure, right, groups=None, sampling=None):
    groups = np.zeros(len(sure), np.int8) if groups is None else groups
    return Ranked.count(sure, right, groups, None, sampling)


def promise_holds(random, shape, design, rows=2000):
    chance, mean_from = SHAPES[shape]
    sure = random.random(rows)
    wrong = random.random(rows) < chance(sure)
    weights = clusters = None
    if design == "clusters":
        clusters = np.arange(rows) // 5
        sure = sure[clusters]
        luck = np.where(
            random.random(rows) < 0.7, random.random(rows)[clusters], random.random(rows)
        )
        wrong = luck < chance(sure)
    if design == "weights":  # the heavy rows hold most of the mistakes
        weights = np.where(random.random(rows) < 0.2, 4.0, 1.0)
        wrong = random.random(rows) < chance(sure) * np.where(weights > 1, 1.6, 0.4)
    truth = random.integers(0, 3, rows)
    sampling = Sampling.of(truth, [], None, weights, clusters) if weights is not None else None
    if clusters is not None:
        sampling = Sampling.of(truth, [], None, None, clusters)
    counted = ranked(np.floor(sure * 25) / 25, ~wrong, truth, sampling)
    rung = (counted.of_group(1) if design == "one class" else counted).ladder().reach(WANTED)
    return rung is None or mean_from(rung.level) <= 1 - WANTED


@pytest.mark.parametrize("design", ["plain", "one class", "weights", "clusters"])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_promise_holds(shape, design):
    random = np.random.default_rng(3)
    assert sum(promise_holds(random, shape, design) for _ in range(RUNS)) >= 0.93 * RUNS


def test_ties_stay_together_and_the_range_is_wilsons():
    sure = np.repeat([0.9, 0.8, np.nan], [500, 400, 100])
    right = np.ones(1000, bool)
    right[:5] = right[800:900] = False  # the first 300 of the tie are all right
    rung = ranked(sure, right).ladder().reach(WANTED)
    assert (rung.level, rung.share.value, rung.mistakes) == (0.9, 0.5, 5)
    assert rung.accuracy.low == pytest.approx(proportion_confint(495, 500, method="wilson")[0])


def test_an_unlucky_start_does_not_stop_a_good_model():
    right = np.ones(5000, bool)
    right[-3:] = False
    assert ranked(np.arange(5000.0), right).ladder().reach(WANTED).share.value == 1


def test_what_confidence_tells():
    sure = np.arange(1000.0)
    assert ranked(sure, sure > 200).telling() is Telling.BETTER
    assert ranked(sure, sure < 800).telling() is Telling.WORSE
    assert ranked(sure, sure % 5 > 0).telling() is Telling.NO_SIGN
    assert ranked(sure * 0, sure > 200).telling() is Telling.ALL_ALIKE
