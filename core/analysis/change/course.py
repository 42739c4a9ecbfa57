"""How a model has fared from period to period, and whether it has changed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core import progress
from core.analysis.change.class_mix import ClassMix, changed_mix
from core.analysis.change.ledger import Ledger
from core.analysis.change.period_card import PeriodCard
from core.analysis.change.shifts import (
    CHANGE_LEVEL,
    FEWEST_FOR_A_TREND,
    Shift,
    TimeContrast,
    shift_in,
)
from core.analysis.groups import FEWEST_PER_RATE
from core.analysis.task import ErrorKind
from core.analysis.trifles import is_trifling
from core.dataset.periods import Period
from core.stats.level import LEVEL
from core.stats.rates import Rate
from core.stats.significance import fisher_p

_CHECKED_FIRST = (ErrorKind.FALSE_ALARMS, ErrorKind.UNSURE)
_MORE_WITHOUT_TRUTH = 0.05  # as a share of a period's rows
_CHECKED_SAMPLE = 0.25  # likewise
_ENOUGH_TO_UNDO = 0.5  # of the errors that a gain has spared
_MOST_AWAITING = 2  # periods, or a third of them: any more, and the checking itself has changed


class ChangeKind(StrEnum):
    """The values are those of the command's JSON."""

    WORSE = "worse"
    BETTER = "better"
    MIXED = "mixed"
    NONE = "none"
    TOO_FEW = "too_few"


class OddPeriod(NamedTuple):
    """An earlier period with clearly more errors than the others. It is no finding: it is over."""

    place: int
    kind: ErrorKind
    own: float
    others: float


class RateCourse(NamedTuple):
    """The tests of one error rate."""

    latest: Shift
    trend: Shift | None  # there is none in two periods
    odd: OddPeriod | None = None
    trend_rests_on_latest: bool = False  # the periods before it show none

    @property
    def kind(self) -> ErrorKind:
        return self.latest.kind

    @property
    def tested(self) -> list[Shift]:
        return [shift for shift in (self.latest, self.trend) if shift and shift.can_tell]

    @property
    def is_trending(self) -> bool:
        return self.trend is not None and self.trend.is_clear and not self.trend_rests_on_latest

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


@dataclass(frozen=True, eq=False)
class Course:
    periods: Sequence[Period]
    cards: list[PeriodCard]  # one for each period
    judged: int  # how many periods are tested: the rest still lack too many truths
    rates: list[RateCourse]
    so_far: list[Shift]  # the last period against those judged, when it is not itself judged
    mix: ClassMix | None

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
    def odd_periods(self) -> list[OddPeriod]:
        """In a rate that is moving, the worst period is nothing odd."""
        steady = [rate for rate in self.rates if not rate.is_trending]
        return [rate.odd for rate in steady if rate.odd and not self._owes_it_to_the_latest(rate)]

    def _owes_it_to_the_latest(self, rate: RateCourse) -> bool:
        """Beside a latest period with far fewer errors, any other looks bad."""
        assert rate.odd
        if not rate.latest.is_clear:
            return False
        own = self.cards[rate.odd.place].error_rate(rate.kind)
        return fisher_p(own, rate.latest.earlier - own) >= LEVEL

    @property
    def early_warning(self) -> Shift | None:
        """Bad news in a period that is not judged yet, where those judged have none.

        Flags and unsure answers are checked first, which swells their rates but adds no misses.
        """
        if self.kind in (ChangeKind.WORSE, ChangeKind.MIXED):
            return None
        for shift in self.so_far:
            if shift.is_clear and shift.gap > 0 and shift.kind not in _CHECKED_FIRST:
                return shift
        return None

    def without_truth(self, span: range) -> Rate:
        return _without_truth(self.periods, self.cards, span)


def course_of(ledger: Ledger, periods: Sequence[Period]) -> Course:
    cards = []
    for place in range(len(periods)):
        progress.report()
        cards.append(PeriodCard.worked_out(ledger.card(range(place, place + 1))))
    course = _judging(ledger, periods, cards, _complete_periods(periods, cards))
    if any(_may_be_undone(course, shift) for shift in course.changes):
        return _judging(ledger, periods, cards, course.judged - 1)
    return course


def _may_be_undone(course: Course, shift: Shift) -> bool:
    """The hard cases are settled last, so a few rows without a truth can pass for a gain."""
    if shift.gap > 0 or course.cards[0].confusion.whole.is_estimated:
        return False
    last = course.judged - 1
    own, usual = course.without_truth(range(last, last + 1)), course.without_truth(range(last))
    further = own.part - usual.value * own.whole
    spared = -shift.gap * shift.later.whole
    return further >= _ENOUGH_TO_UNDO * spared and fisher_p(own, usual) < CHANGE_LEVEL


