"""Where a model goes wrong more often than chance, and the number of tries, can explain."""

import math
from dataclasses import dataclass, field, replace
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from core import progress
from core.analysis.evaluation import Evaluation
from core.analysis.groups import FEWEST_PER_RATE, GroupAnalysis
from core.analysis.spots.candidates import Candidates
from core.analysis.spots.evidence import Contrast, ErrorRows
from core.analysis.spots.repeats import repeats_among
from core.analysis.spots.scan import Clause, Exposed, Lead, Levels, leads
from core.analysis.spots.screening import Unfit
from core.analysis.spots.traits import FEWEST_IN_A_SPOT, Condition, meeting
from core.analysis.task import ErrorKind
from core.dataset.group_column import BLANK
from core.names.headers import tokens
from core.stats.arrays import Mask
from core.stats.rates import Rate
from core.text import tidy

MOST_SPOTS = 3
_MOST_LEADS_TESTED = 12
_LEAST_PROMISE = -5.0  # further under, no lead passes its test
_LEAST_RATIO = 1.25  # of the two rates, or else
_LEAST_GAP = 0.1
_POWER = 0.8
_PARTS = (10, 3)  # a tenth of the cases, or else a third


@dataclass(frozen=True, eq=False)
class WeakSpot:
    """Its figures are counted on all the cases."""

    kind: ErrorKind
    conditions: tuple[Condition, ...]
    inside: Mask = field(repr=False)
    own: Rate
    against: Rate  # everywhere else
    like_for_like: float | None  # the rate elsewhere at the spot's mix of classes, if there is one
    share_of_cases: float
    promise: float

    @property
    def columns(self) -> list[str]:
        return sorted(condition.column for condition in self.conditions)

    @property
    def share_of_errors(self) -> float:
        own = self.own.value * self.own.total
        return own / (own + self.against.value * self.against.total)

    def is_shown_by(self, groups: GroupAnalysis) -> bool:
        """Whether the user's own grouping has found the same gap."""
        condition, *others = self.conditions
        if others or tokens(condition.column) != tokens(groups.column):
            return False
        worse = [gap for gap in groups.findings if gap.kind is self.kind and gap.width > 0]
        if not isinstance(condition.value, str):  # its bands are cut at other numbers
            return bool(worse)
        return any(gap.group.name == (tidy(condition.value) or BLANK) for gap in worse)


class Reach(NamedTuple):
    """How bad a spot must be for the search to find it four times in five."""

    kind: ErrorKind
    overall: Rate
    one_in: int = 0  # the spot holds one in so many of the cases
    rate: float | None = None  # None: there are too few cases to tell


@dataclass(frozen=True, eq=False)
class SpotSearch:
    columns: tuple[str, ...] = ()  # those that were searched
    unfit: dict[str, Unfit] = field(default_factory=dict)
    rows_searched: int | None = None  # None: all
    spots: tuple[WeakSpot, ...] = ()
    reaches: tuple[Reach, ...] = ()
    could_read: bool = True  # False when the file has changed or gone since it was opened

    @property
    def was_due(self) -> bool:
        """Whether the file has any column without a role."""
        return bool(self.columns or self.unfit) or not self.could_read


def find_spots(model: Evaluation, candidates: Candidates) -> SpotSearch:
    """`candidates` must be rid of the columns that repeat this model's results."""
    if not candidates.traits:
        return SpotSearch(unfit=candidates.unfit)
    kinds = model.task.watched_kinds
    levels = Levels.of(candidates.traits, len(kinds))
    spots: list[WeakSpot] = []
    reaches = []
    each_kind = [ErrorRows.of(model, kind, candidates.rows) for kind in kinds]
    for errors in _with_repeats(each_kind, candidates):
        spots += _spots_of(model, candidates, errors, levels)
        reaches.append(_reach(model, errors, levels))
    return SpotSearch(
        tuple(trait.name for trait in candidates.traits),
        candidates.unfit,
        len(candidates.rows) if candidates.is_share else None,
        tuple(sorted(spots, key=lambda spot: -spot.promise)[:MOST_SPOTS]),
        tuple(reaches),
    )


def _with_repeats(each_kind: list[ErrorRows], candidates: Candidates) -> list[ErrorRows]:
    """Where the file names no clusters, the copies of a row are one."""
    if candidates.cases.clusters is not None:
        return each_kind
    codes = repeats_among(candidates, np.any([each.is_error for each in each_kind], axis=0))
    if codes is None:
        return each_kind
    return [replace(each, sampling=replace(each.sampled, clusters=codes)) for each in each_kind]


