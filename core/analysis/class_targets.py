"""Targets that every class must meet. Each class or tag is judged as if it were the one sought."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from core import progress
from core.analysis.evaluation import Evaluation, evaluate
from core.analysis.scorecard import Scorecard
from core.analysis.targets import Outcome, TargetCheck, check_targets, checks_of
from core.analysis.task import Task
from core.analysis.unseen import unseen_by_tag
from core.choices.model import Scenario, Target
from core.stats.level import LEVEL
from core.stats.over_all import binary_over_all
from core.stats.significance import binomial_tail

_WORST_FIRST = (Outcome.MISSED, Outcome.UNCLEAR, Outcome.MET)


@dataclass(frozen=True)
class ClassResult:
    index: int
    checks: list[TargetCheck]
    is_beyond_chance: bool  # it misses a target even allowing for how many were tested

    @cached_property
    def outcome(self) -> Outcome:
        """The worst of its targets."""
        return self.worst.outcome

    @cached_property
    def worst(self) -> TargetCheck:
        return min(self.checks, key=_rank)


def _rank(check: TargetCheck) -> tuple[int, float]:
    return _WORST_FIRST.index(check.outcome), (check.estimate.value or 0) - check.wanted


@dataclass(frozen=True, eq=False)
class ClassTargets:
    results: list[ClassResult]  # one for each true class, worst first
    names: tuple[str, ...]  # by index
    are_tags: bool = False

    @cached_property
    def by_class(self) -> dict[int, ClassResult]:
        return {result.index: result for result in self.results}

    @cached_property
    def counts(self) -> Counter[Outcome]:
        return Counter(result.outcome for result in self.results)

    @property
    def is_missed_beyond_chance(self) -> bool:
        return any(result.is_beyond_chance for result in self.results)


def check_each_class(model: Evaluation, targets: tuple[Target, ...]) -> ClassTargets | None:
    """Return None without targets, and under a cut-off, which knows only the class sought."""
    if not targets or model.cutoff:
        return None
    figures = model.tag_figures
    if figures:
        names = figures.names
        classes = [tag for tag, size in enumerate(figures.counted_sizes) if size]
    else:
        names = model.confusion.labels
        classes = list(model.confusion.whole.true_classes)
    if not classes:
        return None
    unseen = unseen_by_tag(model, figures) if figures else []
    scenario = Scenario(targets=targets)
    level = LEVEL / 2 / (len(classes) * len(targets))
    results = []
    for index in classes:
        progress.report()
        if figures:
            own = figures.confusion(index)
            checks = checks_of(Scorecard(own, Task.of(own, 0)), scenario, unseen[index])
            binary = figures.binary(index)
        else:
            checks = check_targets(evaluate(model.predictions, index, None), scenario)
            binary = binary_over_all(model.confusion, index)
        tails = [
            binomial_tail(check.measure.rate(binary), check.measure.rate_for(check.wanted))
            for check in checks
            if check.outcome is Outcome.MISSED
        ]
        results.append(ClassResult(index, checks, min(tails, default=1) < level))
    return ClassTargets(
        sorted(results, key=lambda result: _rank(result.worst)), names, bool(figures)
    )
