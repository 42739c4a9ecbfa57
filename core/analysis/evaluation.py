"""One model's results: its matrix and verdict, under its own answers or at a cut-off."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.analysis import cutoffs
from core.analysis.calibration import Calibration, calibration_of
from core.analysis.negation import negation_of
from core.analysis.scorecard import Scorecard, Weakness
from core.analysis.task import Task, TaskKind
from core.analysis.verdict import Verdict, verdict_on
from core.analysis.weak_tags import tags_behind
from core.choices.edits import SeekClass
from core.choices.model import Cutoff
from core.dataset.dataset import Dataset
from core.dataset.scores import Score, Scoring, as_shares, read_scores
from core.problems import Problem
from core.questions import Question, Reply
from core.shapes.cases import Cases, Model, Reason
from core.stats.arrays import Ints, Mask
from core.stats.confusion import Confusion
from core.stats.curve import ScoreCurve
from core.stats.tag_sets import TagFigures
from core.text import quoted, quoted_list

_MOST_CURVES_KEPT = 4


class CaseCodes(NamedTuple):
    """Each case's truth and answer, as classes of one matrix: `Confusion.whole`."""

    truth: Ints
    answers: Ints


@dataclass(frozen=True, eq=False)
class Predictions:
    """A model's answers and scores, counted once. Another class or cut-off is then a look-up."""

    dataset: Dataset
    cases: Cases
    model: Model
    scoring: Scoring
    _curves: dict[int, ScoreCurve] = field(default_factory=dict)
    _calibrations: dict[int, Calibration | None] = field(default_factory=dict)

    @cached_property
    def own_confusion(self) -> Confusion | None:
        """The matrix of the model's own answers, if it gives any. Those "unsure" stand apart."""
        if self.scoring.answers is None:
            return None
        return self._confusion(self.scoring.answers, slice(None))

    def stays_unsure(self, score: Score) -> Mask | None:
        """Mark the "unsure" answers, if any, that no cut-off settles for lack of a score."""
        unsure = self.dataset.classes.unsure
        if unsure is None or self.scoring.answers is None:
            return None
        rows: Mask = (self.scoring.answers == unsure) & np.isnan(score.values)
        return rows if rows.any() else None

    def curve(self, sought_class: int, score: Score) -> ScoreCurve:
        if sought_class not in self._curves:
            if len(self._curves) == _MOST_CURVES_KEPT:
                del self._curves[next(iter(self._curves))]
            curve = self._mirrored_curve() or self._counted_curve(sought_class, score)
            self._curves[sought_class] = curve
        return self._curves[sought_class]

    def calibration(self, sought_class: int, score: Score) -> Calibration | None:
        if sought_class not in self._calibrations:
            self._calibrations[sought_class] = calibration_of(self.curve(sought_class, score))
        return self._calibrations[sought_class]

    def _mirrored_curve(self) -> ScoreCurve | None:
        """Turn the other class's curve round, when there are just two classes and one score."""
        if len(self.dataset.classes.members) != 2 or len(self.scoring.by_class) != 1:
            return None
        return next((other.mirrored() for other in self._curves.values()), None)

    def _counted_curve(self, sought_class: int, score: Score) -> ScoreCurve:
        is_positive = self.cases.truth.codes == sought_class
        rising = score.points_to == sought_class
        if sampling := self.cases.sampling:
            own_flags = np.asarray(self.scoring.answers == sought_class)
            values = score.values
            if (unsure := self.stays_unsure(score)) is not None:
                sampling = sampling.take(~unsure)
                values, is_positive = values[~unsure], is_positive[~unsure]
                own_flags = own_flags[~unsure]
            curve = ScoreCurve.of_sample(
                values, is_positive, sampling, rising, score.probability, own_flags
            )
        else:
            counts = self.cases.counts
            curve = ScoreCurve.count(score.values, is_positive, counts, rising, score.probability)
        unscored = np.isnan(score.values)
        if self.scoring.answers is None or not unscored.any():
            return curve
        confusion = self._confusion(self.scoring.answers, unscored)
        return replace(curve, unscored=confusion.binary(sought_class))

    def _confusion(self, answers: Ints, rows: Mask | slice) -> Confusion:
        counts = None if self.cases.counts is None else self.cases.counts[rows]
        truth = self.cases.truth.codes[rows]
        sampling = self.cases.sampling and self.cases.sampling.take(rows)
        classes = self.dataset.classes
        whole = Confusion.count(classes.names, truth, answers[rows], counts, sampling)
        return whole.answered(len(classes.proper))


