"""The same cases in another order, where no id shows it."""

import pyarrow.compute as pc

from core.design.spare_columns import spare_columns
from core.reading.categories import category_sizes
from core.shapes.cases import Cases

_FEWEST_VALUES = 30  # in the sample of a column that could tell cases apart


def are_same_rows_reordered(first: Cases, second: Cases) -> bool:
    """Whether the classes are as large, and a varied column has the same values as often."""
    if first.ids is not None and second.ids is not None:
        return False
    if category_sizes(first.truth, first.counts) != category_sizes(second.truth, second.counts):
        return False
    theirs = {column.name: column for column in spare_columns(second)}
    for column in spare_columns(first):
        if column.name in theirs and len(set(column.sample)) >= _FEWEST_VALUES:
            own, other = (each.cells() for each in (column, theirs[column.name]))
            if not own.take(pc.sort_indices(own)).equals(other.take(pc.sort_indices(other))):
                return False
            if any("." in cell for cell in column.sample):  # a row counter would be the same too
                return True
    return False
