"""Going through every condition, and every pair of them, for where errors gather most."""

import math
from itertools import combinations
from typing import NamedTuple

import numpy as np

from core import progress
from core.analysis.spots.traits import Condition, Trait
from core.stats.arrays import Floats, Ints, Mask
from core.stats.level import LEVEL

MOST_PAIRED = 20  # columns: those that tell most alone
_TINY = 1e-12


class Clause(NamedTuple):
    trait: Trait
    condition: Condition


class Lead(NamedTuple):
    """A place that is worth a proper test."""

    clauses: tuple[Clause, ...]
    level: float  # under which its p-value must lie
    promise: float  # its log-likelihood ratio, less what so many tries would give by chance


class Levels(NamedTuple):
    """Bonferroni's level for each single condition and each pair. Together they make `LEVEL`."""

    single: float
    pair: float

    @staticmethod
    def of(traits: tuple[Trait, ...], rates: int) -> "Levels":
        sizes = [len(trait.conditions) for trait in traits]
        singles = sum(sizes)
        pairs = (singles**2 - sum(size**2 for size in sizes)) // 2
        each = LEVEL / rates / (2 if pairs else 1)
        return Levels(each / singles, each / (pairs or singles))


class Exposed(NamedTuple):
    """The rows in which one kind of error could happen."""

    rows: Ints  # among those searched
    truth: Ints
    is_error: Mask
    sums: Floats  # of the weights
    squares: Floats

    def take(self, kept: Mask) -> "Exposed":
        return Exposed._make(array[kept] for array in self)


class _Adder:
    """Adds up, by any key, the cases, the errors seen and expected, and the squared weights."""

    def __init__(self, exposed: Exposed) -> None:
        in_class = np.maximum(np.bincount(exposed.truth, exposed.sums), _TINY)
        errors = exposed.sums * exposed.is_error
        usual = (np.bincount(exposed.truth, errors) / in_class)[exposed.truth]
        self._amounts = [exposed.sums, errors, exposed.sums * usual, exposed.squares]
        self.totals = [float(amount.sum()) for amount in self._amounts]
        self._error_rows = np.flatnonzero(exposed.is_error)
        are_alike = np.all(exposed.sums == 1) and np.ptp(usual) == 0
        self._one_rate = float(usual[0]) if are_alike else None

    def by(self, keys: Ints, size: int) -> list[Floats]:
        if self._one_rate is None:
            return [np.bincount(keys, amount, size).astype(float) for amount in self._amounts]
        # Plain rows of one class need only be counted, which is four times as quick.
        cases = np.bincount(keys, minlength=size).astype(float)
        seen = np.bincount(keys[self._error_rows], minlength=size).astype(float)
        return [cases, seen, cases * self._one_rate, cases]


def leads(traits: tuple[Trait, ...], exposed: Exposed, levels: Levels) -> list[Lead]:
    """Return the best place in each column, and then in each pair of columns."""
    if exposed.is_error.all() or not exposed.is_error.any():
        return []
    adder = _Adder(exposed)
    bins = {trait: trait.bins.take(exposed.rows).astype(np.int16) for trait in traits}
    found = []
    alone = {}
    for trait in traits:
        progress.report()
        tables = [trait.membership @ each for each in adder.by(bins[trait], trait.width)]
        ratios = _log_likelihood_ratios(tables, adder.totals)
        alone[trait] = ratios.max() - math.log(len(ratios))
        clause = Clause(trait, trait.conditions[int(ratios.argmax())])
        found.append(_lead((clause,), ratios.max(), levels.single))
    telling = sorted(traits, key=lambda trait: -alone[trait])[:MOST_PAIRED]
    for first, second in combinations([each for each in traits if each in telling], 2):
        progress.report()
        by_bin = adder.by(bins[first] * second.width + bins[second], first.width * second.width)
        tables = [
            first.membership @ each.reshape(first.width, -1) @ second.membership.T
            for each in by_bin
        ]
        ratios = _log_likelihood_ratios(tables, adder.totals)
        one, other = divmod(int(ratios.argmax()), len(second.conditions))
        clauses = Clause(first, first.conditions[one]), Clause(second, second.conditions[other])
        found.append(_lead(clauses, ratios.max(), levels.pair))
    return found


def _lead(clauses: tuple[Clause, ...], ratio: float, level: float) -> Lead:
    return Lead(clauses, level, float(ratio) + math.log(level))


def _log_likelihood_ratios(tables: list[Floats], totals: list[float]) -> Floats:
    """Set the errors seen in each place against those that its mix of classes would give."""
    cases, seen, expected, squares = tables
    all_cases, all_seen, all_expected, _ = totals
    inside = _deviance(cases, seen, expected)
    outside = _deviance(all_cases - cases, all_seen - seen, all_expected - expected)
    ratios = (inside + outside) * cases / np.maximum(squares, _TINY)
    # Rounded, as the dust of sums taken in another order must not settle a tie.
    return np.where(seen > expected, ratios, 0).round(6)


def _deviance(cases: Floats, seen: Floats, expected: Floats) -> Floats:
    def side(observed: Floats, usual: Floats) -> Floats:
        observed = np.maximum(observed, _TINY)
        return observed * np.log(observed / np.maximum(usual, _TINY))

    return side(seen, expected) + side(cases - seen, cases - expected)
