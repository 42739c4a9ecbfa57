"""Which classes a model takes for one another."""

from collections import Counter
from collections.abc import Collection

import numpy as np

from core.analysis.scorecard import Scorecard
from core.stats.confusion import Confusion

_MIX_UPS_PER_CLASS = 5  # only the commonest can decide the order
_FEWEST_TO_JOIN = 2
_SHARE_TO_JOIN = 0.2  # of the mistakes that involve one of the two classes


def confused_together(card: Scorecard) -> list[int]:
    """Order the classes so that those which are confused stand together, the weakest first."""
    run_of = {index: [index] for index in range(len(card.confusion.labels))}
    for first, second in _confused_pairs(card.confusion):
        if run_of[first] is not run_of[second]:
            joined = _ending_near(run_of[first], first) + _ending_near(run_of[second], second)[::-1]
            run_of.update(dict.fromkeys(joined, joined))
    order: dict[int, None] = {}
    for index in [*card.weakest_first, *run_of]:
        if index not in order:
            order.update(dict.fromkeys(_ending_near(run_of[index], index)[::-1]))
    return list(order)


def _ending_near(run: list[int], index: int) -> list[int]:
    """Turn a run of classes so that one of them is in its second half."""
    return run if 2 * run.index(index) >= len(run) - 1 else run[::-1]


def _confused_pairs(confusion: Confusion) -> list[tuple[int, int]]:
    """Return the pairs that are mixed up more than now and then, the most confused first."""
    between: Counter[tuple[int, int]] = Counter()
    for truth, answer, cases in confusion.mix_ups(_MIX_UPS_PER_CLASS * len(confusion.labels)):
        between[min(truth, answer), max(truth, answer)] += cases
    sizes = confusion.actual
    mistakes = (np.add(sizes, confusion.said) - 2 * np.array(confusion.hits)).tolist()
    shares = {}
    for (first, second), cases in between.items():
        rows = confusion.counted.cell(first, second) + confusion.counted.cell(second, first)
        fewest_mistakes = min(mistakes[first], mistakes[second])
        if rows >= _FEWEST_TO_JOIN and cases >= _SHARE_TO_JOIN * fewest_mistakes:
            shares[first, second] = cases / (sizes[first] + sizes[second])
    return sorted(shares, key=lambda pair: -shares[pair])


def taken_for_each_other(confusion: Confusion, classes: Collection[int]) -> bool:
    """Whether, for each of some classes, most of its misses go to the others among them."""
    if len(classes) < 2 or 2 * (len(classes) - 1) > len(confusion.true_classes) - 1:
        return False  # among most of the classes, that would be no news
    within = np.isin(confusion.answers, list(classes)) & (confusion.truths != confusion.answers)
    for index in classes:
        misses = confusion.actual[index] - confusion.hits[index]
        if 2 * confusion.counts[within & (confusion.truths == index)].sum() <= misses:
            return False
    return True
