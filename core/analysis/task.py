"""The kind of task, decided once. What differs between the kinds is stated here, as data."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

import numpy as np

from core.labels.scale import GradeScale
from core.stats.arrays import Ints, Mask
from core.stats.confusion import Confusion
from core.stats.grading import FAR_OUT, Grading, distances
from core.stats.measures import ACCURACY, F1, RECALL, SPECIFICITY, Measure
from core.stats.rates import Rate


class TaskKind(Enum):
    TWO_CLASSES = auto()  # the four cells of the class sought are the whole matrix
    ONE_AGAINST_REST = auto()  # one of many classes is sought
    EVERY_CLASS = auto()  # none is sought, and the measures are means over the classes
    GRADES = auto()  # likewise, and the classes have an order, so a mistake has a size
    TAGS = auto()  # the four cells count tag decisions, each tag of each case


class ErrorKind(StrEnum):
    """The values are those of the command's JSON."""

    MISSES = "miss rate"
    FALSE_ALARMS = "false-alarm rate"
    MISTAKES = "error rate"
    FAR_OUT = "large-mistake rate"  # two grades or more
    UNSURE = "no-answer rate"

    @property
    def goes_by_answer(self) -> bool:
        """Whether the answer alone tells if a case that the rate rests on is counted."""
        return self not in (ErrorKind.MISTAKES, ErrorKind.FAR_OUT)


@dataclass(frozen=True)
class Task:
    kind: TaskKind
    sought: int | None  # the positive class, among those of the matrix
    ranking_measure: Measure  # by which models are listed
    error_kinds: tuple[ErrorKind, ...]  # on which models are tested
    scale: GradeScale | None = None  # when the classes of the matrix are grades
    unsure: int | None = None  # the code of that answer, if the model ever gives it

    @staticmethod
    def of(confusion: Confusion, sought: int | None, scale: GradeScale | None = None) -> "Task":
        unsure = len(confusion.labels) if confusion.with_unsure else None
        if sought is None:
            kind = TaskKind.GRADES if scale else TaskKind.EVERY_CLASS
            far_out = (ErrorKind.FAR_OUT,) if scale and len(scale.names) > 2 else ()
            return Task(kind, None, ACCURACY, (ErrorKind.MISTAKES, *far_out), scale, unsure)
        kind = TaskKind.TWO_CLASSES if len(confusion.labels) <= 2 else TaskKind.ONE_AGAINST_REST
        return Task(kind, sought, F1, (ErrorKind.MISSES, ErrorKind.FALSE_ALARMS), scale, unsure)

    @property
    def watched_kinds(self) -> tuple[ErrorKind, ...]:
        """Those on which groups, weak spots and periods are tested."""
        return self.error_kinds if self.unsure is None else (ErrorKind.UNSURE, *self.error_kinds)

    @property
    def seeks_class(self) -> bool:
        """Whether there are positives and negatives, and so misses and false alarms."""
        return self.sought is not None

    def is_mean(self, measure: Measure) -> bool:
        """Whether a measure's figure is a mean over the classes, which has no range."""
        return not self.seeks_class and measure is not ACCURACY

    def error_rate(self, confusion: Confusion, kind: ErrorKind) -> Rate:
        if kind is ErrorKind.MISTAKES:
            return confusion.accuracy_rate.complement
        if kind is ErrorKind.UNSURE:
            return confusion.unsure_rate()
        if kind is ErrorKind.FAR_OUT:
            assert self.scale
            return Grading(confusion, self.scale.places).share(*FAR_OUT)
        assert self.sought is not None
        binary = confusion.binary(self.sought)
        if kind is ErrorKind.MISSES:
            return RECALL.rate(binary).complement
        return SPECIFICITY.rate(binary).complement

    def sides(self, kind: ErrorKind, truths: Ints, answers: Ints) -> tuple[Mask, Mask]:
        """Mark the cases that a rate rests on, and those whose answer would be an error there."""
        everyone = np.ones(len(truths), bool)
        answered = everyone if self.unsure is None else answers != self.unsure
        if kind is ErrorKind.UNSURE:
            return everyone, ~answered
        if kind is ErrorKind.MISSES:
            return answered & (truths == self.sought), answers != self.sought
        if kind is ErrorKind.FALSE_ALARMS:
            return answered & (truths != self.sought), answers == self.sought
        if kind is ErrorKind.FAR_OUT:
            assert self.scale
            apart = distances(self.scale.places, truths, answers)
            return answered, np.isin(apart, [each.value for each in FAR_OUT])
        return answered, truths != answers
