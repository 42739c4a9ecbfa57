"""The forms in which a whole column is held, and the columns of a table that are held so far."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar, cast

import numpy as np
import pandas as pd
import pyarrow as pa

from core.notes import Note
from core.problems import Problem
from core.reading.categories import categorical_of, concatenated
from core.reading.days import days_of
from core.reading.fingerprints import fingerprints_of
from core.reading.grid import as_text
from core.reading.numbers import join_vectors, parse_numbers, parse_vectors
from core.stats.arrays import Floats, Ints, Mask

Column = TypeVar("Column")


@dataclass(frozen=True, eq=False)
class Form(Generic[Column]):
    convert: Callable[[pa.Array], Column]  # one chunk
    join: Callable[[list[Column]], Column]


def _texts(column: pa.Array) -> pd.arrays.ArrowExtensionArray:
    return pd.arrays.ArrowExtensionArray(as_text(column).cast(pa.large_string()))


def _joined_texts(pieces: list[pd.arrays.ArrowExtensionArray]) -> pd.arrays.ArrowExtensionArray:
    return pd.arrays.ArrowExtensionArray(pa.concat_arrays([pa.array(piece) for piece in pieces]))


LABELS = Form[pd.Categorical](categorical_of, concatenated)
NUMBERS = Form[Floats](parse_numbers, np.concatenate)  # NaN where a cell holds none
VECTORS = Form[Floats](parse_vectors, join_vectors)  # a row of numbers for each cell
DAYS = Form[pd.Categorical](days_of, concatenated)
IDS = Form[Ints](fingerprints_of, np.concatenate)
TEXTS = Form[pd.arrays.ArrowExtensionArray](_texts, _joined_texts)


class Request(NamedTuple):
    form: Form[Any]
    name: str


@dataclass(frozen=True, eq=False)
class DataRows:
    """Which rows of a table are data."""

    kept: Mask | slice
    numbers: Ints  # of those rows, as the user sees them
    overfull: Ints  # the numbers of the rows left out for having more cells than the header
    notes: tuple[Note, ...]


@dataclass
class HeldColumns:
    """Guessing and reading share these, so that the file is gone through once."""

    rows: DataRows | None = None
    faults: dict[Request, Problem] = field(default_factory=dict)  # why a column cannot be held so
    # Dates that were read along with the rest, from the first row on. They outlast `release`.
    days: dict[str, pd.Categorical] = field(default_factory=dict)
    tag_lists: set[str] = field(default_factory=set)  # these may hold any number of different cells
    _columns: dict[Request, Any] = field(default_factory=dict)

    def __contains__(self, request: Request) -> bool:
        if request.form is DAYS:
            return request.name in self.days
        return request in self._columns or request in self.faults

    def get(self, form: Form[Column], name: str) -> Column | None:
        return cast(Column | None, self._columns.get(Request(form, name)))

    def put(self, form: Form[Column], name: str, column: Column) -> None:
        """`name` may be that of a column which is worked out from others."""
        self._columns[Request(form, name)] = column

    def release(self) -> None:
        self.rows = None
        self.faults.clear()
        self._columns.clear()
