"""Two models' rates of being right, tested case by case where they share their cases."""

from dataclasses import dataclass, replace

import numpy as np

from core import progress
from core.analysis.evaluation import CaseCodes, Evaluation
from core.analysis.task import ErrorKind
from core.analysis.trifles import is_trifling
from core.stats.arrays import Ints, Mask
from core.stats.level import LEVEL
from core.stats.rates import Rate
from core.stats.sampling import Sampling
from core.stats.significance import fisher_p, mcnemar_p, paired_p


@dataclass(frozen=True)
class Contest:
    """How often each of two models is right: among the positives, the negatives or all cases."""

    first: Rate
    second: Rate
    only_first: int | None  # cases that the first alone got right; None when the cases differ
    only_second: int | None
    p_value: float
    adjusted_p: float = 1.0

    @property
    def lead(self) -> int:
        """1 when the first model's rate is higher, -1 when the second's is, else 0."""
        return self.first.compare(self.second)

    @property
    def clear_lead(self) -> int:
        """The lead, or 0 when chance could explain it."""
        return self.lead if self.adjusted_p < LEVEL else 0

    @property
    def real_lead(self) -> int:
        """The clear lead, or 0 when it is too small to matter."""
        return 0 if self.is_trifle else self.clear_lead

    @property
    def is_trifle(self) -> bool:
        return not self.lead or is_trifling(1 - self.first.value, 1 - self.second.value)

    @property
    def gain(self) -> float:
        """The first model's rate less the second's, as observed."""
        return self.first.value - self.second.value if self.lead else 0

    def swapped(self) -> "Contest":
        return replace(
            self,
            first=self.second,
            second=self.first,
            only_first=self.only_second,
            only_second=self.only_first,
        )


class Referee:
    """Holds contests between any two of some models, going through each one's rows only once."""

    def __init__(self) -> None:
        self._errors: dict[Evaluation, dict[ErrorKind, Ints]] = {}

    def contest(self, first: Evaluation, second: Evaluation, kind: ErrorKind) -> Contest:
        """Compare two models on how well they avoid one kind of error, or "unsure" there."""
        first_wrong = first.over_all.error_rate(kind)
        second_wrong = second.over_all.error_rate(kind)
        first_right = first_wrong.complement
        second_right = second_wrong.complement
        if first.cases is not second.cases:
            p_value = fisher_p(first_right, second_right)
            return Contest(first_right, second_right, None, None, p_value)
        if sampling := first.cases.sampling:
            split = _split_between(first, second, kind, sampling)
            only_first, only_second = split.part, split.complement.part
            return Contest(first_right, second_right, only_first, only_second, paired_p(split))
        both_wrong = self._both_wrong(first, second, kind)
        only_first = second_wrong.part - both_wrong
        only_second = first_wrong.part - both_wrong
        p_value = mcnemar_p(only_first, only_second)
        return Contest(first_right, second_right, only_first, only_second, p_value)

    def _both_wrong(self, first: Evaluation, second: Evaluation, kind: ErrorKind) -> int:
        both = self._errors_of(first)[kind] & self._errors_of(second)[kind]
        counts = first.cases.counts
        if counts is None:
            return int(np.bitwise_count(both).sum())
        return int(counts @ np.unpackbits(both.view(np.uint8), count=len(counts)))

    def _errors_of(self, model: Evaluation) -> dict[ErrorKind, Ints]:
        """Return which rows hold each kind of error, at one bit a row."""
        if model not in self._errors:
            progress.report()
            codes = model.codes()
            self._errors[model] = {
                kind: np.packbits(_is_not_right(codes, model, kind))
                for kind in {ErrorKind.MISTAKES, *model.task.error_kinds}
            }
        return self._errors[model]


def _split_between(
    first: Evaluation, second: Evaluation, kind: ErrorKind, sampling: Sampling
) -> Rate:
    """Return the first model's share of the cases that only one of the two got right."""
    progress.report()
    first_codes, second_codes = first.codes(), second.codes()
    first_wrong = _is_not_right(first_codes, first, kind)
    second_wrong = _is_not_right(second_codes, second, kind)
    if not kind.goes_by_answer or first.abstains or second.abstains:
        like_first = like_second = np.ones(len(first_wrong), bool)
    else:
        first_flags = first_codes.answers == first.sought
        second_flags = second_codes.answers == second.sought
        like_first, like_second = first_flags & ~second_flags, second_flags & ~first_flags
        if kind is ErrorKind.FALSE_ALARMS:
            like_first, like_second = like_second, like_first
    only_first, only_second = second_wrong & ~first_wrong, first_wrong & ~second_wrong
    return sampling.rate(only_first, only_second, like_first, like_second)


def _is_not_right(codes: CaseCodes, model: Evaluation, kind: ErrorKind) -> Mask:
    sought = model.sought
    wrong: Mask = codes.truth != codes.answers
    if kind is ErrorKind.MISSES:
        wrong &= codes.truth == sought
    elif kind is ErrorKind.FALSE_ALARMS:
        is_unsure = ~model.is_answered(codes.answers)
        wrong &= (codes.answers == sought) | (is_unsure & (codes.truth != sought))
    elif kind is ErrorKind.FAR_OUT:
        is_answered, is_far_out = model.task.sides(kind, *codes)
        wrong &= is_far_out | ~is_answered
    return wrong
