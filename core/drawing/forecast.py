"""How sure a sample's figures will be, if the model is about as good as the user supposes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.drawing.allocation import allocate
from core.stats.arrays import Floats
from core.stats.basis import Portion, RateBasis
from core.stats.rates import Estimate, Rate


class Supposed(NamedTuple):
    """Both are above 0, and of the class that the forecast is about."""

    recall: float = 0.8
    precision: float = 0.8


class Forecast(NamedTuple):
    counts: list[int]  # drawn from each stratum
    about: int  # the stratum whose answer the recall and the precision are of
    accuracy: Estimate
    recall: Estimate | None  # None where there is only one answer
    precision: Estimate
    misses_seen: float  # how many of the model's misses the sample is expected to hold


def forecast(
    sizes: Sequence[int], total: int, supposed: Supposed, has_tags: bool = False
) -> Forecast:
    """Give the review's own ranges for the counts to be expected, for the rarest answer.

    Its misses lie evenly among the other cases. With tags or many answers, each is as precise.
    """
    counts = allocate(sizes, total)
    cases = np.array(sizes, float)
    weights = cases / counts
    about = _rarest_of_note(cases)
    is_own = np.arange(len(cases)) == about
    found = np.where(is_own, cases * supposed.precision, 0)
    rest = np.where(is_own, 0, cases)
    misses = min(found.sum() * (1 - supposed.recall) / supposed.recall, rest.sum())
    missed = misses * rest / max(rest.sum(), 1)
    is_yes_or_no = len(cases) <= 2 and not has_tags
    right = found + rest - missed if is_yes_or_no else cases * supposed.precision
    own = weights[about]
    heaviest = weights.max()

    def estimate(part: Floats, other: Floats, ceilings: tuple[float, float]) -> Estimate:
        sides = _side(part, weights, ceilings[0]), _side(other, weights, ceilings[1])
        return Rate.resting_on(RateBasis(*sides, is_weighted=True)).estimate()

    return Forecast(
        counts,
        about,
        accuracy=estimate(right, cases - right, (heaviest, heaviest)),
        recall=estimate(found, missed, (own, weights[~is_own].max())) if rest.any() else None,
        precision=estimate(found, cases - rest - found, (own, own)),
        misses_seen=float((missed / weights).sum()),
    )


def _rarest_of_note(cases: Floats) -> int:
    """Among many answers, a stray one says nothing of how sure the review will be."""
    is_stray = (cases < 0.01 * cases.mean()) & (len(cases) > 2)
    return int(np.argmin(np.where(is_stray, np.inf, cases)))


def _side(cases: Floats, weights: Floats, heaviest: float) -> Portion:
    """`cases` are those of the whole file, by stratum."""
    drawn = int(np.ceil((cases / weights).sum()))
    return Portion(drawn, float(cases.sum()), float(cases @ weights), float(heaviest), None)
