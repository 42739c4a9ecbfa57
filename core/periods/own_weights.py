"""Weights for a checked sample, period by period.

One file's weights suit it as a whole. If more was checked in some periods than in others, they
would make the model seem to change.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from core import progress
from core.choices.model import Checked
from core.dataset.dataset import Dataset
from core.dataset.periods import Period, Periods
from core.design.check_rates import are_checked_unevenly
from core.problems import Problem
from core.shapes.cases import Cases
from core.stats.arrays import tally


def with_own_weights(
    periods: Periods, whole: Dataset, dataset_of: Callable[[Period], Dataset]
) -> Periods:
    if whole.design.checked is not Checked.RANDOM or not _is_uneven(periods):
        return periods
    weights = {cases: np.ones(len(cases.frame)) for cases in whole.case_sets}
    for code, period in enumerate(periods.each):
        progress.report()
        by_model = _telling_cases(period, dataset_of)
        for cases in whole.case_sets:
            rows = periods.codes[cases] == code
            part = by_model.get(cases.models[0].name)
            if not part or len(part.frame) != rows.sum():
                weights[cases][rows] = np.nan
            elif part.weights is not None:
                weights[cases][rows] = part.weights
    if any(np.isnan(own[periods.codes[cases] >= 0]).all() for cases, own in weights.items()):
        return periods
    return replace(periods, weights=weights)


def _telling_cases(period: Period, dataset_of: Callable[[Period], Dataset]) -> dict[str, Cases]:
    """Return a period's sets of cases by their first model, if they stand for the rest."""
    try:
        own = dataset_of(period)
    except Problem:
        return {}
    sets = own.case_sets if own.design.tells_the_misses else ()
    return {cases.models[0].name: cases for cases in sets}


def _is_uneven(periods: Periods) -> bool:
    checked = tally(next(iter(periods.codes.values())) + 1, len(periods.each) + 1)[1:]
    unchecked = np.array([period.rows_without_truth for period in periods.each])
    return are_checked_unevenly(checked, checked + unchecked)
