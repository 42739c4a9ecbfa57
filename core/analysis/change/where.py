"""The group in which a change lies, or whose changed share accounts for it.

Every condition on every candidate column is screened, and the likeliest are then tested at a level
that allows for all of them.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core import progress
from core.analysis.change.ledger import Ledger, TimedCases
from core.analysis.change.shifts import Shift, shift_in
from core.analysis.groups import FEWEST_PER_RATE
from core.analysis.spots.candidates import Candidates
from core.analysis.spots.traits import Condition, Relation, Trait, meeting
from core.analysis.task import ErrorKind
from core.stats.arrays import Floats, Ints
from core.stats.level import LEVEL
from core.stats.rates import Rate
from core.stats.student import student_p

_MOST_TESTED = 3
_LEAST_EXPLAINED = 0.7  # of a change, for the mix of groups to account for it
_LEAST_IN_COMMON = 0.2  # of the cases: a column that merely follows the date explains nothing
_EDGE_OF_THE_WEAK = 0.02  # of two conditions that explain as much, the weak group is named


class Concentrated(NamedTuple):
    """The change is clearly larger in the group than elsewhere."""

    condition: Condition
    inside: Shift
    outside: Shift


class Regrouped(NamedTuple):
    """Nothing clearly changed in the group or outside it: only the group's share did."""

    condition: Condition
    earlier_share: float  # of the cases that the rate rests on
    later_share: float
    inside: float  # the error rate, over all the periods
    outside: float


Seat = Concentrated | Regrouped  # of a change


class _Suspect(NamedTuple):
    trait: Trait
    condition: Condition
    standing_out: float  # roughly a z
    explained: float


@dataclass(frozen=True, eq=False)
class SeatSearch:
    cases: TimedCases
    candidates: Candidates

    def seat_of(self, shift: Shift) -> Seat | None:
        suspects = list(self._screened(shift))
        level = LEVEL / max(len(suspects), 1)
        for suspect in sorted(suspects, key=lambda each: -each.explained)[:_MOST_TESTED]:
            if suspect.explained < _LEAST_EXPLAINED:
                break
            if found := _regrouped(self._split(suspect, shift), suspect.condition, shift, level):
                return found
        for suspect in sorted(suspects, key=lambda each: -each.standing_out)[:_MOST_TESTED]:
            if suspect.standing_out <= 0 or student_p(suspect.standing_out, None) > LEVEL:
                break
            if place := _concentrated(self._split(suspect, shift), suspect.condition, shift, level):
                return place
        return self._class_behind(shift) if shift.kind is ErrorKind.MISTAKES else None

    def _class_behind(self, shift: Shift) -> Seat | None:
        """With no class sought, the change may lie in one true class."""
        model = self.cases.model
        ledger = self.cases.ledger().during(shift.contrast.span)
        before, after = (
            ledger.card(span).confusion.margins
            for span in (shift.contrast.earlier, shift.contrast.later)
        )
        recalls = np.divide(before.hits, np.maximum(before.actual, 1))
        lost = (recalls * after.actual - after.hits) * shift.gap
        index = int(lost.argmax())
        column = model.cases.plans[0].truth
        if not column:
            return None
        condition = Condition(column, Relation.IS, ledger.labels[index], range(0))
        split = replace(ledger, inside=ledger.truths == index)
        return _concentrated(split, condition, shift, LEVEL / len(ledger.labels))

    def _split(self, suspect: _Suspect, shift: Shift) -> Ledger:
        progress.report()
        inside = meeting(suspect.condition, suspect.trait.bins_of_all_cases)
        return self.cases.ledger(inside).during(shift.contrast.span)

    def _screened(self, shift: Shift) -> Iterator[_Suspect]:
        rows = self.candidates.rows
        truths, answers = (codes[rows] for codes in self.cases.model.codes())
        rests, is_error = self.cases.model.task.sides(shift.kind, truths, answers)
        is_later = np.isin(self.cases.periods[rows], shift.contrast.later)
        taken = rests & (is_later | np.isin(self.cases.periods[rows], shift.contrast.earlier))
        cell = (2 * is_later + is_error)[taken]
        weights = self._weights(rows[taken])
        for trait in self.candidates.traits:
            progress.report()
            keys = 4 * trait.bins[taken].astype(np.int64) + cell
            by_bin = np.bincount(keys, weights, 4 * trait.width).reshape(-1, 2, 2)
            inside = np.tensordot(trait.membership, by_bin, 1)
            outside = by_bin.sum(axis=0) - inside
            standing_out = _standing_out(_Tables(inside), _Tables(outside), shift.gap)
            explained = _explained(_Tables(inside), _Tables(outside))
            for at, condition in enumerate(trait.conditions):
                yield _Suspect(trait, condition, standing_out[at], explained[at])

    def _weights(self, rows: Ints) -> Floats | None:
        """Scaled to the number of cases, which is near enough for screening."""
        sampling, counts = self.cases.sampling, self.cases.model.cases.counts
        if sampling is None:
            return None if counts is None else counts[rows].astype(float)
        sums = sampling.sums[rows]
        return sums * float(sampling.cases[rows].sum() / max(sums.sum(), 1))


