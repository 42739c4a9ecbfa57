"""The cases of every period, whichever period the review describes."""

from dataclasses import dataclass, replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from core.analysis.evaluation import Evaluation, Predictions, evaluate, predictions_in
from core.choices.model import Choices, Cutoff
from core.dataset.dataset import Dataset
from core.dataset.periods import UNDATED, Period, Periods
from core.dataset.scores import read_scores
from core.memo import Stage
from core.periods.scope import PeriodScope
from core.shapes.cases import WEIGHT
from core.stats.arrays import Ints, recoded, tally
from core.stats.sampling import Sampling


@dataclass(frozen=True, eq=False)
class History:
    periods: Periods
    dataset: Dataset
    models: tuple[Evaluation, ...]  # over all the periods, at the cut-offs of the review's models
    described: Period | None  # None: the review describes them all together

    def model(self, name: str) -> Evaluation:
        return next(model for model in self.models if model.name == name)

    def codes(self, model: Evaluation) -> Ints:
        """Return the period of each case of one of `models`, in the order of its `codes()`."""
        return self.periods.codes[model.cases]

    def sampling(self, model: Evaluation) -> Sampling | None:
        """Return what each case is worth within its own period."""
        weights = self.periods.weights.get(model.cases)
        if weights is None:
            return model.cases.sampling
        return model.cases.with_column(WEIGHT, np.nan_to_num(weights, nan=1)).sampling

    def periods_of(self, model: Evaluation) -> tuple[list[Period], Ints]:
        """Return the periods in which a model has cases, and each case's place among those.

        At a cut-off, a period without scores could only show the model's own answers, which would
        pass for a change.
        """
        codes = self.codes(model)
        if model.cases in self.periods.weights:
            codes = np.where(np.isnan(self.periods.weights[model.cases]), UNDATED, codes)
        judged = codes
        if model.cutoff and model.score:
            judged = np.where(np.isnan(model.score.values), UNDATED, judged)
        if model.cases.counts is not None:
            judged = judged[model.cases.counts > 0]
        has_cases = tally(judged + 1, len(self.periods.each) + 1)[1:] > 0
        own = list(compress(self.periods.each, has_cases))
        if has_cases.all() or not own:
            return list(self.periods.each), codes
        places = np.where(has_cases, has_cases.cumsum() - 1, UNDATED)
        return own, recoded(codes, np.append(places, UNDATED).astype(codes.dtype))


class Evaluated(NamedTuple):
    models: tuple[Evaluation, ...]  # in the period described
    history: History | None


class EvaluatingPeriods:
    """Judges the models over all the periods and in the one described, at the same cut-offs."""

    def __init__(self) -> None:
        self._of_whole = Stage[tuple[Predictions, ...]]()
        self._of_period = Stage[tuple[Predictions, ...]]()
        self._whole = Stage[tuple[Evaluation, ...]]()
        self._evaluated = Stage[Evaluated]()

    def evaluate(self, scope: PeriodScope, sought: int | None, choices: Choices) -> Evaluated:
        score_for = choices.labels.score_for
        predictions = self._of_whole.get(
            (scope.whole, score_for), lambda: predictions_in(scope.whole, score_for)
        )
        whole = self._whole.get(
            (predictions, sought, choices.cutoffs),
            lambda: tuple(
                evaluate(each, sought, choices.cutoff_for(each.model.name)) for each in predictions
            ),
        )

        def evaluated() -> Evaluated:
            if scope.periods is None:
                return Evaluated(whole, None)
            history = History(scope.periods, scope.whole, whole, scope.described)
            if scope.described is None:
                return Evaluated(whole, history)
            own = self._of_period.get(
                (predictions, scope.dataset), lambda: _in_period(scope.dataset, history, score_for)
            )
            models = (evaluate(each, sought, _cutoff_for(each, history, choices)) for each in own)
            return Evaluated(tuple(models), history)

        return self._evaluated.get((whole, scope.periods, scope.dataset), evaluated)


def _in_period(dataset: Dataset, history: History, score_for: str) -> tuple[Predictions, ...]:
    """Within one file, scores mean in each period what they mean in the whole."""
    assert history.described
    code = history.periods.each.index(history.described)
    found = []
    for cases in dataset.case_sets:
        for model in cases.models:
            whole = history.model(model.name)
            rows = history.codes(whole) == code
            if not history.periods.are_files and rows.sum() == len(cases.frame):
                scoring = whole.predictions.scoring.take(rows)
            else:
                scoring = read_scores(dataset, model, score_for)
            found.append(Predictions(dataset, cases, model, scoring))
    return tuple(found)


def _cutoff_for(predictions: Predictions, history: History, choices: Choices) -> Cutoff | None:
    name = predictions.model.name
    chosen = choices.cutoff_for(name)
    if chosen is None:
        found = history.model(name).cutoff
        return found if found and found.tuned else None
    if not (chosen.tuned and chosen.tuned_on):
        return chosen
    # One that was chosen on an earlier file does not flatter this one.
    checksums = {table.file.checksum for table in predictions.dataset.tables}
    return replace(chosen, tuned=not checksums.isdisjoint(chosen.tuned_on))
