"""Rows that repeat one case, in a file that has no id to say so."""

import numpy as np

from core.analysis.spots.candidates import Candidates
from core.stats.arrays import Ints, Mask
from core.stats.sameness import sameness

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_FEWEST_DISTINCT = 30
_FEW_TWINS = 4  # rows to each distinct one, on average
_COPIED = 0.5  # how alike the results of twins are


def repeats_among(candidates: Candidates, is_wrong: Mask) -> Ints | None:
    """Return a code that twins share: rows alike in every column searched. None if it is no matter.

    With a few coarse columns, twins are many and are different cases. That shows in their results.
    """
    keys = np.zeros(len(candidates.rows), np.uint64)
    for trait in candidates.traits:
        keys = keys * _MULTIPLIER + trait.spellings.astype(np.uint64)
    distinct, codes = np.unique(keys, return_inverse=True)
    if candidates.counts is not None or len(distinct) == len(keys):
        return None
    if len(distinct) >= _FEWEST_DISTINCT:
        alike = sameness(codes, is_wrong.view(np.int8))
        are_few = len(keys) <= _FEW_TWINS * len(distinct)
        if alike >= _COPIED or (are_few and alike > 0):
            return codes
    truth = candidates.cases.truth.codes[candidates.rows]
    return _whole_copies((codes * (int(truth.max()) + 1) + truth) * 2 + is_wrong)


def _whole_copies(keys: Ints) -> Ints | None:
    """If every distinct row comes a multiple of some number of times, so many make one case."""
    sizes = np.unique(keys, return_counts=True)[1]
    copies = int(np.gcd.reduce(sizes))
    if copies == 1 or len(sizes) < _FEWEST_DISTINCT:
        return None
    codes = np.empty(len(keys), np.intp)
    codes[np.argsort(keys)] = np.arange(len(keys)) // copies
    return codes
