"""Distinct scores with cumulative counts: every possible cut-off, without going back to the rows.

Point 0 flags nothing, and each later point flags one more distinct score. The model says the class
that the score points to when the score is at or above the cut-off. When that is not the positive
class, `rising` is False, and the cases flagged are those below the cut-off.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import NamedTuple, SupportsInt

import numpy as np

from core.stats.arrays import Floats, Ints, Mask, tally
from core.stats.auc_range import auc_range
from core.stats.basis import RateBasis
from core.stats.binary import Binary, Cells
from core.stats.rates import Estimate, Rate
from core.stats.sampled_scores import SampledScores
from core.stats.sampling import Sampling
from core.text import Estimated

_ONE_SIDED = Estimate(None, reason="the cases with a score are all of one class")
_SLICE = 1 << 20


class _Distinct(NamedTuple):
    scores: Floats  # in rising order
    cases: Ints


class Steps(NamedTuple):
    """For each point in a stretch of the curve, what it adds to the one before."""

    positives: Ints | Floats  # with weights, before any rounding
    negatives: Ints | Floats
    probabilities: Floats  # of the positive class, if the scores are probabilities


def _distinct(values: Floats, counts: Ints | None, rows: Mask) -> _Distinct:
    values = values[rows]
    if counts is not None:
        scores, places = np.unique(values, return_inverse=True)
        cases = tally(places, len(scores), counts[rows])
        return _Distinct(scores[cases > 0], cases[cases > 0])
    values.sort()  # in place: np.unique would hold a second copy
    is_new = np.ones(len(values), bool)
    is_new[1:] = values[1:] != values[:-1]
    starts = np.flatnonzero(is_new)
    return _Distinct(values[starts], np.diff(starts, append=len(values)))


def _running_total(cases: Ints, rising: bool) -> Ints:
    totals = np.zeros(len(cases) + 1, np.int64)
    np.cumsum(cases[::-1] if rising else cases, out=totals[1:])
    return totals


def _rounded_total(steps: Floats) -> Ints:
    totals = np.concatenate([[0], steps.cumsum()])
    rounded: Ints = np.maximum(np.rint(np.round(totals, 4)), totals > 0).astype(np.int64)
    return rounded


@dataclass(frozen=True, eq=False)
class ScoreCurve:
    scores: Floats  # distinct, in rising order
    true_positives: Ints  # at each point
    false_positives: Ints
    rising: bool
    probability: bool
    unscored: Binary = Binary()  # rows without a score keep the model's own answer
    sample: SampledScores | None = None  # with weights or clusters; the counts are then rounded

    @staticmethod
    def count(
        values: Floats, is_positive: Mask, counts: Ints | None, rising: bool, probability: bool
    ) -> "ScoreCurve":
        scored = ~np.isnan(values)
        everyone = _distinct(values, counts, scored)
        among_positives = _distinct(values, counts, scored & is_positive)
        positives = np.zeros(len(everyone.scores), np.int64)
        positives[everyone.scores.searchsorted(among_positives.scores)] = among_positives.cases
        negatives = np.subtract(everyone.cases, positives, out=everyone.cases)
        return ScoreCurve(
            everyone.scores,
            _running_total(positives, rising),
            _running_total(negatives, rising),
            rising,
            probability,
        )

    @staticmethod
    def of_sample(
        values: Floats,
        is_positive: Mask,
        sampling: Sampling,
        rising: bool,
        probability: bool,
        own_flags: Mask | bool = False,
    ) -> "ScoreCurve":
        """`own_flags` marks the rows that the model's own answer flags."""
        scored = ~np.isnan(values) & (sampling.cases > 0)
        scores, places = np.unique(values[scored], return_inverse=True)
        points = np.full(len(values), len(scores) + 1)
        points[~scored & own_flags] = 0
        points[scored] = len(scores) - places if rising else places + 1
        sample = SampledScores(points, len(scores), is_positive, sampling)
        true_positives = _rounded_total(sample.positives)
        false_positives = _rounded_total(sample.negatives)
        return ScoreCurve(
            scores, true_positives, false_positives, rising, probability, sample=sample
        )

    def mirrored(self) -> "ScoreCurve":
        """Return the curve of the same scores with the other side as the positives."""
        return replace(
            self,
            true_positives=self.negatives - self.false_positives[::-1],
            false_positives=self.positives - self.true_positives[::-1],
            rising=not self.rising,
            unscored=self.unscored.mirrored(),
            sample=self.sample.mirrored() if self.sample else None,
        )

    @property
    def last(self) -> int:
        """The point that flags everything."""
        return len(self.scores)

    @property
    def positives(self) -> int:
        """How many positives have a score."""
        return self._count(self.true_positives[-1])

    @property
    def negatives(self) -> int:
        return self._count(self.false_positives[-1])

    def point_at(self, cutoff: float) -> int:
        below = int(self.scores.searchsorted(cutoff))
        return self.last - below if self.rising else below

    def score_reached_at(self, point: int) -> float:
        """Return the score of the cases that a point, other than 0, is the first to flag."""
        return float(self.scores[self.last - point if self.rising else point - 1])

    def cutoff_at(self, point: int) -> float:
        """Return a score in the file that gives this point, or a round number above them all."""
        below = self.last - point if self.rising else point
        if below < self.last:
            return float(self.scores[below])
        top = float(self.scores[-1])
        if self.probability and top == 1:
            return 1.01
        return max(math.floor(top) + 1.0, math.nextafter(top, math.inf))

    def binary(self, point: int) -> Binary:
        """Return the four counts at a point, rows without a score included."""
        true_positives = self._count(self.true_positives[point])
        false_positives = self._count(self.false_positives[point])
        binary = Binary(
            true_positives + self.unscored.true_positives,
            self.positives - true_positives + self.unscored.false_negatives,
            false_positives + self.unscored.false_positives,
            self.negatives - false_positives + self.unscored.true_negatives,
        )
        if (sample := self.sample) is None:
            return binary
        cells = cache(partial(sample.cells, point))  # goes through the rows, so only on demand

        def basis_for(good: Cells, bad: Cells) -> RateBasis:
            return cells().basis(0, good, bad)

        return binary.resting_on(basis_for)

    def share_positive(self, start: int, stop: int) -> Rate:
        """Return the share of positives in the steps from point `start` to point `stop`."""
        if self.sample:
            return self.sample.share_positive(start, stop)
        positives = int(self.true_positives[stop] - self.true_positives[start])
        negatives = int(self.false_positives[stop] - self.false_positives[start])
        return Rate(positives, positives + negatives)

    @cached_property
    def gains(self) -> Ints:
        """The points that find more than the one before. Only these can be best by any measure."""
        return np.flatnonzero(self.true_positives[1:] != self.true_positives[:-1]) + 1

    def thinned(self, most: int = 500) -> Ints:
        """Return about `most` points that keep the shape of every curve."""
        if self.last < most:
            return np.arange(self.last + 1)
        shares = np.linspace(0, 1, most // 3)
        points = {0, 1, self.last}
        for totals in (self.true_positives, self.false_positives):
            points.update(totals.searchsorted((shares * totals[-1]).astype(np.int64)).tolist())
        for cutoff in np.linspace(self.scores[0], self.scores[-1], most // 3):
            points.add(self.point_at(cutoff))
        return np.array(sorted(points))

    def steps(self, start: int, stop: int) -> Steps:
        """Return the steps that lead from point `start` to point `stop`."""
        points = slice(start, stop + 1)
        chances = self.scores[::-1][start:stop] if self.rising else 1 - self.scores[start:stop]
        if sample := self.sample:
            return Steps(sample.positives[start:stop], sample.negatives[start:stop], chances)
        return Steps(
            np.diff(self.true_positives[points]), np.diff(self.false_positives[points]), chances
        )

    @cached_property
    def auc(self) -> Estimate:
        """The area under the ROC curve, with DeLong's range."""
        if not self.positives or not self.negatives:
            return _ONE_SIDED
        if self.sample:
            return self.sample.auc()
        area = 0.0
        positive_squares = 0.0
        negative_squares = 0.0
        for start, stop in self._stretches():
            true_positives = self.true_positives[start : stop + 1]
            false_positives = self.false_positives[start : stop + 1]
            # DeLong's placement values. Ties count a half.
            of_positives = 1 - (false_positives[1:] + false_positives[:-1]) / (2 * self.negatives)
            of_negatives = (true_positives[1:] + true_positives[:-1]) / (2 * self.positives)
            positive_sums = np.diff(true_positives) * of_positives
            negative_sums = np.diff(false_positives) * of_negatives
            area += float(positive_sums.sum()) / self.positives
            positive_squares += float(positive_sums @ of_positives) / self.positives
            negative_squares += float(negative_sums @ of_negatives) / self.negatives
        area = min(area, 1.0)
        if min(self.positives, self.negatives) < 2:
            return Estimate(area)
        variance = (positive_squares - area**2) / (self.positives - 1)
        variance += (negative_squares - area**2) / (self.negatives - 1)
        likely = auc_range(area, variance, self.positives, self.negatives)
        return Estimate(area, likely.low, likely.high)

    @cached_property
    def average_precision(self) -> Estimate:
        if not self.positives:
            return _ONE_SIDED
        if self.sample:
            return Estimate(self.sample.average_precision())
        true_positives = self.true_positives[self.gains]
        precision = true_positives / (true_positives + self.false_positives[self.gains])
        total = np.diff(true_positives, prepend=0) @ precision
        return Estimate(min(float(total / self.positives), 1.0))

    @cached_property
    def brier(self) -> Estimate:
        if not self.probability:
            return Estimate(None, reason="the scores are not probabilities")
        if not self.last:
            return Estimate(None, reason="no case has a score")
        total = 0.0
        for start, stop in self._stretches():
            steps = self.steps(start, stop)
            total += float(steps.positives @ (1 - steps.probabilities) ** 2)
            total += float(steps.negatives @ steps.probabilities**2)
        if self.sample:
            return Estimate(total / float((self.sample.positives + self.sample.negatives).sum()))
        return Estimate(total / (self.positives + self.negatives))

    def _count(self, total: SupportsInt) -> int:
        return Estimated(total) if self.sample and self.sample.sampling.is_weighted else int(total)

    def _stretches(self) -> Iterator[tuple[int, int]]:
        """Yield the first and last points of stretches that are short enough to copy."""
        for start in range(0, self.last, _SLICE):
            yield start, min(start + _SLICE, self.last)
