"""What a model's outlook rests on, and how its cases are counted to stand for those to come."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.analysis.evaluation import Evaluation, Predictions
from core.dataset.periods import Period, Periods
from core.design.spare_columns import CaseColumn
from core.design.unchecked import UNANSWERED
from core.stats.arrays import Floats, Ints, Mask
from core.stats.ranked import Backdrop, Ranked


class RealMix(NamedTuple):
    """The share of one class in real use."""

    sought: int
    share: float


class Grounds(NamedTuple):
    predictions: Predictions
    column: CaseColumn | None
    sought: int | None  # set when there are just two classes
    periods: Periods | None  # set when the review describes them all together
    mix: RealMix | None
    since: int = 0  # the first period that counts

    @property
    def recent(self) -> tuple[Period, ...]:
        """The periods that count, if some do not."""
        return self.periods.each[self.since :] if self.periods and self.since else ()

    def ranked(self, values: Floats, right: Mask, groups: Ints) -> Ranked:
        """An unsure answer always goes to a person, and so does a case that got no answer."""
        cases = self.predictions.cases
        answers = self.predictions.scoring.answers
        unsure = self.predictions.dataset.classes.unsure
        if answers is not None and unsure is not None:
            values = np.where(answers == unsure, np.nan, values)
        backdrop = Backdrop(
            self.periods.codes[cases] if self.periods else None,
            cases.truth.codes == self.mix.sought if self.mix else None,
        )
        ranked = Ranked.count(values, right, groups, cases.counts, cases.sampling, backdrop)
        ranked = replace(ranked, answered=self._share_answered, has_two=self.sought is not None)
        if self.since:
            ranked = ranked.take(ranked.since(self.since))
        return ranked.at_share(self.mix.share) if self.mix else ranked

    @property
    def _share_answered(self) -> float:
        cases = self.predictions.cases
        blank = 0
        answered_elsewhere = 0  # left out because another model gave no answer
        for rows in cases.left_out:
            if rows.cause.reason in UNANSWERED:
                own = sum(rows.by_answer.get(self.predictions.model.name, {}).values())
                answered_elsewhere += own
                blank += rows.cases - own
        counts = np.ones(len(cases.frame), bool) if cases.counts is None else cases.counts
        recent_part = 1.0  # of the rows left out, which need not be spread evenly over time
        if self.periods and self.since:
            counts = counts[self.periods.codes[cases] >= self.since]
            in_all = sum(period.rows_without_answer for period in self.periods.each)
            recent_part = sum(period.rows_without_answer for period in self.recent) / max(in_all, 1)
        left_out = recent_part * (answered_elsewhere + blank)
        return 1 - recent_part * blank / (int(counts.sum()) + left_out)


def grounds_of(
    model: Evaluation, column: CaseColumn | None, periods: Periods | None, prevalence: float | None
) -> Grounds | None:
    """Return None if nothing says how sure the model is."""
    predictions = model.predictions
    dataset = predictions.dataset
    scoring = predictions.scoring
    mix = None
    if prevalence and model.task.seeks_class and model.sought_class is not None:
        has_both = 0 < model.binary.positives < model.binary.total
        mix = RealMix(model.sought_class, prevalence) if has_both else None
    pair = dataset.class_pair
    if pair and all(dataset.class_sizes[index] for index in pair):
        rarer = min(pair, key=lambda index: dataset.class_sizes[index])
        sought = model.sought_class if model.sought_class in pair else rarer
        has_score = scoring.score_for(sought, pair) is not None
        return Grounds(predictions, column, sought, periods, mix) if column or has_score else None
    if column or (len(scoring.by_class) > 1 and scoring.answers is not None):
        return Grounds(predictions, column, None, periods, mix)
    return None
