"""What dating the cases has to report."""

from core.choices.model import Every
from core.notes import Doubt, Note


class DatedByColumn(Note):
    column: str
    every: Every


class RowsUndated(Note):
    """They count in the whole, and in no period."""

    column: str
    without_date: int
    far_off: int  # such as 1900-01-01


class DatesSwappedBack(Note):
    column: str


class DateOrderUnclear(Note):
    column: str
    example: str


class LengthUnfit(Note):
    """The dates are too coarse for the length chosen, or give too many periods or only one."""

    wanted: Every
    used: Every | None  # None: each file is a period


class FilesArePeriods(Note):
    files: int
    column: str  # empty: their names date them, if anything does
    are_dated: bool
    are_sheets: bool


class ScoresRescaled(Note):
    place: str
    to_shares: bool  # or else to percentages


class StartGuessed(Doubt):
    """The names go once round the year, and have none."""

    first: str
    last: str


class FilesOverlap(Doubt):
    earlier: str
    later: str
