"""Notes on what each row is worth."""

from enum import Enum, auto

from core.notes import Doubt, Note


class WeightsUsed(Note):
    column: str


class WeightsFromChances(Note):
    """The column holds each row's chance of being drawn."""

    column: str


class WeightsAssumed(Doubt):
    """A bare "weight" that follows another column, as a parcel's might follow its product."""

    column: str
    fixed_by: str


class NotWeights(Enum):
    """Why a column that is called a weight was not used."""

    FEATURE = auto()
    FOR_TRAINING = auto()
    ALL_EQUAL = auto()


class WeightsUnused(Note):
    column: str
    why: NotWeights


class WeightsFollowTruth(Doubt):
    """They were not used: they may be for training, or for a sample drawn class by class."""

    column: str


class WeightsUnusable(Doubt):
    """Sampling weights by name, but some are negative or most are not above zero."""

    column: str


class RowsBelongTogether(Note):
    column: str
    units: int


class TooFewUnits(Doubt):
    column: str
    units: int


class CheckedAtRandom(Note):
    """The user's word, or what the file's own weights imply."""


class RandomCheckAssumed(Doubt):
    highest_share: float
    lowest_share: float


class CheckedByChoice(Note):
    """The user's word."""


class OnlyMistakesChecked(Note):
    """Under the answer that was checked least, every checked case is a mistake."""


class SomeNeverChecked(Note):
    """No case with some answer has a truth, so no way of picking could stand for those."""
