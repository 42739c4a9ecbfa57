"""One column as a search sees it: a few bins, and the conditions that pick some of them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core.analysis.spots.screening import Unfit, are_codes, is_fit_to_print, unfit_numbers
from core.design.spare_columns import CaseColumn
from core.names.numbers import looks_numeric
from core.names.persons import look_like_people
from core.names.private import names_people
from core.names.spelling import is_missing
from core.problems import Problem
from core.reading.numbers import parse_numbers
from core.stats.arrays import Floats, Ints, Mask, tally

FEWEST_IN_A_SPOT = 30  # cases, and clusters: so many share whatever is printed
_MOST_VALUES = 100
_MOST_NUMBERS_AS_VALUES = 12
_BANDS = 20
_VALUES_JUDGED = 200
_CURRENCY_SIGNS = "$€£¥₹ "
_OTHER = 0  # the bin of all that no condition names
_BLANK = 1
_FIRST_NAMED = 2


class Relation(StrEnum):
    """The values are those of the command's JSON."""

    IS = "is"
    AT_LEAST = "at least"
    UNDER = "under"
    BLANK = "blank"


class Condition(NamedTuple):
    column: str
    relation: Relation
    value: str | float  # a threshold is a number
    bins: range

    def reads_like(self, other: "Condition") -> bool:
        """Other cases give the same values other bins."""
        return self._replace(bins=other.bins) == other


@dataclass(frozen=True, eq=False)
class Trait:
    """The arrays have an entry for each row that is searched."""

    column: CaseColumn
    bins: Ints
    spellings: Ints  # equal where the cells are
    conditions: tuple[Condition, ...]
    bins_of: Callable[[pa.Array], Ints]  # for any trimmed cells of the column
    is_ordered: bool

    @property
    def name(self) -> str:
        return self.column.name

    @cached_property
    def width(self) -> int:
        """How many bins there are."""
        return max(condition.bins.stop for condition in self.conditions)

    @cached_property
    def membership(self) -> Floats:
        """For each condition, a row with 1 in its bins."""
        table = np.zeros((len(self.conditions), self.width))
        for row, condition in zip(table, self.conditions, strict=True):
            row[condition.bins.start : condition.bins.stop] = 1
        return table

    @cached_property
    def bins_of_all_cases(self) -> Ints:
        """This reads the file again, unless every row is searched."""
        if len(self.bins) == len(self.column.origin.rows):
            return self.bins
        chunks = (_spelt(chunk) for chunk in self.column.cells().chunks if len(chunk))
        return np.concatenate([self.bins_of(texts).take(places) for texts, places in chunks])


def meeting(condition: Condition, bins: Ints) -> Mask:
    return (bins >= condition.bins.start) & (bins < condition.bins.stop)


class _Binning(NamedTuple):
    conditions: list[Condition]
    bins_of: Callable[[pa.Array], Ints]
    is_ordered: bool = False


def trait_of(column: CaseColumn, cells: pa.ChunkedArray, counts: Ints | None) -> Trait | Unfit:
    """Decide from all the cells given, so that their order plays no part."""
    texts, spellings = _spelt(cells.combine_chunks())
    sizes = tally(spellings, len(texts), counts)
    if len(texts) < 2:
        return Unfit.NO_GROUPS
    numbers = _amounts(column, texts, sizes)
    if numbers is None:
        binning = _by_value(column, texts, sizes)
    else:
        binning = unfit_numbers(numbers, sizes) or _by_threshold(column.name, numbers, sizes)
    if isinstance(binning, Unfit):
        return binning
    by_spelling = binning.bins_of(texts)
    conditions = binning.conditions
    if conditions and sizes[by_spelling == _BLANK].sum() >= FEWEST_IN_A_SPOT:
        conditions.append(Condition(column.name, Relation.BLANK, "", range(_BLANK, _BLANK + 1)))
    if not conditions:
        return Unfit.NO_GROUPS
    bins = by_spelling.take(spellings)
    return Trait(column, bins, spellings, tuple(conditions), binning.bins_of, binning.is_ordered)


def _spelt(cells: pa.Array) -> tuple[pa.Array, Ints]:
    """Return the distinct trimmed cells, and each cell's place among them."""
    encoded = cells.dictionary_encode()
    texts, places = pc.utf8_trim_whitespace(encoded.dictionary), encoded.indices.to_numpy()
    if texts.equals(encoded.dictionary):
        return texts, places
    trimmed = texts.dictionary_encode()
    return trimmed.dictionary, trimmed.indices.to_numpy().take(places)


def _numbers(texts: pa.Array) -> Floats:
    texts = pc.utf8_trim(texts, _CURRENCY_SIGNS)
    try:
        return parse_numbers(texts)
    except Problem:
        # Only such as 218 and 1,106. Whatever drops ",000" from decimals would also write "1,5".
        return parse_numbers(pc.replace_substring(texts, ",", ""))


