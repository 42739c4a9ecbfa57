"""Whether a rate moves with time: a stratified score test of any contrast between periods.

With a period's place in time as its score this is the Cochran-Armitage test for a trend. With one
period scored 1 and the others 0, it sets that period against the rest.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.stats.arrays import Floats, Ints, Mask
from core.stats.basis import even_count
from core.stats.sampling import Sampling
from core.stats.student import student_p

_NEARLY_NORMAL = 0.5  # so near the mean, the saddlepoint's formula is unstable and not needed
_MOST_NEWTON_STEPS = 100
_DUST = 1e-12


class Drift(NamedTuple):
    z: float  # above 0 when the rate rises with the score
    degrees: int | None = None  # of freedom, with clusters

    @property
    def p(self) -> float:
        return student_p(self.z, self.degrees)


class _Cells(NamedTuple):
    """One for each stratum in each period that has cases of it."""

    of_entry: Ints
    periods: Ints
    strata: Ints
    totals: Floats
    parts: Floats
    shares: Floats  # the rate in the cell's stratum, over all periods


@dataclass(frozen=True, eq=False)
class TimedRate:
    """The entries that a rate rests on. Periods are compared within each stratum."""

    periods: Ints
    strata: Ints
    counted: Mask  # the entries that are in the rate's part
    sampling: Sampling
    heaviest_part: Floats  # by period: the largest weight that a counted case could have
    heaviest_rest: Floats

    def drift(self, scores: Floats) -> Drift:
        """`scores` has one for each period."""
        if not len(self.periods):
            return Drift(0.0)
        cells = self._cells
        own_scores = scores[cells.periods]
        centred = own_scores - _mean_by(cells.strata, own_scores, cells.totals)
        pulls = centred[cells.of_entry] * (self.counted - cells.shares[cells.of_entry])
        excess = float(self.sampling.sums @ pulls)
        arrivals, jumps = self._by_chance(centred)
        variance = float(arrivals @ jumps**2)
        if variance <= _DUST:
            return Drift(0.0)
        if self.sampling.clusters is None:
            return Drift(_saddlepoint_z(excess, arrivals, jumps))
        between = np.bincount(self.sampling.clusters, self.sampling.sums * pulls)
        alike = max(float(between @ between) / variance, 1.0)
        leverage = (centred**2 * cells.shares * (1 - cells.shares))[cells.of_entry]
        by_cluster = np.bincount(self.sampling.clusters, self.sampling.sums * leverage)
        clusters = even_count(by_cluster.astype(float))
        return Drift(_saddlepoint_z(excess, arrivals / alike, jumps * alike), round(clusters) - 1)

    def at_mix_of(self, periods: range, source: range) -> float:
        """Return the rate that some periods would have had at each stratum's rate in `source`."""
        cells = self._cells
        size = int(cells.strata.max()) + 1

        def by_stratum(values: Floats, span: range) -> Floats:
            chosen = (cells.periods >= span.start) & (cells.periods < span.stop)
            return np.bincount(cells.strata, values * chosen, size).astype(float)

        own_totals = by_stratum(cells.totals, periods)
        source_totals = by_stratum(cells.totals, source)
        expected = by_stratum(cells.parts, periods)  # a new stratum keeps its own rate
        known = source_totals > 0
        source_parts = by_stratum(cells.parts, source)
        expected[known] = own_totals[known] * source_parts[known] / source_totals[known]
        return float(expected.sum() / own_totals.sum())

    @cached_property
    def _cells(self) -> _Cells:
        width = len(self.heaviest_part)
        keys = self.strata.astype(np.int64) * width + self.periods
        distinct, of_entry = np.unique(keys, return_inverse=True)
        strata = np.unique(distinct // width, return_inverse=True)[1]
        totals = np.bincount(of_entry, self.sampling.sums).astype(float)
        parts = np.bincount(of_entry, self.sampling.sums * self.counted).astype(float)
        shares = np.clip(_mean_by(strata, parts / totals, totals), 0, 1)
        return _Cells(of_entry, distinct % width, strata, totals, parts, shares)

    def _by_chance(self, centred: Floats) -> tuple[Floats, Floats]:
        """Model a steady rate: how many cases of each side come to each cell, and their pull."""
        cells = self._cells
        part_weight = self._typical_weights(self.counted, self.heaviest_part)[cells.periods]
        rest_weight = self._typical_weights(~self.counted, self.heaviest_rest)[cells.periods]
        rest_shares = 1 - cells.shares
        # The summed weights swing with a few heavy cases. The number of cases does not.
        cases = cells.parts / part_weight + (cells.totals - cells.parts) / rest_weight
        arrivals = np.array([cells.shares / part_weight, rest_shares / rest_weight])
        arrivals *= cases / arrivals.sum(axis=0)
        jumps = [rest_shares * part_weight, -cells.shares * rest_weight]
        return arrivals.ravel(), (np.array(jumps) * centred).ravel()

    def _typical_weights(self, side: Mask, heaviest: Floats) -> Floats:
        """As `Portion.typical_weight`, for each period."""
        sums = np.bincount(self.periods, self.sampling.sums * side, len(heaviest))
        squares = np.bincount(self.periods, self.sampling.squares * side, len(heaviest))
        return (squares + heaviest**2) / (sums + heaviest)


def _mean_by(codes: Ints, values: Floats, weights: Floats) -> Floats:
    """Return for each value the weighted mean of those that share its code."""
    means = np.bincount(codes, values * weights) / np.bincount(codes, weights)
    return means[codes].astype(float)


def _saddlepoint_z(total: float, arrivals: Floats, jumps: Floats) -> float:
    """Return the z with the same tail as a sum of Poisson counts times their jumps (r*).

    The normal curve alone raises several times too many alerts where errors are rare.
    """
    spread = math.sqrt(float(arrivals @ jumps**2))
    z = total / spread
    if abs(z) < _NEARLY_NORMAL:
        return z
    jumps = math.copysign(1 / spread, z) * jumps[arrivals > 0]
    arrivals = arrivals[arrivals > 0]
    tilt = 0.0
    for _ in range(_MOST_NEWTON_STEPS):
        tilted = arrivals * np.exp(tilt * jumps)
        curvature = float(tilted @ jumps**2)
        step = (abs(z) - float(tilted @ jumps)) / curvature
        if abs(step) < 1e-9:
            break
        tilt += min(step, 1 / float(jumps.max()))
    root = math.sqrt(2 * (tilt * abs(z) - float(arrivals @ np.expm1(tilt * jumps))))
    adjusted = root + math.log(tilt * math.sqrt(curvature) / root) / root
    return math.copysign(max(adjusted, 0), z)
