"""Checking a claim: the limits that its figures set on all the others, or which of them clash."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from core.analysis.claims.figures import (
    FALSE_POSITIVE_RATE,
    PRECISION,
    PREVALENCE,
    RATIOS,
    RECALL,
    SPECIFICITY,
    Quoted,
    QuotedClaim,
    QuotedRatio,
)
from core.analysis.claims.region import Extremes, FittingRegion
from core.analysis.claims.whole_counts import Matrices, known_total, values_of, whole_matrices
from core.analysis.claims.worst import worst_fit
from core.stats.binary import Binary

_OPEN_WIDTH = 0.25  # limits further apart than this settle nothing


@dataclass(frozen=True)
class ClaimClash:
    figures: list[Quoted]  # without any one of them, the rest could be true
    needs_whole_counts: bool  # fractions of cases would fit


@dataclass(frozen=True)
class CheckedClaim:
    claim: QuotedClaim
    clash: ClaimClash | None = None
    limits: Mapping[QuotedRatio, Extremes] = field(default_factory=dict)  # of those defined
    cases: int | None = None  # given, or implied
    worst: Binary | None = None

    def leaves_open(self, ratio: QuotedRatio) -> bool:
        limits = self.limits.get(ratio)
        return limits is not None and limits.high - limits.low > _OPEN_WIDTH

    def precision_at(self, share: float) -> Extremes | None:
        """Return limits on precision at another share sought, if recall and specificity hold.

        It depends only on recall over the false-positive rate. That equals the odds of precision
        over the odds of the test's share, which limits it a second time.
        """
        if not all(ratio in self.limits for ratio in (RECALL, SPECIFICITY, PRECISION)):
            return None
        direct = _quotient(self.limits[RECALL], self.limits[FALSE_POSITIVE_RATE])
        by_odds = _quotient(_odds(self.limits[PRECISION]), _odds(self.limits[PREVALENCE]))
        lifts = sorted((max(direct.low, by_odds.low), min(direct.high, by_odds.high)))
        low, high = (1 / (1 + _divided(1 - share, share * lift)) for lift in lifts)
        return Extremes(low, high)


def _divided(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.inf


def _odds(share: Extremes) -> Extremes:
    return Extremes(_divided(share.low, 1 - share.low), _divided(share.high, 1 - share.high))


def _quotient(top: Extremes, bottom: Extremes) -> Extremes:
    is_unlimited_below = not top.low or bottom.high == math.inf
    low = 0 if is_unlimited_below else _divided(top.low, bottom.high)
    return Extremes(low, _divided(top.high, bottom.low) if top.high else 0)


def check_claim(claim: QuotedClaim) -> CheckedClaim:
    fit = _fit(claim)
    if fit is None:
        return CheckedClaim(claim, _clash_in(claim))
    region, matrices = fit
    limits = {}
    for ratio in RATIOS:
        extremes = region.extremes(ratio) if matrices is None else _extremes_in(matrices, ratio)
        if extremes:
            limits[ratio] = extremes
    return CheckedClaim(claim, None, limits, known_total(region), worst_fit(claim, region))


def _fit(claim: QuotedClaim) -> tuple[FittingRegion, Matrices | None] | None:
    """None if nothing fits. The matrices are None if they cannot be listed."""
    region = FittingRegion.of(claim).trimmed()
    if region.is_empty:
        return None
    matrices = whole_matrices(region)
    return (region, matrices) if matrices is None or matrices.size else None


def _extremes_in(matrices: Matrices, ratio: QuotedRatio) -> Extremes | None:
    values = values_of(ratio, matrices)
    values = values[~np.isnan(values)]
    return Extremes(float(values.min()), float(values.max())) if values.size else None


def _clash_in(claim: QuotedClaim) -> ClaimClash:
    """Drop each figure that the clash does not need. Counts go first, to find a clash of shares."""
    for figure in reversed(claim.figures):
        if _fit(claim.without(figure)) is None:
            claim = claim.without(figure)
    return ClaimClash(claim.figures, needs_whole_counts=not FittingRegion.of(claim).is_empty)
