"""Which of several models is ahead."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from core.analysis.contests import Contest, Referee
from core.analysis.equal_alarms import Entrant, Leveller
from core.analysis.evaluation import Evaluation
from core.analysis.task import ErrorKind
from core.stats.delong import AucTest, NamePair, paired_auc_tests
from core.stats.level import LEVEL
from core.stats.measures import ACCURACY, F1, RECALL, Measure
from core.stats.rates import Rate
from core.stats.significance import holm

AucTests = dict[NamePair, AucTest]  # by the names of two models, in the file's order

_BEARABLE_LOSS = 0.01 + 1e-12  # a point, and the dust of a subtraction
_LEAST_GAP_IN_RANKINGS = 0.01


class Standing(Enum):
    FIRST_AHEAD = auto()
    SECOND_AHEAD = auto()
    TRADE_OFF = auto()
    GAIN_AT_A_RISK = auto()  # a clear gain, with a loss that is neither proven nor small
    ALIKE = auto()  # what differences are clear are too small to matter
    UNDECIDED = auto()


@dataclass(frozen=True)
class ModelPair:
    first: Evaluation
    second: Evaluation
    overall: Contest
    deciding: dict[ErrorKind, Contest]  # for each of the task's kinds of error
    auc_test: AucTest | None = None
    levelled: tuple[Evaluation, Evaluation] | None = None  # the two at equal false alarms

    @property
    def as_compared(self) -> tuple[Evaluation, Evaluation]:
        """The two models at the cut-offs of the deciding contests."""
        return self.levelled or (self.first, self.second)

    @property
    def auc_p(self) -> float | None:
        return self.auc_test.p_value if self.auc_test else None

    @property
    def same_cases(self) -> bool:
        return self.first.cases is self.second.cases

    @property
    def same_classes(self) -> bool:
        """Whether a mistake means the same for both models, so that `overall` is a fair test."""
        return self.first.merges_classes == self.second.merges_classes

    @property
    def has_unsure(self) -> bool:
        """If so, the contests are over all cases, and "unsure" is not right in them."""
        return self.first.abstains or self.second.abstains

    @property
    def standing(self) -> Standing:
        """To get more right by answering more, and making more mistakes, is only a trade."""
        standing = self._by_contests
        if standing is Standing.FIRST_AHEAD and _errs_more(self.first, self.second):
            return Standing.TRADE_OFF
        if standing is Standing.SECOND_AHEAD and _errs_more(self.second, self.first):
            return Standing.TRADE_OFF
        return standing

    @property
    def _by_contests(self) -> Standing:
        """A model is ahead when it has a clear gain, and loses at most a point, not clearly."""
        contests = self.deciding.values()
        first_gains = any(contest.real_lead > 0 for contest in contests)
        second_gains = any(contest.real_lead < 0 for contest in contests)
        if first_gains and second_gains:
            return Standing.TRADE_OFF
        if first_gains and all(contest.gain >= -_BEARABLE_LOSS for contest in contests):
            return Standing.FIRST_AHEAD
        if second_gains and all(contest.gain <= _BEARABLE_LOSS for contest in contests):
            return Standing.SECOND_AHEAD
        if first_gains or second_gains:
            return Standing.GAIN_AT_A_RISK
        differing = [contest for contest in contests if contest.lead]
        if any(each.clear_lead for each in differing) and all(each.is_trifle for each in differing):
            return Standing.ALIKE
        return Standing.UNDECIDED

    def gainer_first(self) -> "ModelPair":
        """Return the pair from the side of the only model that has a clear gain, if one has."""
        leads = {contest.real_lead for contest in self.deciding.values()}
        return self.swapped() if -1 in leads and 1 not in leads else self

    def swapped(self) -> "ModelPair":
        deciding = {kind: contest.swapped() for kind, contest in self.deciding.items()}
        auc_test = self.auc_test.swapped() if self.auc_test else None
        levelled = (self.levelled[1], self.levelled[0]) if self.levelled else None
        overall = self.overall.swapped()
        return ModelPair(self.second, self.first, overall, deciding, auc_test, levelled)


def _errs_more(model: Evaluation, other: Evaluation) -> bool:
    """Whether a model makes more mistakes of some kind than one that is sometimes unsure."""
    if not other.abstains:
        return False
    for kind in model.task.error_kinds:
        own, others = (
            Rate(each.error_rate(kind).part, each.over_all.error_rate(kind).whole)
            for each in (model, other)
        )
        if own.whole and others.whole and own.value - others.value > _BEARABLE_LOSS:
            return True
    return False


class Disagreement(NamedTuple):
    """A measure that prefers another model than accuracy does."""

    measure: Measure
    most_accurate: Evaluation
    favourite: Evaluation


@dataclass(frozen=True)
class Comparison:
    models: tuple[Evaluation, ...]
    pairs: tuple[ModelPair, ...]
    at_our_cutoff: tuple[Evaluation, ...] = ()  # with neither answers nor a cut-off of the user's

    def between(self, first: Evaluation, second: Evaluation) -> ModelPair:
        if pair := self._by_models.get((first, second)):
            return pair
        return self._by_models[second, first].swapped()

    def ranked(self, measure: Measure) -> list[Evaluation]:
        """Return the models, best first."""
        return sorted(self.models, key=lambda model: -_figure(model, measure))

    def scores_differ(self, pair: ModelPair) -> bool:
        """Whether one model's scores clearly rank better, allowing for the number of pairs."""
        return pair.auc_p is not None and pair.auc_p * len(self.pairs) < LEVEL

    @property
    def has_unsure(self) -> bool:
        return any(model.abstains for model in self.models)

    @property
    def ranking_measure(self) -> Measure:
        return self.models[0].task.ranking_measure

    @cached_property
    def winner(self) -> Evaluation | None:
        """The model that is clearly ahead of every other."""
        for model in self.models:
            pairs = (self.between(model, other) for other in self.models if other is not model)
            if all(pair.standing is Standing.FIRST_AHEAD for pair in pairs):
                return model
        return None

    @property
    def leader(self) -> Evaluation:
        """The winner, else the first by the ranking measure of those that none is ahead of."""
        return self.front_runners[0]

    @cached_property
    def front_runners(self) -> list[Evaluation]:
        """The models by the ranking measure, but with those that none is ahead of first."""
        return sorted(self.ranked(self.ranking_measure), key=self._trails)

    @property
    def leading_pair(self) -> ModelPair:
        return self.between(*self.front_runners[:2])

    @property
    def disagreement(self) -> Disagreement | None:
        if self.has_unsure:
            return None
        most_accurate = self.ranked(ACCURACY)[0]
        for measure in (RECALL, F1):
            favourite = self.ranked(measure)[0]
            gap = _figure(favourite, measure) - _figure(most_accurate, measure)
            if gap >= _LEAST_GAP_IN_RANKINGS and _pull_apart(
                self.between(most_accurate, favourite)
            ):
                return Disagreement(measure, most_accurate, favourite)
        return None

    def _trails(self, model: Evaluation) -> bool:
        pairs = (self.between(model, other) for other in self.models if other is not model)
        return any(pair.standing is Standing.SECOND_AHEAD for pair in pairs)

    @cached_property
    def _by_models(self) -> dict[tuple[Evaluation, Evaluation], ModelPair]:
        return {(pair.first, pair.second): pair for pair in self.pairs}


