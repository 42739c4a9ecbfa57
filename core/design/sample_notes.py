"""Notes on a sample that Plainscore drew, once it has come back."""

from core.notes import Doubt, Note


class SampleCameBack(Note):
    file: str
    total: int
    drawn: int
    checked: int
    seed: int


class SampleHasGaps(Doubt):
    """So many cases were passed over that the rest may be the easier ones."""

    skipped: int
    reached: int


class SampleWasPickedFrom(Doubt):
    """The checked cases clearly differ from those that were passed over."""

    column: str


class AnswersStillUnchecked(Doubt):
    cases: int  # that got those answers, in the whole file


class SampleRowsDoubled(Note):
    rows: tuple[int, ...]


class RowsNotDrawn(Doubt):
    rows: tuple[int, ...]


class TruthsNotOnList(Doubt):
    rows: tuple[int, ...]


class RemarksLeftOut(Doubt):
    rows: tuple[int, ...]


class TruthsRespelt(Note):
    readings: tuple[tuple[str, str], ...]  # what was typed, and the label that it was taken for
