"""Which of several models makes the cheaper mistakes."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from core.analysis.comparison import Comparison, ModelPair
from core.analysis.evaluation import Evaluation
from core.analysis.task import ErrorKind
from core.analysis.what_if import cheapest_cutoff, prices_at
from core.choices.model import Cutoff, Prices, Scenario
from core.stats.measures import RECALL, SPECIFICITY

_Z_AT_HALF_LEVEL = 2.2414  # a gap in cost can be shown in two ways, which share the 5%


class Bill(NamedTuple):
    """What a model's mistakes cost, for each case."""

    model: Evaluation
    cost: float
    below: float  # how far the likely range reaches each way
    above: float
    is_tuned: bool  # taken at the cheapest cut-off, since the model has none of its own


@dataclass(frozen=True)
class Bills:
    comparison: Comparison
    by_model: dict[Evaluation, Bill]
    flag_nothing: float  # the cost for each case of the two ways to do without a model
    flag_everything: float

    @property
    def cheapest_first(self) -> list[Bill]:
        return sorted(self.by_model.values(), key=lambda bill: bill.cost)

    def cheaper(self, pair: ModelPair) -> Evaluation | None:
        first, second = self.by_model[pair.first], self.by_model[pair.second]
        if math.isclose(first.cost, second.cost):
            return None
        return pair.first if first.cost < second.cost else pair.second

    def is_clear(self, cheap: Bill, dear: Bill) -> bool:
        """Whether the ranges part, or the cheaper model has a clear gain and no loss at all."""
        if dear.cost - cheap.cost > math.hypot(cheap.above, dear.below):
            return True
        contests = self.comparison.between(cheap.model, dear.model).deciding.values()
        gains = any(contest.real_lead > 0 for contest in contests)
        return gains and all(contest.lead >= 0 for contest in contests)


def bills_of(comparison: Comparison, scenario: Scenario) -> Bills | None:
    """All are priced at one share sought: that of real use, else that of all their cases."""
    models = comparison.models
    if comparison.has_unsure:  # which has no price, and so would make a model look cheap
        return None
    if not scenario.prices or not all(map(_can_be_priced, models)):
        return None
    positives = sum(model.binary.positives for model in models)
    share = scenario.prevalence or positives / sum(model.binary.total for model in models)
    bills = {}
    for model in models:
        bills[model] = _bill(model, scenario.prices, share, model in comparison.at_our_cutoff)
    prices = scenario.prices
    return Bills(comparison, bills, share * prices.miss, (1 - share) * prices.false_alarm)


def bill_for(model: Evaluation, scenario: Scenario, is_tuned: bool = False) -> Bill | None:
    """Price one model, at the share in real use or else at its own."""
    if not scenario.prices or not _can_be_priced(model):
        return None
    binary = model.by_flags.binary
    share = scenario.prevalence or binary.positives / binary.total
    return _bill(model, scenario.prices, share, is_tuned)


def _can_be_priced(model: Evaluation) -> bool:
    sides = (RECALL, SPECIFICITY)
    return model.task.seeks_class and all(model.estimate(side).low is not None for side in sides)


def _bill(model: Evaluation, prices: Prices, share: float, is_tuned: bool) -> Bill:
    priced = model
    if is_tuned and model.curve:
        cheapest = cheapest_cutoff(model.curve, prices_at(model.binary, prices, share))
        priced = model.at(Cutoff(cheapest.cutoff, tuned=True))
    stakes = {
        ErrorKind.MISSES: share * prices.miss,
        ErrorKind.FALSE_ALARMS: (1 - share) * prices.false_alarm,
    }
    cost = below = above = 0.0
    for kind, stake in stakes.items():
        rate = priced.by_flags.error_rate(kind)
        low, high = rate.range(_Z_AT_HALF_LEVEL)
        cost += stake * rate.value
        below = math.hypot(below, stake * (rate.value - low))
        above = math.hypot(above, stake * (high - rate.value))
    return Bill(model, cost, below, above, is_tuned)
