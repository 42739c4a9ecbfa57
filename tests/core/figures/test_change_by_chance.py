"""The tests of change, against an oracle and in seeded simulations."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from core.analysis.change.course import ChangeKind, course_of
from core.analysis.change.ledger import TimedCases
from core.analysis.change.shifts import TimeContrast
from core.analysis.evaluation import CaseCodes
from core.analysis.task import ErrorKind, Task
from core.dataset.periods import Period
from core.stats.confusion import Confusion
from core.stats.sampling import Sampling

RUNS = 250
CHANGES = (ChangeKind.WORSE, ChangeKind.BETTER, ChangeKind.MIXED)


def ledger_of(at, truth, answers, weights=None, clusters=None, sought=0):
    confusion = Confusion.count(tuple("abcd"[: truth.max() + 1]), truth, answers)
    is_plain = weights is None and clusters is None
    sampling = None if is_plain else Sampling.of(truth, [answers], None, weights, clusters)
    model = SimpleNamespace(
        confusion=confusion,
        task=Task.of(confusion, sought),
        codes=lambda: CaseCodes(truth, answers),
        cases=SimpleNamespace(counts=None),
    )
    return TimedCases(model, at, at.max() + 1, sampling).ledger()


def course(ledger):
    return course_of(ledger, [Period("", "", "", "", place) for place in range(ledger.length)])


def results(random, at, share=0.25, miss=0.25, alarm=0.05):
    truth = (random.random(len(at)) >= share).astype(int)
    is_wrong = random.random(len(at)) < np.where(truth == 0, miss, alarm)
    return at, truth, np.where(is_wrong, 1 - truth, truth)


def periods(count, size):
    return np.repeat(np.arange(count), size)


def plain(random):
    return ledger_of(*results(random, periods(6, 500)))


def rare_errors(random):
    return ledger_of(*results(random, periods(12, 400), miss=0.03, alarm=0.004))


def drifting_mix(random):
    at = periods(6, 500)
    return ledger_of(*results(random, at, share=0.1 + 0.08 * at))


def drifting_mix_of_many_classes(random):
    at = periods(6, 500)
    truth = np.where(random.random(len(at)) < 0.05 + 0.08 * at, 3, random.integers(0, 3, len(at)))
    is_wrong = random.random(len(at)) < np.where(truth == 3, 0.5, 0.08)
    return ledger_of(at, truth, (truth + is_wrong) % 4, sought=None)


def thinner_check_of_the_latest(random):
    at, truth, answers = results(random, periods(4, 5000), share=0.05, miss=0.3, alarm=0.03)
    chance = np.where(answers == 0, 1, np.where(at == 3, 0.04, 0.12))
    kept = random.random(len(at)) < chance
    return ledger_of(at[kept], truth[kept], answers[kept], 1 / chance[kept])


def with_units(random, at, units):
    odds = np.exp(random.normal(0, 1.2, units.max() + 1))[units]
    rates = {"miss": odds / (odds + 3.5), "alarm": odds / (odds + 16)}
    return ledger_of(*results(random, at, **rates), clusters=units)


def units_within_periods(random):
    return with_units(random, periods(4, 600), np.arange(2400) // 25)


def units_that_span_periods(random):
    at = periods(6, 600)
    return with_units(random, at, 8 * at + random.integers(0, 24, len(at)))


STEADY = [
    plain,
    rare_errors,
    drifting_mix,
    drifting_mix_of_many_classes,
    thinner_check_of_the_latest,
    units_within_periods,
    units_that_span_periods,
]


def share_changed(design, runs, seed=1):
    random = np.random.default_rng(seed)
    return np.mean([course(design(random)).kind in CHANGES for _ in range(runs)])


@pytest.mark.parametrize("design", STEADY)
def test_a_steady_model_seldom_seems_to_change(design):
    assert share_changed(design, RUNS) <= 0.02  # 1%, and the luck of so few runs


def fall_in_recall(random):
    at = periods(6, 2000)
    return ledger_of(*results(random, at, share=0.5, miss=np.where(at == 5, 0.3, 0.2)))


def test_a_fall_in_recall_from_80_to_70_on_1000_cases_is_caught():
    random = np.random.default_rng(2)
    for _ in range(100):
        first = course(fall_in_recall(random)).changes[0]
        assert first.kind is ErrorKind.MISSES
        assert first.gap > 0


def test_the_change_that_would_probably_show_does_so_four_times_in_five():
    random = np.random.default_rng(3)
    at = periods(4, 1600)
    rate = course(ledger_of(*results(random, at))).rates[0].latest
    miss = np.where(at == 3, rate.surely_seen, rate.expected)
    runs = [course(ledger_of(*results(random, at, miss=miss))) for _ in range(200)]
    assert np.mean([each.rates[0].latest.is_clear for each in runs]) == pytest.approx(0.8, abs=0.1)


def counted(misses, sizes):
    at = np.repeat(np.arange(len(sizes)), sizes)
    answers = np.concatenate([np.arange(size) < m for m, size in zip(misses, sizes, strict=True)])
    truth = np.append(np.zeros(len(at), int), 1)
    return ledger_of(np.append(at, 0), truth, np.append(answers, 1).astype(int))


def test_the_trend_is_cochran_and_armitages():
    positions = [0, 1, 2, 5]
    ledger = counted([300, 330, 310, 390], [1000, 1100, 900, 1000])
    timed = ledger.timed_errors(ErrorKind.MISSES)
    cases = timed.sampling.cases.astype(int)
    scores, missed = (
        np.repeat(np.take(positions, timed.periods), cases),
        timed.counted.repeat(cases),
    )
    expected = stats.pearsonr(scores, missed.astype(float)).statistic * np.sqrt(len(scores))
    drift = timed.drift(TimeContrast.of_trend(positions).scores)
    assert drift.z == pytest.approx(expected, rel=0.02)


def test_rare_errors_get_about_the_exact_tail():
    drift = counted([20, 5], [10_000, 400]).timed_errors(ErrorKind.MISSES).drift(np.array([0.0, 1]))
    exact = stats.hypergeom(10_400, 25, 400)
    assert exact.sf(5) < drift.p / 2 < exact.sf(4)


if __name__ == "__main__":  # the figures in docs/methods.md
    for each in [*STEADY, fall_in_recall]:
        print(each.__name__, share_changed(each, 4000, seed=7))
