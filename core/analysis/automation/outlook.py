"""A model's ladders, counted once. Another accuracy is then a look-up."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core.analysis.automation.confidence import Sureness, read_sureness
from core.analysis.evaluation import Evaluation, Predictions
from core.dataset.scores import Score
from core.design.spare_columns import CaseColumn
from core.problems import Problem
from core.stats.arrays import Floats, Ints, Mask
from core.stats.ladder import AccuracyLadder, Ranked, Rung, Telling
from core.stats.rates import Estimate, Rate

USUAL_ACCURACY = 0.95  # until the user says what is wanted
_RUNGS_OF_A_CLASS = 40


@dataclass(frozen=True, eq=False)
class ByConfidence:
    """The surest answers are left to the model, whichever class they name."""

    column: str  # empty: the model's score for its own answer
    words: dict[float, str]
    telling: Telling
    ladder: AccuracyLadder
    by_answer: dict[int, AccuracyLadder]  # the commonest answer first

    def share_at(self, wanted: float) -> Estimate | None:
        rung = self.ladder.reach(wanted)
        return rung.share if rung else None


class Bands(NamedTuple):
    """What is left to the model at each end."""

    cleared: Rung | None
    flagged: Rung | None

    @property
    def share(self) -> Estimate | None:
        """Of both ends. It has no range, which would need counting."""
        shares = [rung.share for rung in self if rung]
        if not shares:
            return None
        whole = shares[0].whole
        part = min(sum(share.part for share in shares), whole)
        value = 1.0 if part == whole else sum(share.value or 0 for share in shares)
        return Estimate(value, part=part, whole=whole)


class Together(NamedTuple):
    share: Estimate
    accuracy: Estimate


@dataclass(frozen=True, eq=False)
class Triage:
    """Of two classes: clear one end, flag the other, and send the middle to a person."""

    column: str
    words: dict[float, str]
    telling: Telling
    sought: int
    score: Score | None  # None: the ends are the surest of the model's two answers
    clearing: Ranked  # the same entries as `flagging`
    flagging: Ranked
    to_clear: AccuracyLadder
    to_flag: AccuracyLadder
    everyone: Rate  # those sought, among all the cases

    def bands(self, wanted: float) -> Bands:
        return Bands(self.to_clear.reach(wanted), self.to_flag.reach(wanted))

    def share_at(self, wanted: float) -> Estimate | None:
        return self.bands(wanted).share

    def is_low_end(self, flags: bool) -> bool:
        """Whether an end holds the scores under its rungs' levels, which are then negated."""
        return self.score is not None and flags != (self.score.points_to == self.sought)

    def together(self, bands: Bands) -> Together:
        """Count both ends as one. With clusters, this goes through them all."""
        cleared = _taken(self.clearing, bands.cleared)
        taken = cleared | _taken(self.flagging, bands.flagged)
        right = np.where(cleared, self.clearing.right, self.flagging.right)
        both = replace(self.flagging, places=np.maximum(self.clearing.places, self.flagging.places))
        accuracy = both.rate(taken & right, taken & ~right)
        return Together(both.rate(taken, ~taken).estimate(), accuracy.estimate())


class Unreadable(NamedTuple):
    problem: str


Outlook = ByConfidence | Triage | Unreadable


class Grounds(NamedTuple):
    """All that a model's outlook rests on."""

    predictions: Predictions
    column: CaseColumn | None
    sought: int | None  # set when there are just two classes


def grounds_of(model: Evaluation, column: CaseColumn | None) -> Grounds | None:
    """Return None if nothing says how sure the model is."""
    predictions = model.predictions
    dataset = predictions.dataset
    scoring = predictions.scoring
    pair = dataset.class_pair
    if pair and all(dataset.class_sizes[index] for index in pair):
        rarer = min(pair, key=lambda index: dataset.class_sizes[index])
        sought = model.sought_class if model.sought_class in pair else rarer
        has_score = scoring.score_for(sought, pair) is not None
        return Grounds(predictions, column, sought) if column or has_score else None
    if column or (len(scoring.by_class) > 1 and scoring.answers is not None):
        return Grounds(predictions, column, None)
    return None


