"""How a model has fared from period to period, and whether it has changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core import progress
from core.analysis.change.class_mix import ClassMix, changed_mix
from core.analysis.change.ledger import Ledger
from core.analysis.change.shifts import (
    CHANGE_LEVEL,
    FEWEST_FOR_A_TREND,
    Shift,
    TimeContrast,
    shift_in,
)
from core.analysis.groups import FEWEST_PER_RATE
from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.analysis.trifles import is_trifling
from core.dataset.periods import Period
from core.stats.rates import Rate
from core.stats.significance import fisher_p

_MORE_WITHOUT_TRUTH = 0.05  # as a share of a period's rows
_MOST_AWAITING = 2  # periods, or a third of them: any more, and the checking itself has changed


class ChangeKind(StrEnum):
    """The values are those of the command's JSON."""

    WORSE = "worse"
    BETTER = "better"
    MIXED = "mixed"
    NONE = "none"
    TOO_FEW = "too_few"


class RateCourse(NamedTuple):
    """The tests of one error rate."""

    latest: Shift
    trend: Shift | None  # there is none in two periods
    trend_rests_on_latest: bool = False  # the periods before it show none

    @property
    def kind(self) -> ErrorKind:
        return self.latest.kind

    @property
    def tested(self) -> list[Shift]:
        return [shift for shift in (self.latest, self.trend) if shift and shift.drift]

    @property
    def lead(self) -> Shift | None:
        """The better account of a clear change. Where the two disagree, the newer."""
        latest, trend = self.latest, self.trend
        if not trend or not trend.is_clear:
            return latest if latest.is_clear else None
        if not latest.is_clear:
            return trend
        is_gradual = trend.strength > latest.strength and not self.trend_rests_on_latest
        return trend if is_gradual and trend.gap * latest.gap > 0 else latest


class OddPeriod(NamedTuple):
    """An earlier period with clearly more errors than the others. It is no finding: it is over."""

    place: int
    kind: ErrorKind
    own: float
    others: float


@dataclass(frozen=True, eq=False)
class Course:
    periods: Sequence[Period]
    ledger: Ledger
    cards: list[Scorecard]  # one for each period
    judged: int  # how many periods are tested: the rest still lack too many truths
    rates: list[RateCourse]
    so_far: list[Shift]  # the last period against those judged, when it is not itself judged
    mix: ClassMix | None
    odd: OddPeriod | None

    @cached_property
    def changes(self) -> list[Shift]:
        """One for each rate that has clearly changed, bad news first."""
        leads = [rate.lead for rate in self.rates if rate.lead]
        return sorted(leads, key=lambda shift: shift.gap < 0)

    @property
    def kind(self) -> ChangeKind:
        are_worse = {shift.gap > 0 for shift in self.changes}
        if len(are_worse) > 1:
            return ChangeKind.MIXED
        if are_worse:
            return ChangeKind.WORSE if are_worse.pop() else ChangeKind.BETTER
        return ChangeKind.NONE if any(rate.tested for rate in self.rates) else ChangeKind.TOO_FEW

    @property
    def early_warning(self) -> Shift | None:
        """Flags are checked first, which swells the false alarms but does not add misses."""
        for shift in self.so_far:
            if shift.is_clear and shift.gap > 0 and shift.kind is not ErrorKind.FALSE_ALARMS:
                return shift
        return None

    def without_truth(self, span: range) -> Rate:
        return _without_truth(self.periods, self.cards, span)


def course_of(ledger: Ledger, periods: Sequence[Period]) -> Course:
    cards = []
    for place in range(len(periods)):
        progress.report()
        cards.append(ledger.card(range(place, place + 1)))
    judged = _complete_periods(periods, cards)
    kinds = ledger.task.error_kinds
    positions = [period.position for period in periods[:judged]]
    contrasts = [TimeContrast.of_latest(judged)] if judged > 1 else []
    if judged >= FEWEST_FOR_A_TREND:
        contrasts.append(TimeContrast.of_trend(positions))
    level = CHANGE_LEVEL / len(kinds) / max(len(contrasts), 1)
    rates = [_rate_course(ledger, kind, positions, level) for kind in kinds if contrasts]
    so_far = []
    if judged < len(periods):
        last = TimeContrast.of_latest(len(periods))
        so_far = [shift_in(ledger, kind, last, level) for kind in kinds]
    mix = changed_mix(ledger, contrasts)
    odd = _odd_period(ledger.during(range(judged)), cards[:judged])
    return Course(periods, ledger, cards, judged, rates, so_far, mix, odd)


def _rate_course(ledger: Ledger, kind: ErrorKind, positions: list[int], level: float) -> RateCourse:
    progress.report()
    latest = shift_in(ledger, kind, TimeContrast.of_latest(len(positions)), level)
    if len(positions) < FEWEST_FOR_A_TREND:
        return RateCourse(latest, None)
    trend = shift_in(ledger, kind, TimeContrast.of_trend(positions), level)
    if not latest.is_clear or not trend.is_clear:
        return RateCourse(latest, trend)
    before = shift_in(ledger, kind, TimeContrast.of_trend(positions[:-1]), CHANGE_LEVEL)
    return RateCourse(latest, trend, not before.is_clear or before.gap * trend.gap < 0)


def _without_truth(periods: Sequence[Period], cards: list[Scorecard], span: range) -> Rate:
    lacking = sum(periods[place].rows_without_truth for place in span)
    return Rate(lacking, lacking + sum(cards[place].confusion.counted.total for place in span))


def _complete_periods(periods: Sequence[Period], cards: list[Scorecard]) -> int:
    """Count the periods before those whose truths seem to be still coming in.

    The truths that come first are seldom a random share, so such a period would show a change.
    """
    usual = _without_truth(periods, cards, range(len(periods) // 2))
    complete = len(periods)
    while complete > 1:
        own = _without_truth(periods, cards, range(complete - 1, complete))
        if own.value - usual.value < _MORE_WITHOUT_TRUTH or fisher_p(own, usual) >= CHANGE_LEVEL:
            break
        complete -= 1
    is_recent = len(periods) - complete <= max(_MOST_AWAITING, len(periods) // 3)
    return complete if is_recent else len(periods)


def _odd_period(ledger: Ledger, cards: list[Scorecard]) -> OddPeriod | None:
    """Neither the latest period nor the trend shows a bad month in the middle."""
    if len(cards) < FEWEST_FOR_A_TREND:
        return None
    kinds = ledger.task.error_kinds
    for kind in kinds:
        whole = ledger.errors(kind, range(len(cards)))
        rates = {place: card.error_rate(kind) for place, card in enumerate(cards)}
        rates = {place: rate for place, rate in rates.items() if rate.units >= FEWEST_PER_RATE}
        if len(rates) < FEWEST_FOR_A_TREND:
            continue
        place = max(rates, key=lambda at: rates[at].range().low)
        own, others = rates[place].value, (whole - rates[place]).value
        if place == len(cards) - 1 or own <= others or is_trifling(own, others):
            continue
        drift = ledger.timed_errors(kind).drift((np.arange(len(cards)) == place).astype(float))
        if drift.z > 0 and drift.p < CHANGE_LEVEL / len(kinds) / len(cards):
            return OddPeriod(place, kind, own, others)
    return None
