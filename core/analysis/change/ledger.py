"""A model's results, gathered by period, truth and answer. Every test of change starts from it."""

from dataclasses import dataclass, replace

import numpy as np

from core.analysis.evaluation import Evaluation
from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind, Task
from core.stats.arrays import Floats, Ints, Mask, cross_tally
from core.stats.confusion import Confusion
from core.stats.drift import TimedRate
from core.stats.rates import Rate
from core.stats.sampling import Sampling


@dataclass(frozen=True, eq=False)
class Ledger:
    """The arrays have an element for each entry of `sampling`."""

    labels: tuple[str, ...]  # with "unsure", if the model ever says it
    task: Task
    length: int  # in periods
    periods: Ints
    inside: Mask  # the group that the cases were split by, if any
    truths: Ints
    answers: Ints
    sampling: Sampling

    def only(self, entries: Mask | slice) -> "Ledger":
        return replace(
            self,
            periods=self.periods[entries],
            inside=self.inside[entries],
            truths=self.truths[entries],
            answers=self.answers[entries],
            sampling=self.sampling.take(entries),
        )

    def during(self, span: range) -> "Ledger":
        start, stop = np.searchsorted(self.periods, [span.start, span.stop]).tolist()
        return self.only(slice(start, stop))

    def card(self, span: range) -> Scorecard:
        own = self.during(span)
        cases = own.sampling.cases.astype(np.int64)
        sampling = None if self._is_plain else own.sampling
        whole = Confusion.count(self.labels, own.truths, own.answers, cases, sampling)
        return Scorecard(whole.answered(self.task.unsure or len(self.labels)), self.task)

    def errors(self, kind: ErrorKind, span: range) -> Rate:
        if not self.during(span).resting(kind).any():
            return Rate(0, 0)
        return self.card(span).error_rate(kind)

    def resting(self, kind: ErrorKind) -> Mask:
        """Mark the entries that an error rate rests on."""
        return self.task.sides(kind, self.truths, self.answers)[0]

    def timed_errors(self, kind: ErrorKind, within_groups: bool = False) -> TimedRate:
        """Like is compared with like: each true class with itself, and each group if asked."""
        rests, is_error = self.task.sides(kind, self.truths, self.answers)
        strata = 2 * self.truths.astype(np.int64) + (self.inside if within_groups else 0)
        alike = [is_error, ~is_error]
        if not kind.goes_by_answer or self.sampling.follows_truth:
            alike = [rests, rests]
        return TimedRate(
            self.periods[rests],
            strata[rests],
            is_error[rests],
            self.sampling.take(rests),
            *map(self._heaviest, alike),
        )

    def timed_share(self, marked: Mask) -> TimedRate:
        """The share of the cases that are in some entries."""
        heaviest = self._heaviest(np.ones(len(marked), bool))
        no_strata = np.zeros(len(marked), np.int8)
        return TimedRate(self.periods, no_strata, marked, self.sampling, heaviest, heaviest)

    def share(self, marked: Mask, span: range) -> float:
        during = (self.periods >= span.start) & (self.periods < span.stop)
        return float(self.sampling.sums @ (marked & during) / (self.sampling.sums @ during))

    @property
    def _is_plain(self) -> bool:
        return not self.sampling.is_weighted and self.sampling.clusters is None

    def _heaviest(self, entries: Mask) -> Floats:
        heaviest = np.zeros(self.length)
        np.maximum.at(heaviest, self.periods[entries], self.sampling.heaviest[entries])
        return np.where(heaviest > 0, heaviest, self.sampling.heaviest_of(entries))


@dataclass(frozen=True, eq=False)
class TimedCases:
    """A model's results, case by case."""

    model: Evaluation
    periods: Ints  # each case's, or -1
    length: int
    sampling: Sampling | None

    def ledger(self, group: Mask | None = None) -> Ledger:
        model = self.model
        labels = model.confusion.whole.labels
        inside = np.zeros(len(self.periods), np.int8) if group is None else group.view(np.int8)
        columns = [self.periods + 1, inside, *model.codes()]
        sizes = [self.length + 1, 2, len(labels), len(labels)]
        if self.sampling:
            keys, entries = self.sampling.gathered(np.ravel_multi_index(columns, sizes))
            codes: tuple[Ints, ...] = np.unravel_index(keys, sizes)
        else:
            codes, cases = cross_tally(columns, sizes, model.cases.counts)
            entries = Sampling.of(codes[2], (), cases, None, None)
        places, groups, truths, answers = codes
        whole = Ledger(
            labels, model.task, self.length, places - 1, groups > 0, truths, answers, entries
        )
        return whole.only(places > 0)
