"""The measures over all cases, where some answers were "unsure". Such an answer is not right."""

from dataclasses import dataclass, field

from core.stats.basis import RateBasis
from core.stats.binary import Binary, Cell, Cells
from core.stats.confusion import Confusion
from core.stats.rates import Rate


@dataclass(frozen=True)
class BinaryOverAll(Binary):
    """The cells hold the cases answered. The others count against a rate of their whole side.

    So they lower recall, specificity, accuracy and F1, but not a rate of what the model said.
    """

    answered: Confusion = field(kw_only=True, compare=False)
    positive: int = field(kw_only=True)

    def rate(self, good: Cells, bad: Cells) -> Rate:
        counts = super().rate(good, bad)
        of_positives = {Cell.TRUE_POSITIVE, Cell.FALSE_NEGATIVE} <= {*good, *bad}
        of_negatives = {Cell.TRUE_NEGATIVE, Cell.FALSE_POSITIVE} <= {*good, *bad}
        positives = self.answered.unsure[self.positive]
        negatives = self.answered.unsure_total - positives
        whole = counts.whole + (positives if of_positives else 0)
        whole += negatives if of_negatives else 0
        return Rate(counts.part, whole, self._basis(good, bad, of_positives, of_negatives))

    def _basis(
        self, good: Cells, bad: Cells, of_positives: bool, of_negatives: bool
    ) -> RateBasis | None:
        sample = self.answered.whole.sample
        if sample is None:
            return None
        is_positive = sample.truths == self.positive
        is_flagged = sample.answers == self.positive
        is_unsure = sample.answers == len(self.answered.labels)
        part, like_part = sample.entries_in(is_positive, is_flagged, good)
        rest, like_rest = sample.entries_in(is_positive, is_flagged, bad)
        on_its_sides = (is_positive & of_positives) | (~is_positive & of_negatives)
        rest = (rest & ~is_unsure) | (is_unsure & on_its_sides)
        if of_positives or of_negatives:
            like_rest |= on_its_sides if sample.sampling.follows_truth else is_unsure
        return RateBasis(
            sample.sampling.side(part & ~is_unsure, like_part),
            sample.sampling.side(rest, like_rest),
            sample.sampling.is_weighted,
        )


def binary_over_all(answered: Confusion, positive: int) -> Binary:
    binary = answered.binary(positive)
    if not answered.with_unsure:
        return binary
    found, missed, false_alarms, ruled_out = (binary[cell] for cell in Cell)
    return BinaryOverAll(
        found, missed, false_alarms, ruled_out, answered=answered, positive=positive
    )
