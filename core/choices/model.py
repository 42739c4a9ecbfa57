"""All that the user chose. The window, the command and a saved review each build one `Choices`.

An empty value means "not chosen": Plainscore then guesses, or asks.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

REVIEW_SUFFIX = ".plainscore"


def is_review(path: Path) -> bool:
    """Whether a file holds saved choices rather than data."""
    return path.suffix.lower() == REVIEW_SUFFIX


class Axis(StrEnum):
    """What one side of a finished matrix stands for."""

    TRUTH = "truth"
    ANSWERS = "answers"

    @property
    def other(self) -> "Axis":
        return Axis.ANSWERS if self is Axis.TRUTH else Axis.TRUTH


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class Source:
    """A file, or a pasted or typed table (`text` under a `title`), and how to read it."""

    path: str = ""
    text: str = ""
    title: str = ""
    sheet: str = ""
    header_row: int | None = None  # 0 when the table has no header
    separator: str = ""
    encoding: str = ""
    skip_hidden_rows: bool = False

    @staticmethod
    def of_paths(paths: Iterable[Path]) -> tuple["Source", ...]:
        return tuple(dict.fromkeys(Source(str(path.absolute())) for path in paths))

    @staticmethod
    def of_counts(
        true_positives: int, false_negatives: int, false_positives: int, true_negatives: int
    ) -> "Source":
        counts = f"{true_positives},{false_negatives},{false_positives},{true_negatives}"
        return Source(text=f"TP,FN,FP,TN\n{counts}\n", title="Typed counts")

    @property
    def name(self) -> str:
        return self.title or Path(self.path).name


@dataclass(frozen=True)
class Roles:
    """Which column holds what. Where None means "guess", an empty name means "there is none"."""

    truth: str = ""
    answers: tuple[str, ...] = ()
    scores: tuple[str, ...] = ()
    count: str | None = None
    id: str | None = None
    model_column: str | None = None
    truth_file: int | None = None
    matrix_rows: Axis | None = None
    matrix: int | None = None  # which of several finished matrices, from 0
    right: str = ""  # marks each answer right or wrong, in place of a truth

    @property
    def columns(self) -> list[str]:
        """Every column that the user named."""
        named = [
            self.truth,
            *self.answers,
            *self.scores,
            self.count,
            self.id,
            self.model_column,
            self.right,
        ]
        return [name for name in named if name]


class Pairing(NamedTuple):
    """A label of the model's, and the true label that it stands for."""

    answer: str
    truth: str


class Merge(NamedTuple):
    label: str
    into: str


class Renaming(NamedTuple):
    label: str
    name: str


class TagReading(StrEnum):
    """What a cell with several labels means."""

    SEVERAL = "several"  # each is a tag, to be found
    EITHER = "either"  # the model gives one answer, and any true tag counts as right
    NO = "no"  # the whole cell is one class


@dataclass(frozen=True)
class LabelRules:
    """How labels become classes."""

    same: tuple[Pairing, ...] = ()
    merged: tuple[Merge, ...] = ()
    apart: tuple[str, ...] = ()  # spellings that stay a class of their own
    keep: tuple[str, ...] = ()  # words such as "NA" that are a class
    missing: tuple[str, ...] = ()
    names: tuple[Renaming, ...] = ()
    order: tuple[str, ...] = ()
    score_for: str = ""  # the class that a high score points to
    grades: tuple[str, ...] | None = None  # lowest first. None means "guess", and empty "no grades"
    at_least: str = ""  # the grade that, with those above it, is sought as one class
    unsure: tuple[str, ...] | None = None  # the answers that name no class; None means "guess"
    tags: TagReading | None = None  # None means "guess"


class Checked(StrEnum):
    """How the cases that have a truth were picked."""

    ALL = "all"
    RANDOM = "random"
    SELECTED = "selected"  # because they drew attention


BY_NAME = ""  # in place of a column: the names of the files, sheets or matrices


class RowFilter(NamedTuple):
    """The rows that have one of some values in a column."""

    column: str
    values: tuple[str, ...]  # empty: any value, so that nothing is guessed from the column


@dataclass(frozen=True)
class Design:
    """How the cases were chosen. None means "guess", and an empty value "there is none"."""

    only: tuple[RowFilter, ...] | None = None  # a row must pass them all
    weight: str | None = None
    cluster: str | None = None  # the column that says what a row belongs to, such as a patient
    checked: Checked | None = None