def predictions_in(dataset: Dataset, score_for: str) -> tuple[Predictions, ...]:
    return tuple(
        Predictions(dataset, cases, model, read_scores(dataset, model, score_for))
        for cases in dataset.case_sets
        for model in cases.models
    )


@dataclass(frozen=True, eq=False)
class Evaluation(Scorecard):
    """Under a cut-off, `confusion` has two classes: the class sought, then all the rest."""

    predictions: Predictions
    sought_class: int | None  # among the dataset's classes, where `sought` is among the matrix's
    score: Score | None
    cutoff: Cutoff | None
    is_at_default_cutoff: bool = False  # neither the model nor the user gave one

    @property
    def name(self) -> str:
        return self.predictions.model.name

    @property
    def cases(self) -> Cases:
        return self.predictions.cases

    @property
    def tag_figures(self) -> TagFigures | None:
        tagging = self.predictions.dataset.tagging
        return tagging.figures[self.name] if tagging else None

    @cached_property
    def tags_behind(self) -> list[Weakness]:
        """There are none unless all the tags are judged together."""
        if self.tag_figures is None or self.task.kind is not TaskKind.TAGS:
            return []
        return tags_behind(self.tag_figures, self.binary)

    @property
    def curve(self) -> ScoreCurve | None:
        if self.score is None or self.sought_class is None:
            return None
        return self.predictions.curve(self.sought_class, self.score)

    @property
    def calibration(self) -> Calibration | None:
        if self.score is None or self.sought_class is None:
            return None
        return self.predictions.calibration(self.sought_class, self.score)

    @property
    def merges_classes(self) -> bool:
        """Whether a cut-off has made several classes one, so that mixing them up is no mistake."""
        pair = self.predictions.dataset.class_pair
        return self.cutoff is not None and not (pair and self.sought_class in pair)

    @cached_property
    def verdict(self) -> Verdict:
        if self.cutoff and self.cutoff.tuned and self.curve:
            return verdict_on(self, self.curve.auc)
        return verdict_on(self)

    def at(self, cutoff: Cutoff | None) -> "Evaluation":
        """Return the same model at another cut-off or, with None, as it starts."""
        return evaluate(self.predictions, self.sought_class, cutoff)

    def codes(self) -> CaseCodes:
        """Return the classes of `confusion` case by case. This goes through the rows."""
        truth = self.cases.truth.codes
        own_answers = self.predictions.scoring.answers
        if self.cutoff is None or self.score is None:
            assert own_answers is not None
            return CaseCodes(truth, own_answers)
        values = self.score.values
        if self.score.points_to == self.sought_class:
            flagged = values >= self.cutoff.value
        else:
            flagged = values < self.cutoff.value
        if own_answers is not None:
            flagged |= np.isnan(values) & (own_answers == self.sought_class)
        answers = (~flagged).view(np.int8)
        if (unsure := self.predictions.stays_unsure(self.score)) is not None:
            answers[unsure] = len(self.confusion.labels)
        return CaseCodes((truth != self.sought_class).view(np.int8), answers)

    def is_answered(self, answers: Ints) -> Mask:
        """Mark those of the answers from `codes` that are not "unsure"."""
        return answers < len(self.confusion.labels)


