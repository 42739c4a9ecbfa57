"""The matrices of whole cases in a region, when the number of cases is known.

Two cells take every value. The other two then share what is left, which gives a line of matrices.
Every ratio only rises or only falls along a line, so its two ends stand for all of it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core import limits, progress
from core.analysis.claims.figures import CASES, FOUR_COUNTS, QuotedRatio
from core.analysis.claims.region import FittingRegion

Matrices = NDArray[np.int64]  # a row for each cell, and a column for each matrix

_MOST_LINES = 1_000_000
_NEARBY = 200  # cases on either side


def known_total(region: FittingRegion) -> int | None:
    least, most = region.whole_values(CASES.cells)
    return least if least == most else None


def whole_matrices(region: FittingRegion, near: Sequence[float] | None = None) -> Matrices | None:
    """None if the total is unknown, or if there are too many and no matrix to stay `near`."""
    total = known_total(region)
    if total is None or total > limits.CASES:  # beyond that, the products could overflow
        return None
    spans = []
    for count in FOUR_COUNTS:
        least, most = region.whole_values(count.cells)
        spans.append(range(least, (total if most is None else most) + 1))
    order = sorted(range(len(spans)), key=lambda cell: len(spans[cell]))
    first, second = order[:2]
    if len(spans[first]) * len(spans[second]) > _MOST_LINES:
        if near is None:
            return None
        for cell in (first, second):
            middle = round(near[cell]) - spans[cell].start
            spans[cell] = spans[cell][max(middle - _NEARBY, 0) : middle + _NEARBY]
    grid = np.meshgrid(*(np.arange(spans[cell].start, spans[cell].stop) for cell in order[:2]))
    starts = np.zeros((len(spans), grid[0].size), np.int64)
    starts[first], starts[second] = grid[0].ravel(), grid[1].ravel()
    return _ends_of_lines(region, starts, total, gains=order[2], loses=order[3])


def _ends_of_lines(
    region: FittingRegion, starts: Matrices, total: int, gains: int, loses: int
) -> Matrices:
    """Each step along a line moves one case from the cell that loses to the cell that gains."""
    starts[loses] = total - starts.sum(axis=0)
    fewest = np.zeros_like(starts[loses])
    most = starts[loses].copy()
    for cells, least in region.conditions:
        progress.report()
        slack = np.array(cells) @ starts - least
        step = cells[gains] - cells[loses]
        if step > 0:
            fewest = np.maximum(fewest, -(slack // step))
        elif step < 0:
            most = np.minimum(most, slack // -step)
        else:
            most[slack < 0] = -1
    fits = fewest <= most
    steps = np.concatenate([fewest[fits], most[fits]])
    ends = np.tile(starts[:, fits], 2)
    ends[gains] += steps
    ends[loses] -= steps
    return ends


def values_of(ratio: QuotedRatio, matrices: NDArray[np.number]) -> NDArray[np.float64]:
    """NaN where the ratio is not defined."""
    part, whole = np.array(ratio.part) @ matrices, np.array(ratio.whole) @ matrices
    values: NDArray[np.float64] = part / np.where(whole > 0, whole, np.nan)
    return values
