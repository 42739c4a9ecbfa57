"""How far from the true grade the answers are, and which way."""

import math
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from core.stats.arrays import Floats, Ints, Mask
from core.stats.confusion import Confusion
from core.stats.level import LEVEL, Z
from core.stats.rates import Estimate, Rate
from core.stats.sampling import Spread
from core.stats.significance import paired_p
from core.stats.student import t_for

OFF_SCALE = -1  # in place of a step, for a class such as "ungradable"


class Distance(Enum):
    """Where an answer lies from the truth. Far is two grades or more."""

    FAR_LOW = -2
    ONE_LOW = -1
    EXACT = 0
    ONE_HIGH = 1
    FAR_HIGH = 2
    UNGRADED = 3  # wrong, and the answer or the truth is off the scale


TOO_LOW = (Distance.FAR_LOW, Distance.ONE_LOW)
TOO_HIGH = (Distance.ONE_HIGH, Distance.FAR_HIGH)
FAR_OUT = (Distance.FAR_LOW, Distance.FAR_HIGH)
WITHIN_ONE = (Distance.ONE_LOW, Distance.EXACT, Distance.ONE_HIGH)


def distances(places: tuple[int, ...], truths: Ints, answers: Ints) -> Ints:
    """Return the value of each case's `Distance`. `places` gives each class's step."""
    steps = np.array(places, np.int16)
    true, said = steps[truths], steps[answers]
    is_ungraded = ((true == OFF_SCALE) | (said == OFF_SCALE)) & (truths != answers)
    return np.where(is_ungraded, Distance.UNGRADED.value, np.clip(said - true, -2, 2))


@dataclass(frozen=True, eq=False)
class Grading:
    confusion: Confusion
    places: tuple[int, ...]

    def share(
        self, *kinds: Distance, truth: int | None = None, or_answer: int | None = None
    ) -> Rate:
        """Return the share at these distances, of all the cases or of one true class.

        Cases with `or_answer` count too.
        """
        among = self._everyone if truth is None else self._truths == truth
        return self._rate(self._at(kinds) | (self._answers == or_answer), among)

    @cached_property
    def within_one(self) -> Rate:
        return self.share(*WITHIN_ONE)

    @cached_property
    def lean(self) -> Distance | None:
        """The side on which more of the mistakes fall than chance would explain."""
        high = self._rate(self._at(TOO_HIGH), self._at(TOO_HIGH + TOO_LOW))
        if not high.whole or paired_p(high) >= LEVEL:
            return None
        return Distance.ONE_HIGH if high.value > 0.5 else Distance.ONE_LOW

    @cached_property
    def grades(self) -> list[int]:
        """The classes that are on the scale, lowest first."""
        on_scale = [index for index, place in enumerate(self.places) if place != OFF_SCALE]
        return sorted(on_scale, key=self.places.__getitem__)

    def always(self, answer: int) -> "Grading":
        return Grading(self.confusion.always(answer), self.places)

    @cached_property
    def safest_answer(self) -> int:
        """The grade that, said every time, is most often within one."""
        sizes = self.confusion.margins.actual
        by_step = {self.places[index]: sizes[index] for index in self.grades}

        def reach(index: int) -> tuple[float, float]:
            place = self.places[index]
            return sum(by_step.get(place + step, 0) for step in (-1, 0, 1)), sizes[index]

        return max(self.grades, key=reach)

    @cached_property
    def kappa(self) -> Estimate:
        """Quadratic weighted kappa, over the cases whose truth and answer are both grades."""
        steps = np.array(self.places, float)
        true, said = steps[self._truths], steps[self._answers]
        weights = self._weights * ((true != OFF_SCALE) & (said != OFF_SCALE))
        used = weights > 0
        if len(np.union1d(true[used], said[used])) < 2:
            return Estimate(None, reason="fewer than two grades are in use")
        shares = weights / weights.sum()
        squares = (said - true) ** 2
        by_chance = _mean_square_from(true, said, shares) + _mean_square_from(said, true, shares)
        expected = float(shares @ by_chance) / 2
        seen = float(shares @ squares)
        ratio = round(seen / expected, 13)  # so that one fixed answer scores exactly 0
        pulls = used * (squares - ratio * (by_chance - expected)) / expected / weights.sum()
        typical_miss = float(shares @ squares**2) / seen if seen else 1.0
        widest_miss = float(max(self.places) - min(self.places[at] for at in self.grades)) ** 2
        unseen_miss = (typical_miss + widest_miss) / 2  # wild answers are rare, and weigh most
        cases = self._rate(squares > 0, used).effective.whole
        least, most = _ratio_range(ratio, self._spread(pulls), unseen_miss / expected / cases)
        return Estimate(1 - ratio, max(1 - most, -1.0), 1 - least)

    @property
    def _truths(self) -> Ints:
        return (self.confusion.sample or self.confusion).truths

    @property
    def _answers(self) -> Ints:
        return (self.confusion.sample or self.confusion).answers

    @property
    def _weights(self) -> Floats:
        sample = self.confusion.sample
        return sample.sampling.sums if sample else self.confusion.counts.astype(float)

    @property
    def _everyone(self) -> Mask:
        return np.ones(len(self._truths), bool)

    @cached_property
    def _distances(self) -> Ints:
        return distances(self.places, self._truths, self._answers)

    def _at(self, kinds: tuple[Distance, ...]) -> Mask:
        return np.isin(self._distances, [kind.value for kind in kinds])

    def _rate(self, part: Mask, among: Mask) -> Rate:
        if sample := self.confusion.sample:
            return sample.sampling.rate(part & among, ~part & among, self._everyone, self._everyone)
        counts = self.confusion.counts
        return Rate(int(counts[part & among].sum()), int(counts[among].sum()))

    def _spread(self, pulls: Floats) -> Spread:
        if sample := self.confusion.sample:
            return sample.sampling.spread(pulls)
        return Spread(float(self._weights @ pulls**2), None)


def _mean_square_from(own: Floats, others: Floats, shares: Floats) -> Floats:
    """Return how far each of `own` is from one of `others` drawn at random, squared."""
    mean = float(shares @ others)
    return (own - mean) ** 2 + float(shares @ (others - mean) ** 2)


def _ratio_range(ratio: float, spread: Spread, one_miss: float) -> tuple[float, float]:
    """A few large misses make up much of the ratio, so its range is that of a gamma curve.

    The upper end allows for one more miss, which the sample may lack (Fay and Feuer).
    """
    if spread.degrees == 0:
        return 0.0, math.inf
    reach = t_for(Z, spread.degrees)
    least = _gamma_point(ratio, spread.variance, -reach) if ratio else 0.0
    most = _gamma_point(ratio + one_miss, spread.variance + one_miss**2, reach)
    return min(least, ratio), max(most, ratio)


def _gamma_point(mean: float, variance: float, z: float) -> float:
    """Wilson and Hilferty's approximation."""
    step = math.sqrt(variance) / mean / 3
    return mean * max(1 - step**2 + z * step, 0) ** 3