@dataclass(frozen=True)
class Cutoff:
    value: float
    tuned: bool = False  # chosen by looking at this same file
    model: str = ""  # empty: every model that has scores
    tuned_on: tuple[str, ...] = ()  # the checksums of its data, once it was taken to other data


class ConfidenceColumn(NamedTuple):
    model: str  # empty: every model
    column: str  # empty: there is none


class Prices(NamedTuple):
    """What one mistake of each kind costs."""

    miss: float
    false_alarm: float


class Target(NamedTuple):
    measure: str  # its key
    wanted: float


@dataclass(frozen=True)
class Scenario:
    """What the user knows of real use."""

    cost_miss: float | None = None
    cost_false_alarm: float | None = None
    unit: str = ""
    prevalence: float | None = None
    volume: int | None = None  # cases a month
    targets: tuple[Target, ...] = ()
    class_targets: tuple[Target, ...] = ()  # which every class must meet

    @property
    def prices(self) -> Prices | None:
        if self.cost_miss is None or self.cost_false_alarm is None:
            return None
        return Prices(self.cost_miss, self.cost_false_alarm)


@dataclass(frozen=True)
class Grouping:
    column: str = ""
    reference: str = ""  # empty: each group is compared with all the others
    date_order: DateOrder | None = None


class Every(StrEnum):
    """The length of a period, from the shortest up."""

    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    YEAR = "year"


ALL_PERIODS = "all"  # in place of a period's key


@dataclass(frozen=True)
class Timing:
    """How the cases are dated. None means "guess"."""

    column: str | None = None  # empty: no column dates them
    files: bool | None = None  # whether several files are periods, rather than models
    every: Every | None = None
    period: str = ""  # the one described; empty: the latest of several files, the whole of one
    date_order: DateOrder | None = None


@dataclass(frozen=True)
class LastTime:
    """What the user concluded from the data that the review was last made for."""

    data: str = ""  # the names of its files
    date: str = ""
    recommendation: str = ""
    decision: str = ""
    owner: str = ""
    decision_date: str = ""


@dataclass(frozen=True)
class ReportDetails:
    """What the Report page's form holds."""

    title: str = ""
    author: str = ""
    date: str = ""
    model_name: str = ""
    sought_noun: str = ""  # the word for those sought, such as "frauds"
    sought_noun_for: str = ""  # the label of the class that it was given for
    cases_from: str = ""
    truth_from: str = ""
    notes: str = ""
    recommendation: str = ""
    decision: str = ""
    owner: str = ""
    decision_date: str = ""
    logo: str = ""
    signature: bool = False
    paper: Paper = Paper.A4
    brief: bool = False
    omitted: tuple[str, ...] = ()  # the keys of sections
    marbles: bool = False
    written_for: str = ""  # the mark of the data that the words were written for
    earlier_title: str = ""  # offered for editing, and never printed
    last_time: LastTime | None = None


@dataclass(frozen=True)
class Choices:
    """Change it with an `Edit`."""

    sources: tuple[Source, ...] = ()
    roles: Roles = Roles()
    labels: LabelRules = LabelRules()
    sought: str = ""  # the label of the positive class
    noun: str = "cases"
    model: str = ""  # the one that the report describes
    cutoffs: tuple[Cutoff, ...] = ()
    scenario: Scenario = Scenario()
    grouping: Grouping = Grouping()
    report: ReportDetails = ReportDetails()
    design: Design = Design()
    kept_out: tuple[str, ...] = ()  # columns that no search may use, and no report may name
    timing: Timing = Timing()
    confidence: tuple[ConfidenceColumn, ...] = ()
    automate: float | None = None  # how right the model must be on what is left to it

    @property
    def input_paths(self) -> list[Path]:
        """The user's files, which no output may replace."""
        names = [source.path for source in self.sources] + [self.report.logo]
        return [Path(name) for name in names if name]

    @property
    def is_pasted(self) -> bool:
        """Whether some of the data is in no file."""
        return any(source.text for source in self.sources)

    def confidence_for(self, model: str) -> str | None:
        """None means "guess"."""
        for chosen in reversed(self.confidence):
            if chosen.model in ("", model):
                return chosen.column
        return None

    def cutoff_for(self, model: str) -> Cutoff | None:
        for cutoff in reversed(self.cutoffs):
            if cutoff.model in ("", model):
                return cutoff
        return None
