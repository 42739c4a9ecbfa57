"""The worst model that fits: its weakest of recall, precision and specificity is the lowest."""

import numpy as np
from numpy.typing import NDArray

from core.analysis.claims.figures import (
    CASES,
    FLAGGED,
    PRECISION,
    PREVALENCE,
    RECALL,
    SOUGHT,
    SPECIFICITY,
    QuotedClaim,
)
from core.analysis.claims.region import CellBound, FittingRegion, exactly
from core.analysis.claims.whole_counts import values_of, whole_matrices
from core.stats.binary import Binary

JUDGED_BY = (RECALL, PRECISION, SPECIFICITY)
_ROUND_TOTALS = [10**power for power in range(3, 10)]
_TOTALS_AT_AN_END = 12


def worst_fit(claim: QuotedClaim, region: FittingRegion) -> Binary | None:
    """Look among tests that have both classes. Unless its size is known, take a round one."""
    region = region.meeting(CellBound(SOUGHT.cells, 1), CellBound(SPECIFICITY.whole, 1))
    if region.is_empty:
        return None
    for total in _totals_to_try(region):
        sized = region.meeting(*exactly(CASES.cells, total)).trimmed()
        if sized.is_empty:
            continue
        corners = sized.corner_matrices
        matrices = whole_matrices(sized, near=corners[_worst_among(claim, np.array(corners).T)])
        if matrices is not None and matrices.size:
            return Binary(*matrices[:, _worst_among(claim, matrices)].tolist())
    return None


def _totals_to_try(region: FittingRegion) -> list[int]:
    least, most = region.whole_values(CASES.cells)
    most = most or max(_ROUND_TOTALS[-1], least)
    round_ones = [total for total in _ROUND_TOTALS if least <= total <= most]
    return [*round_ones, *range(most, least - 1, -1)[:_TOTALS_AT_AN_END]]


def _worst_among(claim: QuotedClaim, matrices: NDArray[np.number]) -> int:
    """Of equally bad ones, take the simplest to tell.

    That is one which flags nothing, then the nearest to the figures as printed, then the one in
    which the class sought is rarest.
    """
    weakest = np.fmin.reduce([values_of(ratio, matrices) for ratio in JUDGED_BY])
    tied = np.flatnonzero(weakest == weakest.min())
    matrices = matrices[:, tied]
    distance = np.zeros(len(tied))
    for ratio, share in claim.ratios.items():
        distance += abs(values_of(ratio, matrices) - float(share.value))
    flags_some = values_of(FLAGGED, matrices) > 0
    return int(tied[np.lexsort((values_of(PREVALENCE, matrices), distance, flags_some))[0]])