def _amounts(column: CaseColumn, texts: pa.Array, sizes: Ints) -> Floats | None:
    """Return each value's number, if the column measures something."""
    some = texts[:_VALUES_JUDGED].to_pylist()
    if not any(looks_numeric(text.strip(_CURRENCY_SIGNS)) for text in some):
        return None
    numbers = _numbers(texts)
    known = ~np.isnan(numbers)
    filled = sizes.sum() - sizes[~known][_are_blank(texts.filter(~known))].sum()
    if known.sum() <= 2 or sizes[known].sum() < 0.9 * filled:
        return None
    return None if are_codes(column.header, texts, numbers[known]) else numbers


def _are_blank(texts: pa.Array) -> Mask:
    short = texts.filter(pc.less_equal(pc.binary_length(texts), 8))
    words = short.filter(pc.invert(pc.match_substring_regex(short, r"\d"))).unique().to_pylist()
    blanks = pa.array([word for word in words if is_missing(word)], texts.type)
    are_blank: Mask = pc.is_in(texts, blanks).to_numpy(zero_copy_only=False)
    return are_blank


def _by_value(column: CaseColumn, texts: pa.Array, sizes: Ints) -> _Binning | Unfit:
    name = column.name
    filled = ~_are_blank(texts)
    common = np.flatnonzero(filled & (sizes >= FEWEST_IN_A_SPOT))
    size_of = dict(zip(texts.take(common).to_pylist(), sizes[common].tolist(), strict=True))
    if size_of and (names_people(name, size_of) or look_like_people(column.header, size_of)):
        return Unfit.PERSONAL
    fit = {text: size for text, size in size_of.items() if is_fit_to_print(text)}
    is_mostly_unique = 2 * np.count_nonzero(filled) > sizes[filled].sum() >= FEWEST_IN_A_SPOT
    if is_mostly_unique or 2 * sum(fit.values()) < sum(size_of.values()):
        return Unfit.PERSONAL
    values = sorted(fit, key=lambda text: (-fit[text], text))[:_MOST_VALUES]
    conditions = [
        Condition(name, Relation.IS, value, range(at, at + 1))
        for at, value in enumerate(values, _FIRST_NAMED)
    ]
    return _Binning(conditions, partial(_value_bins, values))


def _value_bins(values: list[str], texts: pa.Array) -> Ints:
    places = pc.index_in(texts, pa.array(values, texts.type))
    bins: Ints = pc.add(places, _FIRST_NAMED).fill_null(_OTHER).to_numpy().astype(np.int8)
    bins[_are_blank(texts)] = _BLANK
    return bins


def _by_threshold(name: str, numbers: Floats, sizes: Ints) -> _Binning:
    known = ~np.isnan(numbers)
    distinct, places = np.unique(numbers[known], return_inverse=True)
    is_a_scale = len(distinct) <= _MOST_NUMBERS_AS_VALUES
    cases = np.bincount(places, sizes[known]).astype(float)
    edges = _steps(distinct, cases) if is_a_scale else _round_thresholds(distinct, cases)
    stop = _FIRST_NAMED + len(edges) + 1
    conditions = []
    for at, edge in enumerate(edges, _FIRST_NAMED + 1):
        conditions.append(Condition(name, Relation.AT_LEAST, edge, range(at, stop)))
        conditions.append(Condition(name, Relation.UNDER, edge, range(_FIRST_NAMED, at)))
        if is_a_scale and at + 1 < stop:
            conditions.append(Condition(name, Relation.IS, edge, range(at, at + 1)))
    return _Binning(conditions, partial(_threshold_bins, edges), is_ordered=True)


def _threshold_bins(edges: list[float], texts: pa.Array) -> Ints:
    numbers = _numbers(texts)
    bins = np.full(len(numbers), _FIRST_NAMED, np.int8)
    for edge in edges:  # they are so few that this beats a binary search
        bins += numbers >= edge
    unknown = np.flatnonzero(np.isnan(numbers))
    bins[unknown] = np.where(_are_blank(texts.take(unknown)), _BLANK, _OTHER)
    return bins


def _steps(distinct: Floats, sizes: Floats) -> list[float]:
    """Return each number but the lowest. One that few cases have is rounded down."""
    return [
        high if size >= FEWEST_IN_A_SPOT else _roundest(low, high)
        for (low, high), size in zip(pairwise(distinct.tolist()), sizes[1:], strict=True)
    ]


def _round_thresholds(distinct: Floats, sizes: Floats) -> list[float]:
    """Return the roundest number near each twentieth of the cases."""
    shares = (np.arange(_BANDS) + 0.5) / _BANDS
    marks = np.cumsum(sizes).searchsorted(shares * sizes.sum()).tolist()
    edges = set()
    for low, high in pairwise(marks):
        high = min(max(high, low + 1), len(distinct) - 1)  # past a value that many share
        if low < high:
            edges.add(_roundest(float(distinct[low]), float(distinct[high])))
    return sorted(edges)


def _roundest(low: float, high: float) -> float:
    """Return a number above `low` and no more than `high`, with as few digits as can be."""
    if low < 0 <= high:
        return 0.0
    largest = math.floor(math.log10(max(abs(low), abs(high))))
    for power in range(largest, max(largest - 15, -300), -1):
        for step in (10.0**power, 10.0**power / 2):
            nearest = round(round((low / 2 + high / 2) / step) * step, 1 - power)
            if low < nearest <= high:
                return nearest
    return high
