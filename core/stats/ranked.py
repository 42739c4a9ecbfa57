"""Cases in the order of how sure the model is, from which ladders are counted."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core import progress
from core.stats.arrays import Floats, Ints, Mask, cross_tally
from core.stats.ladder import AccuracyLadder, Rung, Telling
from core.stats.level import z_for
from core.stats.rates import Estimate, Rate, difference_range
from core.stats.sampling import Sampling

_MOST_RUNGS = 200
_FEWEST_RUNGS = 12
_ROWS_TIMES_RUNGS = 40_000_000  # with clusters, each rung goes through them all
_ROWS_FOR_LEVELS = 200_000
_END_SHARES = np.geomspace(1e-4, 4e-3, 8)  # a rare class fills less than one even rung
_FEWEST_TO_PASS = 40
_MOST_LOOKS = 8
_CLUSTER_CAUTION = 4  # a few bunched mistakes say little of how far mistakes bunch
_SLICE = 1 << 20


class Backdrop(NamedTuple):
    """What else is known of each case or entry, where that matters."""

    periods: Ints | None = None  # -1: undated
    sought: Mask | None = None

    def take(self, rows: Mask | slice) -> "Backdrop":
        return Backdrop(
            None if self.periods is None else self.periods[rows],
            None if self.sought is None else self.sought[rows],
        )


_NO_BACKDROP = Backdrop()


@dataclass(frozen=True, eq=False)
class Ranked:
    """Cases gathered by group, level and outcome, so that no ladder goes through the rows."""

    levels: Floats  # rising
    groups: Ints
    places: Ints  # among the levels; -1 for cases that cannot be taken
    right: Mask
    counts: Ints | None  # in a plain file
    sampling: Sampling | None
    backdrop: Backdrop
    answered: float = 1.0  # the share of all the cases that these are
    has_two: bool = False  # classes, so that `right` tells the true one

    @staticmethod
    def count(
        sureness: Floats,
        right: Mask,
        groups: Ints,
        counts: Ints | None,
        sampling: Sampling | None,
        backdrop: Backdrop = _NO_BACKDROP,
    ) -> "Ranked":
        """NaN marks a case that cannot be taken. Equal values always share a level."""
        most = _MOST_RUNGS
        if sampling and sampling.clusters is not None:
            most = min(max(_ROWS_TIMES_RUNGS // len(sureness), _FEWEST_RUNGS), most)
        levels = _levels_of(sureness, most)
        columns = [groups, _places_from_one(sureness, levels), right.view(np.int8)]
        sizes = [int(groups.max()) + 1, len(levels) + 1, 2]
        if backdrop.periods is not None:
            columns.append(backdrop.periods + 1)
            sizes.append(int(backdrop.periods.max()) + 2)
        if backdrop.sought is not None:
            columns.append(backdrop.sought.view(np.int8))
            sizes.append(2)
        if sampling:
            keys, sampling = sampling.gathered(np.ravel_multi_index(columns, sizes))
            codes: tuple[Ints, ...] = np.unravel_index(keys, sizes)
            counts = None
        else:
            codes, counts = cross_tally(columns, sizes, counts)
        own = Backdrop(
            None if backdrop.periods is None else codes[3] - 1,
            None if backdrop.sought is None else codes[-1] == 1,
        )
        return Ranked(levels, codes[0], codes[1] - 1, codes[2] == 1, counts, sampling, own)

    def take(self, entries: Mask | slice) -> "Ranked":
        return replace(
            self,
            groups=self.groups[entries],
            places=self.places[entries],
            right=self.right[entries],
            counts=None if self.counts is None else self.counts[entries],
            sampling=self.sampling and self.sampling.take(entries),
            backdrop=self.backdrop.take(entries),
        )

    def of_group(self, group: int) -> "Ranked":
        entries = slice(*self.groups.searchsorted([group, group + 1]))
        return replace(self.take(entries), answered=1.0)

    def since(self, period: int) -> Mask:
        assert self.backdrop.periods is not None
        return self.backdrop.periods >= period

    def from_level(self, level: float) -> Mask:
        return self.places >= int(self.levels.searchsorted(level))

    def at_share(self, share: float) -> "Ranked":
        """Weight those sought to be this share. No case shrinks, so few misses stay countable."""
        sought = self.backdrop.sought
        assert sought is not None
        here = self.sizes[sought].sum() / self.sizes.sum()
        if not 0 < here < 1:
            return self
        factors = np.where(sought, share / here, (1 - share) / (1 - here))
        factors /= factors.min()
        sizes = self.sizes
        old = self.sampling or Sampling(sizes, sizes, sizes, np.ones(len(sizes)), None)
        sampling = replace(
            old,
            sums=old.sums * factors,
            squares=old.squares * factors**2,
            heaviest=old.heaviest * factors,
            ceiling=old.ceiling * float(factors.max()),
            is_weighted=True,
            follows_truth=old.follows_truth or not old.is_weighted,
        )
        return replace(self, counts=None, sampling=sampling)

    def only(self, entries: Mask) -> "Ranked":
        """Let no other cases be taken."""
        return replace(self, places=np.where(entries, self.places, -1))

    @cached_property
    def sizes(self) -> Floats:
        if self.sampling:
            return self.sampling.sums
        assert self.counts is not None
        return self.counts.astype(float)

    @cached_property
    def _open(self) -> Mask:
        return self.places >= 0

    def rate(self, part: Mask, rest: Mask) -> Rate:
        if self.sampling is None:
            return Rate(int(self.sizes[part].sum()), int(self.sizes[part | rest].sum()))
        if not self.sampling.follows_truth:
            like_rest = self._open | rest
        elif self.has_two:
            like_rest = ~self.right | rest
        else:  # a mistake that the sample lacks could be of any class, and weigh as any case does
            like_rest = np.zeros_like(rest)
        return replace(self.sampling, follows_truth=False).rate(part, rest, part, like_rest)

    def accuracy(self, taken: Mask) -> Rate:
        return self.rate(taken & self.right, taken & ~self.right)

    def share(self, taken: Mask) -> Estimate:
        """Of all the cases, with those that the model did not answer."""
        share = _light(self.rate(taken, ~taken))
        if share.value is None or share.low is None or share.high is None or self.answered == 1:
            return share
        scaled = (self.answered * each for each in (share.value, share.low, share.high))
        value, low, high = scaled
        return Estimate(value, low, high, part=share.part, whole=round(share.whole / self.answered))

    def ladder(
        self, most: int = _MOST_RUNGS * 2, sparing: bool = False, among: int = 1
    ) -> AccuracyLadder:
        """With `sparing`, a rung must also leave as large a share of the wrong cases untaken.

        The promises of `among` such ladders are to hold all together.
        """
        places = np.unique(self.places[self._open])[::-1]
        if len(places) > most:
            places = places[np.linspace(0, len(places) - 1, most).round().astype(int)]
        usual = z_for(among)
        strict = z_for(among * max(self._looks(len(places)), 1))
        rungs = []
        lows = []
        strict_lows = []
        for place in places:
            progress.report()
            taken = self.places >= place
            accuracy = self.accuracy(taken)
            ceiling = self._surely_spared(taken) if sparing else 1.0
            lows.append(min(accuracy.range(usual).low, ceiling))
            strict_lows.append(min(accuracy.range(strict).low, ceiling))
            level = float(self.levels[place])
            rungs.append(Rung(level, self.share(taken), _light(accuracy), accuracy.counted.whole))
        # Taking them all is no choice among many.
        strict_lows[-1:] = lows[-1:]
        return AccuracyLadder(tuple(rungs), np.array(lows), np.array(strict_lows))

    def _surely_spared(self, taken: Mask) -> float:
        """With none of the other class to go by, nothing shows that it would be spared."""
        spared = self.rate(~taken & ~self.right, taken & ~self.right)
        return spared.range().low if spared.whole else 0.0

    def _looks(self, rungs: int) -> int:
        """Rungs share their cases, so each doubling of the cases counts as one more try."""
        cases = self.rate(self._open, np.zeros_like(self._open)).counted.whole
        doublings = math.ceil(math.log2(max(cases / _FEWEST_TO_PASS, 1)))
        looks = min(doublings, rungs, _MOST_LOOKS)
        is_clustered = self.sampling is not None and self.sampling.clusters is not None
        return looks * _CLUSTER_CAUTION if is_clustered else looks

    def telling(self) -> Telling:
        by_level = np.bincount(self.places[self._open], self.sizes[self._open])
        if np.count_nonzero(by_level) < 2:
            return Telling.ALL_ALIKE
        below = by_level.cumsum()
        upper = self.places > np.abs(below[:-1] - below[-1] / 2).argmin()
        lower = self._open & ~upper
        halves = [self.accuracy(half) for half in (upper, lower)]
        gap = difference_range(*halves)
        if gap.low > 0:
            return Telling.BETTER
        return Telling.WORSE if gap.high < 0 else Telling.NO_SIGN


def _light(rate: Rate) -> Estimate:
    """Drop the totals by cluster, which hundreds of rungs could not all keep."""
    return replace(rate.estimate(), rate=None)


def _levels_of(sureness: Floats, most: int) -> Floats:
    """Return some of the values, the lowest among them, whatever the cases' outcomes."""
    known = sureness[~np.isnan(sureness)]
    if not len(known):
        return known
    sample = known
    if len(known) > _ROWS_FOR_LEVELS:
        sample = np.random.default_rng(0).choice(known, _ROWS_FOR_LEVELS)
    levels = np.unique(sample)
    if len(levels) > most:
        shares = np.concatenate([np.linspace(0, 1, most), _END_SHARES, 1 - _END_SHARES])
        levels = np.quantile(sample, shares, method="lower")
    return np.union1d(levels, [known.min()])


def _places_from_one(sureness: Floats, levels: Floats) -> Ints:
    places = np.zeros(len(sureness), np.int16)
    for start in range(0, len(sureness), _SLICE):
        progress.report()
        values = sureness[start : start + _SLICE]
        found = levels.searchsorted(values, "right")
        places[start : start + _SLICE] = np.where(np.isnan(values), 0, found)
    return places