def outlook_of(grounds: Grounds) -> Outlook:
    """This goes through the rows, and may read the file again."""
    predictions, column, sought = grounds
    if column is None:
        if sought is not None:
            return _triage_by_score(predictions, sought)
        return _by_confidence(predictions, "", _scores_for_own_answers(predictions))
    try:
        sureness = read_sureness(predictions, column)
    except Problem as problem:
        return Unreadable(str(problem))
    if sought is not None:
        return _triage_by_confidence(predictions, sought, column.name, sureness)
    return _by_confidence(predictions, column.name, sureness)


def _scores_for_own_answers(predictions: Predictions) -> Sureness:
    values = np.full(len(predictions.cases.frame), np.nan)
    for index, score in predictions.scoring.by_class.items():
        np.copyto(values, score.values, where=predictions.scoring.answers == index)
    return Sureness(values)


def _ranked(predictions: Predictions, values: Floats, right: Mask, groups: Ints) -> Ranked:
    """An unsure answer always goes to a person."""
    answers = predictions.scoring.answers
    unsure = predictions.dataset.classes.unsure
    if answers is not None and unsure is not None:
        values = np.where(answers == unsure, np.nan, values)
    cases = predictions.cases
    return Ranked.count(values, right, groups, cases.counts, cases.sampling)


def _by_answers(predictions: Predictions, sureness: Sureness) -> Ranked:
    answers = predictions.scoring.answers
    assert answers is not None
    return _ranked(predictions, sureness.values, answers == predictions.cases.truth.codes, answers)


def _by_confidence(predictions: Predictions, column: str, sureness: Sureness) -> ByConfidence:
    ranked = _by_answers(predictions, sureness)
    sizes = np.bincount(ranked.groups, ranked.sizes)
    by_answer = {}
    for answer in np.argsort(-sizes, kind="stable").tolist():
        ladder = ranked.of_group(answer).ladder(_RUNGS_OF_A_CLASS)
        if ladder.rungs:
            by_answer[answer] = ladder
    return ByConfidence(column, sureness.words, ranked.telling(), ranked.ladder(), by_answer)


def _triage_by_confidence(
    predictions: Predictions, sought: int, column: str, sureness: Sureness
) -> Triage:
    pair = predictions.dataset.class_pair
    answers = predictions.scoring.answers
    assert pair
    assert answers is not None
    is_sought = predictions.cases.truth.codes == sought
    ranked = _ranked(predictions, sureness.values, is_sought, answers)
    flagging = ranked.only(ranked.groups == sought)
    clearing = replace(ranked, right=~ranked.right).only(ranked.groups == pair.other(sought))
    was_right = np.where(ranked.groups == sought, ranked.right, ~ranked.right)
    telling = replace(ranked, right=was_right).telling()
    return Triage(column, sureness.words, telling, sought, None, *_ends(clearing, flagging))


def _triage_by_score(predictions: Predictions, sought: int) -> Triage:
    score = predictions.scoring.score_for(sought, predictions.dataset.class_pair)
    assert score
    is_high = predictions.cases.truth.codes == score.points_to
    high = _ranked(predictions, score.values, is_high, np.zeros(len(is_high), np.int8))
    divide = _fewest_mistakes(high)
    # From the low end, a rung holds the scores under the next level, so its level is that, negated.
    under = -np.append(high.levels[1:], np.inf)[::-1]
    places = np.where(high.places < 0, -1, len(under) - 1 - high.places)
    low = replace(high, levels=under, places=places, right=~high.right)
    ends = [low.only(high.places < divide), high.only(high.places >= divide)]
    if score.points_to != sought:
        ends.reverse()
    return Triage(score.column, {}, high.telling(), sought, score, *_ends(*ends))


def _fewest_mistakes(high: Ranked) -> int:
    """Return the level that best divides the classes. Neither end may reach past it."""
    scored = high.places >= 0
    leaning = np.where(high.right, high.sizes, -high.sizes)[scored]
    below = np.bincount(high.places[scored], leaning).cumsum()
    return int(np.append(0, below).argmin())


def _ends(
    clearing: Ranked, flagging: Ranked
) -> tuple[Ranked, Ranked, AccuracyLadder, AccuracyLadder, Rate]:
    """Clearing everything is 97% right when 3% are sought, so each end must spare the other's."""
    everyone = flagging.rate(flagging.right, ~flagging.right)
    ladders = clearing.ladder(sparing=True), flagging.ladder(sparing=True)
    return clearing, flagging, *ladders, everyone


def _taken(end: Ranked, rung: Rung | None) -> Mask:
    if rung is None:
        return np.zeros_like(end.right)
    return end.places >= int(end.levels.searchsorted(rung.level))
