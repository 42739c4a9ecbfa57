"""Accuracy against the share of cases taken, from the surest down, and how far down is safe."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core import progress
from core.stats.arrays import Floats, Ints, Mask, cross_tally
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


class Rung(NamedTuple):
    """The cases that are at least this sure."""

    level: float
    share: Estimate  # of all the cases
    accuracy: Estimate

    @property
    def mistakes(self) -> int:
        return self.accuracy.whole - self.accuracy.part


class Telling(Enum):
    """How the surer half of the cases fares against the other."""

    BETTER = auto()
    NO_SIGN = auto()
    WORSE = auto()
    ALL_ALIKE = auto()  # there is only one level


@dataclass(frozen=True, eq=False)
class AccuracyLadder:
    rungs: tuple[Rung, ...]
    lows: Floats  # the low end of each rung's likely range
    strict_lows: Floats  # the same, allowing for the many rungs that are tried

    def reach(self, wanted: float) -> Rung | None:
        """Return the largest share whose range stays at or above `wanted`.

        Among many rungs one would pass by luck. So some rung must pass strictly, and from the
        last that does, the share grows only until the first rung that fails.
        """
        footholds = np.flatnonzero(self.strict_lows >= wanted)
        if not len(footholds):
            return None
        start = int(footholds[-1])
        failures = np.flatnonzero(self.lows[start:] < wanted)
        return self.rungs[start + int(failures[0]) - 1 if len(failures) else -1]

    def seems_to_reach(self, wanted: float) -> bool:
        """Whether some rung is right that often in this file, whatever its range."""
        return any((rung.accuracy.value or 0) >= wanted for rung in self.rungs)

    @property
    def most_promised(self) -> float:
        return float(self.strict_lows.max(initial=0))


@dataclass(frozen=True, eq=False)
class Ranked:
    """Cases gathered by group, level and outcome, so that no ladder goes through the rows."""

    levels: Floats  # rising
    groups: Ints
    places: Ints  # among the levels; -1 for cases that cannot be taken
    right: Mask
    counts: Ints | None  # in a plain file
    sampling: Sampling | None

    @staticmethod
    def count(
        sureness: Floats, right: Mask, groups: Ints, counts: Ints | None, sampling: Sampling | None
    ) -> "Ranked":
        """NaN marks a case that cannot be taken. Equal values always share a level."""
        most = _MOST_RUNGS
        if sampling and sampling.clusters is not None:
            most = min(max(_ROWS_TIMES_RUNGS // len(sureness), _FEWEST_RUNGS), most)
        levels = _levels_of(sureness, most)
        columns = [groups, _places_from_one(sureness, levels), right.view(np.int8)]
        sizes = [int(groups.max()) + 1, len(levels) + 1, 2]
        if sampling:
            keys, sampling = sampling.gathered(np.ravel_multi_index(columns, sizes))
            codes: tuple[Ints, ...] = np.unravel_index(keys, sizes)
            counts = None
        else:
            codes, counts = cross_tally(columns, sizes, counts)
        return Ranked(levels, codes[0], codes[1] - 1, codes[2] == 1, counts, sampling)

    def of_group(self, group: int) -> "Ranked":
        rows = slice(*self.groups.searchsorted([group, group + 1]))
        return Ranked(
            self.levels,
            self.groups[rows],
            self.places[rows],
            self.right[rows],
            None if self.counts is None else self.counts[rows],
            self.sampling and self.sampling.take(rows),
        )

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
        # A mistake that the sample lacks could be of any class, and so weigh as any case does.
        like_rest = np.zeros_like(rest) if self.sampling.follows_truth else self._open | rest
        return replace(self.sampling, follows_truth=False).rate(part, rest, part, like_rest)

    def ladder(self, most: int = _MOST_RUNGS * 2, sparing: bool = False) -> AccuracyLadder:
        """With `sparing`, a rung must also leave as large a share of the wrong cases untaken."""
        places = np.unique(self.places[self._open])[::-1]
        if len(places) > most:
            places = places[np.linspace(0, len(places) - 1, most).round().astype(int)]
        strict = z_for(self._looks(len(places)))
        rungs = []
        lows = []
        strict_lows = []
        for place in places:
            progress.report()
            taken = self.places >= place
            accuracy = self.rate(taken & self.right, taken & ~self.right)
            spared = self.rate(~taken & ~self.right, taken & ~self.right) if sparing else None
            ceiling = spared.range().low if spared and spared.whole else 1.0
            lows.append(min(accuracy.range().low, ceiling))
            strict_lows.append(min(accuracy.range(strict).low, ceiling))
            share = _light(self.rate(taken, ~taken))
            level = float(self.levels[place])
            rungs.append(Rung(level, share, _light(accuracy)))
        # Taking them all is no choice among many.
        strict_lows[-1:] = lows[-1:]
        return AccuracyLadder(tuple(rungs), np.array(lows), np.array(strict_lows))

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
        halves = [self.rate(half & self.right, half & ~self.right) for half in (upper, lower)]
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
