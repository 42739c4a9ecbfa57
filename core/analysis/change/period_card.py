"""One period's figures, worked out once and off the UI thread: with clusters they are slow."""

from dataclasses import dataclass

from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.stats.measures import FIVE, Measure
from core.stats.rates import Estimate, Rate


@dataclass(frozen=True, eq=False)
class PeriodCard(Scorecard):
    cases: int  # as counted in the file
    estimates: dict[Measure, Estimate]
    errors: dict[ErrorKind, Rate]

    @staticmethod
    def worked_out(card: Scorecard) -> "PeriodCard":
        estimates = {measure: card.estimate(measure) for measure in FIVE}
        errors = {kind: card.error_rate(kind) for kind in card.task.watched_kinds}
        return PeriodCard(
            card.confusion, card.task, card.confusion.counted.whole.total, estimates, errors
        )

    def estimate(self, measure: Measure) -> Estimate:
        return self.estimates.get(measure) or super().estimate(measure)

    def error_rate(self, kind: ErrorKind) -> Rate:
        return self.errors.get(kind) or super().error_rate(kind)
