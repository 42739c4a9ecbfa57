"""From any column to groups: values as written, numbers in bands, or dates in periods."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from core.choices.model import DateOrder, Grouping
from core.columns.lookup import find_column
from core.dataset.bands import band_names, round_edges
from core.dataset.dates import parse_dates, period_rule_for
from core.dataset.notes import DatesGathered, NumbersBanded, PeopleUnnamed, SmallGroupsGathered
from core.names import vocabulary
from core.names.headers import Header
from core.names.numbers import looks_numeric
from core.names.private import FEWEST_IN_A_CATEGORY, UsualValues, names_people
from core.names.scales import in_own_order
from core.names.spelling import natural_order
from core.notes import Note
from core.problems import Problem
from core.reading.categories import categorical
from core.reading.loading import fetch_rows
from core.reading.numbers import parse_numbers
from core.shapes.cases import Cases
from core.stats.arrays import Ints, code_type, recoded, tally
from core.text import counted, quoted, tidy

BLANK = "(blank)"
MOST_GROUPS = 50
_MOST_UNBANDED_NUMBERS = 12
_MOST_TINY_GROUPS = 12
_FEWEST_IN_LARGEST_GROUP = 10
_MOST_LONE_CASES = 2
_MOST_WORDS_IN_A_GROUP = 5


class GroupOrder(Enum):
    BY_SIZE = auto()
    BY_VALUE = auto()
    BY_TIME = auto()


@dataclass(frozen=True, eq=False)
class GroupColumn:
    groups: pd.Categorical  # each case's group
    order: GroupOrder
    regular_groups: int  # how many come before those for blanks and leftovers
    notes: tuple[Note, ...] = ()
    stand_ins: dict[str, str] = field(default_factory=dict)  # for values that may not be printed

    @cached_property
    def names(self) -> list[str]:
        return self.groups.categories.tolist()


class _Values(NamedTuple):
    """The distinct values of a column."""

    column: str
    texts: pa.Array
    sizes: Ints


class _Sorting(NamedTuple):
    """Which group each distinct value goes to."""

    names: list[str]
    codes: Ints  # -1 for a leftover
    leftover_name: str
    order: GroupOrder
    notes: tuple[Note, ...]


def group_column_of(cases: Cases, grouping: Grouping) -> GroupColumn | None:
    """Return None when none of the cases' tables has the column. This reads the file again."""
    if cases.tallied:
        return None
    for origin in cases.origins:
        if name := find_column(origin.table, grouping.column):
            (cells,) = fetch_rows(origin.table, [name], origin.rows)
            column = group_cells(name, cells, cases.counts, grouping.date_order)
            return _without_people(name, column, origin.rows)
    return None


def _without_people(name: str, column: GroupColumn, rows: Ints) -> GroupColumn:
    """Where each group is a person, call it after its first row."""
    people = column.names[: column.regular_groups]
    are_as_written = not any(isinstance(n, DatesGathered | NumbersBanded) for n in column.notes)
    if not are_as_written or not names_people(name, people):
        return column
    first_rows = pd.Series(rows).groupby(column.groups.codes).min()
    stand_ins = {person: f"as in row {first_rows[code]:,}" for code, person in enumerate(people)}
    groups = column.groups.rename_categories(stand_ins)
    notes = (*column.notes, PeopleUnnamed(name))
    return replace(column, groups=groups, notes=notes, stand_ins=stand_ins)


def group_cells(
    column: str, cells: pa.ChunkedArray, counts: Ints | None, order: DateOrder | None
) -> GroupColumn:
    trimmed = pc.utf8_trim_whitespace(cells.cast(pa.large_string()).combine_chunks())
    encoded = (
        trimmed.dictionary_encode()
    )  # the distinct values stay in Arrow: there may be millions
    value_codes = encoded.indices.to_numpy()
    values = _Values(
        column, encoded.dictionary, tally(value_codes, len(encoded.dictionary), counts)
    )
    sorting = _into_periods(values, order) or _into_bands(values) or _as_written(values)
    names = list(dict.fromkeys([*sorting.names, sorting.leftover_name, BLANK]))
    group_of_value = sorting.codes.astype(code_type(len(names)))
    group_of_value[sorting.codes < 0] = names.index(sorting.leftover_name)
    group_of_value[pc.equal(values.texts, "").to_numpy(zero_copy_only=False)] = names.index(BLANK)
    groups = categorical(recoded(value_codes, group_of_value), names)
    return GroupColumn(groups, sorting.order, len(sorting.names), sorting.notes)