def _judging(
    ledger: Ledger, periods: Sequence[Period], cards: list[PeriodCard], judged: int
) -> Course:
    kinds = ledger.task.watched_kinds
    positions = [period.position for period in periods[:judged]]
    contrasts = [TimeContrast.of_latest(judged)] if judged > 1 else []
    if judged >= FEWEST_FOR_A_TREND:
        contrasts.append(TimeContrast.of_trend(positions))
    level = CHANGE_LEVEL / len(kinds) / max(len(contrasts), 1)
    odd = {kind: _odd_period(ledger.during(range(judged)), kind, cards[:judged]) for kind in kinds}
    rates = [_rate_course(ledger, kind, positions, level, odd[kind]) for kind in kinds if contrasts]
    so_far = []
    if judged < len(periods):
        last = TimeContrast.of_latest(len(periods))
        so_far = [shift_in(ledger, kind, last, level) for kind in kinds]
    mix = changed_mix(ledger.only(ledger.resting(ErrorKind.MISTAKES)), contrasts)
    return Course(periods, cards, judged, rates, so_far, mix)


def _rate_course(
    ledger: Ledger, kind: ErrorKind, positions: list[int], level: float, odd: OddPeriod | None
) -> RateCourse:
    progress.report()
    latest = shift_in(ledger, kind, TimeContrast.of_latest(len(positions)), level)
    if len(positions) < FEWEST_FOR_A_TREND:
        return RateCourse(latest, None)
    trend = shift_in(ledger, kind, TimeContrast.of_trend(positions), level)
    # To get over a bad period that came just before, or a bad start, is to get better.
    if odd and odd.place != len(positions) - 2:
        latest = _allowing_for(odd, latest, ledger)
    if odd and odd.place != 0:
        trend = _allowing_for(odd, trend, ledger)
    if not latest.is_clear or not trend.is_clear:
        return RateCourse(latest, trend, odd)
    before = shift_in(ledger, kind, TimeContrast.of_trend(positions[:-1]), CHANGE_LEVEL)
    return RateCourse(latest, trend, odd, not before.is_clear or before.gap * trend.gap < 0)


def _allowing_for(odd: OddPeriod, shift: Shift, ledger: Ledger) -> Shift:
    """Test a clear change again, without the odd period."""
    if not shift.is_clear:
        return shift
    others = ledger.only(ledger.periods != odd.place)
    again = shift_in(others, shift.kind, shift.contrast, LEVEL)
    if not again.drift or (again.is_clear and again.gap * shift.gap > 0):
        return shift
    return replace(shift, is_owed_to_odd_period=True)


def _without_truth(periods: Sequence[Period], cards: list[PeriodCard], span: range) -> Rate:
    lacking = sum(periods[place].rows_without_truth for place in span)
    return Rate(lacking, lacking + sum(cards[place].cases for place in span))


def _complete_periods(periods: Sequence[Period], cards: list[PeriodCard]) -> int:
    """Count the periods before those whose truths seem to be still coming in.

    The truths that come first are seldom a random share, so such a period would show a change.
    """
    usual = _without_truth(periods, cards, range(max(len(periods) // 2, 1)))
    if usual.value >= _CHECKED_SAMPLE and cards[0].confusion.whole.is_estimated:
        return len(periods)  # each period's weights allow for how much of it was checked
    complete = len(periods)
    while complete > 1:
        own = _without_truth(periods, cards, range(complete - 1, complete))
        if own.value - usual.value < _MORE_WITHOUT_TRUTH or fisher_p(own, usual) >= CHANGE_LEVEL:
            break
        complete -= 1
    is_recent = len(periods) - complete <= max(_MOST_AWAITING, len(periods) // 3)
    return complete if is_recent else len(periods)


def _odd_period(ledger: Ledger, kind: ErrorKind, cards: list[PeriodCard]) -> OddPeriod | None:
    rates = {place: card.error_rate(kind) for place, card in enumerate(cards)}
    rates = {place: rate for place, rate in rates.items() if rate.units >= FEWEST_PER_RATE}
    if len(rates) < FEWEST_FOR_A_TREND:
        return None
    place = max(rates, key=lambda at: rates[at].range().low)
    own = rates[place].value
    others = (ledger.errors(kind, range(len(cards))) - rates[place]).value
    if place == len(cards) - 1 or own <= others or is_trifling(own, others):
        return None
    drift = ledger.timed_errors(kind).drift((np.arange(len(cards)) == place).astype(float))
    is_clear = drift.z > 0 and drift.p < CHANGE_LEVEL / len(ledger.task.watched_kinds) / len(cards)
    return OddPeriod(place, kind, own, others) if is_clear else None
