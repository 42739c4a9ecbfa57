"""Cases: the one form that every shape of input is brought to.

All the frames and arrays of one `Cases` line up row by row, and models pair only within one.
Truths and answers are categoricals. Their categories are the file's own spellings until
`core.dataset` has turned them into classes.
"""

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import cast

import pandas as pd

from core.columns.plan import ModelColumns, Plan
from core.notes import Note
from core.reading.table import Table
from core.stats.arrays import Floats, Ints, Mask
from core.stats.sampling import Sampling

# The columns of `Cases.frame`. Only the first is always there.
TRUTH = "truth"
COUNT = "count"  # how many cases the row stands for
TAGS = "tags"  # the code of the set of true tags
ID = "id"  # a fingerprint
MODEL = "model"  # the names of stacked models, until they are told apart
WEIGHT = "weight"  # how many cases in real use each of the row's cases stands for; above 0
CLUSTER = "cluster"  # a code from 0 up, shared by the rows of one patient or the like


def take_rows(frame: pd.DataFrame, rows: Ints | Mask) -> pd.DataFrame:
    """Like `frame.iloc[rows]`, without building an index that would outweigh the columns."""
    return pd.DataFrame({name: column.array[rows] for name, column in frame.items()}, copy=False)


def as_categorical(column: "pd.Series[str]") -> pd.Categorical:
    return cast(pd.Categorical, column.array)


@dataclass(frozen=True, eq=False)
class Origin:
    """Where each case stands in one table. Row 0 means that the table lacks the case."""

    table: Table
    rows: Ints
    is_joined: bool = False  # to the truth's table, so that a case in both counts as one row


class Reason(Enum):
    """Why rows are left out. Each completes "because", in notes and in refusals alike."""

    OVERFULL = "a cell is filled beyond the last header, so the columns may have shifted"
    UNKNOWN_ID = "the id is not in {}"
    NO_MATCH = "there is no match in {}"
    NO_TRUTH = "the true label is missing"
    NO_ANSWER = "{} gave no answer"
    NO_SCORE = "{} gave no score"
    NO_WEIGHT = "there is no weight in {}"
    ZERO_WEIGHT = "the weight in {} is zero"
    NOT_CHECKED = "the truth was not checked"
    NO_TRUE_GRADE = "the truth gives no grade"
    OTHER_PART = "only the {} are judged"
    NOT_CHOSEN = "only the rows {} are judged"
    OTHER_PERIOD = "only the rows of {} are judged"

    @property
    def is_on_purpose(self) -> bool:
        """Whether the rows are no part of the test, so that their absence casts no doubt on it."""
        return self in (
            Reason.OTHER_PART,
            Reason.NOT_CHOSEN,
            Reason.OTHER_PERIOD,
            Reason.ZERO_WEIGHT,
            Reason.NOT_CHECKED,
            Reason.NO_TRUE_GRADE,
        )


@dataclass(frozen=True)
class Cause:
    reason: Reason
    subject: str = ""  # the table or the model at fault

    @property
    def clause(self) -> str:
        return self.reason.value.format(self.subject)


@dataclass(frozen=True, eq=False)
class LeftOut:
    origin: Origin
    cause: Cause
    cases: int
    by_class: dict[int, int] = field(default_factory=dict)  # as far as their truth is known
    by_answer: dict[str, dict[int, int]] = field(default_factory=dict)  # by model, likewise
    by_tags: dict[int, int] = field(default_factory=dict)  # by the code of the true set, likewise

    @property
    def is_on_purpose(self) -> bool:
        return self.cause.reason.is_on_purpose


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    columns: ModelColumns
    answers: pd.Categorical | None
    scores: pd.DataFrame  # under the file's own headers; it may have no columns
    origin: int = 0  # which of the origins holds the model's columns
    tags: Ints | None = None  # the code of each set of tags that it gave

    def take(self, rows: Ints | Mask) -> "Model":
        answers = None if self.answers is None else self.answers[rows]
        tags = None if self.tags is None else self.tags[rows]
        return replace(self, tags=tags, answers=answers, scores=take_rows(self.scores, rows))


@dataclass(frozen=True, eq=False)
class Unchecked:
    """What the models said of the rows that have no truth."""

    models: tuple[Model, ...]
    counts: Ints | None
    # By model, for those with scores alone: the score at which the checking starts or stops.
    cuts: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Cases:
    plans: tuple[Plan, ...]  # the first is that of the truth's table
    frame: pd.DataFrame
    models: tuple[Model, ...]
    origins: tuple[Origin, ...]
    left_out: tuple[LeftOut, ...] = ()
    tallied: bool = False  # a finished matrix or four counts: one row of the file gives several
    unique_ids: frozenset[str] = frozenset()  # the columns known never to repeat an id
    unchecked: Unchecked | None = None  # kept only where the checked rows cannot stand for them

    @cached_property
    def truth(self) -> pd.Categorical:
        return as_categorical(self.frame[TRUTH])

    @cached_property
    def counts(self) -> Ints | None:
        return self.frame[COUNT].to_numpy() if COUNT in self.frame else None

    @property
    def ids(self) -> Ints | None:
        return self.frame[ID].to_numpy() if ID in self.frame else None

    @property
    def weights(self) -> Floats | None:
        return self.frame[WEIGHT].to_numpy() if WEIGHT in self.frame else None

    @property
    def clusters(self) -> Ints | None:
        return self.frame[CLUSTER].to_numpy() if CLUSTER in self.frame else None

    @cached_property
    def sampling(self) -> Sampling | None:
        """What ranges and tests must allow for. There is none in a plain file."""
        if self.weights is None and self.clusters is None:
            return None
        answers = [model.answers.codes for model in self.models if model.answers is not None]
        return Sampling.of(self.truth.codes, answers, self.counts, self.weights, self.clusters)

    def with_column(self, name: str, values: Floats | Ints) -> "Cases":
        frame = self.frame.copy(deep=False)
        frame[name] = values
        return replace(self, frame=frame)

    def without_ids(self) -> "Cases":
        return replace(self, frame=self.frame.drop(columns=ID, errors="ignore"))

    @property
    def table(self) -> Table:
        """The table that holds the truth."""
        return self.plans[0].table

    def take(self, rows: Ints | Mask) -> "Cases":
        return replace(
            self,
            frame=take_rows(self.frame, rows),
            models=tuple(model.take(rows) for model in self.models),
            origins=tuple(replace(origin, rows=origin.rows[rows]) for origin in self.origins),
        )


@dataclass(frozen=True, eq=False)
class Shaped:
    """What some tables hold: one set of cases, or several that are not known to be the same."""

    case_sets: tuple[Cases, ...]
    notes: tuple[Note, ...] = ()

    def __add__(self, other: "Shaped") -> "Shaped":
        return Shaped(self.case_sets + other.case_sets, self.notes + other.notes)

    @property
    def first(self) -> Cases:
        return self.case_sets[0]

    @property
    def is_unsure(self) -> bool:
        """Whether the table only might hold predictions."""
        return self.first.plans[0].is_unsure
