"""The confusion matrix. Only filled cells are stored, so it may have thousands of classes."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from core.stats.arrays import Floats, Ints, cross_tally, tally
from core.stats.binary import Binary, Cell
from core.stats.rates import Rate
from core.stats.sampled_cells import SampledCells
from core.stats.sampling import Sampling
from core.text import Estimated


class MixUp(NamedTuple):
    truth: int
    answer: int
    cases: int


class Margins(NamedTuple):
    """For each class, its cases before any rounding."""

    hits: list[float]
    actual: list[float]
    said: list[float]


@dataclass(frozen=True, eq=False)
class Confusion:
    """A class is its index in `labels`. The arrays list the filled cells, row by row.

    With weights the counts are rounded estimates. Take rates from `accuracy_rate` and `binary`.
    """

    labels: tuple[str, ...]
    truths: Ints
    answers: Ints
    counts: Ints
    sample: SampledCells | None = None  # with weights or clusters
    with_unsure: "Confusion | None" = None  # all the cases, if these are only the ones answered

    @staticmethod
    def count(
        labels: tuple[str, ...],
        truth: Ints,
        answers: Ints,
        counts: Ints | None = None,
        sampling: Sampling | None = None,
    ) -> "Confusion":
        """Count rows. `counts` says how many cases each stands for."""
        if sampling:
            sample = SampledCells.count(len(labels), truth, answers, sampling)
            cell_truths, cell_answers, sums = sample.estimates()
            return Confusion(labels, cell_truths, cell_answers, _rounded(cell_truths, sums), sample)
        cells = cross_tally([truth, answers], [len(labels), len(labels)], counts)
        cell_truths, cell_answers = cells.codes
        return Confusion(labels, cell_truths, cell_answers, cells.cases)

    @staticmethod
    def of_binary(positive: str, negative: str, binary: Binary) -> "Confusion":
        truth = np.array([0, 0, 1, 1])
        answers = np.array([0, 1, 0, 1])
        counts = np.array([binary[cell] for cell in Cell], np.int64)
        return Confusion.count((positive, negative), truth, answers, counts)

    def answered(self, classes: int) -> "Confusion":
        """Set aside the cases whose answer, "unsure", comes after that many proper classes."""
        if classes == len(self.labels):
            return self
        kept = self.answers < classes
        return Confusion(
            self.labels[:classes],
            self.truths[kept],
            self.answers[kept],
            self.counts[kept],
            self.sample and self.sample.among_first(classes),
            with_unsure=None if kept.all() else self,
        )

    @property
    def whole(self) -> "Confusion":
        """All the cases. If some answers are "unsure", that is one more class, the last."""
        return self.with_unsure or self

    @cached_property
    def unsure(self) -> list[int]:
        """For each class, how many of its cases the model leaves as "unsure"."""
        whole = self.whole
        unsure = whole.answers == len(self.labels)
        return self._totals(whole.truths[unsure], whole.counts[unsure])

    @cached_property
    def unsure_total(self) -> int:
        return sum(self.unsure)

    def unsure_rate(self, truth: int | None = None) -> Rate:
        """Return the share that is left as "unsure", of one true class or of all the cases."""
        whole = self.whole
        counts = Rate(self.unsure_total, whole.total)
        if truth is not None:
            counts = Rate(self.unsure[truth], whole.actual[truth])
        if whole.sample is None:
            return counts
        unsure = whole.sample.answers == len(self.labels)
        own = np.ones(len(unsure), bool) if truth is None else whole.sample.truths == truth
        rate = whole.sample.sampling.rate(own & unsure, own & ~unsure, unsure, ~unsure)
        return Rate(counts.part, counts.whole, rate.basis)

    @cached_property
    def actual(self) -> list[int]:
        """For each class, how many cases truly are of it."""
        return self._totals(self.truths, self.counts)

    @cached_property
    def said(self) -> list[int]:
        """For each class, how often the model says it."""
        return self._totals(self.answers, self.counts)

    @cached_property
    def hits(self) -> list[int]:
        """For each class, how often the model says it rightly."""
        right = self.truths == self.answers
        return self._totals(self.truths[right], self.counts[right])

    @cached_property
    def total(self) -> int:
        return sum(self.actual)

    @cached_property
    def right(self) -> int:
        return sum(self.hits)

    @property
    def wrong(self) -> int:
        return self.total - self.right

    @property
    def accuracy(self) -> float:
        return self.accuracy_rate.value

    @cached_property
    def accuracy_rate(self) -> Rate:
        basis = self.sample.accuracy().basis if self.sample else None
        return Rate(self.right, self.total, basis)

    @property
    def is_estimated(self) -> bool:
        """Whether the counts come from weights."""
        return self.sample is not None and self.sample.sampling.is_weighted

    @property
    def heaviest(self) -> float:
        """The most cases that one case of the file stands for."""
        return self.sample.sampling.ceiling if self.sample else 1

    @cached_property
    def counted(self) -> "Confusion":
        """The cases as they are in the file, taken as plain."""
        if self.sample is None:
            return self
        if self.with_unsure:
            return self.with_unsure.counted.answered(len(self.labels))
        cases = self.sample.sampling.cases.astype(np.int64)
        return Confusion.count(self.labels, self.sample.truths, self.sample.answers, cases)

    @cached_property
    def margins(self) -> Margins:
        if self.sample is None or not self.is_estimated:
            return Margins([*self.hits], [*self.actual], [*self.said])
        sample = self.sample
        return Margins(sample.hits.tolist(), sample.actual.tolist(), sample.said.tolist())

    @cached_property
    def true_classes(self) -> list[int]:
        """The classes that occur in the truth."""
        return [index for index, cases in enumerate(self.actual) if cases]

    @cached_property
    def stray_answers(self) -> list[int]:
        """The classes that the model says, but that never occur in the truth."""
        return [index for index, said in enumerate(self.said) if said and not self.actual[index]]

    def cell(self, truth: int, answer: int) -> int:
        key = truth * len(self.labels) + answer
        place = self._keys.searchsorted(key)
        if place < len(self._keys) and self._keys[place] == key:
            return self._count(int(place))
        return 0

    @cached_property
    def cells_by_class(self) -> dict[Cell, Floats]:
        """The four cells of every class against the rest, before any rounding."""
        hits, actual, said = np.array(self.margins)
        return {
            Cell.TRUE_POSITIVE: hits,
            Cell.FALSE_NEGATIVE: actual - hits,
            Cell.FALSE_POSITIVE: said - hits,
            Cell.TRUE_NEGATIVE: actual.sum() - actual - (said - hits),
        }

    def binary(self, positive: int) -> Binary:
        hits, actual, said = self.hits[positive], self.actual[positive], self.said[positive]
        binary = Binary(hits, actual - hits, said - hits, self.total - actual - said + hits)
        if self.sample is None:
            return binary
        return binary.resting_on(partial(self.sample.basis, positive))

    def mix_ups(self, most: int) -> list[MixUp]:
        """Return the commonest mistakes."""
        wrong = np.flatnonzero(self.truths != self.answers)
        commonest = wrong[np.argsort(-self.counts[wrong], kind="stable")[:most]]
        return [
            MixUp(int(self.truths[cell]), int(self.answers[cell]), self._count(cell))
            for cell in commonest
        ]

    def always(self, answer: int) -> "Confusion":
        """Return the matrix of a model that always gives one answer."""
        truths = np.array(self.true_classes)
        answers = np.full(len(truths), answer)
        sample = self.sample and replace(
            self.sample, answers=np.full(len(self.sample.truths), answer)
        )
        return Confusion(self.labels, truths, answers, np.array(self.actual)[truths], sample)

    @cached_property
    def _keys(self) -> Ints:
        return self.truths.astype(np.int64) * len(self.labels) + self.answers

    def _totals(self, codes: Ints, counts: Ints) -> list[int]:
        totals: list[int] = tally(codes, len(self.labels), counts).tolist()
        return list(map(Estimated, totals)) if self.is_estimated else totals

    def _count(self, cell: int) -> int:
        count = int(self.counts[cell])
        return Estimated(count) if self.is_estimated else count


def _rounded(truths: Ints, sums: Floats) -> Ints:
    """Round each row's running total, so that every model shows the same size for a class."""
    after = sums.cumsum()
    before = after - sums
    row_start = before[truths.searchsorted(truths)]
    counts = np.rint(np.round(after - row_start, 4)) - np.rint(np.round(before - row_start, 4))
    rounded: Ints = np.maximum(counts, 1).astype(np.int64)
    return rounded
