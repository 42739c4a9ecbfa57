"""How the columns of one table go together, row by row."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.columns.profile import ENOUGH_ROWS, Profile
from core.stats.arrays import Floats, cross_tally

SOME_AGREEMENT = 0.2  # of Cohen's kappa
_CLEAR_RANKING = 0.5  # of Somers' D, which is an AUC of 0.75
_MOST_RANKED = 1_000  # rows of each label
_SAME_ORDER = 0.999  # of Spearman's correlation, which leaves room for rounding


class Agreement(NamedTuple):
    share: float  # of the rows in which both are filled
    kappa: float  # how far that is beyond chance
    rows: int

    @property
    def beats_chance(self) -> bool:
        return self.kappa >= SOME_AGREEMENT and self.kappa**2 * self.rows >= 9  # 3 standard errors


def _in_the_same_rows(*columns: Profile) -> tuple[Profile, ...]:
    if all(column.all_labels is not None for column in columns):
        return columns
    return tuple(column.sampled for column in columns)


def combinations_of(*columns: Profile) -> Counter[tuple[str, ...]]:
    """Count the rows by their labels in some columns, leaving out those with a gap."""
    columns = _in_the_same_rows(*columns)
    combinations: Counter[tuple[str, ...]] = Counter()
    if len({column.rows for column in columns}) > 1:  # they are in different tables
        return combinations
    cells = [column.cells for column in columns]
    found = cross_tally(
        [each.codes for each in cells], [len(each.categories) for each in cells], None
    )
    labels = []
    for column, codes in zip(columns, found.codes, strict=True):
        by_code = [column.label_of.get(cell, "") for cell in column.cells.categories.tolist()]
        labels.append([by_code[code] for code in codes.tolist()])
    for combination, rows in zip(zip(*labels, strict=True), found.cases.tolist(), strict=True):
        if all(combination):
            combinations[combination] += rows
    return combinations


def agreement(first: Profile, second: Profile) -> Agreement:
    pairs = combinations_of(first, second)
    rows = pairs.total()
    if not rows:
        return Agreement(0, 0, 0)
    first_sizes: Counter[str] = Counter()
    second_sizes: Counter[str] = Counter()
    for (one, other), size in pairs.items():
        first_sizes[one] += size
        second_sizes[other] += size
    share = sum(size for (one, other), size in pairs.items() if one == other) / rows
    by_chance = sum(size * second_sizes[label] for label, size in first_sizes.items()) / rows**2
    kappa = (share - by_chance) / (1 - by_chance) if by_chance < 1 else 0
    return Agreement(share, kappa, rows)


def _is_one_to_one(pairs: set[tuple[object, object]]) -> bool:
    firsts = {first for first, _ in pairs}
    seconds = {second for _, second in pairs}
    return len(pairs) == len(firsts) == len(seconds) > 0


def mirror(first: Profile, second: Profile) -> bool:
    """Whether the columns say the same, perhaps in other codes, as a class and its number do."""
    if len(first.labels) != len(second.labels):
        return False
    return _is_one_to_one({(one, other) for one, other in combinations_of(first, second)})


def flags_difference(flag: Profile, first: Profile, second: Profile) -> bool:
    """Whether a column only says where two others differ, as a mark of right and wrong does."""
    if flag.rows < ENOUGH_ROWS or len(flag.labels) != 2:
        return False
    triples = combinations_of(flag, first, second)
    pairs: set[tuple[object, object]] = {(mark, one == other) for mark, one, other in triples}
    return len(pairs) == 2 and _is_one_to_one(pairs)


def _scores_by_label(score: Profile, column: Profile) -> tuple[Floats, Floats] | None:
    """None unless the column has two labels, each with a score in some row."""
    if len(column.labels) != 2:
        return None
    if len(score.numbers) != column.rows:
        score, column = score.sampled, column.sampled
    if len(score.numbers) != column.rows:  # they are in different tables
        return None
    categories = column.cells.categories.tolist()
    sides = []
    for label in column.labels:
        has_label = np.array([column.label_of.get(cell) == label for cell in categories])
        numbers = score.numbers[has_label[column.cells.codes]]
        sides.append(numbers[~np.isnan(numbers)])
    return (sides[0], sides[1]) if len(sides) == 2 and all(map(len, sides)) else None


def separates(score: Profile, column: Profile) -> bool:
    """Whether some cut-off on a score gives exactly a column's two labels."""
    sides = _scores_by_label(score, column)
    if sides is None:
        return False
    first, second = sides
    if first.min() == first.max() == second.min() == second.max():
        return False
    return bool(first.min() >= second.max() or second.min() >= first.max())


def ranks_apart(score: Profile, column: Profile) -> bool:
    """Whether a score clearly tends to put one of a column's two labels above the other."""
    sides = _scores_by_label(score, column)
    if sides is None:
        return False
    first, second = (side[:: len(side) // _MOST_RANKED + 1] for side in sides)
    return bool(abs(np.sign(first[:, None] - second).mean()) >= _CLEAR_RANKING)


def rank_alike(first: Profile, second: Profile) -> bool:
    """Whether two scores put the sampled rows in one order, or in its reverse."""
    return likeness_of_order(first.sampled.numbers, second.sampled.numbers) > _SAME_ORDER


def likeness_of_order(first: Floats, second: Floats) -> float:
    """Return the size of Spearman's correlation, or 0 where there is too little to go on."""
    ranks = pd.DataFrame({"first": first, "second": second}).dropna().rank()
    if len(ranks) < ENOUGH_ROWS or ranks.nunique().min() < 2:
        return 0
    return abs(float(ranks["first"].corr(ranks["second"])))


def add_up_to_one(columns: list[Profile]) -> bool:
    """Whether some columns are the probabilities of all the classes, or their percentages.

    The sample is enough for this, as it holds for every row or for hardly any.
    """
    totals = np.sum([column.sampled.numbers for column in columns], axis=0)
    totals = totals[~np.isnan(totals)]
    slack = 0.02 + 0.001 * len(columns)  # for rounding
    return bool(len(totals)) and any(
        np.mean(np.abs(totals / whole - 1) <= slack) > 0.99 for whole in (1, 100)
    )
