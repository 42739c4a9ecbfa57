"""The kind of task, decided once. What differs between the kinds is stated here, as data."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from core.labels.scale import GradeScale
from core.stats.confusion import Confusion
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


@dataclass(frozen=True)
class Task:
    kind: TaskKind
    sought: int | None  # the positive class, among those of the matrix
    ranking_measure: Measure  # by which models are listed
    error_kinds: tuple[ErrorKind, ...]  # on which groups and models are tested
    scale: GradeScale | None = None  # when the classes of the matrix are grades

    @staticmethod
    def of(confusion: Confusion, sought: int | None, scale: GradeScale | None = None) -> "Task":
        if sought is None:
            kind = TaskKind.GRADES if scale else TaskKind.EVERY_CLASS
            return Task(kind, None, ACCURACY, (ErrorKind.MISTAKES,), scale)
        kind = TaskKind.TWO_CLASSES if len(confusion.labels) <= 2 else TaskKind.ONE_AGAINST_REST
        return Task(kind, sought, F1, (ErrorKind.MISSES, ErrorKind.FALSE_ALARMS), scale)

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
        assert self.sought is not None
        binary = confusion.binary(self.sought)
        if kind is ErrorKind.MISSES:
            return RECALL.rate(binary).complement
        return SPECIFICITY.rate(binary).complement
