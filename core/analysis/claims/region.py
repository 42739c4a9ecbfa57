"""All the matrices that fit some linear conditions, held by the corners of their region.

A point is the four cells and a divisor, all whole numbers, so the arithmetic is exact. A divisor
of 0 marks a direction in which the region has no end. The corners are kept up to date by the
double description method.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from core.analysis.claims.figures import (
    CASES,
    COUNTS,
    RECALL,
    SPECIFICITY,
    CellSum,
    QuotedClaim,
    QuotedRatio,
    QuotedSummary,
    Summaries,
)
from core.names.printed_shares import PrintedShare

_AXES = 5
_ROUNDS_OF_TRIMMING = 3
_STEPS = 100_000  # into which a share is cut
FLOAT_NOISE = 1e-12


class CellBound(NamedTuple):
    """A sum of cells is at least some number."""

    cells: CellSum
    least: int


class Extremes(NamedTuple):
    low: float
    high: float


class _Corner(NamedTuple):
    cells: tuple[int, ...]
    divisor: int
    walls: frozenset[int]  # the conditions that it only just meets, by number

    def sum_of(self, cells: CellSum) -> int:
        return sum(times * cell for times, cell in zip(cells, self.cells, strict=True))

    def slack(self, condition: CellBound) -> int:
        return self.sum_of(condition.cells) - condition.least * self.divisor


def at_most(cells: CellSum, most: int) -> CellBound:
    return CellBound(tuple(-times for times in cells), -most)


def exactly(cells: CellSum, number: int) -> list[CellBound]:
    return [CellBound(cells, number), at_most(cells, number)]


def _above(ratio: QuotedRatio, bound: Fraction) -> CellSum:
    """Return a sum that has the sign of the ratio less the bound."""
    pairs = zip(ratio.part, ratio.whole, strict=True)
    return tuple(part * bound.denominator - whole * bound.numerator for part, whole in pairs)


def _conditions_of(claim: QuotedClaim) -> Iterator[CellBound]:
    yield CellBound(CASES.cells, 1)
    for count, number in claim.counts.items():
        yield from exactly(count.cells, number)
    if claim.summaries:
        yield from (CellBound(ratio.whole, 1) for ratio in (RECALL, SPECIFICITY))
    for ratio, share in claim.ratios.items():
        yield CellBound(ratio.whole, 1)  # a figure that was quoted is defined
        yield CellBound(_above(ratio, share.low), 0)
        yield at_most(_above(ratio, share.high), 0)


def _room_left(
    summary: QuotedSummary, share: PrintedShare, ratio: QuotedRatio, other: Extremes
) -> list[CellBound]:
    """Limit recall or specificity by a summary of both, given the other's limits."""

    def is_enough(step: int) -> bool:
        return bool(summary.most(step / _STEPS, other.high) >= share.low - FLOAT_NOISE)

    def is_too_much(step: int) -> bool:
        return bool(summary.least(step / _STEPS, other.low) > share.high + FLOAT_NOISE)

    low = Fraction(bisect_left(range(_STEPS + 2), True, key=is_enough) - 1, _STEPS)
    high = Fraction(bisect_left(range(_STEPS), True, key=is_too_much), _STEPS)
    return [CellBound(_above(ratio, low), 0), at_most(_above(ratio, high), 0)]


@dataclass(frozen=True)
class FittingRegion:
    conditions: tuple[CellBound, ...]
    _corners: tuple[_Corner, ...]
    summaries: Summaries  # these are not linear, so the region only encloses what fits them

    @staticmethod
    def of(claim: QuotedClaim) -> "FittingRegion":
        """Return the region in which cases may be split into fractions."""
        corners = []
        for axis in range(_AXES):
            *cells, divisor = (int(other == axis) for other in range(_AXES))
            corners.append(_Corner(tuple(cells), divisor, frozenset(range(_AXES)) - {axis}))
        region = FittingRegion((), tuple(corners), claim.summaries)
        return region.meeting(*_conditions_of(claim))._narrowed()

    @property
    def is_empty(self) -> bool:
        return not any(corner.divisor for corner in self._corners)

    @property
    def corner_matrices(self) -> list[list[float]]:
        finite = (corner for corner in self._corners if corner.divisor)
        return [[cell / corner.divisor for cell in corner.cells] for corner in finite]

    def meeting(self, *conditions: CellBound) -> "FittingRegion":
        corners = self._corners
        for wall, condition in enumerate(conditions, start=_AXES + len(self.conditions)):
            corners = tuple(_cut(corners, condition, wall))
        return FittingRegion(self.conditions + conditions, corners, self.summaries)

    def _narrowed(self) -> "FittingRegion":
        region = self
        for summary, share in self.summaries.items():
            for ratio, other in ((RECALL, SPECIFICITY), (SPECIFICITY, RECALL)):
                if not region.is_empty and (limits := region.extremes(other)):
                    for condition in _room_left(summary, share, ratio, limits):
                        region = region._cut_by(condition)
        return region

    def trimmed(self) -> "FittingRegion":
        """Cut off edges that hold no whole count. No whole matrix is lost."""
        region = self
        for count in COUNTS * _ROUNDS_OF_TRIMMING:
            if region.is_empty:
                break
            least, most = region.whole_values(count.cells)
            region = region._cut_by(CellBound(count.cells, least))
            if most is not None:
                region = region._cut_by(at_most(count.cells, most))
        return region._narrowed()

    def _cut_by(self, condition: CellBound) -> "FittingRegion":
        is_met = all(corner.slack(condition) >= 0 for corner in self._corners)
        return self if is_met else self.meeting(condition)

    def whole_values(self, cells: CellSum) -> tuple[int, int | None]:
        """Return the least and the most that a count can be. None is no limit."""
        values = [
            Fraction(each.sum_of(cells), each.divisor) for each in self._corners if each.divisor
        ]
        is_endless = any(each.sum_of(cells) for each in self._corners if not each.divisor)
        return math.ceil(min(values)), None if is_endless else math.floor(max(values))

    def extremes(self, ratio: QuotedRatio) -> Extremes | None:
        """None if the ratio is nowhere defined. A ratio of sums has its extremes at corners."""
        values = [
            corner.sum_of(ratio.part) / whole
            for corner in self._corners
            if (whole := corner.sum_of(ratio.whole))
        ]
        return Extremes(min(values), max(values)) if values else None


def _cut(corners: tuple[_Corner, ...], condition: CellBound, wall: int) -> Iterator[_Corner]:
    """Keep the corners that meet a condition, and add one wherever its wall crosses an edge."""
    outside = [corner for corner in corners if corner.slack(condition) < 0]
    for corner in corners:
        slack = corner.slack(condition)
        if slack == 0:
            yield corner._replace(walls=corner.walls | {wall})
        elif slack > 0:
            yield corner
            for other in outside:
                shared = corner.walls & other.walls
                is_edge = sum(shared <= each.walls for each in corners) == 2
                if is_edge:
                    yield _crossing(corner, other, condition, shared | {wall})


def _crossing(
    inside: _Corner, outside: _Corner, condition: CellBound, walls: frozenset[int]
) -> _Corner:
    ends = zip((*inside.cells, inside.divisor), (*outside.cells, outside.divisor), strict=True)
    above, below = inside.slack(condition), -outside.slack(condition)
    point = [first * below + second * above for first, second in ends]
    common = math.gcd(*point)
    *cells, divisor = (value // common for value in point)
    return _Corner(tuple(cells), divisor, walls)