@dataclass(frozen=True, eq=False)
class _Tables:
    """For each condition: the earlier and the later cases, each as right and wrong."""

    cells: Floats

    @property
    def sizes(self) -> Floats:
        sizes: Floats = self.cells.sum(axis=2)
        return sizes

    @property
    def rates(self) -> Floats:
        return self.cells[:, :, 1] / np.maximum(self.sizes, 1e-9)

    @property
    def odds_gaps(self) -> Floats:
        logs = np.log(np.maximum(self.cells, 0) + 0.5)
        gaps: Floats = logs[:, 1, 1] - logs[:, 1, 0] - logs[:, 0, 1] + logs[:, 0, 0]
        return gaps

    @property
    def odds_variances(self) -> Floats:
        variances: Floats = (1 / (np.maximum(self.cells, 0) + 0.5)).sum(axis=(1, 2))
        return variances


def _standing_out(inside: _Tables, outside: _Tables, gap: float) -> Floats:
    spread = np.sqrt(inside.odds_variances + outside.odds_variances)
    z = math.copysign(1, gap) * (inside.odds_gaps - outside.odds_gaps) / spread
    is_wider = (np.diff(inside.rates) - np.diff(outside.rates))[:, 0] * gap > 0
    is_enough = np.minimum(inside.sizes, outside.sizes).min(axis=1) >= FEWEST_PER_RATE
    return np.where(is_wider & is_enough, z, 0.0)


def _explained(inside: _Tables, outside: _Tables) -> Floats:
    """Return the part of the change that the group's share would bring about on its own."""
    both = _Tables(inside.cells + outside.cells)
    change = np.diff(both.rates)[:, 0]
    growth = np.diff(inside.sizes / np.maximum(both.sizes, 1e-9))[:, 0]
    own, others = (
        _Tables(side.cells.sum(axis=1, keepdims=True)).rates[:, 0] for side in (inside, outside)
    )
    explained = np.minimum(growth * (own - others) / np.where(change == 0, np.inf, change), 1)
    in_common = np.maximum(*((side.sizes / both.sizes).min(axis=1) for side in (inside, outside)))
    return np.where(
        in_common >= _LEAST_IN_COMMON, explained + _EDGE_OF_THE_WEAK * (own > others), 0
    )


def _regrouped(ledger: Ledger, condition: Condition, shift: Shift, level: float) -> Seat | None:
    contrast, kind = shift.contrast, shift.kind
    within = ledger.timed_errors(kind, within_groups=True)
    left = shift.later.value - within.at_mix_of(contrast.later, contrast.earlier)
    if within.drift(contrast.scores).p < LEVEL or left / shift.gap > 1 - _LEAST_EXPLAINED:
        return None
    sides = [ledger.only(ledger.inside), ledger.only(~ledger.inside)]
    if any(shift_in(side, kind, contrast, LEVEL / len(sides)).is_clear for side in sides):
        return None
    resting = ledger.only(ledger.resting(kind))
    if resting.timed_share(resting.inside).drift(contrast.scores).p >= level:
        return None
    earlier = resting.share(resting.inside, contrast.earlier)
    later = resting.share(resting.inside, contrast.later)
    inside, outside = (side.errors(kind, contrast.span).value for side in sides)
    return Regrouped(condition, earlier, later, inside, outside)


def _concentrated(ledger: Ledger, condition: Condition, shift: Shift, level: float) -> Seat | None:
    """A change of one size everywhere looks uneven in points or in odds, but never in both."""
    inside = shift_in(ledger.only(ledger.inside), shift.kind, shift.contrast, LEVEL)
    outside = shift_in(ledger.only(~ledger.inside), shift.kind, shift.contrast, LEVEL)
    if not inside.drift or not outside.drift or not inside.is_clear or inside.gap * shift.gap < 0:
        return None
    own, others = _Move.of(inside), _Move.of(outside)
    in_points = (own.points - others.points) / math.hypot(own.points_error, others.points_error)
    in_odds = (own.odds - others.odds) / math.hypot(own.odds_error, others.odds_error)
    z = min(each * math.copysign(1, shift.gap) for each in (in_points, in_odds))
    if z <= 0 or student_p(z, inside.drift.degrees) / 2 >= level:
        return None
    return Concentrated(condition, inside, outside)


class _Move(NamedTuple):
    """A shift's size on two scales, each with its standard error."""

    points: float
    points_error: float
    odds: float  # as a logarithm
    odds_error: float

    @staticmethod
    def of(shift: Shift) -> "_Move":
        before, before_error = _tempered(shift.earlier, shift.expected)
        after, after_error = _tempered(shift.later, shift.later.value)
        return _Move(
            after - before,
            math.hypot(before * (1 - before) * before_error, after * (1 - after) * after_error),
            math.log(after / (1 - after) * (1 - before) / before),
            math.hypot(before_error, after_error),
        )


def _tempered(rate: Rate, value: float) -> tuple[float, float]:
    """Add half a case to each side. Return the rate, and the standard error of its log odds."""
    effective = rate.effective
    part = effective.unweighted(value) * effective.whole + 0.5
    rest = effective.whole + 1 - part
    return effective.weighted(part / (part + rest)), math.sqrt(1 / part + 1 / rest)