def evaluate(
    predictions: Predictions, sought_class: int | None, cutoff: Cutoff | None
) -> Evaluation:
    """Judge a model by its own answers, unless it has none or a cut-off is given.

    `sought_class` is among the dataset's classes, which are also those of the model's own matrix.
    """
    score = predictions.scoring.score_for(sought_class, predictions.dataset.class_pair)
    own = predictions.own_confusion
    if own and (score is None or cutoff is None):
        if not own.total:
            raise _answers_nothing(predictions)
        task = Task.of(own, sought_class, predictions.dataset.classes.scale)
        if predictions.dataset.holds_decisions:
            task = replace(task, kind=TaskKind.TAGS)
        return Evaluation(own, task, predictions, sought_class, score, None)
    if score is None or sought_class is None:
        raise _which_class_is_sought(predictions)
    curve = predictions.curve(sought_class, score)
    is_default = cutoff is None and score.natural_cutoff is not None
    cutoff = cutoff or _cutoff_of_the_check(predictions, score) or _starting_cutoff(score, curve)
    point = curve.point_at(cutoff.value)
    confusion = Confusion.of_binary(
        predictions.dataset.classes.names[sought_class],
        _name_of_the_rest(predictions.dataset, sought_class),
        curve.binary(point),
    )
    if curve.sample:
        confusion = replace(confusion, sample=curve.sample.cells(point))
    model = Evaluation(
        confusion, Task.of(confusion, 0), predictions, sought_class, score, cutoff, is_default
    )
    return model if predictions.stays_unsure(score) is None else _with_unsure(model)


def _with_unsure(model: Evaluation) -> Evaluation:
    """Count a matrix at a cut-off again, beside the "unsure" answers that have no score."""
    labels = model.confusion.labels
    unsure = model.predictions.dataset.classes.names[-1]
    cases = model.cases
    whole = Confusion.count((*labels, unsure), *model.codes(), cases.counts, cases.sampling)
    answered = whole.answered(len(labels))
    return replace(model, confusion=answered, task=Task.of(answered, model.sought))


def _answers_nothing(predictions: Predictions) -> Problem:
    unsure = quoted(predictions.dataset.classes.names[-1])
    causes = [rows.cause for rows in predictions.cases.left_out]
    periods = [cause.subject for cause in causes if cause.reason is Reason.OTHER_PERIOD]
    place = periods[0] if periods else predictions.cases.table.place
    return Problem(
        f"In {place}, {quoted(predictions.model.name)} says {unsure} for every case.",
        "There is no answer to judge. Choose another column, or other rows.",
    )


def _cutoff_of_the_check(predictions: Predictions, score: Score) -> Cutoff | None:
    """Where only the flags were checked, the checking shows which cut-off raised them."""
    unchecked = predictions.cases.unchecked
    cut = unchecked.cuts.get(predictions.model.name) if unchecked else None
    if cut is None or len(predictions.model.columns.scores) > 1:
        return None
    return Cutoff(float(as_shares(np.array(cut))) if score.from_percentages else cut)


def _starting_cutoff(score: Score, curve: ScoreCurve) -> Cutoff:
    if score.natural_cutoff is not None:
        return Cutoff(score.natural_cutoff)
    return Cutoff(curve.cutoff_at(cutoffs.best_balance(curve)), tuned=True)


def _name_of_the_rest(dataset: Dataset, sought_class: int) -> str:
    pair = dataset.class_pair
    if pair and sought_class in pair:
        return dataset.classes.names[pair.other(sought_class)]
    return negation_of(dataset.classes.names[sought_class])


def _which_class_is_sought(predictions: Predictions) -> Question:
    names = predictions.dataset.classes.names
    scored = [names[index] for index in predictions.scoring.by_class]
    return Question(
        "Which are you trying to find?",
        f"{quoted(predictions.model.name)} gives only scores, and only for {quoted_list(scored)}.",
        "--positive LABEL",
        [Reply(name, SeekClass(name)) for name in scored],
    )
