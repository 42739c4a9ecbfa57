"""What a column holds: judged on all its rows where they are loaded, and else on a sample."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa

from core.names import vocabulary
from core.names.headers import Header, TruthStrength
from core.names.numbers import looks_numeric
from core.names.spelling import bare_labels, comparable, is_missing
from core.names.tag_lists import lists_tags, splitter_for
from core.names.wrapping import is_vector, unwrapped
from core.problems import Problem
from core.reading.categories import categorical_of, category_sizes
from core.reading.numbers import parse_numbers
from core.stats.arrays import Floats

ZERO_AND_ONE = frozenset({"0", "1"})
ENOUGH_ROWS = 20  # for a pattern in them to be more than chance
MOST_FRACTIONAL_CLASSES = 20
_JUDGED_VALUES = 200
_MOST_LISTS_AS_LABELS = 100
_DECORATED_NUMBER = re.compile(r"\*[\d.]+|(tensor\()?\[+\s*-?[\d.]+(e[-+]?\d+)?\s*\]+\)?")


@dataclass(frozen=True, eq=False)
class Profile:
    name: str
    header: Header  # what the name stands for
    sample: list[str]
    all_labels: pd.Categorical | None = None
    all_numbers: Floats | None = None  # of a column that is too varied to be held as labels
    sources: tuple[str, ...] = ()  # the file's columns, if this one is worked out from them

    @cached_property
    def sampled(self) -> "Profile":
        """The same column in the sample's rows alone, to set beside one that is not loaded."""
        if self.all_labels is None and self.all_numbers is None:
            return self
        return Profile(self.name, self.header, self.sample)

    @cached_property
    def cells(self) -> pd.Categorical:
        if self.all_labels is not None:
            return self.all_labels
        return categorical_of(pa.array(self.sample, pa.string()))

    @property
    def rows(self) -> int:
        return len(self.cells)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """How many rows have each filled value."""
        return {
            cell: rows for cell, rows in category_sizes(self.cells).items() if not is_missing(cell)
        }

    @cached_property
    def values(self) -> list[str]:
        """The distinct filled values."""
        return list(dict.fromkeys(map(str.strip, self.sizes)))

    @cached_property
    def label_of(self) -> dict[str, str]:
        """Each filled value in a form that can be compared with another column's."""
        if self._has_many_lists:
            return {cell: cell.strip().casefold() for cell in self.sizes}
        bare = bare_labels(self.sizes)
        return {cell: comparable(unwrapped(label)) for cell, label in bare.items()}

    @cached_property
    def labels(self) -> frozenset[str]:
        if self._has_many_lists:
            return frozenset(map(comparable, self.class_names))
        return frozenset(self.label_of.values())

    @cached_property
    def class_names(self) -> list[str]:
        """The values or, where they are lists of tags, the tags."""
        if not self._has_many_lists:
            return self.values
        splitter = splitter_for(self.sampled.values)
        return list(dict.fromkeys(tag for cell in self.values for tag in splitter.tags_in(cell)))

    @cached_property
    def _has_many_lists(self) -> bool:
        """Two such columns share their tags, but hardly their cells."""
        if len(self.values) <= _MOST_LISTS_AS_LABELS:
            return False
        return self.sampled.multi_label if self.sample else bool(self.sources)

    @cached_property
    def numeric(self) -> bool:
        some = self._some_values
        return bool(some) and sum(map(_holds_number, some)) >= 0.75 * len(some)

    @cached_property
    def packed(self) -> bool:
        """Whether each cell lists several scores."""
        some = self._some_values
        if not some or not all(map(is_vector, some)):
            return False
        return any(re.search(r"\.\d*[1-9]", value) for value in some)

    @cached_property
    def numbers(self) -> Floats:
        """One for each row that is known, NaN where it holds none."""
        if self.all_numbers is not None:
            return self.all_numbers
        return self._number_by_code.take(self.cells.codes)

    @cached_property
    def fractional(self) -> bool:
        return self.numeric and bool(np.any(self._distinct_numbers % 1))

    @cached_property
    def within_0_and_1(self) -> bool:
        return self.numeric and self._lowest >= 0 and self._highest <= 1

    @property
    def all_different(self) -> bool:
        return len(self.values) == self.rows > 1

    @property
    def numbers_the_rows(self) -> bool:
        """Whether this is an index, in any order."""
        if not (self.all_different and self.numeric) or self.fractional:
            return False
        steps = np.diff(np.sort(self._distinct_numbers)[:1000])
        return bool(np.all(steps == 1)) or (self.header.unnamed and self.rows > ENOUGH_ROWS)

    @property
    def continuous(self) -> bool:
        """Whether it holds measurements. A few fractions, such as half stars, are classes."""
        if not self.fractional:
            return False
        if self.within_0_and_1 and self.header.scores:
            return True
        return len(self.values) > min(MOST_FRACTIONAL_CLASSES, self.rows / 3)

    @property
    def like_ids(self) -> bool:
        header = self.header
        if not self.all_different or self.fractional or header.predicts or header.scores:
            return False
        if header.identifies or header.unnamed:
            return self.rows > 2
        if self.multi_label:
            return False
        is_vague = header.is_one_of(vocabulary.VAGUE_TRUTH)
        return self.rows > ENOUGH_ROWS and (
            is_vague or header.truth_strength < TruthStrength.LIKELY
        )

    @property
    def could_be_labels(self) -> bool:
        return bool(self.values) and not (self.continuous or self.packed or self.like_ids)

    @property
    def like_confidence(self) -> bool:
        """Whether it never falls under a half, as confidence in one of two answers never does."""
        return self.fractional and self.within_0_and_1 and self.rows > 10 and self._lowest >= 0.5

    @cached_property
    def multi_label(self) -> bool:
        """Whether cells list several labels."""
        return not self.packed and lists_tags(self.values)

    def overlap(self, other: "Profile") -> float:
        """Return the share of the two columns' labels that both use."""
        if not self.values or self.continuous != other.continuous:
            return 0
        return len(self.labels & other.labels) / len(self.labels | other.labels)

    def coverage(self, other: "Profile") -> float:
        """Return the share of this column's filled rows whose label the other column uses too."""
        known = [rows for cell, rows in self.sizes.items() if self.label_of[cell] in other.labels]
        return sum(known) / max(sum(self.sizes.values()), 1)

    def shares_labels_with(self, other: "Profile") -> bool:
        """Whether the columns hold the same labels, apart from a few stray ones."""
        if self.overlap(other) >= 0.5:
            return True
        if self.numeric or self.continuous or other.continuous:
            return False
        return min(self.coverage(other), other.coverage(self)) >= 0.8

    @cached_property
    def _some_values(self) -> list[str]:
        """A choice of the values that does not depend on the order of the rows."""
        values = sorted(self.values)
        return values[:: max(len(values) // _JUDGED_VALUES, 1)]

    @cached_property
    def _number_by_code(self) -> Floats:
        texts = self.cells.categories.tolist()
        try:
            return parse_numbers(pa.array(texts, pa.string()))
        except Problem:  # refused later, if the column turns out to matter
            return np.full(len(texts), np.nan)

    @cached_property
    def _distinct_numbers(self) -> Floats:
        occurs = [cell in self.sizes for cell in self.cells.categories.tolist()]
        numbers = self._number_by_code
        return numbers.compress(np.array(occurs, bool) & ~np.isnan(numbers))

    @cached_property
    def _lowest(self) -> float:
        numbers = self._distinct_numbers if self.all_numbers is None else self.all_numbers
        return float(np.fmin.reduce(numbers, initial=np.inf))

    @cached_property
    def _highest(self) -> float:
        numbers = self._distinct_numbers if self.all_numbers is None else self.all_numbers
        return float(np.fmax.reduce(numbers, initial=-np.inf))


def _holds_number(value: str) -> bool:
    """A number may stand alone in a list, or after the star that Weka gives its chosen class."""
    return looks_numeric(value) or bool(_DECORATED_NUMBER.fullmatch(value))
