"""A model's figures where the class sought is rarer, or commoner, than in the file.

Recall and specificity are taken to stay as they are.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind, TaskKind
from core.stats.binary import Cell
from core.stats.measures import ACCURACY, RECALL, SPECIFICITY, Measure
from core.stats.rates import Estimate

_HALVINGS = 50
_DECIMALS = 13


@dataclass(frozen=True)
class RealUse:
    prevalence: float
    on_positives: Estimate  # how often the model is right on each side; both have a range
    on_negatives: Estimate

    @staticmethod
    def of(card: Scorecard, prevalence: float | None, measure: Measure) -> "RealUse | None":
        """Return None where no share is given, it cannot move the measure, or a side is unknown."""
        if not prevalence or not card.task.seeks_class or not depends_on_share(measure):
            return None
        card, prevalence = _allowing_for_unsure(card, prevalence, measure)
        on_positives = card.estimate(RECALL)
        on_negatives = card.estimate(SPECIFICITY)
        if on_positives.low is None or on_negatives.low is None:
            return None
        if measure is ACCURACY and card.task.kind is TaskKind.ONE_AGAINST_REST:
            mix_ups = card.error_rate(ErrorKind.MISTAKES) - card.error_rate(ErrorKind.MISSES)
            on_negatives = mix_ups.complement.estimate()
        return RealUse(prevalence, on_positives, on_negatives)

    def estimate(self, measure: Measure, reason: str = "") -> Estimate:
        value = measure.of_shares(
            shares_at(self.prevalence, self.on_positives.value or 0, self.on_negatives.value or 0)
        )
        if value is None:
            return Estimate(None, reason=reason)
        low = self._end(measure, value, 0, lambda side: side.low or 0)
        high = self._end(measure, value, 1, lambda side: side.high or 0)
        return Estimate(value, low, high)

    def diluted(self, of_positives: float, of_negatives: float) -> "RealUse":
        """Return the same, had the model been wrong on all but these shares of each side."""
        return replace(
            self,
            on_positives=_scaled(self.on_positives, of_positives),
            on_negatives=_scaled(self.on_negatives, of_negatives),
        )

    def _end(
        self, measure: Measure, value: float, limit: float, end_of: Callable[[Estimate], float]
    ) -> float:
        """Find the furthest figure that the two sides' ranges, added as Newcombe does, allow."""
        recall = self.on_positives.value or 0
        specificity = self.on_negatives.value or 0
        seen = shares_at(self.prevalence, recall, specificity)
        moved = (
            shares_at(self.prevalence, end_of(self.on_positives), specificity),
            shares_at(self.prevalence, recall, end_of(self.on_negatives)),
        )
        inside, outside = value, limit
        for _ in range(_HALVINGS):
            figure = (inside + outside) / 2
            surplus = _surplus(measure, seen, figure)
            luck = math.hypot(*(_surplus(measure, cells, figure) - surplus for cells in moved))
            if abs(surplus) <= luck:
                inside = figure
            else:
                outside = figure
        return round(inside, _DECIMALS)  # so that an end which reaches 0 or 1 is exactly that


def _allowing_for_unsure(
    card: Scorecard, prevalence: float, measure: Measure
) -> tuple[Scorecard, float]:
    """Return the card and the share sought from which a measure follows in the usual way."""
    if not card.abstains or (measure is ACCURACY and card.is_over_all):
        return card, prevalence
    if Cell.TRUE_NEGATIVE in measure.good:
        return Scorecard(card.confusion, card.task), _among_answered(card, prevalence)
    return card.by_flags, prevalence


def _among_answered(card: Scorecard, prevalence: float) -> float:
    """Return the share sought among the cases answered, since the sides differ in "unsure"."""
    answered, everyone = card.binary, card.by_flags.binary
    if not answered.positives or not answered.negatives:
        return prevalence
    positives = prevalence * answered.positives / everyone.positives
    return positives / (positives + (1 - prevalence) * answered.negatives / everyone.negatives)


def depends_on_share(measure: Measure) -> bool:
    """Whether a measure draws on both the positives and the negatives."""
    return len({cell.is_positive for cell in (*measure.good, *measure.bad)}) == 2


def shares_at(prevalence: float, recall: float, specificity: float) -> dict[Cell, float]:
    return {
        Cell.TRUE_POSITIVE: prevalence * recall,
        Cell.FALSE_NEGATIVE: prevalence * (1 - recall),
        Cell.FALSE_POSITIVE: (1 - prevalence) * (1 - specificity),
        Cell.TRUE_NEGATIVE: (1 - prevalence) * specificity,
    }


def in_real_use(card: Scorecard, measure: Measure, prevalence: float | None) -> Estimate:
    """Return a measure at the share given, and the file's own figure where that is the same."""
    here = card.estimate(measure)
    if use := RealUse.of(card, prevalence, measure):
        return use.estimate(measure, here.reason)
    if prevalence and card.task.seeks_class and depends_on_share(measure):
        return Estimate(None, reason="recall or specificity is not known")
    return here


def _surplus(measure: Measure, cells: dict[Cell, float], figure: float) -> float:
    """Above 0 when the measure is above the figure. Unlike the measure, it is linear."""
    good = measure.good_weight * sum(cells[cell] for cell in measure.good)
    return (1 - figure) * good - figure * sum(cells[cell] for cell in measure.bad)


def _scaled(side: Estimate, share: float) -> Estimate:
    value, low, high = ((each or 0) * share for each in (side.value, side.low, side.high))
    return Estimate(value, low, high)
