"""What preparing the cases, their scores and their groups has to report."""

from core.choices.model import Every
from core.notes import Doubt, Note


class RowsWithoutScore(Note):
    model: str
    first_rows: tuple[int, ...]
    rows: int


class RarerClassSought(Note):
    name: str
    is_tie: bool


class SoughtClassAbsent(Note):
    name: str


class ScoresUnused(Note):
    """One column of scores says nothing about more than two classes."""

    column: str


class ScoresNotSummed(Note):
    """Grades were joined, and the scores are not a probability for each of them."""


class NoScoreUnderHalf(Doubt):
    column: str


class AnswerIsHighestScore(Note):
    pass


class ReadAsConfidence(Note):
    column: str
    otherwise_for: str  # the class that it would be a score for


class PeopleUnnamed(Note):
    """Each group is one person's rows, and is called after the first of them."""

    column: str


class SmallGroupsGathered(Note):
    column: str


class NumbersBanded(Note):
    column: str


class DatesGathered(Note):
    column: str
    period: Every