def _into_periods(values: _Values, order: DateOrder | None) -> _Sorting | None:
    dates = parse_dates(values.column, values.texts, order)
    if dates is None:
        return None
    rule = period_rule_for(dates)
    codes, periods = pd.factorize(dates.dt.to_period(rule.frequency), sort=True)
    names = [period.start_time.strftime(rule.name_format) for period in periods]
    note = DatesGathered(values.column, rule.period)
    return _Sorting(names, codes, "(not a date)", GroupOrder.BY_TIME, (note,))


def _into_bands(values: _Values) -> _Sorting | None:
    if len(values.texts) <= _MOST_UNBANDED_NUMBERS or not _look_like_amounts(values.texts):
        return None
    numbers = parse_numbers(values.texts)
    known = ~np.isnan(numbers)
    if not values.sizes[known].sum():
        return None
    are_whole = not np.any(numbers[known] % 1)
    if are_whole and Header(values.column).has(vocabulary.NUMBERED_GROUPS):
        return None
    edges = round_edges(numbers[known], values.sizes[known], are_whole)
    codes = np.where(known, np.searchsorted(edges, numbers, "right"), -1)
    notes = (NumbersBanded(values.column),)
    return _Sorting(
        band_names(edges, are_whole), codes, "(not a number)", GroupOrder.BY_VALUE, notes
    )


def _look_like_amounts(texts: pa.Array) -> bool:
    some = [text for text in texts[:200].to_pylist() if text]
    if any(len(text) > 1 and text.startswith("0") and text.isdigit() for text in some):
        return False  # 007 is a code
    return sum(map(looks_numeric, some)) >= 0.9 * len(some)


def _as_written(values: _Values) -> _Sorting:
    filled = np.flatnonzero(pc.not_equal(values.texts, "").to_numpy(zero_copy_only=False))
    _refuse_ids(values.column, values.sizes[filled])
    shown = _fit_to_name(values, filled[np.argsort(-values.sizes[filled], kind="stable")])
    if len(shown) > MOST_GROUPS:
        shown = shown[: MOST_GROUPS - 1]
    gathered = len(filled) - len(shown)
    notes = (SmallGroupsGathered(values.column),) if gathered else ()
    texts = [tidy(text) or BLANK for text in values.texts.take(shown).to_pylist()]
    names = list(dict.fromkeys(texts))
    order = GroupOrder.BY_SIZE
    if all(map(looks_numeric, names)):
        names.sort(key=natural_order)
        order = GroupOrder.BY_VALUE
    elif ordered := in_own_order(names):
        names, order = ordered, GroupOrder.BY_VALUE
    codes = np.full(len(values.texts), -1)
    codes[shown] = [names.index(text) for text in texts]
    leftover_name = f"({counted(gathered, 'smaller group', 'smaller groups')})"
    return _Sorting(names, codes, leftover_name, order, notes)


def _fit_to_name(values: _Values, by_size: Ints) -> Ints:
    """Drop the rare values that may be a case's own id or text."""
    sizes = values.sizes[by_size]
    common = by_size[sizes >= FEWEST_IN_A_CATEGORY]
    rare = by_size[sizes < FEWEST_IN_A_CATEGORY]
    if len(rare) > _MOST_TINY_GROUPS:
        return common
    if np.count_nonzero(sizes == 1) > _MOST_LONE_CASES:
        rare = rare[values.sizes[rare] > 1]
    usual = UsualValues.of(values.texts.take(common[:MOST_GROUPS]).to_pylist())
    texts = values.texts.take(rare).to_pylist()
    is_plain = [not usual.are_unlike(text, _MOST_WORDS_IN_A_GROUP) for text in texts]
    return np.concatenate([common, rare[np.array(is_plain, bool)]])


def _refuse_ids(column: str, sizes: Ints) -> None:
    """Groups are named in the report, where no single case may be."""
    are_many = len(sizes) > _MOST_TINY_GROUPS and sizes.max() < _FEWEST_IN_LARGEST_GROUP
    if are_many or (len(sizes) > _MOST_LONE_CASES and sizes.max() == 1):
        raise Problem(
            f"The column {quoted(column)} names single cases, not groups.",
            "Choose a column whose values many cases share.",
            "--group COLUMN",
        )
