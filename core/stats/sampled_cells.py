"""The cells of a matrix whose rows carry weights or clusters."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from core.stats.arrays import Floats, Ints, Mask
from core.stats.basis import Portion, RateBasis
from core.stats.binary import Cell
from core.stats.rates import Rate
from core.stats.sampling import Sampling
from core.stats.student import z_for_t

_MOST_SIDES_KEPT = 24  # enough for two classes; each may be as long as the clusters are many


@dataclass(frozen=True, eq=False)
class SampledCells:
    """Each entry of `sampling` has one truth and one answer. They are in order, row by row."""

    classes: int
    truths: Ints
    answers: Ints
    sampling: Sampling
    _sides: dict[tuple[int, tuple[Cell, ...]], Portion] = field(default_factory=dict, init=False)

    @staticmethod
    def count(classes: int, truth: Ints, answers: Ints, sampling: Sampling) -> "SampledCells":
        keys, entries = sampling.gathered(truth.astype(np.int64) * classes + answers)
        return SampledCells(classes, keys // classes, keys % classes, entries)

    @cached_property
    def actual(self) -> Floats:
        """For each class, the summed weights of the cases that truly are of it."""
        return self._totals(self.truths, self.sampling.sums)

    @cached_property
    def said(self) -> Floats:
        return self._totals(self.answers, self.sampling.sums)

    @cached_property
    def hits(self) -> Floats:
        return self._totals(self.truths, self.sampling.sums * (self.truths == self.answers))

    def estimates(self) -> tuple[Ints, Ints, Floats]:
        """Return the truth, the answer and the summed weights of each filled cell."""
        keys, places = np.unique(self.truths * self.classes + self.answers, return_inverse=True)
        sums = np.bincount(places, self.sampling.sums).astype(float)
        return keys // self.classes, keys % self.classes, sums

    def among_first(self, classes: int) -> "SampledCells":
        kept = self.answers < classes
        return SampledCells(
            classes, self.truths[kept], self.answers[kept], self.sampling.take(kept)
        )

    def accuracy(self) -> Rate:
        right = self.truths == self.answers
        everyone = np.ones(len(right), bool)
        return self.sampling.rate(right, ~right, everyone, everyone)

    def basis(self, positive: int, good: tuple[Cell, ...], bad: tuple[Cell, ...]) -> RateBasis:
        sides = self._side(positive, good), self._side(positive, bad)
        return RateBasis(*sides, self.sampling.is_weighted)

    def chance_z(self) -> float:
        """Test accuracy against that of the same answers in a random order.

        The variance is the larger of the one seen and the one that guessing would have.
        """
        sampling = self.sampling
        total = float(self.actual.sum())
        actual, said = self.actual / total, self.said / total
        expected = float(actual @ said)
        excess = float(self.hits.sum()) / total - expected
        pulls = (self.truths == self.answers) - said[self.truths] - actual[self.answers]
        seen = sampling.spread((pulls + expected - excess) / total)
        per_case = expected + expected**2 - float(actual * said @ (actual + said))
        guessing = per_case * float(sampling.squares.sum()) / total**2
        if guessing <= 0:
            return 0.0
        variance = max(seen.variance, guessing)
        one_case = (1 if seen.degrees is None else variance / guessing) / total
        t = math.copysign(max(abs(excess) - one_case, 0) / math.sqrt(variance), excess)
        return z_for_t(t, seen.degrees)

    def _side(self, positive: int, cells: tuple[Cell, ...]) -> Portion:
        """Every measure, and every page, asks for the same few."""
        side = self._sides.get((positive, cells))
        if side is None:
            entries = self.entries_in(self.truths == positive, self.answers == positive, cells)
            if len(self._sides) >= _MOST_SIDES_KEPT:
                self._sides.clear()
            side = self._sides[positive, cells] = self.sampling.side(*entries)
        return side

    def entries_in(
        self, is_positive: Mask, is_flagged: Mask, cells: tuple[Cell, ...]
    ) -> tuple[Mask, Mask]:
        """Mark the entries of some cells, and those whose weight a case there could have had."""
        rows = np.zeros(len(is_positive), bool)
        alike = rows.copy()
        for cell in cells:
            same_truth = is_positive == cell.is_positive
            same_answer = is_flagged == cell.is_flagged
            rows |= same_truth & same_answer
            alike |= same_truth if self.sampling.follows_truth else same_answer
        return rows, alike

    def _totals(self, codes: Ints, sums: Floats) -> Floats:
        return np.bincount(codes, sums, self.classes).astype(float)
