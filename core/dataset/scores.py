"""What a model's scores mean: which class a high one points to, and whether it is a probability."""

from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from core.choices.label_edits import PointScoresTo
from core.dataset.dataset import ClassPair, Dataset
from core.dataset.notes import (
    AnswerIsHighestScore,
    NoScoreUnderHalf,
    ReadAsConfidence,
    ScoresNotSummed,
    ScoresUnused,
)
from core.labels.classes import Classes, Joining
from core.names import vocabulary
from core.names.confidence import names_confidence
from core.names.headers import ClassFinder, Header
from core.notes import Note
from core.questions import Question, Reply
from core.shapes.cases import Model
from core.stats.arrays import Floats, Ints, Mask
from core.text import quoted, quoted_list

_SAMPLED_ROWS = 200_000
_ROUNDING_OF_SHARES = 0.02
_LEAST_OVERLAP = 0.05  # a score for one class is all but always higher under that answer


class Basis(Enum):
    """How it is known which class a high score points to."""

    HEADER = auto()
    CHOSEN = auto()
    OWN_ANSWERS = auto()
    CONFIDENCE = auto()  # worked out from the model's confidence in whichever answer it gave
    DIFFERENCE = auto()  # of the scores for two classes
    SUM = auto()  # of the probabilities of several grades
    CONVENTION = auto()


@dataclass(frozen=True, eq=False)
class Score:
    column: str
    values: Floats
    points_to: int
    probability: bool
    basis: Basis
    from_percentages: bool = False

    @property
    def is_derived(self) -> bool:
        """Whether the values are worked out from the column, rather than its own."""
        return self.from_percentages or self.basis in (Basis.CONFIDENCE, Basis.SUM)

    @property
    def natural_cutoff(self) -> float | None:
        """Where the model itself would change its answer, if that can be known."""
        if self.probability:
            return 0.5
        is_logit = self.basis is Basis.DIFFERENCE or Header(self.column).has(vocabulary.LOGIT)
        return 0.0 if is_logit else None

    @property
    def is_never_under_half(self) -> bool:
        return self.probability and bool(np.nanmin(self.values) >= 0.5)


@dataclass(frozen=True, eq=False)
class Scoring:
    by_class: dict[int, Score]
    answers: Ints | None  # the model's own, or else the class with the highest score
    notes: tuple[Note, ...] = ()

    def score_for(self, sought: int | None, pair: ClassPair | None) -> Score | None:
        if sought is None:
            return None
        if sought not in self.by_class and pair and sought in pair:
            # Of two classes, a score for the one also ranks the other, from the low end.
            return self.by_class.get(pair.other(sought))
        return self.by_class.get(sought)

    def take(self, rows: Mask) -> "Scoring":
        by_class = {
            key: replace(own, values=own.values[rows]) for key, own in self.by_class.items()
        }
        return Scoring(by_class, None if self.answers is None else self.answers[rows], self.notes)


def read_scores(dataset: Dataset, model: Model, score_for: str) -> Scoring:
    """`score_for` is the class that the user says a high score points to."""
    answers = None if model.answers is None else model.answers.codes
    columns = {name: model.scores[name].to_numpy() for name in model.columns.scores}
    columns = {name: values for name, values in columns.items() if not np.isnan(values).all()}
    if not columns:
        return Scoring({}, answers)
    chosen = dataset.classes.require(score_for, "--score-for LABEL") if score_for else None
    named = _columns_by_class(dataset.classes.unjoined, model, list(columns))
    by_class = {index: _score(name, columns[name], index) for index, name in named.items()}
    if joining := dataset.classes.joining:
        if len(by_class) > 1 or (answers is not None and chosen is None):
            return _summed(joining, by_class, model, answers)
        by_class = {}
    if model.columns.answers_by_highest_score:
        return Scoring(by_class, answers, (AnswerIsHighestScore(),))
    if len(columns) == len(by_class) == 2 and not all(
        each.probability for each in by_class.values()
    ):
        return Scoring(_by_difference(*by_class.values()), answers)
    if len(by_class) > 1:
        return Scoring(by_class, answers)
    column = next(iter(named.values() or columns))
    if chosen is not None:
        return Scoring({chosen: _score(column, columns[column], chosen, Basis.CHOSEN)}, answers)
    if by_class and not _is_numbered_among_models(dataset, model, column):
        return Scoring(by_class, answers)
    return _unnamed_score(dataset, column, columns[column], answers)


def _summed(
    joining: Joining, by_grade: dict[int, Score], model: Model, answers: Ints | None
) -> Scoring:
    """The probability of a grade or above is the sum of theirs. No other scores can be added."""
    notes = (AnswerIsHighestScore(),) if model.columns.answers_by_highest_score else ()
    sought = [index for index, move in enumerate(joining.moves) if move == 0]
    parts = [by_grade[index] for index in sought if index in by_grade]
    if not parts or len(parts) < len(sought) or not _share_out_one(list(by_grade.values())):
        return Scoring({}, answers, (*notes, ScoresNotSummed()))
    total = np.round(np.sum([each.values for each in parts], axis=0), 12)
    column = " + ".join(each.column for each in parts)
    return Scoring({0: Score(column, np.minimum(total, 1), 0, True, Basis.SUM)}, answers, notes)


def _share_out_one(scores: list[Score]) -> bool:
    """Otherwise they overlap, or some grade's share is in a column that was not read."""
    totals = np.sum([each.values for each in scores], axis=0)
    is_whole = np.nanmean(np.abs(totals - 1)) <= _ROUNDING_OF_SHARES
    return bool(is_whole) and all(each.probability for each in scores)


