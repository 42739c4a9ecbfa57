"""Where a model's "unsure" answers fall."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.analysis.evaluation import Evaluation
from core.analysis.groups import FEWEST_CASES
from core.analysis.scorecard import FLATTERING_GAP, Scorecard
from core.stats.arrays import Ints
from core.stats.level import LEVEL
from core.stats.significance import fisher_p


def most_often_unsure(card: Scorecard) -> int | None:
    """Return a class that is left "unsure" clearly more often than the rest, by 10 points or more.

    The class sought comes first, and then the one with the widest gap.
    """
    confusion = card.confusion
    whole = confusion.whole
    overall = confusion.unsure_rate()
    shares = {index: confusion.unsure[index] / whole.actual[index] for index in whole.true_classes}
    for index in sorted(shares, key=lambda index: (index != card.sought, -shares[index])):
        if shares[index] <= overall.value:
            continue
        own = confusion.unsure_rate(index)
        others = overall - own
        if not others.whole or own.value - others.value < FLATTERING_GAP:
            continue
        if fisher_p(own, others) * len(shares) < LEVEL:
            return index
    return None


class UnsureShare(NamedTuple):
    share: float
    name: str


def unsure_by_part(model: Evaluation, codes: Ints, names: Sequence[str]) -> list[UnsureShare]:
    """Return the share left "unsure" in each group or period that has enough cases, lowest first.

    `codes` gives each case's part, or -1.
    """
    cases = model.cases
    places = codes.astype(np.int64) + 1
    size = len(names) + 1
    counts = np.ones(len(codes)) if cases.counts is None else cases.counts
    weights = cases.sampling.sums if cases.sampling else counts
    is_unsure = ~model.is_answered(model.codes().answers)
    sizes, totals, unsure = (
        np.bincount(places, each, size)[1:] for each in (counts, weights, weights * is_unsure)
    )
    return sorted(
        UnsureShare(float(unsure[index] / totals[index]), names[index])
        for index in np.flatnonzero(sizes >= FEWEST_CASES).tolist()
    )
