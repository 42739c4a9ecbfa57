"""The periods that the cases fall into."""

from dataclasses import dataclass, field
from datetime import date

from core.choices.model import ALL_PERIODS, Every
from core.choices.timing_edits import DescribePeriod
from core.shapes.cases import Cases
from core.stats.arrays import Floats, Ints

UNDATED = -1  # in place of a period's code


@dataclass(frozen=True)
class Period:
    key: str  # "2026-03", "2026-Q1", "2026-W10" or "2026": for options, saved reviews and JSON
    name: str  # "March 2026"
    short_name: str  # "Mar 2026", for an axis
    in_sentence: str  # "March 2026" or "the week of 2 March 2026"
    position: int  # in periods since the first, so that a trend allows for those that are absent
    rows_without_truth: int = 0  # these are not among the cases
    rows_without_answer: int = 0  # nor are these
    # Where the data starts late in the first period, or stops early in the last.
    starts_late: date | None = None
    ends_early: date | None = None

    @property
    def is_partial(self) -> bool:
        return bool(self.starts_late or self.ends_early)


@dataclass(frozen=True, eq=False)
class Periods:
    each: tuple[Period, ...]  # oldest first: two or more, and all with cases
    codes: dict[Cases, Ints]  # each case's place in `each`, or `UNDATED`
    every: Every | None  # None: files that follow no calendar
    column: str = ""  # empty: only their files' names or order date the cases
    awaited: tuple[Period, ...] = ()  # later periods, in which no row has a truth yet
    lengths: tuple[Every, ...] = ()  # those by which these cases can be gathered
    are_files: bool = False  # whether they come in several files, one after another
    # For comparing the periods, where those of the whole would not do. NaN: no weight can do.
    weights: dict[Cases, Floats] = field(default_factory=dict)

    @property
    def latest(self) -> Period:
        return self.each[-1]

    @property
    def usual(self) -> Period | None:
        """The one described unless the user chooses. One dated file is described whole."""
        return self.latest if self.are_files else None

    def describing(self, key: str) -> DescribePeriod:
        """The usual one is no choice, so that going back to it leaves the review as it was."""
        usual = self.usual.key if self.usual else ALL_PERIODS
        return DescribePeriod("" if key == usual else key)
