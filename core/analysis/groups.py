"""How one model fares in each group, and which gaps are unlikely to be chance."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.analysis.evaluation import Evaluation
from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.analysis.trifles import is_trifling
from core.choices.model import Grouping
from core.dataset.group_column import GroupColumn
from core.problems import Problem
from core.stats.arrays import cross_tally
from core.stats.confusion import Confusion
from core.stats.level import LEVEL
from core.stats.rates import Rate
from core.stats.significance import fisher_p, holm
from core.text import quoted, quoted_list

FEWEST_CASES = 30
FEWEST_PER_RATE = 10


@dataclass(frozen=True, eq=False)
class Group:
    name: str
    code: int  # in the group column
    card: Scorecard

    @cached_property
    def rates(self) -> dict[ErrorKind, Rate]:
        return {kind: self.card.error_rate(kind) for kind in self.card.task.watched_kinds}

    def can_tell(self, kind: ErrorKind) -> bool:
        """Whether the group has enough cases for one of its rates to be judged."""
        return _is_enough(_cases_behind(self.card, kind), self.rates[kind])


def _cases_behind(card: Scorecard, kind: ErrorKind) -> int:
    counted = card.confusion.counted
    return counted.whole.total if kind is ErrorKind.UNSURE else counted.total


def _is_enough(cases: int, rate: Rate) -> bool:
    return cases >= FEWEST_CASES and rate.units >= FEWEST_PER_RATE


@dataclass(frozen=True)
class Gap:
    group: Group
    kind: ErrorKind
    against: Rate  # in the reference group, or in all the others

    @property
    def own(self) -> Rate:
        return self.group.rates[self.kind]

    @property
    def width(self) -> float:
        """The group's rate less the other."""
        return self.own.value - self.against.value

    @property
    def extra_errors(self) -> float:
        """How many more errors the group suffers than it would at the other rate."""
        return self.own.whole * (self.own.value - self.against.value)


@dataclass(frozen=True, eq=False)
class GroupAnalysis:
    column: str
    group_column: GroupColumn
    members: list[Group]
    reference: Group | None
    error_kinds: tuple[ErrorKind, ...]
    tested: list[Gap]
    findings: list[Gap]  # the groups that fare worse come first, the widest gap first

    @property
    def worst(self) -> Gap | None:
        return next(iter(self.widest), None)

    @property
    def widest(self) -> list[Gap]:
        """For each rate, the widest clear gap to a group's harm, however small the group."""
        by_kind: dict[ErrorKind, Gap] = {}
        for gap in self.findings:
            if gap.width > 0:
                by_kind.setdefault(gap.kind, gap)
        return list(by_kind.values())


def analyse_groups(model: Evaluation, column: GroupColumn, grouping: Grouping) -> GroupAnalysis:
    members = _members(model, column)
    wanted = column.stand_ins.get(grouping.reference, grouping.reference)
    reference = next((group for group in members if group.name == wanted), None)
    tested = _gaps(model, members, reference)
    findings = _beyond_chance(tested, two_groups=len(members) == 2)
    findings = [gap for gap in findings if not is_trifling(gap.own.value, gap.against.value)]
    if not reference:
        findings = [gap for gap in findings if gap.width > 0 or _is_ahead_anyway(gap, findings)]
    findings.sort(key=lambda gap: (gap.width < 0, -abs(gap.width)))
    return GroupAnalysis(
        grouping.column, column, members, reference, model.task.watched_kinds, tested, findings
    )


def _is_ahead_anyway(gap: Gap, findings: list[Gap]) -> bool:
    """One bad group makes every other look better than "the rest", so test again without it."""
    rest = gap.against
    for other in findings:
        if other.kind is gap.kind and other.width > 0:
            rest -= other.own
    if rest.units < FEWEST_PER_RATE or gap.own.value >= rest.value:
        return False
    return fisher_p(gap.own, rest) < LEVEL and not is_trifling(gap.own.value, rest.value)


def check_reference(groups: GroupAnalysis, grouping: Grouping) -> None:
    if grouping.reference and not groups.reference:
        raise Problem(
            f"There is no group {quoted(grouping.reference)} in {quoted(groups.column)}.",
            f"The groups are {quoted_list((group.name for group in groups.members), 20)}.",
        )


def _members(model: Evaluation, column: GroupColumn) -> list[Group]:
    labels = model.confusion.whole.labels
    codes = model.codes()
    cells = cross_tally(
        [column.groups.codes, codes.truth, codes.answers],
        [len(column.names), len(labels), len(labels)],
        model.cases.counts,
    )
    groups, truths, answers = cells.codes
    members = []
    for code in np.unique(groups).tolist():
        own = groups == code
        confusion = Confusion(labels, truths[own], answers[own], cells.cases[own])
        if sampling := model.cases.sampling:
            rows = np.flatnonzero(column.groups.codes == code)
            confusion = Confusion.count(
                labels, codes.truth[rows], codes.answers[rows], sampling=sampling.take(rows)
            )
        confusion = confusion.answered(len(model.confusion.labels))
        if confusion.whole.total:
            members.append(Group(column.names[code], code, Scorecard(confusion, model.task)))
    return members


def _gaps(model: Evaluation, members: list[Group], reference: Group | None) -> list[Gap]:
    """Return every comparison that has enough cases on both sides."""
    gaps = []
    for group in members:
        if group is reference:
            continue
        for kind, own in group.rates.items():
            if reference:
                against = reference.rates[kind]
                other_cases = _cases_behind(reference.card, kind)
            else:
                against = model.error_rate(kind) - own
                other_cases = _cases_behind(model, kind) - _cases_behind(group.card, kind)
            if group.can_tell(kind) and _is_enough(other_cases, against):
                gaps.append(Gap(group, kind, against))
    return gaps


def _beyond_chance(gaps: list[Gap], two_groups: bool) -> list[Gap]:
    def test_of(gap: Gap) -> Gap | ErrorKind:
        # With two groups, each against the other is the same test twice.
        return gap.kind if two_groups else gap

    p_values = {test_of(gap): fisher_p(gap.own, gap.against) for gap in gaps}
    adjusted = dict(zip(p_values, holm(list(p_values.values())), strict=True))
    return [gap for gap in gaps if adjusted[test_of(gap)] < LEVEL]