def _figure(model: Evaluation, measure: Measure) -> float:
    return model.over_all.estimate(measure).value or 0


def _pull_apart(pair: ModelPair) -> bool:
    """Whether the first model is more accurate by more than a trifle, chance or our cut-off."""
    if pair.levelled or pair.overall.is_trifle:
        return False
    if pair.first.task.seeks_class:
        return any(contest.real_lead < 0 for contest in pair.deciding.values())
    return pair.standing is Standing.FIRST_AHEAD


def compare(
    models: tuple[Evaluation, ...], auc_tests: AucTests, at_our_cutoff: Collection[Evaluation] = ()
) -> Comparison:
    referee = Referee()
    leveller = Leveller(at_our_cutoff)
    pairs = []
    for first, second in combinations(models, 2):
        overall = referee.contest(first, second, ErrorKind.MISTAKES)
        auc_test = auc_tests.get((first.name, second.name))
        entrants = None if first.abstains or second.abstains else leveller.level(first, second)
        if entrants:
            deciding = _at_equal_alarms(referee, *entrants, auc_test)
            levelled = (entrants[0].level, entrants[1].level)
        else:
            kinds = first.task.error_kinds
            deciding = {kind: referee.contest(first, second, kind) for kind in kinds}
            levelled = None
        pairs.append(ModelPair(first, second, overall, deciding, auc_test, levelled))
    return Comparison(models, _adjusted_together(pairs), tuple(at_our_cutoff))


def _at_equal_alarms(
    referee: Referee, first: Entrant, second: Entrant, auc_test: AucTest | None
) -> dict[ErrorKind, Contest]:
    """The cut-offs come from this same file, so a lead in what is found needs a second proof."""
    found = referee.contest(first.level, second.level, ErrorKind.MISSES)
    doubt = _p_when_held_back(referee, first, second, found.lead)
    if auc_test and (auc_test.first - auc_test.second) * found.lead > 0:
        doubt = min(doubt, auc_test.p_value)
    return {
        ErrorKind.MISSES: replace(found, p_value=max(found.p_value, doubt)),
        ErrorKind.FALSE_ALARMS: referee.contest(first.level, second.level, ErrorKind.FALSE_ALARMS),
    }


def _p_when_held_back(referee: Referee, first: Entrant, second: Entrant, lead: int) -> float:
    """Test a lead again, with the cut-offs as unlucky for the model that has it as is likely."""
    ahead, behind = (first, second) if lead > 0 else (second, first)
    contest = referee.contest(*ahead.against(behind), ErrorKind.MISSES)
    return contest.p_value if contest.lead > 0 else 1


def _adjusted_together(pairs: list[ModelPair]) -> tuple[ModelPair, ...]:
    contests = [contest for pair in pairs for contest in pair.deciding.values()]
    p_values = iter(holm([contest.p_value for contest in contests]))
    adjusted = []
    for pair in pairs:
        deciding = {
            kind: replace(contest, adjusted_p=next(p_values))
            for kind, contest in pair.deciding.items()
        }
        adjusted.append(replace(pair, deciding=deciding))
    return tuple(adjusted)


def compare_scores(models: tuple[Evaluation, ...]) -> AucTests:
    """Test the AUCs of all models that score the same cases. No cut-off plays a part."""
    tests: AucTests = {}
    sought_class = models[0].sought_class
    for cases in dict.fromkeys(model.cases for model in models):
        scores = {
            model.name: model.score for model in models if model.cases is cases and model.score
        }
        if len(scores) > 1:
            rising = {
                name: score.values if score.points_to == sought_class else -score.values
                for name, score in scores.items()
            }
            is_positive = cases.truth.codes == sought_class
            tests |= paired_auc_tests(rising, is_positive, cases.counts, cases.sampling)
    return tests
