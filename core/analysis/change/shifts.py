"""One error rate, set against itself at another time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import NormalDist

import numpy as np

from core.analysis.change.ledger import Ledger
from core.analysis.groups import FEWEST_CASES, FEWEST_PER_RATE
from core.analysis.task import ErrorKind
from core.analysis.trifles import is_trifling
from core.stats.arrays import Floats
from core.stats.drift import Drift
from core.stats.rates import Rate
from core.stats.student import furthest_where, t_for

CHANGE_LEVEL = 0.01  # for all the tests together, since a review is repeated
POWER = 0.8
FEWEST_FOR_A_TREND = 3  # periods


class Pattern(Enum):
    ONE_PERIOD = auto()
    TREND = auto()


@dataclass(frozen=True, eq=False)
class TimeContrast:
    """A way to look for change. The test uses `scores`, and the figures quoted the two spans."""

    pattern: Pattern
    scores: Floats
    earlier: range
    later: range

    @staticmethod
    def of_latest(length: int) -> "TimeContrast":
        last = length - 1
        scores = (np.arange(length) == last).astype(float)
        return TimeContrast(Pattern.ONE_PERIOD, scores, range(last), range(last, length))

    @staticmethod
    def of_trend(positions: Sequence[int]) -> "TimeContrast":
        """It quotes the first third of the periods and the last."""
        length = len(positions)
        third = round(length / 3)
        scores = np.array(positions, float)
        return TimeContrast(Pattern.TREND, scores, range(third), range(length - third, length))

    @property
    def span(self) -> range:
        """All the periods that take part."""
        return range(len(self.scores))


@dataclass(frozen=True, eq=False)
class Shift:
    kind: ErrorKind
    contrast: TimeContrast
    earlier: Rate
    later: Rate
    level: float  # this test's part of `CHANGE_LEVEL`
    drift: Drift | None = None  # None: too few cases to test
    expected: float = 0.0  # the earlier rate, had the classes been mixed as they were later
    is_owed_to_odd_period: bool = False  # one bad period, since passed, accounts for it

    @property
    def gap(self) -> float:
        """Above 0, the model has got worse."""
        return self.later.value - self.expected

    @property
    def is_beyond_chance(self) -> bool:
        return self.drift is not None and self.drift.p < self.level and self.drift.z * self.gap > 0

    @property
    def is_clear(self) -> bool:
        if not self.is_beyond_chance or self.is_owed_to_odd_period:
            return False
        return not is_trifling(self.later.value, self.expected)

    @property
    def can_tell(self) -> bool:
        """A collapse shows in a few cases, but it takes more to say that nothing has changed."""
        if self.drift is None:
            return False
        fewest = min(self.earlier.effective.whole, self.later.effective.whole)
        return self.is_beyond_chance or fewest >= FEWEST_CASES

    @property
    def strength(self) -> float:
        return abs(self.drift.z) if self.drift else 0.0

    @property
    def surely_seen(self) -> float | None:
        """The lowest later rate that four tests in five would catch; None if even 100% is not."""
        assert self.drift
        before, after = self.earlier.effective, self.later.effective
        start = after.unweighted(self.expected)
        bar = t_for(NormalDist().inv_cdf(1 - self.level / 2), self.drift.degrees)

        def is_missed(rise: float) -> bool:
            end = start + rise
            if end >= 1:
                return False
            pooled = (start * before.whole + end * after.whole) / (before.whole + after.whole)
            steady = pooled * (1 - pooled) * (1 / before.whole + 1 / after.whole)
            moved = start * (1 - start) / before.whole + end * (1 - end) / after.whole
            return rise < bar * math.sqrt(steady) + NormalDist().inv_cdf(POWER) * math.sqrt(moved)

        share = start + furthest_where(is_missed)
        return after.weighted(share) if share < 0.995 else None


def shift_in(ledger: Ledger, kind: ErrorKind, contrast: TimeContrast, level: float) -> Shift:
    earlier = ledger.errors(kind, contrast.earlier)
    later = ledger.errors(kind, contrast.later)
    if min(earlier.units, later.units) < FEWEST_PER_RATE:
        return Shift(kind, contrast, earlier, later, level)
    timed = ledger.during(contrast.span).timed_errors(kind)
    drift = timed.drift(contrast.scores)
    expected = timed.at_mix_of(contrast.later, contrast.earlier)
    return Shift(kind, contrast, earlier, later, level, drift, expected)
