"""What can still be known when the checked cases do not stand for the rest: some precisions."""

from dataclasses import dataclass

import numpy as np

from core.analysis.evaluation import Evaluation
from core.analysis.targets import Outcome
from core.choices.model import Scenario
from core.dataset.scores import Basis, as_shares
from core.shapes.cases import Model
from core.stats.arrays import Ints, tally
from core.stats.measures import FIVE, PRECISION, Measure
from core.stats.rates import Estimate, Range

UNKNOWABLE = Estimate(None, reason="the checked cases do not stand for the others")
_LESS_OFTEN = 1.1


@dataclass(frozen=True)
class CheckedAnswer:
    """One of a model's answers, and what the check says of it."""

    index: int  # among the matrix's classes
    checked: int
    unchecked: int | None  # None: the model's answers to the unchecked rows are not at hand
    precision: Estimate  # among those checked

    @property
    def is_known(self) -> bool:
        return self.precision.value is not None

    @property
    def limits(self) -> Range:
        """The likely range of the precision, whatever the unchecked ones would have given."""
        assert self.precision.low is not None and self.precision.high is not None
        share = self.checked / (self.checked + (self.unchecked or 0))
        return Range(self.precision.low * share, self.precision.high * share + (1 - share))

    def against(self, wanted: float) -> Outcome:
        """Judge a target for the precision, which must be known."""
        if self.limits.low >= wanted:
            return Outcome.MET
        return Outcome.MISSED if self.limits.high < wanted else Outcome.UNCLEAR


def checked_answers(model: Evaluation) -> list[CheckedAnswer]:
    """Return every class as an answer, the one sought first.

    An answer that was checked less often than the others was looked at only when something seemed
    wrong, so its precision is not known.
    """
    confusion = model.confusion
    checked = confusion.counted.said
    unchecked = _unchecked_by_answer(model)
    if unchecked is None:
        return [CheckedAnswer(index, checked[index], None, UNKNOWABLE) for index in model.order]
    overall = sum(checked) / (sum(checked) + sum(unchecked))
    followed = [
        index
        for index in model.order
        if checked[index] * _LESS_OFTEN >= overall * (checked[index] + unchecked[index])
    ]
    # How right the other answers are is a matter of the misses, unless the check followed those.
    if model.sought in followed:
        followed = followed[:1]
    precisions = {index: PRECISION.of_matrix(confusion, index) for index in followed}
    return [
        CheckedAnswer(index, checked[index], unchecked[index], precisions.get(index, UNKNOWABLE))
        for index in model.order
    ]


def answer_sought(model: Evaluation) -> CheckedAnswer | None:
    return checked_answers(model)[0] if model.task.seeks_class else None


def target_outcomes(model: Evaluation, scenario: Scenario) -> dict[Measure, Outcome | None]:
    """Return None for a target that cannot be judged. At another share, not even precision can."""
    wanted = dict(scenario.targets)
    outcomes: dict[Measure, Outcome | None] = {each: None for each in FIVE if each.key in wanted}
    sought = answer_sought(model)
    if PRECISION in outcomes and sought and sought.is_known and not scenario.prevalence:
        outcomes[PRECISION] = sought.against(wanted[PRECISION.key])
    return outcomes


def _unchecked_by_answer(model: Evaluation) -> list[int] | None:
    classes = len(model.confusion.labels)
    unchecked = model.cases.unchecked
    if unchecked is None:
        return [0] * classes
    own = next((each for each in unchecked.models if each.name == model.name), None)
    answers = _answers_of(own, model) if own else None
    if answers is None:
        return None
    given = (answers >= 0) & model.is_answered(answers)
    counts = None if unchecked.counts is None else unchecked.counts[given]
    sizes: list[int] = tally(answers[given], classes, counts).tolist()
    return sizes


def _answers_of(unchecked: Model, model: Evaluation) -> Ints | None:
    """Return the answers to the unchecked rows as classes of the matrix, and -1 for none."""
    if model.cutoff is None:
        return None if unchecked.answers is None else unchecked.answers.codes
    score = model.score
    if score is None or score.basis in (Basis.CONFIDENCE, Basis.DIFFERENCE):
        return None
    values = unchecked.scores[score.column].to_numpy()
    if score.from_percentages:
        values = as_shares(values)
    is_flagged = (values >= model.cutoff.value) == (score.points_to == model.sought_class)
    return np.where(np.isnan(values), -1, ~is_flagged)
