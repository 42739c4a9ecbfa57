"""A matrix as its task sees it: the measures, the shortcut, and where the model is weakest."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple

from core.analysis.task import ErrorKind, Task
from core.stats.binary import Binary
from core.stats.confusion import Confusion
from core.stats.grading import FAR_OUT, Grading
from core.stats.level import LEVEL
from core.stats.measures import ACCURACY, PRECISION, RECALL, SPECIFICITY, Measure
from core.stats.over_all import binary_over_all
from core.stats.rates import Estimate, Rate
from core.stats.significance import binomial_tail

_FEWEST_TO_BE_SURE = 10
FLATTERING_GAP = Fraction(1, 10)


class Weakness(NamedTuple):
    """A class's recall or its precision."""

    class_index: int
    measure: Measure
    rate: Rate


@dataclass(frozen=True, eq=False)
class Scorecard:
    confusion: Confusion
    task: Task
    is_over_all: ClassVar[bool] = False

    @staticmethod
    def of(confusion: Confusion, sought: int | None) -> "Scorecard":
        return Scorecard(confusion, Task.of(confusion, sought))

    @property
    def sought(self) -> int | None:
        return self.task.sought

    @cached_property
    def binary(self) -> Binary:
        """The class sought against the rest. There must be one."""
        assert self.sought is not None
        return self.confusion.binary(self.sought)

    @cached_property
    def grading(self) -> Grading | None:
        """How far out the answers are, when they are grades and no class is sought."""
        if self.task.scale is None or self.task.seeks_class:
            return None
        return Grading(self.confusion, self.task.scale.places)

    def estimate(self, measure: Measure) -> Estimate:
        return measure.of_matrix(self.confusion, self.sought)

    def error_rate(self, kind: ErrorKind) -> Rate:
        return self.task.error_rate(self.confusion, kind)

    @property
    def abstains(self) -> bool:
        """Whether some answers are "unsure". All the figures here are of the others."""
        return self.confusion.with_unsure is not None

    @property
    def over_all(self) -> "Scorecard":
        """For estimates and error rates over all cases, with "unsure" as not right."""
        return _OverAll(self.confusion, self.task) if self.abstains else self

    @property
    def by_flags(self) -> "Scorecard":
        """All the cases, by whether the model flags them. "Unsure" is no flag."""
        return Scorecard(self.confusion.whole, self.task) if self.abstains else self

    @cached_property
    def shortcut(self) -> int:
        """The commonest true class; of equals, not the one sought."""
        sizes = self.confusion.actual
        return max(
            self.confusion.true_classes, key=lambda index: (sizes[index], index != self.sought)
        )

    @cached_property
    def shortcut_card(self) -> "Scorecard":
        """The figures of a model that always gives the commonest answer."""
        return Scorecard(self.confusion.always(self.shortcut), self.task)

    @cached_property
    def order(self) -> list[int]:
        """The classes as they are shown: the one sought first."""
        return sorted(range(len(self.confusion.labels)), key=lambda index: index != self.sought)

    @cached_property
    def weaknesses(self) -> list[Weakness]:
        """One for each true class, weakest first. Ties go to the one sought, then to a recall."""
        return sorted(map(self._weakness, self.confusion.true_classes), key=self._rank)

    @property
    def weakest(self) -> Weakness:
        return self.weaknesses[0]

    @cached_property
    def weakest_first(self) -> list[int]:
        """The true classes, weakest first, and then the classes that only the model uses."""
        true_classes = [weakness.class_index for weakness in self.weaknesses]
        return true_classes + self.confusion.stray_answers

    @cached_property
    def laggards(self) -> list[Weakness]:
        """The figures that accuracy flatters, lowest first.

        The lowest of many is low by luck alone, so with more than two classes each must be clear.
        """
        classes = len(self.confusion.true_classes)
        figures = [each for index in self.confusion.true_classes for each in self._figures(index)]
        behind = sorted(filter(self.is_far_behind, figures), key=self._rank)
        if classes <= 2:
            return behind
        accuracy = self.confusion.accuracy
        return [each for each in behind if binomial_tail(each.rate, accuracy) < LEVEL / 2 / classes]

    @property
    def laggard(self) -> Weakness | None:
        return self.laggards[0] if self.laggards else None

    @property
    def flatters(self) -> bool:
        return self.laggard is not None

    @property
    def surely_flatters(self) -> bool:
        return self.laggard is not None and self._is_clear(self.laggard)

    @cached_property
    def clear_laggards(self) -> list[Weakness]:
        return list(filter(self._is_clear, self.laggards))

    def _is_clear(self, laggard: Weakness) -> bool:
        if laggard.rate.units < _FEWEST_TO_BE_SURE:
            return False
        is_tested = len(self.confusion.true_classes) > 2
        return is_tested or laggard.rate.range().high < self.confusion.accuracy

    def is_far_behind(self, figure: Weakness) -> bool:
        """Whether a figure is 10 points or more under accuracy."""
        if figure.rate.is_estimated:
            return round(self.confusion.accuracy - figure.rate.value, 12) >= float(FLATTERING_GAP)
        accuracy = Fraction(self.confusion.right, self.confusion.total)
        return accuracy - Fraction(figure.rate.part, figure.rate.whole) >= FLATTERING_GAP

    def _rank(self, weakness: Weakness) -> tuple[float, bool, bool, int]:
        return (
            weakness.rate.value,
            weakness.class_index != self.sought,
            weakness.measure is not RECALL,
            -weakness.rate.whole,
        )

    def _weakness(self, index: int) -> Weakness:
        return min(self._figures(index), key=self._rank)

    def _figures(self, index: int) -> list[Weakness]:
        """Return a true class's recall, and its precision if that is defined."""
        binary = self.confusion.binary(index)
        figures = [Weakness(index, each, each.rate(binary)) for each in (RECALL, PRECISION)]
        return [figure for figure in figures if figure.rate.whole]


class _OverAll(Scorecard):
    is_over_all = True

    def estimate(self, measure: Measure) -> Estimate:
        confusion = self.confusion
        if measure is ACCURACY:
            return confusion.whole.accuracy_rate.estimate()
        if self.sought is not None:
            binary = binary_over_all(confusion, self.sought)
            return measure.of(binary, confusion.labels[self.sought])
        classes = confusion.whole.true_classes
        each = [measure.of(binary_over_all(confusion, index)).value for index in classes]
        defined = [value for value in each if value is not None]
        if not defined:
            return super().estimate(measure)
        mean = sum(defined) / len(defined)
        return Estimate(mean, classes_averaged=len(defined), classes=len(classes))

    def error_rate(self, kind: ErrorKind) -> Rate:
        if kind is ErrorKind.MISTAKES:
            return self.confusion.whole.accuracy_rate.complement
        if kind is ErrorKind.FAR_OUT:
            assert self.task.scale
            grading = Grading(self.confusion.whole, self.task.scale.places)
            return grading.share(*FAR_OUT, or_answer=self.task.unsure)
        assert self.sought is not None
        measure = RECALL if kind is ErrorKind.MISSES else SPECIFICITY
        return measure.rate(binary_over_all(self.confusion, self.sought)).complement
