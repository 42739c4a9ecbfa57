"""One kind of error among some rows: its rate in any place, and whether a gap could be chance."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.analysis.evaluation import Evaluation
from core.analysis.task import ErrorKind
from core.stats.arrays import Floats, Ints, Mask, tally
from core.stats.rates import Rate
from core.stats.sampling import Sampling
from core.stats.significance import binomial_tail, fisher_p


class Contrast(NamedTuple):
    own: Rate
    against: Rate

    @property
    def p_value(self) -> float:
        """For a higher rate. Far out in the tail, only an exact test holds its level."""
        if not self.own.whole or not self.against.whole or self.own.value <= self.against.value:
            return 1.0
        p_value = fisher_p(self.own, self.against)
        if self.own.basis is None:
            return p_value
        return max(p_value, binomial_tail(self.own, self.against.value))


@dataclass(frozen=True, eq=False)
class ErrorRows:
    kind: ErrorKind
    truth: Ints  # the dataset's own classes, even where a cut-off merges some
    is_exposed: Mask  # the error could happen here
    errs_if_exposed: Mask  # the model's answer is the one that makes this error
    counts: Ints | None
    sampling: Sampling | None

    @staticmethod
    def of(model: Evaluation, kind: ErrorKind, rows: Ints | slice = slice(None)) -> "ErrorRows":
        cases = model.cases
        truth, answers = (codes[rows] for codes in model.codes())
        is_exposed, errs = model.task.sides(kind, truth, answers)
        counts = None if cases.counts is None else cases.counts[rows]
        sampling = cases.sampling and cases.sampling.take(rows)
        return ErrorRows(kind, cases.truth.codes[rows], is_exposed, errs, counts, sampling)

    @cached_property
    def is_error(self) -> Mask:
        return self.is_exposed & self.errs_if_exposed

    @cached_property
    def mixes_classes(self) -> bool:
        truth = self.truth[self.is_exposed]
        return bool(len(truth)) and truth.min() != truth.max()

    @cached_property
    def sampled(self) -> Sampling:
        """The same as `sampling`, but a plain file has one too."""
        return self.sampling or Sampling.of(self.truth, [], self.counts, None, None)

    def cases_in(self, place: Mask) -> int:
        return int(np.count_nonzero(place) if self.counts is None else self.counts[place].sum())

    def rate(self, place: Mask) -> Rate:
        part = place & self.is_error
        whole = place & self.is_exposed
        if self.sampling is None:
            return Rate(self.cases_in(part), self.cases_in(whole))
        like_part = like_rest = place
        if self.kind.goes_by_answer:  # a case's weight goes by what the model said
            like_part, like_rest = place & self.errs_if_exposed, place & ~self.errs_if_exposed
        return self.sampling.rate(part, whole & ~part, like_part, like_rest)

    def contrast(self, place: Mask, others: Mask) -> Contrast:
        return Contrast(self.rate(place), self.rate(others))

    def like_for_like(self, place: Mask, others: Mask) -> Contrast:
        """Weight the others to the place's mix of classes. Only classes found in both count."""
        if not self.mixes_classes:
            return self.contrast(place, others)
        own, theirs = self._class_sums(place), self._class_sums(others)
        in_both = (own > 0) & (theirs > 0)
        if not in_both.any():
            return Contrast(Rate(0, 0), Rate(0, 0))
        factors = np.divide(own, theirs, out=np.zeros(len(own)), where=in_both)
        each = (factors / factors[in_both].min())[self.truth]
        sampling = self.sampled
        matched = replace(
            sampling,
            sums=sampling.sums * each,
            squares=sampling.squares * each**2,
            heaviest=sampling.heaviest * each,
            is_weighted=True,
        )
        counts_here = in_both[self.truth]
        against = replace(self, sampling=matched).rate(others & counts_here)
        return Contrast(self.rate(place & counts_here), against)

    def elsewhere_at_the_mix_of(self, place: Mask) -> float | None:
        """Return None where there is one class, or one that is found nowhere else."""
        if not self.mixes_classes:
            return None
        own, theirs = self._class_sums(place), self._class_sums(~place)
        present = own > 0
        if not theirs[present].all():
            return None
        rates = self._class_sums(~place & self.is_error)[present] / theirs[present]
        return float(rates @ own[present] / own.sum())

    def _class_sums(self, place: Mask) -> Floats:
        rows = place & self.is_exposed
        classes = int(self.truth.max()) + 1
        if self.sampling:
            return np.bincount(self.truth[rows], self.sampling.sums[rows], classes).astype(float)
        counts = None if self.counts is None else self.counts[rows]
        return tally(self.truth[rows], classes, counts).astype(float)
