"""What a rate rests on, when rows carry weights or several belong to one patient or the like."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.stats.arrays import Floats, Ints

_NO_SPREAD = 1e-12
_UNSEEN_PART = 0.5  # of a cluster of typical size


class ByCluster(NamedTuple):
    """The clusters that hold some cases, with how many and their summed weights."""

    codes: Ints
    cases: Floats
    sums: Floats

    def gathered(self) -> "ByCluster":
        """Add up the entries that share a code."""
        cases = np.bincount(self.codes, self.cases).astype(float)
        filled = np.flatnonzero(cases)
        sums = np.bincount(self.codes, self.sums).astype(float)
        return ByCluster(filled, cases[filled], sums[filled])

    def shares_with(self, other: "ByCluster") -> tuple[Floats, Floats]:
        """Return this side's sums and those of both sides, for each cluster that either has."""
        size = int(max(self.codes.max(initial=0), other.codes.max(initial=0))) + 1
        own = np.bincount(self.codes, self.sums, size).astype(float)
        is_filled = np.zeros(size, bool)
        is_filled[self.codes[self.cases != 0]] = is_filled[other.codes[other.cases != 0]] = True
        filled = np.flatnonzero(is_filled)
        return own[filled], (own + np.bincount(other.codes, other.sums, size))[filled]

    def joined(self, other: "ByCluster", times: float = 1) -> "ByCluster":
        """Add a multiple of another side."""
        return ByCluster(
            np.concatenate([self.codes, other.codes]),
            np.concatenate([self.cases, times * other.cases]),
            np.concatenate([self.sums, times * other.sums]),
        ).gathered()


@dataclass(frozen=True, eq=False)
class Portion:
    """The cases that a rate counts, or those that it does not."""

    cases: int  # as counted in the file
    total: float  # of their weights
    squares: float
    heaviest: float  # the largest weight that a case on this side could have
    clusters: ByCluster | None

    def __sub__(self, other: "Portion") -> "Portion":
        clusters = None
        if self.clusters and other.clusters:
            clusters = self.clusters.joined(other.clusters, times=-1)
        if self.cases == other.cases:
            return Portion(0, 0.0, 0.0, self.heaviest, clusters)
        return Portion(
            self.cases - other.cases,
            self.total - other.total,
            self.squares - other.squares,
            self.heaviest,
            clusters,
        )

    @property
    def typical_weight(self) -> float:
        """One more case of the largest weight is allowed for, since the sample may lack any."""
        return (self.squares + self.heaviest**2) / (self.total + self.heaviest)


class Effective(NamedTuple):
    """The independent, equal cases that would tell as much, and what one on each side weighs."""

    part: float
    rest: float
    part_weight: float = 1.0
    rest_weight: float = 1.0
    degrees: int | None = None  # of freedom, with clusters

    @property
    def whole(self) -> float:
        return self.part + self.rest

    @property
    def value(self) -> float:
        return self.weighted(self.part / self.whole)

    def moved(self, cases: float) -> "Effective":
        """Move some cases from the rest to the part, as far as there are any."""
        cases = min(max(cases, -self.part), self.rest)
        return self._replace(part=self.part + cases, rest=self.rest - cases)

    def weighted(self, share: float) -> float:
        """Turn a share of the effective cases into the rate that it stands for."""
        part = share * self.part_weight
        return part / (part + (1 - share) * self.rest_weight)

    def unweighted(self, rate: float) -> float:
        part = rate / self.part_weight
        return part / (part + (1 - rate) / self.rest_weight)

    def ends(self, reach: float) -> tuple[float, float]:
        """Return Wilson's score interval, at so many standard errors."""
        widened = self.whole + reach * reach
        centre = (self.part + reach * reach / 2) / widened
        variance = self.part * self.rest / self.whole
        spread = reach * math.sqrt(variance + reach * reach / 4) / widened
        low = centre - spread if self.part else 0.0
        high = centre + spread if self.rest else 1.0
        if self.part_weight == self.rest_weight:
            return low, high
        return self.weighted(low), self.weighted(high)


@dataclass(frozen=True, eq=False)
class RateBasis:
    part: Portion
    rest: Portion
    is_weighted: bool

    def __sub__(self, other: "RateBasis") -> "RateBasis":
        return RateBasis(self.part - other.part, self.rest - other.rest, self.is_weighted)

    def swapped(self) -> "RateBasis":
        return RateBasis(self.rest, self.part, self.is_weighted)

    @property
    def cases(self) -> int:
        return self.part.cases + self.rest.cases

    @property
    def total(self) -> float:
        return self.part.total + self.rest.total

    @property
    def value(self) -> float:
        return self.part.total / self.total

    @cached_property
    def units(self) -> int:
        """How many clusters the cases are in or, without clusters, how many cases there are."""
        if not self.part.clusters or not self.rest.clusters:
            return self.cases
        return len(self.part.clusters.joined(self.rest.clusters).codes)

    @cached_property
    def effective(self) -> Effective:
        part_weight = self.part.typical_weight
        rest_weight = self.rest.typical_weight
        part = self.part.total / part_weight
        rest = self.rest.total / rest_weight
        if not self.part.clusters or not self.rest.clusters or not self.cases:
            return Effective(part, rest, part_weight, rest_weight)
        parts, wholes = self.part.clusters.shares_with(self.rest.clusters)
        degrees = round(even_count(wholes)) - 1
        alike = self._cases_worth_one(parts, wholes, part + rest) if degrees else 1
        return Effective(part / alike, rest / alike, part_weight, rest_weight, degrees)

    def _cases_worth_one(self, parts: Floats, wholes: Floats, effective_cases: float) -> float:
        """Set the jackknife's variance between the clusters against that of independent cases."""
        value, clusters = self.value, len(wholes)
        residuals = (parts - value * wholes) / (1 - wholes / self.total)
        between = float(residuals @ residuals) * (clusters - 1) / clusters
        apart = self.part.squares * (1 - value) ** 2 + self.rest.squares * value**2
        if between <= _NO_SPREAD * apart:
            return max(effective_cases / even_count(wholes), 1.0)
        # Errors bunch in a few clusters, which the sample may lack: allow for one more.
        unseen = _UNSEEN_PART * self.total / even_count(wholes)
        rarer = self.part if value < 0.5 else self.rest
        return max((between + unseen**2) / (apart + unseen * rarer.typical_weight), 1.0)


def even_count(sizes: Floats) -> float:
    """Return how many clusters of one size are worth as much as these (Kish)."""
    return float(sizes.sum() ** 2 / (sizes @ sizes))
