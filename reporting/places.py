"""The pages of the window, and the parts of them, which links lead to."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Place(StrEnum):
    SUMMARY = "Summary"
    CASES = "Cases"
    CUT_OFF = "Cut-off"
    WHAT_IF = "What if"
    MODELS = "Models"
    GROUPS = "Groups"
    OVER_TIME = "Over time"
    DATA = "Data"
    REPORT = "Report"
    LEARN = "Learn"


@dataclass(frozen=True)
class FindingPlace:
    """The part of a page that has more on a kind of finding."""

    place: Place
    kind: str


class DataPart(Enum):
    """A part of the Data page that may lie out of view."""

    HOW_CHOSEN = auto()


class ClaimPart(Enum):
    """Where to start on the form for a claim, which needs no review."""

    FIGURES = "figures"
    FOUR_COUNTS = "four counts"