def _spots_of(
    model: Evaluation, candidates: Candidates, errors: ErrorRows, levels: Levels
) -> list[WeakSpot]:
    """Each further spot must stand out among the rows that the earlier ones leave."""
    rows = np.flatnonzero(errors.is_exposed)
    sampling = errors.sampled.take(rows)
    exposed = Exposed(
        rows, errors.truth[rows], errors.is_error[rows], sampling.sums, sampling.squares
    )
    left = np.ones(len(errors.truth), bool)
    spots: list[WeakSpot] = []
    while len(spots) < MOST_SPOTS:
        found = leads(candidates.traits, exposed.take(left[rows]), levels)
        for lead in _worth_testing(found):
            progress.report()
            if not _holds(lead, errors, left, levels):
                continue
            if spot := _counted(lead, model, errors.kind):
                spots.append(spot)
                left &= ~_place(lead.clauses)
                break
        else:
            break
    return spots


def _worth_testing(found: list[Lead]) -> list[Lead]:
    """A strong column makes every pair with it look good, so single columns get their own turns."""
    likely = [lead for lead in found if lead.promise > _LEAST_PROMISE]
    likely.sort(key=lambda lead: -lead.promise)
    singles = [lead for lead in likely if len(lead.clauses) == 1][:_MOST_LEADS_TESTED]
    pairs = [lead for lead in likely if len(lead.clauses) == 2][:_MOST_LEADS_TESTED]
    return sorted(singles + pairs, key=lambda lead: -lead.promise)


def _place(clauses: tuple[Clause, ...]) -> Mask:
    inside: Mask = np.all([meeting(each.condition, each.trait.bins) for each in clauses], axis=0)
    return inside


def _holds(lead: Lead, errors: ErrorRows, left: Mask, levels: Levels) -> bool:
    """A pair gives way to one of its conditions, if that holds alone and the other adds nothing."""
    place = _place(lead.clauses)
    inside = place & left
    # Mostly the same errors as an earlier spot's would be that spot told again.
    if 2 * errors.cases_in(inside & errors.is_error) <= errors.cases_in(place & errors.is_error):
        return False
    if not _stands_out(errors.like_for_like(inside, left & ~place), lead.level):
        return False
    if len(lead.clauses) == 1:
        return True
    for clause in lead.clauses:
        wider = left & _place((clause,))
        other_is_needed = errors.like_for_like(inside, wider & ~place).p_value < levels.single
        alone = errors.like_for_like(wider, left & ~wider)
        if not other_is_needed and _stands_out(alone, levels.single):
            return False
    return True


def _stands_out(contrast: Contrast, level: float) -> bool:
    return _matters(contrast) and contrast.p_value < level


def _matters(contrast: Contrast) -> bool:
    own, against = contrast
    if min(own.units, against.units) < FEWEST_PER_RATE or own.value <= against.value:
        return False
    return own.value >= _LEAST_RATIO * against.value or own.value >= against.value + _LEAST_GAP


def _counted(lead: Lead, model: Evaluation, kind: ErrorKind) -> WeakSpot | None:
    """Return None for a place that is too small to name, or no worse than the rest as it stands."""
    errors = ErrorRows.of(model, kind)
    inside = np.ones(len(errors.truth), bool)
    for trait, condition in lead.clauses:
        inside &= meeting(condition, trait.bins_of_all_cases)
    sampling = errors.sampling
    units = sampling.units(inside) if sampling else errors.cases_in(inside)
    contrast = errors.contrast(inside, ~inside)
    if units < FEWEST_IN_A_SPOT or not _matters(contrast):
        return None
    like_for_like = errors.elsewhere_at_the_mix_of(inside)
    if sampling:
        share = float(sampling.sums[inside].sum() / sampling.sums.sum())
    else:
        share = units / model.confusion.whole.total
    conditions = tuple(clause.condition for clause in lead.clauses)
    return WeakSpot(kind, conditions, inside, *contrast, like_for_like, share, lead.promise)


def _reach(model: Evaluation, errors: ErrorRows, levels: Levels) -> Reach:
    """Go by the arcsine rule for the power of a test on two rates, at the stricter level."""
    overall = model.error_rate(errors.kind)
    everyone = np.ones(len(errors.truth), bool)
    searched = errors.rate(everyone)
    if not searched.whole:
        return Reach(errors.kind, overall)
    normal = NormalDist()
    needed = normal.inv_cdf(_POWER) - normal.inv_cdf(levels.pair / 2)
    units = errors.sampled.units(everyone)
    for one_in in _PARTS:
        inside = searched.effective.whole / one_in
        if units / one_in < FEWEST_IN_A_SPOT or searched.units / one_in < FEWEST_PER_RATE:
            continue
        spread = math.sqrt(one_in / (one_in - 1) / inside) / 2
        angle = math.asin(math.sqrt(overall.value)) + needed * spread
        least = min(_LEAST_RATIO * overall.value, overall.value + _LEAST_GAP)
        rate = max(math.sin(angle) ** 2, least)
        if angle < math.pi / 2 and rate < 1:
            return Reach(errors.kind, overall, one_in, rate)
    return Reach(errors.kind, overall)
