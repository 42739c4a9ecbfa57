"""The matrices of whole cases in a region, when the number of cases is known.

Two cells take every value. The other two then share what is left, which gives a line of matrices.
Every ratio only rises or only falls along a line, so its two ends stand for all of it.
A summary such as balanced accuracy need not, so there each matrix is tried.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core import limits, progress
from core.analysis.claims.figures import CASES, FOUR_COUNTS, RECALL, SPECIFICITY, QuotedRatio
from core.analysis.claims.region import FLOAT_NOISE, FittingRegion

Matrices = NDArray[np.int64]  # a row for each cell, and a column for each matrix

_MOST_LINES = 1_000_000
_MOST_TRIED = 2_000_000  # matrices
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
    gains, loses = order[2:]
    ends = _ends_of_lines(region, starts, total, gains, loses)
    if not region.summaries:
        return ends
    tried = _whole_lines(ends, gains, loses)
    if tried is None and near is None:
        return None
    return _fitting_summaries(region, ends if tried is None else tried)


def _whole_lines(ends: Matrices, gains: int, loses: int) -> Matrices | None:
    """None if they hold too many matrices."""
    firsts, lasts = np.hsplit(ends, 2)
    lengths = lasts[gains] - firsts[gains] + 1
    if lengths.sum() > _MOST_TRIED:
        return None
    matrices = np.repeat(firsts, lengths, axis=1)
    steps = np.arange(lengths.sum()) - np.repeat(lengths.cumsum() - lengths, lengths)
    matrices[gains] += steps
    matrices[loses] -= steps
    return matrices


def _fitting_summaries(region: FittingRegion, matrices: Matrices) -> Matrices:
    for summary, share in region.summaries.items():
        sides = values_of(RECALL, matrices), values_of(SPECIFICITY, matrices)
        is_enough = summary.most(*sides) >= float(share.low) - FLOAT_NOISE
        is_within = summary.least(*sides) <= float(share.high) + FLOAT_NOISE
        matrices = matrices[:, is_enough & is_within]
    return matrices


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
