"""Whether a model meets the user's targets."""

import math
from dataclasses import dataclass
from enum import StrEnum

from core.analysis.evaluation import Evaluation
from core.analysis.real_use import RealUse, depends_on_share, in_real_use
from core.analysis.scorecard import Scorecard
from core.analysis.unseen import Unseen, unseen_by
from core.choices.model import Cutoff, Scenario
from core.stats.level import Z
from core.stats.measures import F1, FIVE, RECALL, SPECIFICITY, Measure
from core.stats.rates import Estimate

_Z_OF_POWER = 0.8416  # four times in five
_CUTOFFS_TRIED = 60


class Outcome(StrEnum):
    """The values are those of the command's JSON."""

    MET = "met"
    MISSED = "missed"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class TargetCheck:
    measure: Measure
    wanted: float
    estimate: Estimate
    cases: int
    is_in_real_use: bool = False  # else the estimate is the file's own
    at_worst: Estimate | None = None  # had the rows left out all gone against the model
    counts_unsure: bool = False  # "unsure" answers count against the estimate

    @property
    def outcome(self) -> Outcome:
        """A target is judged by the whole range."""
        if self._clears(self.estimate) and not self.hangs_on_rows_left_out:
            return Outcome.MET
        if self.estimate.high is not None and self.estimate.high < self.wanted:
            return Outcome.MISSED
        return Outcome.UNCLEAR

    @property
    def hangs_on_rows_left_out(self) -> bool:
        """Whether they alone keep it from being met, or would however many cases were added."""
        if not self.at_worst:
            return False
        if self._clears(self.estimate):
            return not self._clears(self.at_worst)
        return (self.at_worst.value or 0) < self.wanted <= (self.estimate.value or 0)

    @property
    def more_cases(self) -> int | None:
        """How many more cases of the same mix would settle it 4 times in 5, if the figure held."""
        estimate = self.estimate
        if estimate.value is None or estimate.low is None or estimate.high is None:
            return None
        # The range comes from a plain rate, so everything is put on the rate's scale.
        value = self.measure.rate_for(estimate.value)
        wanted = self.measure.rate_for(self.wanted)
        end = self.measure.rate_for(estimate.low if value > wanted else estimate.high)
        if abs(value - wanted) < 1e-9 or not 0 < end < 1 or end == value:
            return None
        # Wilson's range, undone: the independent cases that these are worth.
        worth = (Z * _spread(end) / (value - end)) ** 2
        needed = ((Z * _spread(wanted) + _Z_OF_POWER * _spread(value)) / (value - wanted)) ** 2
        return _up_to_two_digits(max(math.ceil((needed / worth - 1) * self.cases), 1))

    def _clears(self, estimate: Estimate) -> bool:
        return estimate.low is not None and estimate.low >= self.wanted


def _spread(share: float) -> float:
    return math.sqrt(share * (1 - share))


def _up_to_two_digits(number: int) -> int:
    step: int = 10 ** max(len(str(number)) - 2, 0)
    return math.ceil(number / step) * step


def check_targets(model: Evaluation, scenario: Scenario) -> list[TargetCheck]:
    return checks_of(model, scenario, unseen_by(model))


def checks_of(model: Scorecard, scenario: Scenario, unseen: Unseen) -> list[TargetCheck]:
    """Return the user's targets in the order of the five measures.

    Each is judged over all cases: one that is met there is met among those answered too.
    """
    wanted = dict(scenario.targets)
    share = scenario.prevalence if model.task.seeks_class else None
    return [
        TargetCheck(
            measure,
            wanted[measure.key],
            in_real_use(model.over_all, measure, share),
            model.confusion.counted.whole.total,
            is_in_real_use=bool(share) and depends_on_share(measure),
            at_worst=_at_worst(model, measure, share, unseen),
            counts_unsure=model.over_all.estimate(measure).value != model.estimate(measure).value,
        )
        for measure in FIVE
        if measure.key in wanted
    ]


def meets_all(model: Evaluation, scenario: Scenario) -> bool:
    return all(check.outcome is Outcome.MET for check in check_targets(model, scenario))


def cutoff_that_meets_all(model: Evaluation, scenario: Scenario) -> float | None:
    """Try some cut-offs, and return the best by F1 of those that meet every target."""
    curve = model.curve
    if not curve:
        return None
    tried = map(curve.cutoff_at, curve.thinned(_CUTOFFS_TRIED).tolist())
    good = [each for each in tried if meets_all(model.at(Cutoff(each, tuned=True)), scenario)]
    if not good:
        return None
    f1_at = {each: in_real_use(model.at(Cutoff(each)), F1, scenario.prevalence) for each in good}
    return max(good, key=lambda each: f1_at[each].value or 0)


def _at_worst(
    model: Scorecard, measure: Measure, prevalence: float | None, unseen: Unseen
) -> Estimate | None:
    here = model.over_all.estimate(measure)
    if not unseen.against(measure) or here.value is None or here.low is None:
        return None
    if use := RealUse.of(model, prevalence, measure):
        sides = (_share_seen(model, side, unseen) for side in (RECALL, SPECIFICITY))
        return use.diluted(*sides).estimate(measure)
    seen = _share_seen(model, measure, unseen)
    value, low = (measure.figure_for(seen * measure.rate_for(x)) for x in (here.value, here.low))
    return Estimate(value, low, here.high)


def _share_seen(model: Scorecard, measure: Measure, unseen: Unseen) -> float:
    """Return the share of the cases behind a measure that were judged, at the least."""
    judged = model.over_all.estimate(measure).whole
    return judged / (judged + unseen.against(measure))
