"""How far one column of codes fixes another."""

import numpy as np

from core.stats.arrays import Ints, cross_tally


def sameness(groups: Ints, values: Ints, counts: Ints | None = None) -> float:
    """Return 1 when two cases of a group never differ, and about 0 when the groups tell nothing.

    It compares pairs of cases, so that many tiny groups do not seem to explain everything.
    """
    sizes = [int(groups.max()) + 1, int(values.max()) + 1]
    cells = cross_tally([groups, values], sizes, counts)
    group_of, value_of = cells.codes
    cases = cells.cases.astype(float)
    in_group = np.bincount(group_of, cases)
    shared = in_group > 1
    shares = np.bincount(value_of, cases) / cases.sum()
    differ_anywhere = 1 - float(shares @ shares)
    if not shared.any() or differ_anywhere <= 0:
        return 0.0
    alike = np.bincount(group_of, cases * (cases - 1))[shared] / (in_group[shared] - 1)
    differ_within = 1 - float(alike.sum() / in_group[shared].sum())
    return 1 - differ_within / differ_anywhere