def _columns_by_class(classes: Classes, model: Model, columns: list[str]) -> dict[int, str]:
    """Return the columns that are known to score a class."""
    if (
        model.columns.answers_by_highest_score
    ):  # their labels are the model's, maybe in its own codes
        indices = classes.of_truth | classes.of_answer
    else:
        indices = classes.of_answer | classes.of_truth
    for index, member in enumerate(classes.members):
        indices.setdefault(member.label.removesuffix(".0"), index)
    labels = dict(zip(model.columns.scores, model.columns.score_classes, strict=False))
    finder = ClassFinder(indices)
    named = {}
    for column in columns:
        label = labels.get(column) or finder.scored_by(Header(column))
        if label is not None:
            found = indices[label] if label in indices else classes.find(label)
            if found is not None:
                named[found] = column
    return named


def _is_numbered_among_models(dataset: Dataset, model: Model, column: str) -> bool:
    """Beside another model's "score_2", the 1 in "score_1" is no class."""

    def stems(of: Model) -> list[tuple[str, ...]]:
        return [Header(name).words[:-1] for name in of.columns.scores]

    others = [each for cases in dataset.case_sets for each in cases.models if each is not model]
    has_sibling = any(stems(other) == stems(model) for other in others)
    return has_sibling and Header(column).words[-1].isdigit()


def as_shares(percentages: Floats) -> Floats:
    """Round off the dust of the division, so that 57% is at a cut-off of 0.57."""
    return np.round(percentages / 100, 14)


def _score(column: str, values: Floats, points_to: int, basis: Basis = Basis.HEADER) -> Score:
    low = np.nanmin(values)
    high = np.nanmax(values)
    words = Header(column).words
    says_share = "%" in column or any(
        word.startswith(("prob", "conf", "percent")) for word in words
    )
    if says_share and low >= 0 and 1.5 < high <= 100:
        shares = as_shares(values)
        return Score(column, shares, points_to, True, basis, from_percentages=True)
    return Score(column, values, points_to, bool(low >= 0 and high <= 1), basis)


def _by_difference(first: Score, second: Score) -> dict[int, Score]:
    """One of two logits says nothing without the other: only the lead of either counts."""
    by_class = {}
    for own, other in ((first, second), (second, first)):
        lead = np.round(own.values - other.values, 12)
        by_class[own.points_to] = Score(own.column, lead, own.points_to, False, Basis.DIFFERENCE)
    return by_class


def _unnamed_score(dataset: Dataset, column: str, values: Floats, answers: Ints | None) -> Scoring:
    """Go by the model's own answers, else by convention, else ask."""
    if answers is not None:
        if dataset.class_pair is None:
            return Scoring({}, answers, (ScoresUnused(column),))
        score = _score(column, values, dataset.class_pair.first, Basis.OWN_ANSWERS)
        if scoring := _by_own_answers(dataset, dataset.class_pair, score, answers):
            return scoring
    usual = dataset.conventional_class
    if usual is None:
        raise _which_way_do_scores_point(dataset, column)
    score = _score(column, values, usual, Basis.CONVENTION)
    has_all_scores = answers is None and dataset.design.tells_the_misses
    if has_all_scores and len(values) > 20 and score.is_never_under_half:
        return Scoring({usual: score}, None, (NoScoreUnderHalf(column),))
    return Scoring({usual: score}, answers)


def _by_own_answers(
    dataset: Dataset, pair: ClassPair, score: Score, answers: Ints
) -> Scoring | None:
    first = _sorted_scores_under(pair.first, score, answers)
    second = _sorted_scores_under(pair.second, score, answers)
    if not len(first) or not len(second):
        return None
    are_separated = first[0] > second[-1] or second[0] > first[-1]
    if score.is_never_under_half and not are_separated:
        return _as_confidence(dataset, pair, score, answers)
    ranks = second.searchsorted(first, "left") + second.searchsorted(first, "right")
    first_is_higher = ranks.mean() / (2 * len(second))
    overlaps = _LEAST_OVERLAP < first_is_higher < 1 - _LEAST_OVERLAP
    if overlaps and names_confidence(Header(score.column)):
        return Scoring({}, answers, (ScoresUnused(score.column),))
    if 0.25 < first_is_higher < 0.75:
        return None
    index = pair.first if first_is_higher > 0.5 else pair.second
    return Scoring({index: replace(score, points_to=index)}, answers)


def _sorted_scores_under(answer: int, score: Score, answers: Ints) -> Floats:
    step = max(1, len(answers) // _SAMPLED_ROWS)
    values = score.values[::step]
    return np.sort(values[(answers[::step] == answer) & ~np.isnan(values)])


def _as_confidence(dataset: Dataset, pair: ClassPair, score: Score, answers: Ints) -> Scoring:
    complement = np.round(1 - score.values, 12)
    if dataset.classes.unsure is not None:  # its confidence speaks for neither class
        complement[answers == dataset.classes.unsure] = np.nan
    by_class = {}
    for index in pair:
        values = np.where(answers == index, score.values, complement)
        by_class[index] = Score(score.column, values, index, True, Basis.CONFIDENCE)
    usual = pair.first if dataset.conventional_class is None else dataset.conventional_class
    note = ReadAsConfidence(score.column, dataset.classes.members[usual].label)
    return Scoring(by_class, answers, (note,))


def _which_way_do_scores_point(dataset: Dataset, column: str) -> Question:
    classes = dataset.classes
    return Question(
        f"Which class does a high score in {quoted(column)} point to?",
        f"The file does not say whether high means {quoted_list(classes.names, last='or')}.",
        "--score-for LABEL",
        [Reply(member.label, PointScoresTo(member.label)) for member in classes.members],
        dataset.tables[0].preview,
    )
