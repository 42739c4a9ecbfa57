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
    if candidates.counts is not None or not _FEWEST_DISTINCT <= len(distinct) < len(keys):
        return None
    alike = sameness(codes, is_wrong.view(np.int8))
    are_few = len(keys) <= _FEW_TWINS * len(distinct)
    return codes if alike >= _COPIED or (are_few and alike > 0) else None
