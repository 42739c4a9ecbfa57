"""A model's ladders, counted once. Another accuracy is then a look-up."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core.analysis.automation.confidence import Sureness, read_sureness
from core.analysis.automation.grounds import Grounds
from core.analysis.automation.slipping import Pledge, promises_of, slipped_since
from core.analysis.evaluation import Predictions
from core.dataset.scores import Score
from core.problems import Problem
from core.stats.arrays import Mask
from core.stats.ladder import AccuracyLadder, Rung, Telling
from core.stats.ranked import Ranked
from core.stats.rates import Estimate, Rate

USUAL_ACCURACY = 0.95  # until the user says what is wanted
_RUNGS_OF_A_CLASS = 40


@dataclass(frozen=True, eq=False)
class ByConfidence:
    """The surest answers are left to the model, whichever class they name."""

    grounds: Grounds
    column: str  # empty: the model's score for its own answer
    words: dict[float, str]
    telling: Telling
    ranked: Ranked
    ladder: AccuracyLadder
    by_answer: dict[int, AccuracyLadder]  # the commonest answer first

    def share_at(self, wanted: float) -> Estimate | None:
        rung = self.ladder.reach(wanted)
        return rung.share if rung else None

    def promises(self) -> list[list[Pledge]]:
        by_class = []
        for answer, ladder in self.by_answer.items():
            by_class += promises_of(self.ranked.of_group(answer), ladder)
        return [promises_of(self.ranked, self.ladder), by_class]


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

    grounds: Grounds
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

    def promises(self) -> list[list[Pledge]]:
        return [promises_of(self.clearing, self.to_clear), promises_of(self.flagging, self.to_flag)]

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
        return Together(both.share(taken), accuracy.estimate())


class Unreadable(NamedTuple):
    problem: str


Outlook = ByConfidence | Triage | Unreadable


def outlook_of(grounds: Grounds) -> Outlook:
    """This goes through the rows, and may read the file again."""
    try:
        sureness = grounds.column and read_sureness(grounds.predictions, grounds.column)
    except Problem as problem:
        return Unreadable(str(problem))
    outlook = _counted(grounds, sureness)
    if grounds.periods and (since := slipped_since(outlook.promises(), len(grounds.periods.each))):
        return _counted(grounds._replace(since=since), sureness)
    return outlook


def _counted(grounds: Grounds, sureness: Sureness | None) -> ByConfidence | Triage:
    if grounds.sought is None:
        return _by_confidence(grounds, sureness or _scores_for_own_answers(grounds.predictions))
    if sureness is None:
        return _triage_by_score(grounds, grounds.sought)
    return _triage_by_confidence(grounds, grounds.sought, sureness)


def _scores_for_own_answers(predictions: Predictions) -> Sureness:
    values = np.full(len(predictions.cases.frame), np.nan)
    for index, score in predictions.scoring.by_class.items():
        np.copyto(values, score.values, where=predictions.scoring.answers == index)
    return Sureness(values)


def _by_confidence(grounds: Grounds, sureness: Sureness) -> ByConfidence:
    predictions = grounds.predictions
    answers = predictions.scoring.answers
    assert answers is not None
    ranked = grounds.ranked(sureness.values, answers == predictions.cases.truth.codes, answers)
    sizes = np.bincount(ranked.groups, ranked.sizes)
    given = np.unique(ranked.groups[ranked.places >= 0]).tolist()
    by_answer = {
        answer: ranked.of_group(answer).ladder(_RUNGS_OF_A_CLASS, among=len(given))
        for answer in sorted(given, key=lambda answer: -sizes[answer])
    }
    column = grounds.column.name if grounds.column else ""
    telling = ranked.telling()
    return ByConfidence(
        grounds, column, sureness.words, telling, ranked, ranked.ladder(), by_answer
    )


def _triage_by_confidence(grounds: Grounds, sought: int, sureness: Sureness) -> Triage:
    predictions = grounds.predictions
    pair = predictions.dataset.class_pair
    answers = predictions.scoring.answers
    assert pair
    assert grounds.column
    assert answers is not None
    is_sought = predictions.cases.truth.codes == sought
    ranked = grounds.ranked(sureness.values, is_sought, answers)
    flagging = ranked.only(ranked.groups == sought)
    clearing = replace(ranked, right=~ranked.right).only(ranked.groups == pair.other(sought))
    was_right = np.where(ranked.groups == sought, ranked.right, ~ranked.right)
    telling = replace(ranked, right=was_right).telling()
    ends = _ends(clearing, flagging)
    return Triage(grounds, grounds.column.name, sureness.words, telling, sought, None, *ends)


def _triage_by_score(grounds: Grounds, sought: int) -> Triage:
    predictions = grounds.predictions
    score = predictions.scoring.score_for(sought, predictions.dataset.class_pair)
    assert score
    is_high = predictions.cases.truth.codes == score.points_to
    high = grounds.ranked(score.values, is_high, np.zeros(len(is_high), np.int8))
    divide = _fewest_mistakes(high)
    # From the low end, a rung holds the scores under the next level, so its level is that, negated.
    under = -np.append(high.levels[1:], np.inf)[::-1]
    places = np.where(high.places < 0, -1, len(under) - 1 - high.places)
    low = replace(high, levels=under, places=places, right=~high.right)
    ends = [low.only(high.places < divide), high.only(high.places >= divide)]
    if score.points_to != sought:
        ends.reverse()
    return Triage(grounds, score.column, {}, high.telling(), sought, score, *_ends(*ends))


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
    return end.from_level(rung.level)
